#include "wc3/edit/stale_tables.hpp"

#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// What stops `FIELD+=` on a map with this information, whose own edit gives `uhpm`.
std::string staleness(const std::string& info, const std::string& field, Files mod = {}) {
  Game game = sample_game();
  game.add(memory_source("mod", std::move(mod)));
  const auto data = ObjectData::resolve(
      game,
      Map(memory_source("map", {{"war3map.w3i", info}, {"war3map.w3u", object_file({{"hpik", "", {{"uhpm", 5}}}})}})));
  const Object& unit = data.object("hpik");
  return error_of([&] { require_current_value(unit, unit.field(field), 1); });
}

TEST(StaleTables, AreDatedByTheirMetadata) {
  // The sample's metadata has the column that 1.33 added, and not the field that 2.0.3 has.
  const auto saved_by = [](std::int32_t major, std::int32_t minor, std::int32_t patch) {
    return map_info(1).replace(0, 4, i32(27)).insert(12, i32(major) + i32(minor) + i32(patch) + i32(1));
  };
  EXPECT_EQ(staleness(saved_by(1, 36, 2), "ugol"), "no error");
  EXPECT_THAT(staleness(saved_by(2, 0, 4), "ugol"),
              HasSubstr("patch 2.0.4 or later, but the game's tables are older than 2.0.3, so ugol of hpik"));
  EXPECT_EQ(staleness(saved_by(2, 0, 4), "uhpm"), "no error");
}

TEST(StaleTables, AreDatedByTheEditorsStrings) {
  const auto saved_by = [](std::int32_t editor) { return map_info(1).replace(8, 4, i32(editor)); };
  Files old{{"Units/UnitMetaData.slk", slk({"ID|field|slk|type|useUnit", "ugol|goldcost|UnitBalance|int|1"})}};
  EXPECT_EQ(staleness(saved_by(6059), "ugol", old), "no error");
  EXPECT_THAT(staleness(saved_by(6060), "ugol", old), HasSubstr("older than 1.29"));
  old.emplace_back("UI/WorldEditStrings.txt", "[WorldEditStrings]\nWESTRING_UNITCOLOR_23=Brown");
  EXPECT_EQ(staleness(saved_by(6060), "ugol", old), "no error");
}

}  // namespace
}  // namespace lode::test
