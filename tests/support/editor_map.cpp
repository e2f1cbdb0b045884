#include "support/editor_map.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"

namespace lode::test {
namespace {

std::string nuls(std::size_t count) { return std::string(count, '\0'); }

template <class Item, class Write>
std::string list_of(const std::vector<Item>& items, Write write) {
  std::string bytes = i32(static_cast<std::int32_t>(items.size()));
  for (const Item& item : items) bytes += write(item);
  return bytes;
}

std::string placed_start(const EditorMap& map, const MadeThing& thing, std::int32_t variation) {
  return thing.id + i32(variation) + f32(thing.x) + f32(thing.y) + f32(thing.z) + f32(0) + f32(1) + f32(1) + f32(1) +
         (map.has_skins ? thing.id : "") + '\2';
}

std::string info_of(const EditorMap& map) {
  std::int32_t number = 0;
  const auto player = [&](std::int32_t controller) {
    return i32(number++) + i32(controller) + i32(1) + i32(0) + text("P") + nuls(16);
  };
  return i32(25) + i32(map.saves) + i32(6059) + text(map.name) + text(map.author) + nuls(2 + 48) + i32(8) + i32(8) +
         i32(0) + "L" + i32(-1) + nuls(4) + i32(1) + nuls(4 + 20 + 4 + 1 + 5) + list_of(map.controllers, player) +
         i32(1) + i32(0) + i32(-1) + text("All") + nuls(16);
}

std::string terrain_of(const EditorMap& map) {
  std::string bytes = "W3E!" + i32(11) + "L" + i32(0) + list_of(map.tiles, std::identity()) + i32(1) + "CLdi" +
                      i32(EditorMap::kSide) + i32(EditorMap::kSide) + f32(-512) + f32(-512);
  for (int index = 0; index < EditorMap::kSide * EditorMap::kSide; ++index) {
    const MadeCorner corner = map.corners.contains(index) ? map.corners.at(index) : MadeCorner();
    bytes += i32((8192 + 4 * corner.height) | 8192 << 16) + static_cast<char>(corner.tile) + '\0' + '\xF2';
  }
  return bytes;
}

/// As patch 1.31 and later have it: each category is followed by its triggers.
std::pair<std::string, std::string> triggers_of(const EditorMap& map) {
  std::string items = i32(1) + i32(0) + text("map.w3x") + i32(0) + i32(0) + i32(-1);
  std::string texts = i32(static_cast<std::int32_t>(0x80000004)) + i32(1) + text("") + i32(0);
  const auto kill = [](const std::string& unit) {
    return i32(2) + text("KillUnit") + i32(1) + i32(1) + text(unit) + i32(0) + i32(0) + i32(0);
  };
  for (std::int32_t category = 0; category < std::ssize(map.categories); ++category) {
    items += i32(4) + i32(0x02000000 + category) + text(map.categories.at(static_cast<std::size_t>(category))) +
             i32(0) + i32(1) + i32(0);
    for (const MadeTrigger& trigger : map.triggers) {
      if (trigger.category != category) continue;
      items += i32(8) + text(trigger.name) + text("") + i32(0) + i32(0x03000000 + trigger.id) + i32(1) +
               i32(trigger.text.empty() ? 0 : 1) + i32(0) + i32(0) + i32(0x02000000 + category) +
               list_of(trigger.kills, kill);
      texts +=
          trigger.text.empty() ? i32(0) : i32(static_cast<std::int32_t>(trigger.text.size() + 1)) + text(trigger.text);
    }
  }
  const auto count = [](const auto& list) { return i32(static_cast<std::int32_t>(list.size())); };
  return {"WTG!" + i32(static_cast<std::int32_t>(0x80000004)) + i32(7) + i32(1) + nuls(12) + count(map.categories) +
              i32(0) + count(map.triggers) + nuls(36) + i32(2) + i32(0) +
              i32(static_cast<std::int32_t>(1 + map.categories.size() + map.triggers.size())) + items,
          texts};
}

std::string script_of(const EditorMap& map) {
  std::string globals, units, regions, triggers, calls;
  for (const MadeThing& unit : map.units) {
    const std::string name = fmt::format("gg_unit_{}_{:04}", unit.id, unit.serial);
    const bool is_named = std::ranges::any_of(map.triggers, [&](const MadeTrigger& trigger) {
      return std::ranges::count(trigger.kills, name) > 0 || trigger.text.find(name) != std::string::npos;
    });
    if (is_named) globals += fmt::format("    unit {} = null\r\n", name);
    units += fmt::format("    set {} = CreateUnit( Player({}), '{}', {}, {}, 0 )\r\n", is_named ? name : "u",
                         unit.owner, unit.id, unit.x, unit.y);
  }
  for (const MadeRegion& region : map.regions) {
    globals += fmt::format("    rect gg_rct_{} = null\r\n", region.name);
    regions += fmt::format("    set gg_rct_{} = Rect( {}, {} )\r\n", region.name, region.west, region.south);
  }
  const auto function = [](const std::string& name, const std::string& body) {
    return fmt::format("\r\n//====\r\nfunction {} takes nothing returns nothing\r\n{}endfunction\r\n", name, body);
  };
  for (const MadeTrigger& trigger : map.triggers) {
    std::string body = trigger.text.empty() ? "" : trigger.text + "\r\n";
    for (const std::string& unit : trigger.kills) body += fmt::format("    call KillUnit( {} )\r\n", unit);
    triggers += function("InitTrig_" + trigger.name, body);
    calls += fmt::format("    call InitTrig_{}(  )\r\n", trigger.name);
  }
  return fmt::format("// Saved {} times\r\nglobals\r\n{}endglobals\r\n", map.saves, globals) +
         function("CreateAllUnits", "    local unit u\r\n" + units) + function("CreateRegions", regions) + triggers +
         function("InitCustomTriggers", calls) + function("InitCustomPlayerSlots", "");
}

}  // namespace

Files EditorMap::files() const {
  const auto unit = [&](const MadeThing& thing) {
    return placed_start(*this, thing, 0) + i32(thing.owner) + nuls(2) + i32(thing.life) + i32(-1) + i32(-1) + i32(0) +
           i32(12500) + f32(-1) + i32(1) + nuls(12 + 8) + i32(0) + i32(1) + i32(-1) + i32(thing.waygate) +
           i32(thing.serial);
  };
  const auto doodad = [&](const MadeThing& thing) {
    return placed_start(*this, thing, thing.owner) + static_cast<char>(thing.life) + i32(-1) + i32(0) +
           i32(thing.serial);
  };
  const auto region = [](const MadeRegion& each) {
    return f32(each.west) + f32(each.south) + f32(each.west + 128) + f32(each.south + 128) + text(each.name) +
           i32(each.serial) + i32(0) + text("") + i32(-1);
  };
  std::string wts;
  for (const auto& [number, string] : strings)
    wts += fmt::format("STRING {}\r\n{{\r\n{}\r\n}}\r\n\r\n", number, string);
  const auto [wtg, wct] = triggers_of(*this);
  std::map<std::string, std::string> all = others;
  all.insert({{"war3map.w3i", info_of(*this)},
              {"war3mapUnits.doo", "W3do" + i32(8) + i32(11) + list_of(units, unit)},
              {"war3map.doo", "W3do" + i32(8) + i32(11) + list_of(doodads, doodad) + nuls(8)},
              {"war3map.w3r", i32(5) + list_of(regions, region)},
              {"war3map.w3c", i32(0) + list_of(cameras, [](const std::string& each) { return nuls(40) + text(each); })},
              {"war3map.w3s", i32(1) + list_of(sounds,
                                               [](const std::string& each) {
                                                 return text(each) + text("a.wav") + text("") + nuls(68);
                                               })},
              {"war3map.imp", i32(1) + list_of(imports, [](const std::string& each) { return '\15' + text(each); })},
              {"war3map.w3e", terrain_of(*this)},
              {"war3map.wtg", wtg},
              {"war3map.wct", wct},
              {"war3map.wts", wts},
              {"war3map.j", script_of(*this)},
              {"war3mapMap.blp", "BLP1" + i32(saves) + text(name + author)}});
  return {all.begin(), all.end()};
}

std::string EditorMap::member(const std::string& path) const {
  return memory_source("map", files())->read(path).value().bytes;
}

EditorMap small_map() {
  return {.units = {{"hpik", 0, 0, 0}, {"hsli", 300, 0, 1}},
          .doodads = {{"LTlt", -400, -400, 0}, {"LTlt", -272, -400, 1}},
          .regions = {{"Gate", 0, 0, 0}},
          .imports = {"a.blp"},
          .triggers = {{"Init", 0}, {"Waves", 1, {}, "// one\r\n// two\r\n// three\r\n// four"}}};
}

wc3::Game game_with_triggers() {
  wc3::Game game = sample_game();
  game.add(memory_source("triggers", {{"UI/TriggerData.txt", kMadeTriggerData}}));
  return game;
}

std::vector<MadeThing> units_in(std::string_view bytes) {
  constexpr std::size_t kUnitBytes = 111;
  std::vector<MadeThing> units;
  for (bytes.remove_prefix(16); !bytes.empty(); bytes.remove_prefix(kUnitBytes)) {
    const auto number = [&](std::size_t at) { return static_cast<std::int32_t>(load_u32(bytes.substr(at))); };
    const auto real = [&](std::size_t at) { return std::bit_cast<float>(number(at)); };
    units.push_back({std::string(bytes.substr(0, 4)), real(8), real(12), number(107), number(37), number(43),
                     number(103), real(16)});
  }
  return units;
}

}  // namespace lode::test
