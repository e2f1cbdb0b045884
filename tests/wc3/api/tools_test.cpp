#include "lode/wc3/tools.hpp"

#include "core/files.hpp"
#include "lode/wc3/editor.hpp"
#include "lode/wc3/object_file.hpp"
#include "support/editor_map.hpp"

namespace lode::wc3::tools {
namespace {

ObjectData with_pikeman(std::vector<test::Mod> edits, const std::string& region = "Spawn") {
  test::EditorMap map{.units = {{"hpik", 64, -128, 1, 2}}, .regions = {{region, -256, 32, 1}}};
  map.others["war3map.w3u"] = test::object_file({{"hpik", "", std::move(edits)}});
  return ObjectData::resolve(test::sample_game(), map.map());
}

TEST(PublicTools, DiffHasObjectsAndThings) {
  const Difference found = diff(with_pikeman({{"ugol", 1}}), with_pikeman({{"ugol", 2}}, "Camp"));
  ASSERT_THAT(found.objects, SizeIs(1));
  const FieldChange& change = found.objects.front().fields.at(0);
  EXPECT_EQ(std::tuple(change.field, change.before, change.after), std::tuple("ugol", "1", "2"));
  EXPECT_THAT(found.things, Contains(testing::Field(&ThingChange::summary, HasSubstr("Camp"))));
  EXPECT_TRUE(diff(with_pikeman({}), with_pikeman({})).empty());
}

TEST(PublicTools, MergeKeepsOursInAConflict) {
  const Merge merge(with_pikeman({{"ugol", 1}}).map(), with_pikeman({{"ugol", 2}}),
                    with_pikeman({{"ugol", 3}, {"ulum", 4}}).map());
  ASSERT_THAT(merge.conflicts(), SizeIs(1));
  EXPECT_EQ(std::tuple(merge.conflicts().front().field, merge.conflicts().front().theirs), std::tuple("ugol", "3"));
  const TemporaryFolder folder;
  merge.save(folder.path() / "a.w3x");
  const auto saved = ObjectData::resolve(test::sample_game(), Map::open(folder.path() / "a.w3x"));
  EXPECT_EQ(test::get(saved, "hpik", "ugol") + test::get(saved, "hpik", "ulum"), "24");
}

TEST(PublicTools, LintAndUsesFindAMissingObject) {
  const ObjectData data = with_pikeman({{"uabi", "A0ZZ"}});
  const Finding first = lint(data).at(0);
  EXPECT_EQ(std::tuple(first.severity, first.id, first.field), std::tuple(Severity::error, "hpik", "uabi"));
  const Uses uses(data);
  EXPECT_THAT(uses.of(ObjectKind::ability, "A0ZZ"), ElementsAre(testing::Field(&Use::user, Rawcode("hpik"))));
  EXPECT_THAT(uses.of(ObjectKind::unit, "hpik"), Contains(testing::Field(&Use::via, "placed")));
}

TEST(PublicTools, PlacedThingsAreAsTheEditorSavedThem) {
  const PlacedThings things = placed_things(with_pikeman({}).map());
  ASSERT_THAT(things.units, SizeIs(1));
  const Placed& unit = things.units.front();
  EXPECT_EQ(std::tuple(unit.type, unit.position.x, unit.position.y, unit.owner),
            std::tuple(Rawcode("hpik"), 64, -128, 2));
  EXPECT_EQ(std::tuple(things.regions.at(0).name, things.regions.at(0).south_west.x), std::tuple("Spawn", -256));
}

TEST(PublicFiles, AMapInMemoryIsEditedAndKeepsItsUnnamedMembers) {
  const TemporaryFolder folder;
  test::pack(folder.path() / "a.w3x", {{"war3map.w3i", test::map_info(1)}, {"Secret.mdx", "model"}},
             {.listfile = false});
  const auto data = ObjectData::resolve(test::sample_game(), Map::parse(read_file(folder.path() / "a.w3x")));
  Editor editor(data);
  editor.edit(data.object("hpik")).set("ugol", 7);
  editor.save(folder.path() / "b.w3x");
  const Map saved = Map::open(folder.path() / "b.w3x");
  EXPECT_EQ(saved.files()->read("Secret.mdx").value().bytes, "model");
  const ObjectFile units = read_object_file(saved.files()->read("war3map.w3u").value(), ObjectKind::unit);
  EXPECT_EQ(std::get<std::int32_t>(units.original.at(0).fields.at(0).value), 7);
  EXPECT_THAT(test::error_of([] { Map::parse({"net", "a.w3x", "junk"}); }), HasSubstr("a.w3x"));
}

TEST(PublicFiles, AnObjectFileThatCouldNotBeReadBackIsNotWritten) {
  const auto error = [](const FieldEdit& edit, std::int32_t version = 2) {
    return test::error_of(
        [&] { write_object_file({version, {{.base = "hpik", .fields = {edit}}}}, ObjectKind::unit); });
  };
  EXPECT_THAT(error({.field = "ugol", .value = 1.5F}), HasSubstr("'ugol' is not of its type"));
  EXPECT_THAT(error({.field = "unam", .type = StoredType::text, .value = std::string(1, 0)}), HasSubstr("holds a NUL"));
  EXPECT_THAT(error({.field = "ugol"}, 4), HasSubstr("found version 4"));
}

}  // namespace
}  // namespace lode::wc3::tools
