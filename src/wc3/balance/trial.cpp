#include "wc3/balance/trial.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "wc3/balance/trial_log.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

constexpr float kUsualDistance = 400;

/// What the targets are to the caster.
struct Bystanders {
  bool are_enemies;
  bool are_dead;

  std::string_view description() const {
    return are_dead ? (are_enemies ? "dead enemies" : "dead friends")
                    : (are_enemies ? "enemies" : "friends at half life and mana");
  }
};

class Rehearsal {
 public:
  Rehearsal(const Catalogue& catalogue, const Trial& trial, Bystanders bystanders)
      : trial_(trial),
        bystanders_(bystanders),
        world_(catalogue, {.seed = 1}),
        caster_(*world_.find(trial.caster.create(world_, {}))) {
    // Nobody fights, so that all that happens is the spell's doing.
    set_status(world_, caster_, status::holds_fire, true);
    world_.events.subscribe<Created>(Subject::anyone(), [this](const Created& event) {
      set_status(world_, *world_.find(event.unit), status::holds_fire, true);
    });
    teach();
    place_targets();
  }

  Refusal check() { return check_cast(world_, caster_, ability(), target()); }

  /// Whether it would do anything to the first target.
  bool reaches_target() {
    return targets_.empty() || can_affect({world_, caster_, ability()}, *world_.find(targets_.front()));
  }

  Timeline play() && {
    TrialLog log(world_, caster_, ability().data->id, targets_);
    cast(world_, caster_, ability(), target());
    world_.run_until(trial_.limit);
    Timeline timeline = std::move(log).timeline();
    if (!targets_.empty())
      timeline.setting =
          fmt::format("{}, {}, {:.0f} away", trial_.targets.description(), bystanders_.description(), distance_);
    return timeline;
  }

 private:
  const Ability& ability() { return *find_ability(caster_, trial_.ability->id); }

  void teach() {
    add_ability(world_, caster_, *trial_.ability);
    set_ability_level(world_, caster_, trial_.ability->id, trial_.level);
    waive_requirements(world_, caster_, *find_ability(caster_, trial_.ability->id));
    set_mana(world_, caster_, caster_.stats.max_mana);
    // A potion is refused by one who needs none.
    if (const Wish wish = ability().rule->wish; wish == Wish::heal || wish == Wish::refresh)
      weaken(caster_, ability().row->mana_cost == 0);
  }

  void weaken(Unit& unit, bool loses_mana) {
    set_life(world_, unit, std::max(unit.stats.max_life / 2, 1.0F));
    if (loses_mana) set_mana(world_, unit, unit.stats.max_mana / 2);
  }

  void place_targets() {
    float radius = 0;
    std::vector<const Troop*> members;
    for (const Troop& troop : trial_.targets.troops) {
      radius = std::max(radius, compute_stats(world_.constants(), *troop.type, 1, {}).radius);
      members.insert(members.end(), static_cast<std::size_t>(troop.count), &troop);
    }
    const float reach = ability().orders.aim == Aim::none ? bounded(ability().row->area) / 2 : stated_range(ability());
    distance_ = trial_.distance.value_or(std::max(std::min(reach, kUsualDistance), caster_.stats.radius + radius + 1));
    std::vector<Point> places = formation(members.size(), radius, {distance_, 0}, {-1, 0});
    std::ranges::stable_sort(places, {}, [](Point place) { return length(place); });
    for (std::size_t i = 0; i < members.size(); ++i) {
      Unit& unit = *world_.find(
          targets_.emplace_back(members[i]->create(world_, {PlayerId{bystanders_.are_enemies}, places[i], 180})));
      set_mana(world_, unit, unit.stats.max_mana);
      if (!bystanders_.are_enemies) weaken(unit, true);
      if (bystanders_.are_dead) kill(world_, unit);
    }
  }

  OrderTarget target() {
    const Aim aim = ability().orders.aim;
    if (trial_.point) return *trial_.point;
    if (aim == Aim::none || (aim == Aim::any && (targets_.empty() || bystanders_.are_dead))) return {};
    if (targets_.empty()) return aim == Aim::unit ? OrderTarget(caster_.id) : OrderTarget();
    return aim == Aim::point ? OrderTarget(world_.find(targets_.front())->position) : OrderTarget(targets_.front());
  }

  const Trial& trial_;
  Bystanders bystanders_;
  World world_;
  Unit& caster_;
  std::vector<UnitId> targets_;
  float distance_ = 0;
};

/// The settings to try, the likeliest first.
std::vector<Bystanders> settings_for(const Trial& trial) {
  const Wish wish = rule_of_code(trial.ability->code).wish;
  const bool helps = wish == Wish::heal || wish == Wish::aid || wish == Wish::protect;
  std::vector<Bystanders> all{{!helps, false}, {helps, false}, {false, true}, {true, true}};
  if (trial.side != Trial::Side::fitting)
    std::erase_if(all, [&](Bystanders each) { return each.are_enemies != (trial.side == Trial::Side::enemy); });
  return all;
}

std::string advice_for(Refusal refusal) {
  switch (refusal) {
    case Refusal::passive:
      return "a duel or a scenario shows what a passive does";
    case Refusal::mana:
      return "take another caster, or a hero of a higher level, as in Hamg@6";
    case Refusal::kind_of_target:
      return "a target is a unit such as hfoo, an army such as 5xhfoo, or a point X,Y";
    default:
      return "";
  }
}

}  // namespace

Timeline try_out(const Catalogue& catalogue, const Trial& trial) {
  const std::string title = fmt::format("{} ({})", to_string(trial.ability->id), plain_text(trial.ability->name));
  if (trial.level < 1 || trial.level > std::max(trial.ability->levels, 1))
    throw Error(fmt::format("the level of {} must be 1 to {}", title, std::max(trial.ability->levels, 1)));
  const std::vector<Bystanders> settings = settings_for(trial);
  for (const bool must_reach : {true, false}) {
    for (const Bystanders setting : settings) {
      Rehearsal rehearsal(catalogue, trial, setting);
      if (rehearsal.check() == Refusal::none && (!must_reach || rehearsal.reaches_target()))
        return std::move(rehearsal).play();
    }
  }
  const Refusal refusal = Rehearsal(catalogue, trial, settings.front()).check();
  throw Error(fmt::format("{} cannot cast {}: {}", trial.caster.type->title(), title, to_string(refusal)),
              advice_for(refusal));
}

}  // namespace lode::wc3
