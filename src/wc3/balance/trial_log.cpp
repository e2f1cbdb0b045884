#include "wc3/balance/trial_log.hpp"

#include <fmt/format.h>

#include "wc3/data/markup.hpp"
#include "wc3/data/row_schema.hpp"
#include "wc3/data/store.hpp"
#include "wc3/formats/slk.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/buffs.hpp"

namespace lode::wc3 {
namespace {

/// By `CastStep`.
constexpr auto kStepNames =
    std::to_array<std::string_view>({"spell_channel", "spell_cast", "spell_effect", "spell_finish", "spell_endcast"});

/// Where the tables have no row for spells, that for magic stands in.
std::string row_of_damage_table(const ObjectData& data, AttackType type) {
  const std::string key = fmt::format("DamageBonus{}", detail::kNames<AttackType>[static_cast<std::size_t>(type)]);
  return detail::column_value(data.constants(), key).origin.file != nullptr ? key : "DamageBonusMagic";
}

}  // namespace

template <class Event>
void TrialLog::on(void (TrialLog::*observe)(const Event&)) {
  world_.events.subscribe<Event>(Subject::anyone(), [this, observe](const Event& event) { (this->*observe)(event); });
}

template <class Event>
void TrialLog::note_each(std::string_view event) {
  world_.events.subscribe<Event>(Subject::anyone(), [this, event](const Event& each) { note(each.unit, event); });
}

TrialLog::TrialLog(World& world, const Unit& caster, Rawcode ability, std::span<const UnitId> targets)
    : world_(world), caster_(caster.id), ability_(ability) {
  label_of(caster.id);
  for (const UnitId id : targets) label_of(id);
  world.on_reading = [this](const Rank& rank, AbilityColumn column) { note_column(rank, column); };
  world.events.subscribe<Ordered>(Subject::unit(caster.id), [this](const Ordered& order) {
    pending_.clear();
    const std::string_view name = name_of_order(order.command.id);
    note(order.unit, "ordered", name.empty() ? "to use it" : std::string(name));
  });
  world.events.subscribe<EffectLeftOut>(
      Subject::anyone(), [this](const EffectLeftOut& event) { timeline_.omissions.add_cast(*event.ability); });
  on(&TrialLog::note_step);
  on(&TrialLog::note_hit);
  on(&TrialLog::note_heal);
  on(&TrialLog::note_buff);
  on(&TrialLog::note_new_type);
  note_each<Summoned>("summoned");
  note_each<Died>("died");
  note_each<Revived>("revived");
  on(&TrialLog::note_move);
  note_each<ChangedOwner>("changed_sides");
}

std::string TrialLog::label_of(UnitId unit) {
  std::string& label = labels_[unit.number()];
  if (!label.empty() || world_.find(unit) == nullptr) return label;
  const std::string name = world_.find(unit)->type->name_or_id();
  const std::int32_t number = ++namesakes_[name];
  return label = number == 1 ? name : fmt::format("{} {}", name, number);
}

void TrialLog::note(UnitId unit, std::string_view event, std::string detail, std::optional<double> amount,
                    std::optional<double> seconds) {
  timeline_.is_cut_short = timeline_.moments.size() == kLongestTimeline;
  if (timeline_.is_cut_short) return world_.interrupt();
  timeline_.moments.push_back(
      {world_.now(), label_of(unit), event, std::move(detail), amount, seconds, std::exchange(pending_, {})});
}

void TrialLog::note_figure(const Object* object, std::string_view column, std::int32_t level) {
  const Field* field = object != nullptr ? object->record().field_by_column(column) : nullptr;
  if (field == nullptr) return;
  const Figure figure{object->kind(), object->id(),
                      field->column,  field->has_levels ? std::optional(level) : std::nullopt,
                      field->label,   object->value(*field, level)};
  const bool says_nothing = figure.value.is_text() ? is_blank_cell(figure.value.text()) : figure.value.real() == 0;
  if (!says_nothing && std::ranges::none_of(pending_, [&](const Figure& each) { return each.is_same_cell(figure); }))
    pending_.push_back(figure);
}

void TrialLog::note_column(const Rank& rank, AbilityColumn column) {
  // The auras of bystanders read their columns too, all the time.
  if (rank.data->id != ability_) return;
  const ObjectData& data = world_.catalogue().data();
  const bool is_constant = column == AbilityColumn::frost_move || column == AbilityColumn::frost_attack;
  note_figure(is_constant ? &data.constants() : data.find(ObjectKind::ability, rank.data->id), name_of(column),
              rank.level);
  if (column == AbilityColumn::cost && std::exchange(is_paying_, false))
    note(caster_, "paid", {}, rank.row->mana_cost, rank.row->cooldown);
}

void TrialLog::note_step(const SpellEvent& step) {
  const Unit& caster = *world_.find(step.unit);
  const Object* type = world_.catalogue().data().find(ObjectKind::unit, caster.type->id());
  const UnitWeapons& timing = caster.type->rows->weapons;
  const auto since = [&](CastStep earlier) {
    const auto moment =
        std::ranges::find(timeline_.moments, kStepNames[static_cast<std::size_t>(earlier)], &Moment::event);
    return moment != timeline_.moments.end() ? world_.now() - moment->time : Time{};
  };
  // The unit's own times count only where the cast has waited for them.
  if (step.step == CastStep::effect && since(CastStep::cast) == to_time(timing.cast_point)) note_figure(type, "castpt");
  std::vector<Figure> for_later;
  if (step.step >= CastStep::finish) for_later = std::exchange(pending_, {});
  if (step.step == CastStep::finish && since(CastStep::effect) == to_time(timing.cast_backswing))
    note_figure(type, "castbsw");
  note(step.unit, kStepNames[static_cast<std::size_t>(step.step)]);
  pending_ = std::move(for_later);
  is_paying_ = step.step == CastStep::effect;
}

void TrialLog::note_hit(const Damaged& hit) {
  const Damage& damage = hit.hit.damage;
  const auto attack = static_cast<std::size_t>(damage.attack_type);
  const auto defense = static_cast<std::size_t>(world_.find(hit.unit)->stats.defense_type);
  if (damage.amount != 0 && world_.constants().damage_bonus[attack][defense] != 1)
    note_figure(&world_.catalogue().data().constants(),
                row_of_damage_table(world_.catalogue().data(), damage.attack_type));
  note(hit.unit, "damaged", {}, damage.amount);
}

void TrialLog::note_heal(const Healed& heal) {
  if (heal.life != 0) note(heal.unit, "healed", {}, heal.life);
  if (heal.mana != 0) note(heal.unit, heal.mana > 0 ? "gained_mana" : "lost_mana", {}, std::abs(heal.mana));
}

void TrialLog::note_buff(const BuffChanged& change) {
  const Buff& buff = change.buff;
  if (buff.kind.is_aura) return;
  const Object* object = world_.catalogue().data().find(ObjectKind::buff, buff.kind.id);
  const std::string name = object != nullptr ? plain_text(object->name()) : "";
  const std::string title = !buff.kind.id  ? plain_text(buff.spell->rank.data->name)
                            : name.empty() ? to_string(buff.kind.id)
                                           : name + " (" + to_string(buff.kind.id) + ')';
  const auto left = change.is_added ? time_left(world_, buff) : std::nullopt;
  note(change.unit, change.is_added ? "gained_buff" : "lost_buff", title, {},
       left ? std::optional(to_seconds(*left)) : std::nullopt);
}

void TrialLog::note_move(const Displaced& move) {
  const Point place = world_.find(move.unit)->position;
  note(move.unit, "moved", fmt::format("to {},{}", std::lround(place.x), std::lround(place.y)));
}

void TrialLog::note_new_type(const ChangedType& change) {
  note(change.unit, "became", world_.find(change.unit)->type->title());
}

}  // namespace lode::wc3
