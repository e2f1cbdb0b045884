#include "wc3/formats/w3i.hpp"

#include <fmt/format.h>

#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kOldestVersion = 8;
constexpr std::int32_t kNewestVersion = 39;
/// Patch 3.0 leapt from 33 to 39, and no map of a version between them is known.
constexpr std::int32_t kLastBeforePatch3 = 33;
constexpr std::uint32_t kFirstEditorWithSkins = 6140;
// A patch adds one or two to the version. Anything past this is damage, not the future.
constexpr std::int32_t kHighestCredibleVersion = 99;
constexpr std::size_t kSmallestPlayer = 33;

/// Everything up to and including what selects the data set.
ThingKind info_head(std::int32_t version) {
  using namespace layout;
  return {"map",
          Identity::only,
          {integer("saves").as(ValueRole::highest).when(version >= 18),
           integer("editor_version").as(ValueRole::highest).when(version >= 18),
           integer("game_version").repeated(4).as(ValueRole::highest).when(version >= 27),
           text("name"),
           text("author"),
           text("description"),
           text("suggested_players"),
           bits("beta_bounds").repeated(6).when(version == 8),
           real("camera_bounds").repeated(8).of("size"),
           integer("margins").repeated(4).of("size").when(version >= 15),
           integer("width").of("size"),
           integer("height").of("size"),
           integer("beta_number").when(version == 8),
           bits("flags").as(ValueRole::flags),
           letter("tileset"),
           integer("loading_background").when(version >= 18),
           integer("loading_crest").when(version >= 39),
           text("loading_model").when(version == 15 || version >= 23),
           text("loading_text").when(version >= 10),
           text("loading_title").when(version >= 10),
           text("loading_subtitle").when(version >= 15),
           integer("loading_number").when(version >= 18 && version < 23),
           integer("game_data_set").when(version >= 23)}};
}

ThingKind info_options(std::int32_t version) {
  using namespace layout;
  return {"options",
          Identity::only,
          {text("prologue_model").when(version == 15 || version >= 23),
           text("prologue_text").when(version >= 11),
           text("prologue_title").when(version >= 11),
           text("prologue_subtitle").when(version >= 15),
           integer("fog_style").when(version >= 23),
           real("fog_start").when(version >= 23),
           real("fog_end").when(version >= 23),
           real("fog_density").when(version >= 23),
           colour("fog_colour").when(version >= 23),
           bits("fog_height").repeated(6).when(version >= 39),
           code("weather").when(version >= 25),
           text("sound_environment").when(version >= 23),
           letter("light_environment").when(version >= 23),
           colour("water_colour").when(version >= 23),
           integer("script").named({"jass", "lua"}).when(version >= 28),
           bits("graphics_modes").when(version >= 31),
           integer("game_data_version").when(version >= 31),
           integer("default_zoom").when(version >= 32),
           integer("max_zoom").when(version >= 32),
           integer("min_zoom").when(version >= 33),
           bits("water").repeated(10).when(version >= 39)}};
}

ThingKind info_player(const Dialect& dialect) {
  using namespace layout;
  // The editor works the priorities out from where the players start.
  const auto priorities = [](std::string_view name) { return bits(name).usually(0).as(ValueRole::flags); };
  return {"player",
          Identity::keyed,
          {integer("number"), integer("controller").named({"none", "human", "computer", "neutral", "rescuable"}),
           integer("race").named({"selectable", "human", "orc", "undead", "night elf"}),
           integer("interface").when(dialect.has_extras), bits("flags").as(ValueRole::flags), text("name"),
           real("x").of("position"), real("y").of("position"), priorities("ally_low_priority"),
           priorities("ally_high_priority"), priorities("enemy_low_priority").when(dialect.version >= 31),
           priorities("enemy_high_priority").when(dialect.version >= 31)},
          {"number"}};
}

