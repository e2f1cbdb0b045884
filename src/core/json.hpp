// JSON, written as it is made. A document library would hold a whole export in memory, print 0.1f as
// 0.10000000149011612, and refuse the text in old code pages that real maps have.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string_view>
#include <vector>

#include "core/table.hpp"
#include "core/writer.hpp"
#include "lode/error.hpp"

namespace lode {

enum class JsonLayout : std::uint8_t { indented, one_line };

class Json;

/// A type's one JSON form is an object, whose members a function `write_members(Json&, const Type&)` beside it writes.
template <class Type>
concept HasJsonMembers = requires(Json& json, const Type& value) { write_members(json, value); };

/// A key and whatever `Json::value` takes. It borrows both, so it lives only as an argument.
class JsonMember {
 public:
  template <class Value>
  JsonMember(std::string_view key, const Value& value, bool is_present = true);

 private:
  friend Json;
  std::string_view key_;
  const void* value_;
  void (*write_)(Json&, const void*);
  bool is_present_;
};

/// Each top-level value ends with a line break, so several of them make JSON Lines.
class Json {
 public:
  explicit Json(Writer& out, JsonLayout layout = JsonLayout::indented) : out_(&out), layout_(layout) {}

  /// `members` calls `key` and then writes a value, for each member.
  template <std::invocable Members>
  void object(Members members, JsonLayout layout = JsonLayout::indented) {
    open('{', layout);
    members();
    close('}');
  }
  template <std::invocable Elements>
  void array(Elements elements, JsonLayout layout = JsonLayout::indented) {
    open('[', layout);
    elements();
    close(']');
  }
  /// An array with one object for each of `items`, whose members `members` writes.
  template <class Items, class Members>
  void objects(const Items& items, Members members, JsonLayout layout = JsonLayout::one_line) {
    array([&] {
      for (const auto& item : items) object([&] { members(item); }, layout);
    });
  }
  template <class Items>
  void values(const Items& items) {
    array(
        [&] {
          for (const auto& item : items) value(item);
        },
        JsonLayout::one_line);
  }

  Json& key(std::string_view name);
  /// As in `json.members({{"id", id}, {"level", level, level > 0}})`, where the last part says whether it is there.
  void members(std::initializer_list<JsonMember> members);

  /// Bytes that are not UTF-8 become U+FFFD.
  void value(std::string_view text);
  void value(const char* text) { value(std::string_view(text)); }
  void value(const std::string& text) { value(std::string_view(text)); }
  /// A number that is not finite becomes null.
  void value(const Cell& cell);
  /// With a point even where it is whole, so that a reader keeps its type, and the sign of -0.
  void real(float number);
  /// A template, so that no number or pointer is taken for one.
  template <std::same_as<bool> Flag>
  void value(Flag flag) {
    literal(flag ? "true" : "false");
  }
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  void value(Integer number) {
    std::array<char, 24> digits{};
    literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
  }
  template <class T>
  void value(const std::optional<T>& maybe) {
    maybe ? value(*maybe) : null();
  }
  template <HasJsonMembers Type>
  void value(const Type& object_value) {
    object([&] { write_members(*this, object_value); });
  }
  /// An array: of objects, each on a line; or of anything else, all on one line.
  template <std::ranges::range Items>
    requires(!std::convertible_to<Items, std::string_view> && !HasJsonMembers<Items>)
  void value(const Items& items) {
    if constexpr (HasJsonMembers<std::ranges::range_value_t<Items>>) {
      objects(items, [&](const auto& item) { write_members(*this, item); });
    } else {
      values(items);
    }
  }
  /// What `write` writes, which is one value.
  template <std::invocable Write>
  void value(const Write& write) {
    write();
  }
  /// An enumeration or the like, as the text that its `to_string` gives.
  template <class Named>
    requires(!std::convertible_to<Named, Cell> && !HasJsonMembers<Named>) && requires(Named named) { to_string(named); }
  void value(const Named& named) {
    value(to_string(named));
  }
  void null() { literal("null"); }

  /// `text` must be one whole JSON value.
  void literal(std::string_view text);

 private:
  struct Level {
    bool indented;
    bool empty = true;
  };

  void begin_value();
  void end_value();
  void new_line();
  void quoted(std::string_view text);
  void open(char bracket, JsonLayout layout);
  void close(char bracket);

  Writer* out_;
  JsonLayout layout_;
  std::vector<Level> levels_;
  bool after_key_ = false;
};

template <class Value>
JsonMember::JsonMember(std::string_view key, const Value& value, bool is_present)
    : key_(key),
      value_(&value),
      write_([](Json& json, const void* erased) { json.value(*static_cast<const Value*>(erased)); }),
      is_present_(is_present) {}

/// `source`, `file`, and `line` or `offset`.
void write_members(Json& json, const Location& location);

/// An array with an object for each row, or with `one_line` an object on each line and no array.
void write_json(Writer& out, const Table& table, JsonLayout layout);

}  // namespace lode
