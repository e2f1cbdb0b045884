#include "wc3/lint/inspection.hpp"

#include "wc3/data/links.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3::lint {
namespace {

bool switches(const Use& use) {
  constexpr auto kCalls = std::to_array<std::string_view>(
      {"SetPlayerTechMaxAllowed", "SetPlayerTechMaxAllowedSwap", "SetPlayerUnitAvailableBJ",
       "SetPlayerAbilityAvailable", "SetPlayerAbilityAvailableBJ", "BlzUnitHideAbility", "BlzUnitDisableAbility"});
  if (use.via == Via::script) return std::ranges::count(kCalls, use.call) > 0;
  return use.via == Via::field && use.user->kind() == ObjectKind::upgrade && use.field->column.starts_with("code") &&
         detail::column_value(*use.user, "effect" + use.field->column.substr(4)).text() == "rtma";
}

/// Whether the script turns buttons on and off by an id that it looks up, which may be any that it keeps.
bool switches_by_variable(const UseIndex& index, std::string_view call) {
  constexpr std::size_t kReach = 100;
  const std::string_view script = index.script() != nullptr ? std::string_view(index.script()->bytes) : "";
  for (std::size_t at = script.find(call); at != std::string_view::npos; at = script.find(call, at + 1)) {
    const std::string_view rest = script.substr(at, kReach);
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    if (line.find_first_of("[.") != std::string_view::npos && script_ids(line, Syntax::lua).empty()) return true;
  }
  return false;
}

/// `roots` without what only an idle constant of the sources names.
std::vector<const Object*> without_idle(const UseIndex& index, std::vector<const Object*> roots) {
  const IdleConstants idle(index.sources());
  const auto is_idle = [&](const Use* use) {
    return use->in_sources && idle.has(*use->origin.file, use->origin.offset);
  };
  const auto is_no_start = [&](const Use* use) { return use->user != nullptr || is_idle(use); };
  std::erase_if(roots, [&](const Object* root) {
    return std::ranges::any_of(index.of(*root), is_idle) && std::ranges::all_of(index.of(*root), is_no_start);
  });
  return roots;
}

/// Whether all that the map does with it is to place it for a computer player.
bool is_only_a_computers(const UseIndex& index, const Object& unit) {
  const auto is_placing = [](const Use* use) { return use->function.starts_with("CreateUnitsForPlayer"); };
  return std::ranges::any_of(index.of(unit), is_placing) && std::ranges::all_of(index.of(unit), [&](const Use* use) {
           return is_placing(use) || (use->via != Via::script && !use->by_human && !offers(*use));
         });
}

}  // namespace

Inspection::Inspection(const ObjectData& resolved, const SourceCode& sources, const Diagnostics& sink)
    : data(resolved),
      diagnostics(sink),
      index(data, sources, diagnostics),
      changes(data),
      cards(data, changes.game_alone()),
      game_cards(changes.game_alone(), changes.game_alone()),
      is_melee_(index.code_has("MeleeStartingUnits")) {
  std::vector<const Object*> roots = starting_objects(data, index);
  reached_ = reached_from(index, roots);
  referred_ = referred_from(index, without_idle(index, roots));
  for (const Object* object : select(data)) {
    // An optimiser turns every object into a row and an edit, whether the maker meant to use it or not.
    const bool is_meant = object->is_custom() || (!object->record().edits.empty() && !changes.is_new(*object));
    if (is_meant || (changes.is_new(*object) && !index.knows_the_start())) roots.push_back(object);
  }
  in_play_ = reached_from(index, std::move(roots));
  const bool switches_techs = switches_by_variable(index, "SetPlayerTechMaxAllowed");
  const bool switches_units = switches_techs || switches_by_variable(index, "SetPlayerUnitAvailableBJ");
  for (const Use& use : index.all()) {
    const bool is_kept = use.via == Via::script && use.call.empty() && use.target != nullptr;
    const bool may_be_looked_up = is_kept && ((switches_units && use.target->kind() == ObjectKind::unit) ||
                                              (switches_techs && use.target->kind() == ObjectKind::upgrade));
    if (switches(use) || may_be_looked_up) switched_.insert(use.target);
  }
}

Inspection::Findings Inspection::run(const Rule& rule) {
  rule_ = &rule;
  reported_.clear();
  rule.check(*this);
  return std::exchange(findings_, {});
}

void Inspection::report(Fault fault, std::string cause) {
  if (!reported_.emplace(fault.object, fault.field, fault.subject).second) return;
  Finding finding{
      .rule = rule_->name,
      .severity = fault.severity.value_or(rule_->severity),
      .field = fault.field != nullptr ? fault.field->key() : "",
      .subject = std::move(fault.subject),
      .message = std::move(fault.message),
      .fix = std::move(fault.fix),
      .origin = locator_.locate(fault.origin),
      .is_of_game = fault.origin.file != nullptr && !fault.origin.file->source.empty() && !is_own(fault.origin),
      .size = fault.size,
      .mend = std::move(fault.mend)};
  // An import is at no place in itself.
  if (finding.size && finding.origin) finding.origin->offset.reset();
  if (fault.object != nullptr) {
    finding.kind = fault.object->kind();
    finding.id = wc3::to_string(fault.object->id());
    finding.name = plain_text(fault.object->name());
    if (!finding.origin) finding.origin = locator_.locate(fault.object->record().listed_at);
  }
  findings_.emplace_back(std::move(cause), std::move(finding));
}

