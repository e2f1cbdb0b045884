// A thing is kept as the bytes that its file has for it, so nothing of it can be lost. Its kind cuts it into values.
#pragma once

#include <span>

#include "lode/wc3/rawcode.hpp"
#include "wc3/things/property.hpp"

namespace lode::wc3 {

using Thing = std::string;

/// What tells that two things, in two versions of a map, are the same one.
enum class Identity : std::uint8_t {
  only,      ///< The file has one, with no count before it.
  position,  ///< Its `name`, or else its place in the list.
  content,   ///< All of it.
  keyed,     ///< The properties of its `key`.
  path,      ///< The same, in any letter case.
  named,     ///< Its key, or else all the rest of it: it can be renamed.
  placed,    ///< Its `id`, where it stands and its serial number, as far as each has stayed.
};

class ThingKind {
 public:
  /// Leaves out the properties that are not present.
  ThingKind(std::string_view its_name, Identity its_identity, std::vector<Property> all,
            std::vector<std::string_view> its_key = {});

  std::optional<std::size_t> index_of(std::string_view property) const;
  /// The bytes of the next thing.
  std::string_view take(Reader& in) const;
  /// 0 where the kind has none.
  std::int32_t serial_of(std::string_view thing) const;
  /// A thing of the values that are given by name. The others are blank.
  Thing make(std::span<const std::pair<std::string_view, std::string>> values) const;
  /// "placed unit".
  std::string words() const;

  std::string_view name;  ///< "placed_unit".
  Identity identity;
  std::vector<Property> properties;
  std::vector<std::string_view> key;
  std::optional<std::size_t> serial;  ///< The index of that property.

 private:
  /// How far before a thing's end its serial number starts, where that is the same for all.
  std::optional<std::size_t> serial_from_end_;
};

/// A thing, cut into its values. It borrows both arguments.
class ThingView {
 public:
  ThingView(const ThingKind& kind, std::string_view thing);

  const ThingKind& kind() const { return *kind_; }
  std::string_view operator[](std::size_t index) const { return values_[index]; }

  // Each is empty where the kind has no such property.
  std::string_view bytes(std::string_view property) const;
  std::optional<std::int32_t> integer(std::string_view property) const;
  std::optional<std::int32_t> serial() const;
  std::optional<float> real(std::string_view property) const;
  std::optional<Rawcode> code(std::string_view property) const;
  /// Of a text or a blob.
  std::string_view text(std::string_view property) const;
  /// Every rawcode in a list or a group.
  std::vector<Rawcode> codes(std::string_view property) const;

  /// Whether the value is the one that text leaves out.
  bool is_usual(std::size_t index) const;
  /// The thing with another value for one property.
  Thing with(std::size_t index, std::string_view bytes) const;
  /// The thing in another version's layout.
  Thing converted_to(const ThingKind& other) const;

  /// The values of the properties that `wanted` picks, run together.
  template <class Predicate>
  std::string joined(Predicate wanted) const {
    std::string bytes;
    for (std::size_t index = 0; index < values_.size(); ++index) {
      if (wanted(kind_->properties[index])) bytes += values_[index];
    }
    return bytes;
  }
  /// Equal for two things that differ only in what the editor gave them.
  std::string meaning() const;
  /// Equal for two things with one key.
  std::string key() const;

 private:
  const ThingKind* kind_;
  std::vector<std::string_view> values_;
};

}  // namespace lode::wc3
