// One value of a stored thing, and the words in which a format lists its things' values.
//
// things/ treats every member that is a list of records alike: placed units, regions, sounds, the map's information.
// A format only declares its layout. Reading, writing, text, diff, merge and SQL all follow from that.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/reader.hpp"

namespace lode::wc3 {

enum class PropertyType : std::uint8_t {
  byte,
  integer,
  bits,  ///< An integer that is shown in hexadecimal.
  real,
  angle,   ///< Stored in radians, and shown in degrees.
  code,    ///< A rawcode.
  letter,  ///< One byte of text.
  colour,  ///< Blue, green, red and alpha.
  text,    ///< Up to a NUL.
  blob,    ///< A length, and that many bytes.
  group,   ///< Its `parts`, one after another.
};

/// What a difference in the value means.
enum class ValueRole : std::uint8_t {
  plain,
  serial,   ///< The editor gives it, and may give another at any save. It is no change.
  unseen,   ///< The editor's own note. It is no change.
  highest,  ///< It only rises, as the editor saves. It is no change, and the higher one wins a merge.
  height,   ///< It follows the ground and the position, so it alone does not stop a thing from being removed.
  clue,     ///< It follows from other things, and only helps to tell a renamed thing from a new one.
  flags,    ///< Each bit merges alone.
  lines,    ///< Each line merges alone.
};

enum class Repeat : std::uint8_t {
  fixed,    ///< As many `times` as the layout says.
  counted,  ///< A count comes first.
  columns,  ///< The same, and that count is the width of the rows that follow.
  per_column,
};

struct Property {
  std::string_view name;
  PropertyType type;
  std::vector<Property> parts{};
  Repeat repeat = Repeat::fixed;
  std::size_t times = 1;
  ValueRole role = ValueRole::plain;
  /// Neighbours with one aspect change together, as x and y do.
  std::string_view aspect = name;
  /// The bytes of the value that text leaves out. It is that of the property `copies`, if that is set.
  std::optional<std::string> usual{};
  std::string_view copies{};
  std::vector<std::string_view> choices{};  ///< Names for an integer's values, from 0.
  /// For a part of a group: it is there only if the group's first part has this value.
  std::optional<std::int32_t> mode{};
  bool is_present = true;

  Property when(bool condition) &&;
  Property as(ValueRole its_role) &&;
  Property of(std::string_view its_aspect) &&;
  Property usually(std::int32_t value) &&;
  Property usually(float value) &&;
  Property usually(const std::string& bytes) &&;
  Property usually_as(std::string_view other) &&;
  Property named(std::vector<std::string_view> names) &&;
  Property in_mode(std::int32_t value) &&;
  Property repeated(std::size_t count) &&;
  Property repeated(Repeat how) &&;

  bool is_single() const { return repeat == Repeat::fixed && times == 1; }
  /// Whether a difference in it is one that a person made.
  bool is_work() const {
    return role != ValueRole::serial && role != ValueRole::unseen && role != ValueRole::highest &&
           role != ValueRole::clue;
  }
  /// The size of one element. 0 if it varies.
  std::size_t element_size() const;
  /// The value of a thing that has never had this property.
  std::string blank() const;
};

/// Walks over stored values.
class PropertyReader {
 public:
  explicit PropertyReader(Reader& in) : in_(in) {}

  /// All the bytes of a property.
  std::string_view take(const Property& property);
  /// How many elements of the property follow.
  std::size_t count(const Property& property);
  std::string_view take_element(const Property& property);
  /// Whether this part is there, in the group whose bytes start with `group`.
  static bool has_part(const Property& part, std::string_view group);

 private:
  Reader& in_;
  std::size_t columns_ = 0;
};

std::string stored_integer(std::int32_t value);
std::string stored_real(float value);
std::string stored_text(std::string_view text);
std::string stored_blob(std::string_view bytes);

namespace layout {

inline Property byte(std::string_view name) { return {name, PropertyType::byte}; }
inline Property integer(std::string_view name) { return {name, PropertyType::integer}; }
inline Property bits(std::string_view name) { return {name, PropertyType::bits}; }
inline Property real(std::string_view name) { return {name, PropertyType::real}; }
inline Property angle(std::string_view name) { return {name, PropertyType::angle}; }
inline Property code(std::string_view name) { return {name, PropertyType::code}; }
inline Property letter(std::string_view name) { return {name, PropertyType::letter}; }
inline Property colour(std::string_view name) { return {name, PropertyType::colour}; }
inline Property text(std::string_view name) { return {name, PropertyType::text}; }
inline Property blob(std::string_view name) { return {name, PropertyType::blob}; }
inline Property group(std::string_view name, std::vector<Property> parts) {
  return {name, PropertyType::group, std::move(parts)};
}
/// A counted list of groups.
inline Property list(std::string_view name, std::vector<Property> parts) {
  return group(name, std::move(parts)).repeated(Repeat::counted);
}

}  // namespace layout
}  // namespace lode::wc3
