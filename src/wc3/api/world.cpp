#include "core/ranges.hpp"
#include "wc3/api/world_state.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/script/match/findings.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/fields.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/placed_units.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/skills.hpp"
#include "wc3/sim/tech.hpp"

namespace lode::wc3::sim {
namespace {

Culprit culprit_of(const World::State& state, UnitId id) {
  const Unit* unit = state.find(id);
  return unit != nullptr ? Culprit::of(*unit) : Culprit();
}

std::string order_of(const Unit& unit) {
  const std::int32_t id = current_order(unit);
  const std::string_view name = name_of_order(id);
  return id == 0 || !name.empty() ? std::string(name) : to_string(Rawcode(static_cast<std::uint32_t>(id)));
}

UnitState state_of(World::State& behind, const Unit& unit) {
  const wc3::World& world = behind.world();
  const Stats& stats = unit.stats;
  UnitState state{.id = public_id(unit.id),
                  .type = unit.type->id(),
                  .owner = static_cast<int>(unit.owner),
                  .is_alive = unit.is_alive(),
                  .is_hidden = unit.is_hidden,
                  .position = unit.position,
                  .facing = facing_of(unit),
                  .height = height_of(world, unit),
                  .life = unit.life.at(world.now()),
                  .max_life = stats.max_life,
                  .mana = unit.mana.at(world.now()),
                  .max_mana = stats.max_mana,
                  .armor = stats.armor,
                  .speed = stats.speed,
                  .level = level_of(unit),
                  .experience = unit.experience,
                  .skill_points = unit.skill_points,
                  .attributes = stats.attributes,
                  .order = order_of(unit),
                  .animation = unit.animation,
                  .animation_tags = unit.animation_tags};
  for (std::size_t i = 0; i < stats.attacks.size(); ++i) {
    if (const Attack& attack = stats.attacks.at(i); attack.is_on())
      state.attacks.at(i) = {attack.least_damage(), attack.most_damage(), attack.cooldown, attack.range};
  }
  for (const Ability& ability : unit.abilities)
    state.abilities.push_back(
        {ability.data->id, ability.level, to_seconds(std::max(ready_at(unit, ability) - world.now(), Time()))});
  for (const Buff& buff : unit.buffs) {
    if (buff.kind.id) state.buffs.push_back(buff.kind.id);
  }
  for (Item* item : std::span(unit.inventory).first(unit.inventory_slots))
    state.items.push_back(behind.items.id_of(item));
  return state;
}

}  // namespace

PlayerId World::State::player(int number) const {
  if (number >= 0 && std::cmp_less(number, world().players.slots())) return static_cast<PlayerId>(number);
  throw Error(fmt::format("expected a player from 0 to {}, found {}", world().players.slots() - 1, number));
}

World::World(const ObjectData& data, const Setup& setup, const Diagnostics& diagnostics)
    : state_(std::make_unique<State>(data, diagnostics)) {
  if (setup.start != Setup::Start::open_ground)
    state_->landscape = std::make_unique<const Landscape>(data, diagnostics, WithoutPathing::open_ground);
  state_->own_world = std::make_unique<wc3::World>(
      state_->catalogue, WorldSetup{.seed = setup.seed, .landscape = state_->landscape.get()});
  state_->relay_events();
  if (setup.start == Setup::Start::placed_units) create_placed_units(state_->world());
  if (state_->landscape) state_->landscape->footprints().warn(diagnostics);
}

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::~World() = default;

double World::now() const { return to_seconds(state_->world().now()); }

void World::step(double seconds) {
  if (state_->calls_out > 0) throw Error("the world cannot step from within a listener or a native");
  checked(static_cast<float>(std::clamp(seconds, -1e30, 1e30)), 0, 1e6F, "seconds");
  const std::chrono::duration<double> wanted(seconds + state_->time_owed);
  const Time span = std::max(std::chrono::round<Time>(wanted), Time());
  state_->time_owed = wanted.count() - to_seconds(span);
  const Time end = state_->world().now() + span;
  state_->match ? state_->match->run_until(end) : state_->world().run_until(end);
}

UnitId World::create(Rawcode type, int owner, Point position, float facing) {
  return public_id(state_->world().create(state_->catalogue.unit(to_string(type)),
                                          {state_->player(owner), on_ground(position), checked_facing(facing)}));
}

void World::remove(UnitId unit) {
  with_unit(*state_, unit, [](wc3::World& world, Unit& found) { world.remove(found); });
}

std::optional<UnitState> World::unit(UnitId unit) const {
  const Unit* found = state_->find(unit);
  return found != nullptr ? std::optional(state_of(*state_, *found)) : std::nullopt;
}

std::vector<UnitId> World::units() const { return collect(state_->world().units(), public_id); }

void World::damage(UnitId unit, const Damage& damage, UnitId source) {
  amount_of(damage.amount);
  if (damage.attack_type > AttackType::hero) throw Error("there is no such type of attack");
  with_unit(*state_, unit,
            [&](wc3::World& world, Unit& found) { deal_damage(world, found, damage, culprit_of(*state_, source)); });
}

void World::kill(UnitId unit, UnitId killer) {
  with_unit(*state_, unit,
            [&](wc3::World& world, Unit& found) { wc3::kill(world, found, culprit_of(*state_, killer)); });
}

void World::set_life(UnitId unit, float life) {
  amount_of(life);
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::set_life(world, found, life); });
}

