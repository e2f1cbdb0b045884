#include "wc3/balance/trial.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "wc3/balance/trial_log.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/destructables.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vision.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

constexpr float kUsualDistance = 400;
constexpr std::int32_t kPurse = 100'000;
constexpr std::size_t kGroveSize = 16;
constexpr float kTreeRadius = 20;

/// What the targets are to the caster.
struct Bystanders {
  bool are_enemies;
  bool are_dead;

  std::string_view description() const {
    return are_dead ? (are_enemies ? "dead enemies" : "dead friends")
                    : (are_enemies ? "enemies" : "friends at half life and mana");
  }
};

/// The first item that casts the ability when it is used. Null if there is none.
const ItemType* item_with(const Catalogue& catalogue, Rawcode ability) {
  for (const Object& object : catalogue.data().objects(ObjectKind::item)) {
    const ItemType* item = catalogue.find_item(object.id());
    if (item != nullptr && item->row->usable && !item->row->powerup && item->row->abilities == std::vector{ability})
      return item;
  }
  return nullptr;
}

class Rehearsal {
 public:
  Rehearsal(const Catalogue& catalogue, const Trial& trial, Bystanders bystanders)
      : trial_(trial),
        bystanders_(bystanders),
        field_(rule_of_code(trial.ability->code).needs_trees() ? Landscape::open_field(catalogue.data()) : nullptr),
        world_(catalogue, {.seed = 1, .landscape = field_.get()}),
        caster_(*world_.find(trial.caster.create(world_, {}))) {
    // Nobody fights, so that all that happens is the spell's doing.
    set_status(world_, caster_, status::holds_fire, true);
    world_.events.subscribe<Created>(Subject::anyone(), [this](const Created& event) {
      set_status(world_, *world_.find(event.unit), status::holds_fire, true);
    });
    add_fog_modifier(world_, {.patch = {caster_.owner, FogState::visible, FogArea::circle({}, 2 * kFarthest), true},
                              .is_started = true});
    for (const PlayerState state : {PlayerState::gold, PlayerState::lumber})
      set_player_state(world_, world_.players[caster_.owner], state, kPurse);
    teach();
    place_targets();
    if (field_) plant_grove();
  }

  Refusal check() { return check_cast(world_, caster_, ability(), target()); }
  std::string explanation() { return explain(check(), world_, caster_, ability()); }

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
    const AbilityData& data = *trial_.ability;
    // A caster's training also gives it the mana for the spell.
    for (const auto& [id, amount] : requirements_of(data.requirements, data.requirement_amounts)) {
      if (const Upgrade* upgrade = world_.catalogue().find_upgrade(id))
        set_upgrade_level(world_, caster_.owner, *upgrade, amount);
    }
    const ItemType* item = data.is_item ? item_with(world_.catalogue(), data.id) : nullptr;
    if (item != nullptr) give_item(world_, caster_, world_.create_item(*item));
    add_ability(world_, caster_, data);
    set_ability_level(world_, caster_, data.id, trial_.level);
    waive_requirements(world_, caster_, *find_ability(caster_, data.id));
    // So that what the spell gives back can be seen.
    weaken(caster_);
    set_mana(world_, caster_, std::max(caster_.stats.max_mana / 2, static_cast<float>(ability().row->mana_cost)));
  }

  void weaken(Unit& unit) {
    set_life(world_, unit, std::max(unit.stats.max_life / 2, 1.0F));
    set_mana(world_, unit, unit.stats.max_mana / 2);
  }

  void plant_grove() {
    for (const Point place : formation(kGroveSize, kTreeRadius, trial_.point.value_or(Point{distance_, 0}), {-1, 0})) {
      Destructable& tree = create_destructable(world_, tree_type_, place, 0);
      if (nearest_tree_ == nullptr || length(tree.position) < length(nearest_tree_->position)) nearest_tree_ = &tree;
    }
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
      if (!bystanders_.are_enemies) weaken(unit);
      if (bystanders_.are_dead) kill(world_, unit);
    }
  }

  OrderTarget target() {
    const Aim aim = ability().orders.aim;
    if (aim == Aim::tree) return nearest_tree_;
    if (trial_.point) return *trial_.point;
    if (aim == Aim::point && targets_.empty()) return Point{distance_, 0};
    if (aim == Aim::none || (aim == Aim::any && (targets_.empty() || bystanders_.are_dead))) return {};
    if (targets_.empty())
      return aim == Aim::unit && can_affect({world_, caster_, ability()}, caster_) ? caster_.id : OrderTarget();
    return aim == Aim::point ? OrderTarget(world_.find(targets_.front())->position) : OrderTarget(targets_.front());
  }

  const Trial& trial_;
  Bystanders bystanders_;
  DestructableType tree_type_{.id = "LTlt", .name = "Tree", .life = 50, .is_tree = true};
  std::unique_ptr<Landscape> field_;
  World world_;
  Unit& caster_;
  std::vector<UnitId> targets_;
  Destructable* nearest_tree_ = nullptr;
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
    case Refusal::target:
    case Refusal::needless_target:
      return "--at takes a unit such as hfoo, an army such as 5xhfoo, or a point X,Y";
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
  Rehearsal likeliest(catalogue, trial, settings.front());
  throw Error(fmt::format("{} cannot cast {}: {}", trial.caster.type->title(), title, likeliest.explanation()),
              advice_for(likeliest.check()));
}

}  // namespace lode::wc3
