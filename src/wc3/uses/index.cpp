#include "wc3/uses/index.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "core/encoding.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/tooltip.hpp"
#include "wc3/formats/w3i.hpp"

namespace lode::wc3 {
namespace {

/// A function of common.j or Blizzard.j, and the argument of it that must name an object.
struct IdArgument {
  std::string_view call;
  std::size_t argument;
  ObjectKind kind;
};

constexpr auto kIdArguments = std::to_array<IdArgument>({
    {"CreateUnit", 1, ObjectKind::unit},
    {"CreateUnitAtLoc", 1, ObjectKind::unit},
    {"CreateUnitAtLocSaveLast", 1, ObjectKind::unit},
    {"BlzCreateUnitWithSkin", 1, ObjectKind::unit},
    {"CreateNUnitsAtLoc", 1, ObjectKind::unit},
    {"CreateNUnitsAtLocFacingLocBJ", 1, ObjectKind::unit},
    {"ReplaceUnitBJ", 1, ObjectKind::unit},
    {"AddUnitToStock", 1, ObjectKind::unit},
    {"AddUnitToStockBJ", 0, ObjectKind::unit},
    {"AddUnitToAllStock", 0, ObjectKind::unit},
    {"CreateCorpse", 1, ObjectKind::unit},
    {"CreateDestructable", 0, ObjectKind::destructable},
    {"CreateDestructableZ", 0, ObjectKind::destructable},
    {"CreateDestructableLoc", 0, ObjectKind::destructable},
    {"AddItemToAllStock", 0, ObjectKind::item},
    {"IncUnitAbilityLevel", 1, ObjectKind::ability},
    {"IncUnitAbilityLevelSwapped", 0, ObjectKind::ability},
    {"CreateItem", 0, ObjectKind::item},
    {"CreateItemLoc", 0, ObjectKind::item},
    {"BlzCreateItemWithSkin", 0, ObjectKind::item},
    {"UnitAddItemById", 1, ObjectKind::item},
    {"UnitAddItemByIdSwapped", 0, ObjectKind::item},
    {"UnitAddItemToSlotById", 1, ObjectKind::item},
    {"AddItemToStock", 1, ObjectKind::item},
    {"AddItemToStockBJ", 0, ObjectKind::item},
    {"UnitAddAbility", 1, ObjectKind::ability},
    {"UnitAddAbilityBJ", 0, ObjectKind::ability},
    {"SetUnitAbilityLevel", 1, ObjectKind::ability},
    {"SetUnitAbilityLevelSwapped", 0, ObjectKind::ability},
    {"SelectHeroSkill", 1, ObjectKind::ability},
    {"UnitHasBuffBJ", 1, ObjectKind::buff},
    {"SetPlayerTechResearched", 1, ObjectKind::upgrade},
    {"SetPlayerTechResearchedSwap", 0, ObjectKind::upgrade},
    {"AddPlayerTechResearched", 1, ObjectKind::upgrade},
});

auto find_id_argument(const ScriptId& id) {
  return std::ranges::find_if(
      kIdArguments, [&](const IdArgument& each) { return each.call == id.call && each.argument == id.argument; });
}

/// What the editor places that is no object: a start location, or a random unit or item.
bool is_marker(Rawcode id) {
  const std::string code = id.bytes();
  const bool is_random = code.ends_with("DNR") || (code[0] == 'Y' && (code[2] == 'I' || code[2] == 'U'));
  return !id || id == Rawcode("sloc") || id.number() == UINT32_MAX || is_random;
}

/// The game's own libraries name stock objects in functions that the map may never call.
bool is_main_or_library(std::string_view path) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"war3map.j", "war3map.lua", "common.j", "blizzard.j", "common.ai"});
  return std::ranges::count(kNames, lower(path.substr(path.find_last_of("/\\") + 1))) > 0;
}

std::set<std::int32_t> human_players(const Source& map) {
  std::set<std::int32_t> humans;
  for (const PlayerStart& start : read_player_starts(map.read("war3map.w3i").value_or(File{}))) {
    if (start.is_human) humans.insert(start.player);
  }
  return humans;
}

}  // namespace

