#include "lode/wc3/editor.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// What a field holds after it is set, or the error.
std::string after_setting(const ObjectData& data, const std::string& id, const std::string& field,
                          const std::string& value) {
  Editor editor(data);
  const std::string error = error_of([&] { editor.edit(data.object(id)).set(field, value); });
  return error != "no error" ? error : get(ObjectData::resolve(data.game(), editor.map()), id, field);
}

TEST(Choices, AreCheckedWithoutTheEditorsFile) {
  const auto data = with_map({});
  EXPECT_EQ(after_setting(data, "hpik", "urac", "Orc"), "orc");
  EXPECT_THAT(after_setting(data, "hpik", "urac", "humna"),
              AllOf(HasSubstr("urac cannot be 'humna'; it is one of human, orc"), HasSubstr("did you mean human")));
  EXPECT_THAT(after_setting(data, "hpik", "urac", "human,orc"), HasSubstr("cannot be"));
  EXPECT_EQ(after_setting(data, "hpik", "ua1g", "air, enemy,Ground"), "air,enemy,Ground");
  EXPECT_THAT(after_setting(data, "hpik", "ua1g", "air,grund"), HasSubstr("ua1g cannot hold 'grund'"));
  EXPECT_EQ(after_setting(data, "hpik", "ua1g", ""), "");
  EXPECT_THAT(after_setting(data, "hpik", "uaen", "4"), HasSubstr("it is one of 0, 1, 2, 3"));
  EXPECT_THAT(after_setting(data, "hpik", "uabi", "Awav,Tidal Lash"), HasSubstr("cannot hold 'Tidal Lash'"));
  EXPECT_THAT(after_setting(data, "Misc", "NeedHeroXP", "100;200"), HasSubstr("it takes numbers"));
}

TEST(Choices, FollowTheGameAndTheMap) {
  const auto modded = with_mod({{"UI/UnitEditorData.txt", "[unitRace]\nSort=1\n00=merfolk,LABEL\nNumValues=1\n"}});
  EXPECT_EQ(after_setting(modded, "hpik", "urac", "merfolk"), "merfolk");
  EXPECT_EQ(after_setting(modded, "hpik", "urac", "creeps"), "creeps") << "the tables have it";
  EXPECT_THAT(after_setting(modded, "hpik", "urac", "orc"), HasSubstr("it is one of merfolk"));
  const auto odd = with_map({{"war3map.w3u", object_file({{"hsli", "", {{"ua1g", "air,nonself"}}}})}});
  EXPECT_EQ(after_setting(odd, "hpik", "ua1g", "nonself"), "nonself");
  const auto in_strings = with_map({{"war3map.w3u", object_file({{"hsli", "", {{"urac", "TRIGSTR_001"}}}})},
                                    {"war3map.wts", "STRING 1\n{\nmerfolk\n}\n"}});
  EXPECT_EQ(after_setting(in_strings, "hpik", "urac", "merfolk"), "merfolk");
}

TEST(Choices, FlagsAreASum) {
  const auto data = with_mod(
      {{"UI/UnitEditorData.txt", "[pickFlags]\n00=0,A\n01=1,B\n"},
       {"Units/UnitMetaData.slk", slk({"ID|field|slk|type|useUnit", "upik|pick|UnitData|pickFlags|1",
                                       "umor|morph|UnitData|morphFlags|1", "uful|full|UnitData|fullFlags|1"})}});
  EXPECT_EQ(after_setting(data, "hpik", "upik", "3"), "3");
  EXPECT_THAT(after_setting(data, "hpik", "upik", "4"), HasSubstr("from 0 to 3"));
  EXPECT_THAT(after_setting(data, "hpik", "umor", "32"), HasSubstr("from 0 to 31")) << "the file does not list these";
  EXPECT_THAT(after_setting(data, "hpik", "uful", "4"), HasSubstr("one of 0, 1, 2, 3")) << "a choice, despite its name";
}

}  // namespace
}  // namespace lode::test
