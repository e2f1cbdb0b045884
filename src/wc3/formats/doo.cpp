#include "wc3/formats/doo.hpp"

#include "core/reader.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kSmallestRecord = 41;
constexpr std::uint8_t kNotInScript = 2;
constexpr std::int32_t kFirstOfPatch3 = 12;
constexpr std::size_t kLightBytes = 36;

/// A counted list whose entries start with an id.
void read_ids(Reader& in, std::size_t entry_size, std::string_view what, std::vector<Rawcode>& ids) {
  for (std::size_t left = in.count(entry_size, what); left > 0; --left)
    ids.push_back(Rawcode::from_bytes(in.take(entry_size, what)));
}

void read_drops(Reader& in, PlacedObject& object) {
  for (std::size_t sets = in.count(4, "the count of item sets"); sets > 0; --sets)
    read_ids(in, 8, "the count of dropped items", object.drops);
}

std::optional<std::int32_t> unless_negative(std::int32_t value) {
  return value >= 0 ? std::optional(value) : std::nullopt;
}

void read_doodad_details(Reader& in, const Placements& file, PlacedObject& object) {
  if (file.version >= 7) object.is_made_by_script = (in.u8("the flags") & kNotInScript) == 0;
  object.life_percent = in.u8("the life");
  if (file.version >= 8) {
    in.take(4, "the item table");
    read_drops(in, object);
  }
  if (file.version > kFirstOfPatch3) in.take(4, "a number of unknown meaning");
  in.take(4, "the serial number");
  if (file.version < kFirstOfPatch3) return;
  in.take(8, "the roll and pitch");
  in.take(kLightBytes * in.count(kLightBytes, "the count of lights"), "the lights");
}

void read_unit_details(Reader& in, const Placements& file, PlacedObject& object) {
  in.take(1, "the flags");
  object.owner = in.i32("the owner");
  in.take(2, "the flags");
  object.life_percent = unless_negative(in.i32("the life"));
  object.mana = unless_negative(in.i32("the mana"));
  if (file.subversion >= 11) in.take(4, "the item table");
  read_drops(in, object);
  object.gold = in.i32("the gold");
  in.take(4, "the acquisition range");
  object.hero_level = in.i32("the hero level");
  if (file.subversion >= 10) in.take(12, "the attributes");
  object.items.resize(in.count(8, "the count of carried items"));
  for (Rawcode& item : object.items) item = Rawcode::from_bytes(in.take(8, "a carried item").substr(4));
  read_ids(in, 12, "the count of abilities", object.abilities);
  const std::int32_t random_mode = in.i32("the random mode");
  if (random_mode == 0) in.take(4, "a random level");
  if (random_mode == 1) in.take(8, "a random group");
  if (random_mode == 2) read_ids(in, 8, "the count of random choices", object.random_choices);
  if (file.subversion >= 9) in.take(12, "the colour, waygate and serial number");
  if (file.version >= kFirstOfPatch3) in.take(12, "three numbers of unknown meaning");
}

Placements read_records(Reader& in, void (*read_details)(Reader&, const Placements&, PlacedObject&)) {
  if (in.take(4, "the signature") != "W3do") in.fail(0, "expected placed objects, which start with 'W3do'");
  Placements file;
  file.version = in.i32("the version");
  file.subversion = in.i32("the subversion");
  file.objects.resize(in.count(kSmallestRecord, "the count of placed objects"));
  bool has_skins = file.version >= kFirstOfPatch3;
  for (PlacedObject& object : file.objects) {
    object.offset = static_cast<std::uint32_t>(in.position());
    object.type = Rawcode::from_bytes(in.take(4, "an object's type"));
    in.take(4, "the variation");
    object.x = in.f32("the position");
    object.y = in.f32("the position");
    in.take(4, "the height");
    object.angle = in.f32("the angle");
    in.take(12, "the scale");
    // In version 8 the header does not say whether there are skin ids. An id starts with a printable byte, and the
    // flags do not.
    if (!has_skins && &object == file.objects.data())
      has_skins = file.version >= 8 && in.left() > 0 && static_cast<std::uint8_t>(in.rest()[0]) >= ' ';
    if (has_skins) object.skin = Rawcode::from_bytes(in.take(4, "the skin"));
    if (file.version >= kFirstOfPatch3) in.take(4, "the group");
    read_details(in, file, object);
  }
  return file;
}

}  // namespace

Placements read_placed_doodads(const File& file) {
  Reader in(file);
  Placements placements = read_records(in, read_doodad_details);
  if (in.left() >= 8) {
    in.take(4, "the version of the terrain doodads");
    in.take(16 * in.count(16, "the count of terrain doodads"), "the terrain doodads");
  }
  placements.trailing_bytes = in.left();
  return placements;
}

Placements read_placed_units(const File& file) {
  Reader in(file);
  Placements placements = read_records(in, read_unit_details);
  placements.trailing_bytes = in.left();
  return placements;
}

}  // namespace lode::wc3