std::string_view to_string(Via via) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"field", "tooltip", "base", "placed", "carried", "dropped", "taught", "script"});
  return kNames.at(static_cast<std::size_t>(via));
}

std::string how(const Use& use) {
  if (use.field != nullptr) {
    const auto levels = collect(use.levels, [](std::int32_t level) { return std::to_string(level); });
    const bool has_one_level = use.user->levels() == 1;
    return fmt::format(
        "{}{} ({}){}", use.via == Via::tooltip ? "quoted in " : "", use.field->label, use.field->key(),
        levels.empty() || has_one_level ? "" : (levels.size() > 1 ? ", levels " : ", level ") + some_of(levels, 4));
  }
  if (use.via == Via::base) return "is a copy of it";
  if (use.in_sources) return std::string(use.call.empty() ? "named" : use.call);
  if (use.via == Via::script) {
    return fmt::format("{} {}{}", use.call.empty() ? "named" : use.call,
                       use.function.empty() ? "outside a function" : "in ", use.function);
  }
  if (use.via == Via::placed) return use.count == 1 ? "placed once" : fmt::format("placed {} times", use.count);
  return fmt::format("{} {}",
                     use.via == Via::taught    ? "set on"
                     : use.via == Via::carried ? "carried by"
                                               : "dropped by",
                     counted(use.count, "placed object"));
}

bool offers(const Use& use) {
  constexpr auto kMenus = std::to_array<std::string_view>(
      {"Trains", "Builds", "Sellunits", "Sellitems", "Makeitems", "Researches", "Upgrade"});
  // These name a unit that an ability acts on, or needs.
  constexpr auto kFilters = std::to_array<Rawcode>({"Btl1", "Chl1", "coa1", "Loa1", "Nsl1", "Raiu", "tpi1"});
  if (use.via != Via::field) return false;
  if (use.user->kind() != ObjectKind::ability)
    return use.user->kind() == ObjectKind::unit && std::ranges::count(kMenus, use.field->column) > 0;
  // A tiny building lists one for each race, and a player has one race.
  if (use.field->code == Rawcode("Ibl1")) return use.user->value(*use.field).text().starts_with(to_string(use.id));
  const std::string_view type = use.field->editor_type;
  return (type == "unitCode" || type == "unitList" || type == "upgradeCode") &&
         std::ranges::count(kFilters, use.field->code) == 0;
}

bool brings(const Use& use) {
  if (use.via != Via::field || use.target == nullptr) return false;
  const ObjectKind kind = use.target->kind();
  if (kind != ObjectKind::ability && kind != ObjectKind::buff) return offers(use);
  return use.user->kind() != ObjectKind::upgrade && use.field->column != "cooldownID";
}

std::span<const ObjectKind> kinds_named_by(const ScriptId& id) {
  static constexpr std::array kAbilitiesAndBuffs{ObjectKind::ability, ObjectKind::buff};
  const auto needs = find_id_argument(id);
  if (needs == kIdArguments.end()) return kObjectKinds;
  return std::ranges::count(kAbilitiesAndBuffs, needs->kind) > 0 ? kAbilitiesAndBuffs : only(needs->kind);
}

UseIndex::UseIndex(const ObjectData& data, SourceCode sources, const Diagnostics& diagnostics)
    : data_(data), sources_(std::move(sources)) {
  for (const ObjectKind kind : detail::kAllKinds) {
    std::vector<bool> refers;
    for (const Field& field : data_.store().kinds[kind].schema->fields())
      refers.push_back(is_tooltip(field) || !kinds_named_by(field).empty());
    for (const Object& user : data_.objects(kind)) add_object(user, refers);
  }
  with_file(diagnostics, "war3mapUnits.doo", [&](const File& file) { add_placed(file, true); });
  with_file(diagnostics, "war3map.doo", [&](const File& file) { add_placed(file, false); });
  add_scripts(diagnostics);
  for (const Use& use : uses_) {
    if (use.target != nullptr) by_target_[use.target].push_back(&use);
  }
}