std::vector<ThingKind> info_kinds(const Dialect& dialect) {
  using namespace layout;
  std::vector<ThingKind> kinds{
      info_head(dialect.version),
      info_options(dialect.version),
      info_player(dialect),
      {"force",
       Identity::position,
       {bits("flags").as(ValueRole::flags), bits("players").as(ValueRole::flags), text("name")}},
      {"upgrade_limit",
       Identity::keyed,
       {bits("players").as(ValueRole::flags), code("id"), integer("level"),
        integer("availability").named({"unavailable", "available", "researched"})},
       {"id", "level", "availability"}},
      {"tech_limit", Identity::keyed, {bits("players").as(ValueRole::flags), code("id")}, {"id"}}};
  const Property unit_rows =
      group("table", {integer("columns").named({"unit", "building", "item"}).repeated(Repeat::columns),
                      list("rows", {integer("chance"), code("ids").repeated(Repeat::per_column)})});
  if (dialect.version >= 15)
    kinds.push_back(
        {"unit_table", Identity::named, {integer("serial").as(ValueRole::serial), text("name"), unit_rows}, {"name"}});
  if (dialect.version >= 24)
    kinds.push_back({"item_table",
                     Identity::named,
                     {integer("serial").as(ValueRole::serial), text("name"), item_sets("sets")},
                     {"name"}});
  return kinds;
}

bool has_player_interfaces(std::string_view bytes, const Dialect& dialect) {
  return dialect.version >= 39 && bytes.size() >= 12 && load_u32(bytes.substr(8)) >= kFirstEditorWithSkins;
}

void take_head(const ThingView& head, MapInfo& info) {
  info.editor_version = head.integer("editor_version");
  if (Reader parts({}, head.bytes("game_version")); parts.left() > 0) {
    for (std::int32_t& part : info.game_version.emplace()) part = parts.i32("the game version");
  }
  info.name = head.text("name");
  info.author = head.text("author");
  info.description = head.text("description");
  info.width = head.integer("width").value_or(0);
  info.height = head.integer("height").value_or(0);
  info.flags = load_u32(head.bytes("flags"));
  info.game_data_set = head.integer("game_data_set");
}

}  // namespace

const ThingFormat& map_info_format() {
  static const ThingFormat format{.member = "war3map.w3i",
                                  .versions = {8, 10, 11, 15, 18, 23, 24, 25, 26, 27, 28, 31, 32, 33, 39},
                                  .kinds = info_kinds,
                                  .required_lists = 3,
                                  .extras = "player_interfaces",
                                  .has_extras = has_player_interfaces};
  return format;
}

MapInfo read_map_info(const File& file, const Diagnostics& diagnostics) {
  Reader in(file);
  MapInfo info;
  info.version = read_dialect(in, map_info_format()).version;
  if (info.version < kOldestVersion || info.version > kHighestCredibleVersion) {
    in.fail(0, fmt::format("expected map information of version {} to {}, found version {}", kOldestVersion,
                           kNewestVersion, info.version));
  }
  if (info.version > kLastBeforePatch3 && info.version != kNewestVersion) {
    diagnostics.warn(file.byte_at(0),
                     fmt::format("lode does not know version {}; it is read as version {}", info.version,
                                 info.version > kNewestVersion ? kNewestVersion : kLastBeforePatch3));
  }
  const ThingKind head = info_head(info.version);
  take_head(ThingView(head, head.take(in)), info);
  try {
    const ThingKind kind = info_options(info.version);
    const ThingView options(kind, kind.take(in));
    if (const auto script = options.integer("script"))
      info.script = script == 1 ? ScriptLanguage::lua : ScriptLanguage::jass;
    info.game_data_version = options.integer("game_data_version");
    info.players = static_cast<std::int32_t>(in.count(kSmallestPlayer, "the count of players"));
  } catch (const Error& error) {
    diagnostics.warn(error.location(), "the map information is cut short here; object data is not affected");
  }
  return info;
}

std::vector<PlayerStart> read_player_starts(const File& file) {
  std::vector<PlayerStart> starts;
  try {
    Reader in(file);
    const Dialect dialect = read_dialect(in, map_info_format());
    info_head(dialect.version).take(in);
    info_options(dialect.version).take(in);
    const ThingKind kind = info_player(dialect);
    for (std::size_t left = in.count(kSmallestPlayer, "the count of players"); left > 0; --left) {
      const ThingView player(kind, kind.take(in));
      starts.push_back({player.integer("number").value_or(0), player.real("x").value_or(0),
                        player.real("y").value_or(0), player.integer("controller") == 1});
    }
  } catch (const Error& /*cut_short*/) {
    // Protectors end the file early, and `read_map_info` has said so.
  }
  return starts;
}

}  // namespace lode::wc3
