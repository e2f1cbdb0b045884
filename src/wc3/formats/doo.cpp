#include "wc3/formats/doo.hpp"

#include "core/reader.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kSmallestRecord = 41;

void skip_list(Reader& in, std::size_t item_size, std::string_view what) {
  in.take(in.count(item_size, what) * item_size, what);
}

void skip_item_sets(Reader& in) {
  for (std::size_t sets = in.count(4, "the count of item sets"); sets > 0; --sets) {
    skip_list(in, 8, "the count of dropped items");
  }
}

void skip_doodad_details(Reader& in, const Placements& file) {
  in.take(file.version >= 7 ? 2 : 1, "the flags and life");
  if (file.version >= 8) {
    in.take(4, "the item table");
    skip_item_sets(in);
  }
  in.take(4, "the serial number");
}

void skip_unit_details(Reader& in, const Placements& file) {
  in.take(15, "the flags, owner, life and mana");
  if (file.subversion >= 11) in.take(4, "the item table");
  skip_item_sets(in);
  in.take(12, "the gold, acquisition range and hero level");
  if (file.subversion >= 10) in.take(12, "the attributes");
  skip_list(in, 8, "the count of carried items");
  skip_list(in, 12, "the count of abilities");
  const std::int32_t random_mode = in.i32("the random mode");
  if (random_mode == 0) in.take(4, "a random level");
  if (random_mode == 1) in.take(8, "a random group");
  if (random_mode == 2) skip_list(in, 8, "the count of random choices");
  if (file.subversion >= 9) in.take(12, "the colour, waygate and serial number");
}

Placements read_records(Reader& in, void (*skip_details)(Reader&, const Placements&)) {
  if (in.take(4, "the signature") != "W3do") in.fail(0, "expected placed objects, which start with 'W3do'");
  Placements file;
  file.version = in.i32("the version");
  file.subversion = in.i32("the subversion");
  file.objects.resize(in.count(kSmallestRecord, "the count of placed objects"));
  bool has_skins = false;
  for (PlacedObject& object : file.objects) {
    object.type = Rawcode::from_bytes(in.take(4, "an object's type"));
    object.variation = in.i32("the variation");
    object.x = in.f32("the position");
    object.y = in.f32("the position");
    in.take(4, "the height");
    object.angle = in.f32("the angle");
    in.take(12, "the scale");
    // The header does not announce skin ids. An id starts with a printable byte; the flags that else follow are small.
    if (&object == file.objects.data()) {
      has_skins = file.version >= 8 && in.left() > 0 && static_cast<std::uint8_t>(in.rest()[0]) >= ' ';
    }
    if (has_skins) object.skin = Rawcode::from_bytes(in.take(4, "the skin"));
    skip_details(in, file);
  }
  return file;
}

}  // namespace

Placements read_placed_doodads(const File& file) {
  Reader in(file);
  Placements placements = read_records(in, skip_doodad_details);
  if (in.left() >= 8) {
    in.take(4, "the version of the terrain doodads");
    skip_list(in, 16, "the count of terrain doodads");
  }
  placements.trailing_bytes = in.left();
  return placements;
}

Placements read_placed_units(const File& file) {
  Reader in(file);
  Placements placements = read_records(in, skip_unit_details);
  placements.trailing_bytes = in.left();
  return placements;
}

}  // namespace lode::wc3
