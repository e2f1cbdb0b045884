#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "wc3/api/checks.hpp"
#include "wc3/api/world_state.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/script/match/findings.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/placed_units.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/skills.hpp"
#include "wc3/sim/tech.hpp"

namespace lode::wc3::sim {
namespace {

Point on_ground(Point point) { return checked(point, kFarthest); }
float amount_of(float number) { return checked(number, -1e9F, 1e9F, "an amount"); }

OrderTarget own_target(const Target& target) {
  if (const auto* point = std::get_if<Point>(&target)) return on_ground(*point);
  const auto* unit = std::get_if<UnitId>(&target);
  return unit != nullptr ? OrderTarget(own_id(*unit)) : OrderTarget();
}

Culprit culprit_of(const World::State& state, UnitId id) {
  const Unit* unit = state.find(id);
  return unit != nullptr ? Culprit::of(*unit) : Culprit();
}

/// Gives what `change` does, or its default if the unit is gone.
template <class Change>
auto with_unit(const World::State& state, UnitId id, Change change) {
  const wc3::World::Cause cause(state.world());
  Unit* unit = state.find(id);
  return unit != nullptr ? change(state.world(), *unit) : decltype(change(state.world(), *unit))();
}

Answer command_unit(World::State& state, UnitId id, const std::function<wc3::Answer(wc3::World&, Unit&)>& give) {
  const wc3::World::Cause cause(state.world());
  Unit* unit = state.find(id);
  if (unit == nullptr || !unit->is_alive()) return {false, "it is dead or gone"};
  state.refusal = "it cannot carry that out";
  const wc3::Answer answer = give(state.world(), *unit);
  if (answer == wc3::Answer::accepted) return {true};
  return {false, answer == wc3::Answer::refused ? state.refusal : "lode does not simulate that order"};
}

Command command_named(std::string_view name, const Target& target) {
  const std::int32_t id = order_named(name);
  if (id == 0) throw Error(fmt::format("there is no order '{}'", name));
  return {id, own_target(target)};
}

std::string order_of(const Unit& unit) {
  const std::int32_t id = current_order(unit);
  const std::string_view name = name_of_order(id);
  return id == 0 || !name.empty() ? std::string(name) : to_string(Rawcode(static_cast<std::uint32_t>(id)));
}

UnitState state_of(const wc3::World& world, const Unit& unit) {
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
  for (const Item* item : std::span(unit.inventory).first(unit.inventory_slots))
    state.items.push_back(item != nullptr ? item->type->row->id : Rawcode());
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
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

double World::now() const { return to_seconds(state_->world().now()); }

void World::step(double seconds) {
  if (state_->calls_out > 0) throw Error("the world cannot step from within a listener or a native");
  checked(static_cast<float>(std::clamp(seconds, -1e30, 1e30)), 0, 1e6F, "seconds");
  const Time end = state_->world().now() + std::chrono::round<Time>(std::chrono::duration<double>(seconds));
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
  return found != nullptr ? std::optional(state_of(state_->world(), *found)) : std::nullopt;
}

std::vector<UnitId> World::units() const { return collect(state_->world().units(), public_id); }

Answer World::order(UnitId unit, std::string_view name, Target target) {
  const Command command = command_named(name, target);
  return command_unit(*state_, unit, [&](wc3::World& world, Unit& found) { return issue(world, found, command); });
}

Answer World::queue(UnitId unit, std::string_view name, Target target) {
  const Command command = command_named(name, target);
  return command_unit(*state_, unit, [&](wc3::World& world, Unit& found) { return wc3::queue(world, found, command); });
}

Answer World::make(UnitId unit, Rawcode id, Target target) {
  const Catalogue& catalogue = state_->catalogue;
  if (catalogue.find_unit(id) == nullptr && catalogue.find_upgrade(id) == nullptr && catalogue.find_item(id) == nullptr)
    throw Error(fmt::format("there is no unit, upgrade or item '{}'", to_string(id)));
  const Command command{static_cast<std::int32_t>(id.number()), own_target(target)};
  return command_unit(*state_, unit, [&](wc3::World& world, Unit& found) { return issue(world, found, command); });
}

Answer World::cast(UnitId unit, Rawcode ability, Target target) {
  const AbilityData& wanted = state_->catalogue.ability(to_string(ability));
  const OrderTarget aim = own_target(target);
  return command_unit(*state_, unit, [&](wc3::World& world, Unit& found) {
    const Ability* own = find_ability(found, wanted.id);
    if (own == nullptr) return refuse(world, found, "it does not have that ability");
    return wc3::cast(world, found, *own, aim_for(world, *own, aim)) ? wc3::Answer::accepted : wc3::Answer::refused;
  });
}

void World::damage(UnitId unit, const Damage& damage, UnitId source) {
  amount_of(damage.amount);
  with_unit(*state_, unit,
            [&](wc3::World& world, Unit& found) { deal_damage(world, found, damage, culprit_of(*state_, source)); });
}

void World::kill(UnitId unit, UnitId killer) {
  with_unit(*state_, unit,
            [&](wc3::World& world, Unit& found) { wc3::kill(world, found, culprit_of(*state_, killer)); });
}

void World::set_life(UnitId unit, float life) {
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::set_life(world, found, amount_of(life)); });
}

void World::set_mana(UnitId unit, float mana) {
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::set_mana(world, found, amount_of(mana)); });
}

void World::teleport(UnitId unit, Point position) {
  with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { wc3::teleport(world, found, on_ground(position)); });
}

void World::set_owner(UnitId unit, int owner) {
  with_unit(*state_, unit,
            [&](wc3::World& world, Unit& found) { wc3::set_owner(world, found, state_->player(owner)); });
}

void World::set_animation_tag(UnitId unit, std::string_view tag, bool is_set) {
  if (Unit* found = state_->find(unit)) set_animation_tags(*found, tag, is_set);
}

bool World::add_ability(UnitId unit, Rawcode ability, std::int32_t level) {
  const AbilityData& data = state_->catalogue.ability(to_string(ability));
  if (level < 1 || level > data.levels)
    throw Error(fmt::format("expected a level of '{}' from 1 to {}, found {}", to_string(ability), data.levels, level));
  return with_unit(*state_, unit,
                   [&](wc3::World& world, Unit& found) { return wc3::add_ability(world, found, data, level); });
}

bool World::give_item(UnitId unit, Rawcode item) {
  const ItemType& type = state_->catalogue.item(to_string(item));
  return with_unit(*state_, unit, [&](wc3::World& world, Unit& found) {
    return wc3::give_item(world, found, world.create_item(type, found.position));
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
  return with_unit(*state_, hero, [&](wc3::World& world, Unit& found) {
    return wc3::revive(world, found, on_ground(position), world.constants().altar);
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

bool InfoPanel::refresh(const World& world) {
  const wc3::World& own = world.state_->world();
  std::erase_if(selected_, [&](UnitId id) { return own.find_alive(own_id(id)) == nullptr; });
  const Unit* sole = selected_.size() == 1 ? own.find(own_id(selected_.front())) : nullptr;
  numbers_.reset();
  if (sole != nullptr) {
    numbers_ = {std::max(1, whole_part(sole->life.at(own.now()))), whole_part(sole->stats.max_life),
                whole_part(sole->mana.at(own.now())), whole_part(sole->stats.max_mana)};
  }
  const std::int32_t experience = sole != nullptr ? sole->experience : 0;
  const bool has_changed = selected_ != laid_out_ || experience != experience_;
  laid_out_ = selected_;
  experience_ = experience;
  return has_changed;
}

}  // namespace lode::wc3::sim
