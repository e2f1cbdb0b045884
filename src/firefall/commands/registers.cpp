// The register, its stack, and named variables.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

bool load(Execution& call, float value) {
  call.context.register_value = combine(call.parameters.id("regop"), value, call.context.register_value);
  return true;
}

bool set_register(Execution& call) { return load(call, call.parameters.real("register_val")); }

bool register_random(Execution& call) {
  // The standard's distributions differ between libraries. Its generator does not.
  const float fraction = static_cast<float>(call.machine.random() >> 8) / (1 << 24);
  const float least = call.parameters.real("min_value");
  return load(call, least + fraction * (call.parameters.real("max_value") - least));
}

bool register_comparison(Execution& call) {
  const Row& test = call.parameters;
  const float value = call.context.register_value;
  const float other = test.real("compare_val");
  return (test.flag("less_than") && value < other) || (test.flag("greater_than") && value > other) ||
         (test.flag("equal_to") && std::abs(value - other) <= test.real("equal_tol"));
}

bool push_register(Execution& call) {
  std::vector<float>& stack = call.context.register_stack;
  if (stack.size() == kMaxStackDepth) return false;
  stack.push_back(call.context.register_value);
  call.machine.say("pushed {}", format_real(stack.back()));
  return true;
}

bool peek_register(Execution& call) {
  return !call.context.register_stack.empty() && load(call, call.context.register_stack.back());
}

bool pop_register(Execution& call) {
  if (!peek_register(call)) return false;
  call.context.register_stack.pop_back();
  return true;
}

bool load_item_stat(Execution& call) {
  const EntityId subject =
      call.parameters.flag("from_target") ? last_of(call.context.targets) : self_or_initiator(call);
  if (!is_character(call, subject)) return true;
  const std::uint32_t attribute = call.parameters.id("stat");
  const float value = amount_of(call, subject, Quantity::attribute, attribute);
  call.machine.say("attribute {} of {} is {}", attribute, call.world.name_of(subject), format_real(value));
  return load(call, value);
}

bool load_level(Execution& call) {
  const EntityId subject = self_or_initiator(call);
  return is_character(call, subject) && load(call, amount_of(call, subject, Quantity::level));
}

bool load_stat(Execution& call) { return load(call, call.machine.stat(call.context.self, call.parameters.id("stat"))); }

bool load_resource(Execution& call) {
  return load(call, amount_of(call, call.context.self, Quantity::resource, call.parameters.id("resource_id")));
}

bool load_bonus(Execution& call) {
  const double step = (call.parameters.number("bonus_track") + call.context.bonus) /
                      std::max(call.parameters.number("bonus_track_count"), 1.0);
  call.context.register_value =
      call.parameters.real(Name(fmt::format("register_val_{}", std::min<std::size_t>(to_count(to_float(step)), 10))));
  return true;
}

bool load_scale(Execution& call) {
  const EntityId self = call.context.self;
  return (is_a(call, self, EntityKind::deployable) || is_a(call, self, EntityKind::thumper)) &&
         load(call, amount_of(call, self, Quantity::scale));
}

VariableKey variable_of(const Execution& call) {
  return {call.parameters.id("name_id"), call.parameters.text("member_name")};
}

std::string variable_name(const Execution& call) {
  const auto [id, member] = variable_of(call);
  const std::string name = call.machine.catalog.database().find("apt::NamedVarTypes", id).text("name");
  return (name.empty() ? fmt::format("variable {}", id) : name) + (member.empty() ? "" : '.' + member) + " of " +
         call.world.name_of(call.context.self);
}

bool assign_variable(Execution& call) {
  const float value = call.parameters.real("value");
  const auto [variable, is_new] =
      call.machine.state_of(call.context.self).variables.try_emplace(variable_of(call), value);
  if (!is_new) variable->second = combine(call.parameters.id("regop"), value, variable->second);
  if (call.machine.is_traced()) call.machine.say("{} = {}", variable_name(call), format_real(variable->second));
  return true;
}

bool load_variable(Execution& call) {
  const auto& variables = call.machine.state_of(call.context.self).variables;
  const auto found = variables.find(variable_of(call));
  if (call.machine.is_traced())
    call.machine.say("{} is {}", variable_name(call), found != variables.end() ? format_real(found->second) : "unset");
  return load(call, found != variables.end() ? found->second : call.parameters.real("undecl_value"));
}

}  // namespace

std::vector<BuiltinCommand> register_commands() {
  using enum Basis;
  return {
      {"LoadRegisterFromBonus", load_bonus, reverse_engineered},
      {"LoadRegisterFromItemStat", load_item_stat},
      {"LoadRegisterFromLevel", load_level},
      {"LoadRegisterFromNamedVar", load_variable},
      {"LoadRegisterFromResource", load_resource},
      {"LoadRegisterFromStat", load_stat},
      {"NamedVariableAssign", assign_variable},
      {"PeekRegister", peek_register, reverse_engineered},
      {"PopRegister", pop_register, reverse_engineered},
      {"PushRegister", push_register, guessed, Needs::nothing},
      {"RegisterComparison", register_comparison},
      {"RegisterLoadScale", load_scale},
      {"RegisterRandom", register_random},
      {"SetRegister", set_register},
  };
}

}  // namespace lode::firefall
