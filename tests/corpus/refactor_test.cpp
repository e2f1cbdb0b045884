#include <fmt/format.h>

#include "corpus/corpus.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/lint/lint.hpp"
#include "wc3/refactor/copy.hpp"
#include "wc3/refactor/rename.hpp"
#include "wc3/uses/mentions.hpp"

namespace lode::test {
namespace {

wc3::ObjectData real_map(const std::string& name, const wc3::Game& game) {
  return wc3::ObjectData::resolve(game, wc3::Map::open(wc3_corpus("maps/" + name)), {.map_root_only = true});
}

/// At most `most` of the objects that the map has made and that `is_wanted` picks, evenly spread.
std::vector<const wc3::Object*> some_made(const wc3::ObjectData& data, std::size_t most,
                                          bool (*is_wanted)(const wc3::Object&)) {
  const wc3::Changes changes(data);
  std::vector<const wc3::Object*> made = wc3::select(data);
  std::erase_if(made, [&](const wc3::Object* each) { return !changes.is_new(*each) || !is_wanted(*each); });
  std::vector<const wc3::Object*> some;
  for (std::size_t at = 0; at < made.size(); at += (made.size() + most - 1) / most) some.push_back(made[at]);
  return some;
}

TEST_F(Corpus, RenamingAnObjectLeavesNoUseOfItsIdAndRenamingBackGivesTheFirstBytes) {
  const wc3::Game game = corpus_game("1.32.8-zhCN");
  for (const std::string& name : sample_of(corpus_maps(), "v18-warchasers.w3m")) {
    const wc3::ObjectData data = real_map(name, game);
    for (const wc3::Object* object : some_made(data, 3, [](const wc3::Object&) { return true; })) {
      SCOPED_TRACE(name + ' ' + to_string(object->id()));
      const auto id = wc3::Rawcode(wc3::detail::is_hero_id(object->id()) ? "Z9z9" : "z9Z9");
      const wc3::Renamed there = wc3::rename(data, {}, *object, id, false);
      const wc3::ObjectData renamed = wc3::resolve_like(data, wc3::changed_map(data.map(), there.changes));
      ASSERT_EQ(renamed.find(object->kind(), object->id()), nullptr);
      // What is left may be another kind's, or has been listed as unsure.
      if (there.unsure.empty() && wc3::find_among(renamed, wc3::kObjectKinds, object->id()) == nullptr) {
        for (const wc3::Mention& left : wc3::mentions_of_missing(renamed, {{object->kind(), object->id()}}))
          ADD_FAILURE() << to_string(left);
      }
      const wc3::Renamed back = wc3::rename(renamed, {}, *renamed.find(object->kind(), id), object->id(), true);
      ASSERT_EQ(back.changes.size(), there.changes.size());
      for (const auto& [path, bytes] : back.changes)
        EXPECT_TRUE(bytes == data.map().files()->read(path)->bytes) << path;
    }
  }
}

/// The findings that are more than notes, by rule.
std::map<std::string_view, std::size_t> faults_of(const wc3::ObjectData& data) {
  std::map<std::string_view, std::size_t> counts;
  for (const wc3::lint::Finding& each : wc3::lint::inspect(data).findings) {
    if (each.severity != wc3::lint::Severity::note) counts[each.rule] += 1 + each.also.size();
  }
  return counts;
}

/// Where `text` differs from `expected` by an id that the report says was changed, it gets the old one back.
std::string with_old_ids(std::string text, const std::string& expected, const wc3::Copied& copied) {
  for (const wc3::CopiedObject& each : copied.objects) {
    const std::string old_id = each.object->id().bytes();
    for (std::size_t at = expected.find(old_id); at < text.size(); at = expected.find(old_id, at + 1)) {
      if (text.substr(at, 4) == each.new_id.bytes()) text.replace(at, 4, old_id);
    }
  }
  return text;
}

TEST_F(Corpus, ACopiedHeroHasEqualValuesAndBringsNoFault) {
  constexpr std::int32_t kMostLevels = 12;  // An upgrade may have thousands.
  const wc3::Game game = corpus_game("1.32.8-zhCN");
  for (const auto& [source, target] : {std::pair("v33-sword-saint.w3m", "v31-legendary-resistance.w3x"),
                                       {"v31-dotf.w3x", "v25-jurassic-park.w3x"},
                                       {"v25-dota-slk-repacked.w3x", "v33-shadebinder.w3m"}}) {
    SCOPED_TRACE(source);
    const wc3::ObjectData from = real_map(source, game);
    const wc3::ObjectData into = real_map(target, game);
    const auto heroes = some_made(from, 1, [](const wc3::Object& each) {
      return each.kind() == wc3::ObjectKind::unit && wc3::detail::is_hero_id(each.id());
    });
    const wc3::Copied copied = wc3::copy(from, heroes, into, {});
    const wc3::ObjectData result = wc3::resolve_like(into, wc3::changed_map(into.map(), copied.changes));
    ASSERT_GT(copied.objects.size(), 2U);
    for (const wc3::CopiedObject& each : copied.objects) {
      const wc3::Object& copy = *result.find(each.object->kind(), each.new_id);
      for (const wc3::Field* field : each.object->fields()) {
        for (std::int32_t level = 1;
             field->code && level <= (field->has_levels ? std::min(each.object->levels(), kMostLevels) : 1); ++level) {
          const std::string expected = each.object->value(*field, level).text();
          const std::string text = with_old_ids(copy.value(field->key(), level).text(), expected, copied);
          EXPECT_EQ(text, expected) << fmt::format("{} {} {}", to_string(each.new_id), field->key(), level);
        }
      }
    }
    EXPECT_EQ(faults_of(result), faults_of(into));
  }
}

}  // namespace
}  // namespace lode::test
