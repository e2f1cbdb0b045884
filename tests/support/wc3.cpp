#include "support/wc3.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/files.hpp"
#include "core/text.hpp"
#include "support/paths.hpp"

namespace lode::test {
namespace {

std::string id(std::string code) {
  code.resize(4);
  return code;
}

std::string mod_bytes(const Mod& mod, bool with_levels) {
  constexpr std::array kTypes{0, 2, 3};
  std::string bytes = id(mod.field) + i32(kTypes.at(mod.value.index()));
  if (with_levels) bytes += i32(mod.level) + i32(mod.data_pointer);
  if (const auto* integer = std::get_if<std::int32_t>(&mod.value)) bytes += i32(*integer);
  if (const auto* real = std::get_if<float>(&mod.value)) bytes += f32(*real);
  if (const auto* words = std::get_if<std::string>(&mod.value)) bytes += text(*words);
  return bytes + i32(0);
}

std::string file_bytes(const std::vector<Obj>& objects, std::int32_t version, bool with_levels) {
  std::string bytes = i32(version);
  for (const bool custom : {false, true}) {
    const auto belongs = [&](const Obj& object) { return object.copy.empty() != custom; };
    bytes += i32(static_cast<std::int32_t>(std::ranges::count_if(objects, belongs)));
    for (const Obj& object : objects) {
      if (!belongs(object)) continue;
      bytes += id(object.base) + id(object.copy) + (version >= 3 ? i32(1) + i32(0) : "");
      bytes += i32(static_cast<std::int32_t>(object.mods.size()));
      for (const Mod& mod : object.mods) bytes += mod_bytes(mod, with_levels);
    }
  }
  return bytes;
}

}  // namespace

std::string i32(std::int32_t value) {
  return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
          static_cast<char>(value >> 24)};
}
std::string f32(float value) { return i32(std::bit_cast<std::int32_t>(value)); }
std::string text(std::string_view value) { return std::string(value) + '\0'; }

std::string slk(const std::vector<std::string>& rows) {
  std::string bytes = "ID;PWXL;N;E\r\n";
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t start = 0, x = 1; start <= rows[y].size(); ++x) {
      const std::size_t end = std::min(rows[y].find('|', start), rows[y].size());
      if (end > start) bytes += fmt::format("C;X{};Y{};K\"{}\"\r\n", x, y + 1, rows[y].substr(start, end - start));
      start = end + 1;
    }
  }
  return bytes + "E\r\n";
}

std::string object_file(const std::vector<Obj>& objects, std::int32_t version) {
  return file_bytes(objects, version, false);
}
std::string level_file(const std::vector<Obj>& objects, std::int32_t version) {
  return file_bytes(objects, version, true);
}

std::string model_with(const std::vector<std::string>& textures) {
  std::string list;
  for (const std::string& path : textures) list += i32(0) + path + std::string(260 - path.size(), '\0') + i32(0);
  return "MDLXVERS" + i32(4) + i32(800) + "TEXS" + i32(static_cast<std::int32_t>(list.size())) + list;
}

std::string map_info(std::int32_t game_data_set, bool melee) {
  const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
  return i32(25) + i32(1) + i32(6059) + text("Test") + text("Nobody") + zeros(2 + 48) + i32(32) + i32(48) +
         i32(melee ? 4 : 0) + "L" + i32(-1) + zeros(4) + i32(game_data_set) + zeros(4 + 20 + 4 + 1 + 5) + i32(0) +
         zeros(20);
}

std::filesystem::path sample_folder() { return project_root() / "samples" / "wc3"; }
wc3::Game sample_game() { return wc3::Game(sample_folder() / "game"); }

wc3::ObjectData sample_data(const wc3::Options& options) {
  return wc3::ObjectData::resolve(sample_game(), wc3::Map::open(sample_folder() / "map"), options);
}

wc3::ObjectData with_map(Files map, const wc3::Options& options, const Diagnostics& diagnostics) {
  return wc3::ObjectData::resolve(sample_game(), wc3::Map(memory_source("map", std::move(map))), options, diagnostics);
}

wc3::ObjectData with_mod(Files mod, const wc3::Options& options) {
  wc3::Game game = sample_game();
  game.add(memory_source("mod", std::move(mod)));
  return wc3::ObjectData::resolve(game, {}, options);
}

std::string get(const wc3::ObjectData& data, std::string_view id, std::string_view field, std::int32_t level) {
  return data.object(id).value(field, level).text();
}

}  // namespace lode::test
