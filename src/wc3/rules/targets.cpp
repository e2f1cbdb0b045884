#include "wc3/rules/targets.hpp"

#include <array>
#include <string_view>

namespace lode::wc3 {
namespace {

struct TraitWord {
  std::string_view start;  ///< The game goes by a word's first letters.
  Traits traits;
};

constexpr auto kTraitWords = std::to_array<TraitWord>({
    {"air", trait::air},           {"grou", trait::ground},     {"stru", trait::structure},
    {"ward", trait::ward},         {"item", trait::item},       {"tree", trait::tree},
    {"wall", trait::wall},         {"debr", trait::debris},     {"deco", trait::decoration},
    {"brid", trait::bridge},       {"terr", trait::terrain},    {"enem", trait::enemy},
    {"all", trait::ally},          {"neut", trait::neutral},    {"frie", trait::ally | trait::own},
    {"play", trait::own},          {"self", trait::self},       {"nots", trait::not_self},
    {"aliv", trait::alive},        {"dead", trait::dead},       {"vuln", trait::vulnerable},
    {"invu", trait::invulnerable}, {"hero", trait::hero},       {"nonh", trait::non_hero},
    {"orga", trait::organic},      {"mech", trait::mechanical}, {"anci", trait::ancient},
    {"nona", trait::non_ancient},  {"sapp", trait::sapper},     {"nons", trait::non_sapper},
});

struct TraitGroup {
  Traits all;
  Traits unless_listed;
};

constexpr TraitGroup open_group(Traits all) { return {all, all}; }

constexpr std::array kTraitGroups{
    open_group(trait::kSides),
    TraitGroup{trait::alive | trait::dead, trait::alive},
    TraitGroup{trait::vulnerable | trait::invulnerable, trait::vulnerable},
    open_group(trait::hero | trait::non_hero),
    open_group(trait::organic | trait::mechanical),
    open_group(trait::ancient | trait::non_ancient),
    open_group(trait::sapper | trait::non_sapper),
};

}  // namespace

Traits parse_traits(std::span<const std::string> words) {
  Traits traits = 0;
  for (const std::string& word : words) {
    for (const TraitWord& known : kTraitWords) traits |= word.starts_with(known.start) ? known.traits : 0;
  }
  return traits;
}

TargetFilter::TargetFilter(Traits listed) : kinds_(listed & trait::kKinds) {
  for (const TraitGroup& group : kTraitGroups)
    refused_ |= group.all & ~((listed & group.all) != 0 ? listed : group.unless_listed);
  if ((listed & trait::not_self) != 0) refused_ |= trait::self;
}

TargetFilter TargetFilter::of_ability(Traits listed) {
  constexpr Traits kUnitKinds = trait::air | trait::ground | trait::structure | trait::ward;
  return TargetFilter((listed & trait::kKinds) != 0 ? listed : listed | kUnitKinds);
}

}  // namespace lode::wc3
