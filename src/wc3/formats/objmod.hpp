// Object files (war3map.w3u, .w3a, ...): what a map or campaign changes in the game's tables.
// This is the file as stored; laying it over the tables is the resolver's job.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/reader.hpp"
#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

/// The Wurst compiler marks the objects that it makes with an edit of this code.
inline constexpr Rawcode kCompilersMark("wurs");

/// The number before each value. `unreal` is a real that the editor keeps from going negative.
enum class StoredType : std::uint8_t { integer = 0, real = 1, unreal = 2, text = 3 };

struct FieldEdit {
  Rawcode field;  ///< A row of the metadata table, such as 'uhpm'.
  StoredType type = StoredType::integer;
  std::int32_t level = 0;         ///< From 1, or 0 for a field without levels. See `stores_levels`.
  std::int32_t data_pointer = 0;  ///< 1 for DataA and so on. It repeats what the metadata says.
  std::variant<std::int32_t, float, std::string> value{};
  Rawcode end_token{};       ///< Meant to be 0 or one of the object's ids, but real maps hold anything.
  std::uint32_t offset = 0;  ///< Where it was read, so that a value can name its origin.
};

struct ObjectEdit {
  Rawcode base;
  Rawcode copy{};             ///< The new object's id. Zero where `base` itself is changed.
  std::int32_t set_flag = 0;  ///< Version 3. Zero in every file seen.
  std::vector<FieldEdit> fields{};
  std::uint32_t offset = 0;

  Rawcode id() const { return copy ? copy : base; }
};

struct ObjectFile {
  std::int32_t version = 2;
  std::vector<ObjectEdit> original{};
  std::vector<ObjectEdit> custom{};
  std::string trailing{};  ///< Bytes after the second table, which the game ignores.
};

/// Says that an object with the id `to` is the one that had `from`, so that text which holds it can keep its comments.
struct IdChange {
  ObjectKind kind;
  Rawcode from;
  Rawcode to;
};

/// The 3 of an edit whose value is "TRIGSTR_003". Empty for any other value.
std::optional<std::uint32_t> string_number_of(const FieldEdit& edit);

constexpr bool kind_has_levels(ObjectKind kind) {
  return kind == ObjectKind::ability || kind == ObjectKind::upgrade || kind == ObjectKind::doodad;
}
/// Whether edits carry a level and a data pointer: for abilities and upgrades, and from version 2 for doodads.
bool stores_levels(ObjectKind kind, std::int32_t version);

/// ".w3u" for units, and so on.
std::string_view object_file_extension(ObjectKind kind);
std::optional<ObjectKind> kind_of_object_file(std::string_view path);

/// "war3map.w3u", "war3campaignSkin.w3a".
std::string object_file_name(ObjectKind kind, bool in_campaign, bool is_skin);

/// One that other data may follow.
ObjectFile read_objects(Reader& in, ObjectKind kind);
ObjectFile read_object_file(const File& file, ObjectKind kind);
/// What was read comes back byte for byte.
std::string write_object_file(const ObjectFile& content, ObjectKind kind);

}  // namespace lode::wc3
