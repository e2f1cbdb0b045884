// Object files (war3map.w3u, .w3a, ...) as they are stored: what a map or a campaign changes in the game's tables.
// No game is needed. `ObjectData` lays them over the tables, and `Editor` changes them by a field's name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

/// The number before each value. `unreal` is a real that the editor keeps from going negative.
enum class StoredType : std::uint8_t { integer = 0, real = 1, unreal = 2, text = 3 };

struct FieldEdit {
  Rawcode field;  ///< A row of the metadata table, such as 'uhpm'.
  StoredType type = StoredType::integer;
  std::int32_t level = 0;         ///< From 1, or 0 for a field without levels. See `stores_levels`.
  std::int32_t data_pointer = 0;  ///< 1 for DataA and so on. It repeats what the metadata says.
  std::variant<std::int32_t, float, std::string> value{};
  Rawcode end_token{};       ///< Meant to be 0 or one of the object's ids, but real maps hold anything.
  std::uint32_t offset = 0;  ///< Where it was read. Writing ignores it.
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
  std::int32_t version = 2;  ///< From 1 to 3.
  std::vector<ObjectEdit> original{};
  std::vector<ObjectEdit> custom{};
  std::string trailing{};  ///< Bytes after the second table, which the game ignores.
};

/// Whether edits carry a level and a data pointer: for abilities and upgrades, and from version 2 for doodads.
bool stores_levels(ObjectKind kind, std::int32_t version);

/// "war3map.w3u", "war3campaignSkin.w3a". `kind` is one of `kObjectKinds`.
std::string object_file_name(ObjectKind kind, bool in_campaign = false, bool is_skin = false);
/// By its extension.
std::optional<ObjectKind> kind_of_object_file(std::string_view path);

/// Throws `Error`, with the byte, for a damaged file.
ObjectFile read_object_file(const File& file, ObjectKind kind);
/// What was read comes back byte for byte. Throws `Error` for an unknown version, a value that is not of its `type`,
/// and text that holds a NUL.
std::string write_object_file(const ObjectFile& content, ObjectKind kind);

}  // namespace lode::wc3