void Inspection::report_seen(Fault fault, std::string cause) {
  if (index.script() != nullptr && !may_be_met(*fault.object)) {
    fault.severity = Severity::note;
    if (!cause.empty()) cause += " unreached";
  }
  report(std::move(fault), std::move(cause));
}

bool Inspection::may_be_met(const Object& object) const {
  if (!referred_.contains(&object)) return false;
  // The game's objects lead to each other, so one of them that the script names leads to its whole race.
  return is_melee_ || changes.has_changed(object) || std::ranges::any_of(index.of(object), [&](const Use* use) {
           return use->user == nullptr || is_own(use->origin) ||
                  std::ranges::count(index.of(*use->user), nullptr, &Use::user) > 0;
         });
}

bool Inspection::is_shown(const Object& object) const {
  const bool is_used_up = object.kind() == ObjectKind::item && detail::column_value(object, "powerup").boolean();
  if (object.kind() != ObjectKind::ability && !is_used_up) return true;
  return std::ranges::any_of(index.of(object), [&](const Use* use) {
    if (use->via == Via::field) return referred_.contains(use->user);
    return use->user == nullptr && use->via != Via::script;
  });
}

bool Inspection::knows(std::span<const ObjectKind> kinds) const {
  return std::ranges::none_of(kinds, [&](ObjectKind kind) { return changes.game_alone().objects(kind).empty(); });
}

bool Inspection::is_own(const Origin& origin) const { return data.store().is_of_map(origin); }

bool Inspection::is_commanded(const Object& unit) const {
  if (!is_in_play(unit) || !unit.is_complete()) return false;
  const auto is_locust = [](const Object* ability) { return ability->record().behaviour == Rawcode("Aloc"); };
  if (std::ranges::any_of(listed_in(data, unit, "abilList"), is_locust)) return false;
  const Value model = detail::column_value(unit, "file");
  if (is_own(model.origin) && is_meant_to_be_nothing({model.text(), ArtSort::model}) && !unit.is_custom()) return false;
  if (lower(detail::column_value(unit, "type").text()).find("ward") != std::string::npos) return false;
  return (detail::is_hero_id(unit.id()) && !is_only_a_computers(index, unit)) ||
         std::ranges::any_of(index.by(unit), offers) || is_owned(unit);
}

bool Inspection::is_owned(const Object& unit) const {
  // What only a script makes, or only a computer's slot has, is an enemy, a shop or a prop.
  bool is_anothers = false;
  for (const Use* use : index.of(unit)) {
    if (use->by_human || (offers(*use) && is_in_play(*use->user))) return true;
    is_anothers |= use->user == nullptr;
  }
  return !is_anothers;
}

bool Inspection::is_read(const Object& object, const Field& field) const {
  if (!is_in_play(object) || !object.is_complete()) return false;
  const auto uses = index.of(object);
  const auto has_use = [&](auto test) { return std::ranges::any_of(uses, test); };
  if (object.kind() == ObjectKind::unit) {
    return has_use([](const Use* use) { return offers(*use) && use->user->kind() == ObjectKind::unit; }) ||
           !has_use([](const Use* use) { return use->via != Via::base && use->via != Via::tooltip; });
  }
  if (object.kind() != ObjectKind::ability) return true;
  const bool is_for_learning = starts_ignoring_case(field.column, "Research");
  if (is_for_learning ? !detail::column_value(object, "hero").boolean() : !cards.has_button(object)) return false;
  if (is_on_a_card(object, is_for_learning)) return true;
  // A script gives abilities to dummies as often as to players, but nobody writes a dummy's tooltip.
  return !is_for_learning && has_use([](const Use* use) { return use->via == Via::script; }) &&
         changes.has_changed(object, field, 1);
}

bool Inspection::is_on_a_card(const Object& ability, bool as_skill, int books_deep) const {
  constexpr int kDeepestBook = 2;
  bool is_anothers = false;
  for (const Use* use : index.of(ability)) {
    is_anothers |= use->via == Via::script || use->via == Via::field;
    if (use->via != Via::field) continue;
    const Object& user = *use->user;
    const bool lists_it = use->field->column == "heroAbilList" || (!as_skill && use->field->column == "abilList");
    if (user.kind() == ObjectKind::unit && lists_it && is_commanded(user)) return true;
    const bool is_open_book = is_spell_book(user) && cards.has_button(user) && !is_switched(user);
    if (!as_skill && is_open_book && books_deep < kDeepestBook && is_on_a_card(user, false, books_deep + 1))
      return true;
  }
  return !is_anothers;
}

}  // namespace lode::wc3::lint