void UseIndex::with_file(const Diagnostics& diagnostics, std::string_view path,
                         const std::function<void(const File&)>& add) {
  try {
    auto file = data_.map().files() ? data_.map().files()->read(path) : std::nullopt;
    if (!file) return;
    if (syntax_of(path)) convert_utf16(*file);
    add(*files_.emplace_back(std::make_unique<const File>(std::move(*file))));
  } catch (const Error& error) {
    diagnostics.warn({}, fmt::format("{}; what it refers to is not known", error.what()));
    unread_.push_back({std::string(path), error.what()});
  }
}

void UseIndex::add_scripts(const Diagnostics& diagnostics) {
  for (const Member& member : data_.map().files() ? data_.map().files()->list() : std::vector<Member>()) {
    if (const auto syntax = syntax_of(member.path); syntax && !is_main_or_library(member.path))
      with_file(diagnostics, member.path, [&](const File& file) { sources_.files.push_back({file, *syntax}); });
  }
  const IdFinder finder(sources_);
  // A map that has changed its language may keep the old script.
  const bool says_lua = data_.map().info() && data_.map().info()->script == ScriptLanguage::lua;
  for (const bool is_lua : {says_lua, !says_lua}) {
    for (const std::string folder : {"", "scripts/"}) {
      if (script_ != nullptr) break;
      with_file(diagnostics, folder + (is_lua ? "war3map.lua" : "war3map.j"), [&](const File& file) {
        script_ = &file;
        for (const ScriptId& found : finder.ids_in(file.bytes, is_lua ? Syntax::lua : Syntax::jass))
          add_script_id(file, found);
      });
    }
  }
  for (const SourceFile& source : sources_.files) {
    for (const ScriptId& found : finder.ids_in(source.file.bytes, source.syntax)) add_script_id(source.file, found);
  }
}

/// `refers` says, by index, which fields can name an object.
void UseIndex::add_object(const Object& user, const std::vector<bool>& refers) {
  const std::size_t first = uses_.size();
  if (user.is_custom())
    uses_.push_back({Via::base, user.base(), data_.find(user.kind(), user.base()), only(user.kind()),
                     user.record().listed_at, &user});
  const auto levels = user.levels() > 1 ? detail::distinct_levels(user.record()) : std::vector{1};
  for (const Field* field : user.fields()) {
    if (!refers[field->index]) continue;
    const std::size_t first_of_field = uses_.size();
    for (const std::int32_t level : levels) {
      if (level <= (field->has_levels ? user.levels() : 1)) add_field(user, *field, level, first_of_field);
    }
  }
  if (uses_.size() > first) by_user_[&user] = {first, uses_.size() - first};
}

/// The uses from `first` on are those of the field's lower levels.
void UseIndex::add_field(const Object& user, const Field& field, std::int32_t level, std::size_t first) {
  // Looking further back would take quadratic time on a hostile list, and a repeat is only untidy.
  constexpr std::size_t kLookBack = 64;
  const Value value = user.value(field, level);
  const auto add = [&](Via via, Rawcode id, std::span<const ObjectKind> kinds) {
    const std::span lower = std::span(uses_).last(std::min(uses_.size() - first, kLookBack));
    const auto same = std::ranges::find(lower, id, &Use::id);
    Use& use = same != lower.end()
                   ? *same
                   : uses_.emplace_back(Use{via, id, find_among(data_, kinds, id), kinds, value.origin, &user, &field});
    if (field.has_levels && (use.levels.empty() || use.levels.back() != level)) use.levels.push_back(level);
  };
  const auto* text = std::get_if<std::string>(&value.data);
  if (text == nullptr) return;
  if (const auto kinds = kinds_named_by(field); !kinds.empty()) {
    for (const std::string_view id : ids_in(*text)) add(Via::field, Rawcode::from_bytes(id), kinds);
  } else {
    for (const Quote& quote : quotes_in(*text)) add(Via::tooltip, quote.id, kObjectKinds);
  }
}