void World::set_mana(UnitId unit, float mana) {
  amount_of(mana);
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::set_mana(world, found, mana); });
}

void World::teleport(UnitId unit, Point position) {
  on_ground(position);
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::teleport(world, found, position); });
}

void World::set_owner(UnitId unit, int owner) {
  const PlayerId player = state_->player(owner);
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::set_owner(world, found, player); });
}

void World::set_animation_tag(UnitId unit, std::string_view tag, bool is_set) {
  if (Unit* found = state_->find(unit)) set_animation_tags(*found, tag, is_set);
}

void World::set_speed(UnitId unit, float speed) {
  checked(speed, 0, 1e9F, "a speed");
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { set_field(world, found, {"umvc"}, speed); });
}

void World::set_fly_height(UnitId unit, float height, float rate) {
  amount_of(height);
  checked(rate, 0, 1e9F, "a rate");
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::set_fly_height(world, found, height, rate); });
}

void World::set_ability(UnitId unit, Rawcode ability, std::int32_t level) {
  const AbilityData& data = state_->catalogue.ability(to_string(ability));
  const std::int32_t highest = std::max(data.levels, 1);
  if (level < 0 || level > highest)
    throw Error(fmt::format("expected a level of '{}' from 0 to {}, found {}", to_string(ability), highest, level));
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) {
    if (level == 0) {
      remove_ability(world, found, data.id);
    } else if (!add_ability(world, found, data, level)) {
      set_ability_level(world, found, data.id, level);
    }
  });
}

void World::add_experience(UnitId hero, std::int32_t amount) {
  with_unit(*state_, hero, [&](wc3::World& world, Unit& found) { wc3::add_experience(world, found, amount); });
}

void World::set_level(UnitId hero, std::int32_t level) {
  with_unit(*state_, hero, [&](wc3::World& world, Unit& found) { raise_to_level(world, found, level); });
}

void World::set_attributes(UnitId hero, const Attributes& attributes) {
  for (const auto which : {&Attributes::strength, &Attributes::agility, &Attributes::intelligence})
    with_unit(*state_, hero,
              [&](wc3::World& world, Unit& found) { set_attribute(world, found, which, attributes.*which); });
}

bool World::add_skill_points(UnitId hero, std::int32_t points) {
  return with_unit(*state_, hero,
                   [&](wc3::World& world, Unit& found) { return wc3::add_skill_points(world, found, points); });
}

bool World::learn(UnitId hero, Rawcode skill) {
  const AbilityData& data = state_->catalogue.ability(to_string(skill));
  return with_unit(*state_, hero, [&](wc3::World& world, Unit& found) { return learn_skill(world, found, data.id); });
}

bool World::revive(UnitId hero, Point position) {
  on_ground(position);
  return with_unit(*state_, hero, [&](wc3::World& world, Unit& found) {
    return wc3::revive(world, found, position, world.constants().altar);
  });
}

PlayerState World::player(int player) const {
  const Player& found = state_->world().players[state_->player(player)];
  return {player_state(found, wc3::PlayerState::gold), player_state(found, wc3::PlayerState::lumber),
          player_state(found, wc3::PlayerState::food_used), player_state(found, wc3::PlayerState::food_cap)};
}

int World::neutral_hostile() const { return static_cast<int>(state_->world().players.neutral_hostile()); }

void World::set_resources(int player, std::int32_t gold, std::int32_t lumber) {
  Player& found = state_->world().players[state_->player(player)];
  set_player_state(state_->world(), found, wc3::PlayerState::gold, gold);
  set_player_state(state_->world(), found, wc3::PlayerState::lumber, lumber);
}

void World::set_allied(int player, int other, bool are_allied) {
  const PlayerId first = state_->player(player), second = state_->player(other);
  if (first == second) return;
  for (const Alliance what : {Alliance::passive, Alliance::help_request, Alliance::help_response,
                              Alliance::shared_experience, Alliance::shared_spells, Alliance::shared_vision}) {
    state_->world().set_alliance(first, second, what, are_allied);
    state_->world().set_alliance(second, first, what, are_allied);
  }
}

void World::set_upgrade(int player, Rawcode upgrade, std::int32_t level) {
  const Upgrade& found = state_->catalogue.upgrade(to_string(upgrade));
  set_upgrade_level(state_->world(), state_->player(player), found, level);
  if (level > 0) (state_->match ? state_->match->log.in_fights : state_->omissions).add(found);
}

void World::set_experience_handicap(int player, float factor) {
  state_->world().players[state_->player(player)].experience_handicap = checked(factor, 0, 1e4F, "a factor");
}

std::vector<std::string> World::doubts() const {
  return collect(state_->match ? doubts_of(*state_->match) : state_->omissions.doubts(state_->catalogue),
                 &Doubt::cause);
}

}  // namespace lode::wc3::sim
