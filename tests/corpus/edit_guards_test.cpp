// The guards on edits, against real games and maps.
#include <set>

#include "core/files.hpp"
#include "corpus/corpus.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/stale_tables.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// Every distinct value of every field that the game's metadata types as other than a plain number or string.
void expect_own_values_pass(const ObjectData& data, bool only_edits) {
  std::set<std::pair<std::string, std::string>> seen;
  const auto check = [&](const Object& object) {
    for (const Field* field : object.fields()) {
      const std::string& type = field->editor_type;
      const bool is_plain = type.empty() || type == "int" || type == "bool" || field->type == ValueType::real;
      if (is_plain || (only_edits && !object.is_edited(*field))) continue;
      const std::string value = object.raw_value(*field).text();
      if (!seen.emplace(type, value).second) continue;
      EXPECT_EQ(error_of([&] { checked_value(object, *field, value); }), "no error") << to_string(object.id());
    }
  };
  for (const ObjectKind kind : kObjectKinds) std::ranges::for_each(data.objects(kind), check);
  check(data.constants());
  EXPECT_THAT(seen, Not(IsEmpty()));
}

TEST_F(Corpus, WhatRealGamesAndMapsHoldCanBeSet) {
  for (const char* name : {"1.27.1-enUS", "1.32.8-zhCN", "2.0.3-enUS"}) {
    SCOPED_TRACE(name);
    expect_own_values_pass(ObjectData::resolve(corpus_game(name)), false);
  }
  const Game game = corpus_game("1.30.4-enUS");
  for (const std::string name : {"v25-dota-slk-repacked.w3x", "v25-pkware.w3x", "v31-legendary-resistance.w3x"}) {
    SCOPED_TRACE(name);
    expect_own_values_pass(ObjectData::resolve(game, Map::open(wc3_corpus("maps/" + name))),
                           name.find("slk") == std::string::npos);
  }
}

TEST_F(Corpus, EachGameIsTooOldForTheMapsOfLaterPatches) {
  // Both in the order of their patches, which are as the corpus's notes give them.
  const std::vector<std::string> maps{"v25-small.w3x", "v26-justice.w3x", "v31-dotf.w3x", "v31-example133.w3x",
                                      "v33-example203.w3x"};
  for (const auto& [name, maps_it_suits] :
       {std::pair("1.27.1-enUS", 1U), {"1.30.4-enUS", 1U}, {"1.32-enUS-casc", 3U}, {"2.0.3-enUS", 5U}}) {
    const Game game = corpus_game(name);
    for (std::size_t i = 0; i < maps.size(); ++i) {
      const auto data =
          ObjectData::resolve(game, Map::open(wc3_corpus("maps/" + maps[i])), {.kinds = {ObjectKind::unit}});
      const Object& unit = data.object("nfrl");
      EXPECT_EQ(error_of([&] { require_current_value(unit, unit.field("ulum"), 1); }) == "no error", i < maps_it_suits)
          << name << ' ' << maps[i];
    }
  }
}

TEST_F(Corpus, AnArchivesSecondLanguageSurvivesARenaming) {
  const auto data =
      ObjectData::resolve(corpus_game("1.27.1-enUS"), Map::open(wc3_corpus("../reports/mpq-two-locales/map.w3x")));
  Editor editor(data);
  editor.edit(data.object("h000")).set("unam", "Marsh Guard");
  const TemporaryFolder folder;
  editor.save(folder.path() / "a.w3x");
  const auto after = ObjectData::resolve(data.game(), Map::open(folder.path() / "a.w3x"));
  const Object& unit = after.object("Marsh Guard");
  EXPECT_THAT(unit.raw_value(unit.field("unam")).text(), StartsWith("TRIGSTR_"));
  std::string everything;
  for (const Member& member : after.map().files()->list())
    everything += after.map().files()->read(member.path).value().bytes;
  EXPECT_THAT(everything, HasSubstr("Schilfwache"));
}

}  // namespace
}  // namespace lode::test
