// Made-up Warcraft III files. They are built here from the formats' layouts, with none of lode's own writers.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "support/storm.hpp"
#include "support/testing.hpp"

namespace lode::test {

std::string i32(std::int32_t value);
std::string f32(float value);
/// With its closing NUL.
std::string text(std::string_view value);

/// A table from rows such as "unitID|HP". An empty part leaves the cell out.
std::string slk(const std::vector<std::string>& rows);

struct Mod {
  std::string field;
  std::variant<std::int32_t, float, std::string> value;
  std::int32_t level = 0;
  std::int32_t data_pointer = 0;
};
struct Obj {
  std::string base;
  std::string copy;  ///< Empty for the table of originals.
  std::vector<Mod> mods{};
};
/// An object file whose edits have no level, as in .w3u.
std::string object_file(const std::vector<Obj>& objects, std::int32_t version = 2);
/// One whose edits have a level and a data pointer, as in .w3a.
std::string level_file(const std::vector<Obj>& objects, std::int32_t version = 2);

/// A model that has only its textures.
std::string model_with(const std::vector<std::string>& textures);

/// A version 25 war3map.w3i.
std::string map_info(std::int32_t game_data_set, bool melee = false);

std::filesystem::path sample_folder();
wc3::Game sample_game();
wc3::ObjectData sample_data(const wc3::Options& options = {});

/// The sample game under a map of these files.
wc3::ObjectData with_map(Files map, const wc3::Options& options = {}, const Diagnostics& diagnostics = {});
/// The sample game with `mod` on top, and no map.
wc3::ObjectData with_mod(Files mod, const wc3::Options& options = {});

/// A value as `lode wc3 get` prints it.
std::string get(const wc3::ObjectData& data, std::string_view id, std::string_view field, std::int32_t level = 1);

}  // namespace lode::test