void UseIndex::add_placed(const File& file, bool are_units) {
  static constexpr std::array kUnitsAndItems{ObjectKind::unit, ObjectKind::item};
  static constexpr std::array kScenery{ObjectKind::destructable, ObjectKind::doodad};
  const Placements placements = are_units ? read_placed_units(file) : read_placed_doodads(file);
  const std::set<std::int32_t> humans = human_players(*data_.map().files());
  std::map<std::pair<Via, Rawcode>, std::size_t> known;
  for (const PlacedObject& placed : placements.objects) {
    const auto add = [&](Via via, std::span<const Rawcode> ids, std::span<const ObjectKind> kinds) {
      for (const Rawcode id : ids) {
        const Object* target = find_among(data_, kinds, id);
        if (target == nullptr && is_marker(id)) continue;
        const auto [entry, is_new] = known.try_emplace({via, id}, uses_.size());
        if (is_new)
          uses_.push_back(
              {.via = via, .id = id, .target = target, .kinds = kinds, .origin = {&file, placed.offset}, .count = 0});
        ++uses_[entry->second].count;
        if (via != Via::placed && std::ranges::count(uses_[entry->second].holders, placed.type) == 0)
          uses_[entry->second].holders.push_back(placed.type);
        uses_[entry->second].by_human |= are_units && humans.contains(placed.owner);
        has_placed_units_ |= are_units;
      }
    };
    add(Via::placed, {&placed.type, 1}, are_units ? kUnitsAndItems : kScenery);
    add(Via::placed, placed.random_choices, kUnitsAndItems);
    add(Via::carried, placed.items, only(ObjectKind::item));
    add(Via::dropped, placed.drops, only(ObjectKind::item));
    add(Via::taught, placed.abilities, only(ObjectKind::ability));
  }
}

void UseIndex::add_script_id(const File& file, const ScriptId& found) {
  Use use{.via = Via::script,
          .id = found.id,
          .origin = {&file, found.offset, true},
          .function = found.function,
          .call = found.call,
          .in_sources = &file != script_};
  if (use.in_sources) in_sources_.insert(found.id);
  const auto needs = find_id_argument(found);
  // Scripts look for a buff as an ability, and the reverse.
  const bool is_strict = needs != kIdArguments.end() &&
                         (needs->kind != ObjectKind::buff || data_.find(ObjectKind::ability, found.id) == nullptr) &&
                         (needs->kind != ObjectKind::ability || data_.find(ObjectKind::buff, found.id) == nullptr);
  for (const ObjectKind kind : is_strict ? only(needs->kind) : kObjectKinds) {
    use.kinds = only(kind);
    use.target = data_.find(kind, found.id);
    if (use.target != nullptr || is_strict) uses_.push_back(use);
  }
  // With 'h000' + n a script names the ids that follow too, as far as there are objects.
  const std::size_t next = file.bytes.find_first_not_of(" \t", found.offset + found.size);
  if (found.size == 0 || next == std::string::npos || file.bytes[next] != '+' || file.bytes[found.offset] == '"')
    return;
  use.id = Rawcode(use.id.number() + 1);
  for (; (use.target = find_among(data_, kObjectKinds, use.id)) != nullptr; use.id = Rawcode(use.id.number() + 1)) {
    use.kinds = only(use.target->kind());
    uses_.push_back(use);
  }
}

bool UseIndex::code_has(std::string_view text) const {
  const auto has = [&](const File& file) { return file.bytes.find(text) != std::string::npos; };
  return (script_ != nullptr && has(*script_)) || std::ranges::any_of(sources_.files, has, &SourceFile::file);
}

std::span<const Use* const> UseIndex::of(const Object& target) const {
  const auto found = by_target_.find(&target);
  return found != by_target_.end() ? found->second : std::span<const Use* const>();
}

std::span<const Use> UseIndex::by(const Object& user) const {
  const auto found = by_user_.find(&user);
  return found != by_user_.end() ? all().subspan(found->second.first, found->second.second) : std::span<const Use>();
}

}  // namespace lode::wc3
