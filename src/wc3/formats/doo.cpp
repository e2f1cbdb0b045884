#include "wc3/formats/doo.hpp"

#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kNotInScript = 2;
constexpr std::int32_t kFirstOfPatch3 = 12;

/// What units and doodads both start with, and then `own`.
std::vector<Property> placed_properties(const Dialect& dialect, const std::vector<Property>& own) {
  using namespace layout;
  const bool is_patch3 = dialect.version >= kFirstOfPatch3;
  std::vector<Property> properties{code("id"),
                                   integer("variation").usually(0),
                                   real("x").of("position"),
                                   real("y").of("position"),
                                   real("z").usually(0.F).as(ValueRole::height),
                                   angle("angle").usually(4.712389F),
                                   real("scale").repeated(3).usually(1.F),
                                   code("skin").usually_as("id").when(dialect.has_extras || is_patch3),
                                   integer("group").usually(-1).when(is_patch3)};
  properties.insert(properties.end(), own.begin(), own.end());
  return properties;
}

std::vector<ThingKind> doodad_kinds(const Dialect& dialect) {
  using namespace layout;
  const std::int32_t version = dialect.version;
  const std::vector<Property> own{byte("flags").usually(kNotInScript).when(version >= 7),
                                  byte("life").usually(100),
                                  integer("item_table").usually(-1).when(version >= 8),
                                  item_sets("drops").when(version >= 8),
                                  integer("unknown").usually(-1).when(version > kFirstOfPatch3),
                                  integer("serial").as(ValueRole::serial),
                                  angle("roll").usually(0.F).when(version >= kFirstOfPatch3),
                                  angle("pitch").usually(0.F).when(version >= kFirstOfPatch3),
                                  list("lights", {bits("light").repeated(9)}).when(version >= kFirstOfPatch3)};
  return {{"placed_doodad", Identity::placed, placed_properties(dialect, own)},
          {"terrain_doodads", Identity::only, {integer("version")}},
          {"terrain_doodad", Identity::content, {code("id"), integer("variation"), integer("column"), integer("row")}}};
}

std::vector<ThingKind> unit_kinds(const Dialect& dialect) {
  using namespace layout;
  const std::int32_t subversion = dialect.subversion;
  const std::vector<Property> own{
      byte("flags").usually(kNotInScript),
      integer("owner"),
      byte("unknown_bytes").repeated(2).usually(0),
      integer("life").usually(-1),
      integer("mana").usually(-1),
      integer("item_table").usually(-1).when(subversion >= 11),
      item_sets("drops"),
      integer("gold").usually(12500),
      real("acquisition").usually(-1.F),
      integer("hero_level").usually(1),
      integer("strength").usually(0).when(subversion >= 10),
      integer("agility").usually(0).when(subversion >= 10),
      integer("intelligence").usually(0).when(subversion >= 10),
      list("items", {integer("slot"), code("item")}),
      list("abilities", {code("ability"), integer("autocast"), integer("level")}),
      group("random", {integer("mode"), bits("level_and_class").in_mode(0), integer("table").in_mode(1),
                       integer("column").in_mode(1), list("choices", {code("id"), integer("chance")}).in_mode(2)})
          .usually(stored_integer(0) + stored_integer(1)),
      integer("colour").usually(-1).when(subversion >= 9),
      integer("waygate").usually(-1).when(subversion >= 9),
      integer("serial").as(ValueRole::serial).when(subversion >= 9),
      integer("unknown").repeated(3).usually(0).when(dialect.version >= kFirstOfPatch3)};
  return {{"placed_unit", Identity::placed, placed_properties(dialect, own)}};
}

/// The header does not say. A skin's id starts with a printable byte, and the flags that would stand there do not.
bool has_skins(std::string_view bytes, const Dialect& dialect) {
  constexpr std::size_t kFirstSkin = 52;
  return dialect.version >= 7 && bytes.size() > kFirstSkin && load_u32(bytes.substr(12)) > 0 &&
         static_cast<std::uint8_t>(bytes[kFirstSkin]) >= ' ';
}

ThingFormat placed_format(std::string_view member, std::vector<ThingKind> (*kinds)(const Dialect&)) {
  return {.member = member,
          .signature = "W3do",
          .versions = {6, 7, 8, 12, 13},
          .has_subversion = true,
          .kinds = kinds,
          .extras = "skins",
          .has_extras = has_skins,
          .extras_since = {1, 32}};
}

std::optional<std::int32_t> unless_negative(std::optional<std::int32_t> value) {
  return value >= 0 ? value : std::nullopt;
}

Placements read_placements(const File& file, const ThingFormat& format) {
  const ThingFile things = read_things(file, format, UnknownVersion::read_as_nearest);
  const ThingList& list = things.lists.front();
  Placements placements{things.dialect.version, things.dialect.subversion, {}, things.trailing.size()};
  placements.objects.reserve(list.things.size());
  std::size_t offset = list.offset;
  for (const Thing& bytes : list.things) {
    const ThingView thing(list.kind, bytes);
    PlacedObject& object = placements.objects.emplace_back(
        PlacedObject{.type = thing.code("id").value_or(Rawcode()),
                     .x = thing.real("x").value_or(0),
                     .y = thing.real("y").value_or(0),
                     .angle = thing.real("angle").value_or(0),
                     .skin = thing.code("skin"),
                     .life_percent = unless_negative(thing.integer("life")),
                     .drops = thing.codes("drops"),
                     .offset = static_cast<std::uint32_t>(std::exchange(offset, offset + bytes.size()))});
    if (&format == &placed_doodads_format()) {
      object.is_made_by_script = (thing.integer("flags").value_or(kNotInScript) & kNotInScript) == 0;
      continue;
    }
    object.owner = thing.integer("owner").value_or(0);
    object.mana = unless_negative(thing.integer("mana"));
    object.gold = thing.integer("gold").value_or(0);
    object.hero_level = thing.integer("hero_level").value_or(1);
    object.items = thing.codes("items");
    object.abilities = thing.codes("abilities");
    object.random_choices = thing.codes("random");
  }
  return placements;
}

}  // namespace

const ThingFormat& placed_doodads_format() {
  static const ThingFormat format = placed_format("war3map.doo", doodad_kinds);
  return format;
}

const ThingFormat& placed_units_format() {
  static const ThingFormat format = placed_format("war3mapUnits.doo", unit_kinds);
  return format;
}

Placements read_placed_doodads(const File& file) { return read_placements(file, placed_doodads_format()); }
Placements read_placed_units(const File& file) { return read_placements(file, placed_units_format()); }

}  // namespace lode::wc3
