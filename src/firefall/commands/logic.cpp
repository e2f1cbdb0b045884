// Commands that run other chains.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

constexpr int kMaxLaps = 1000;

bool conditional_branch(Execution& call) {
  return call.run_chain("if_chain") ? call.run_chain("then_chain") : call.run_chain("else_chain");
}

bool logic_and_chain(Execution& call) { return call.run_chain("and_chain") || call.parameters.flag("always_success"); }

bool logic_or_chain(Execution& call) {
  return call.machine.run_chain(
             call.parameters.id("or_chain"), call.frame, [] { return "or_chain"; }, ChainMode::any) ||
         call.parameters.flag("always_success");
}

/// Both chains run, as the community's documentation has it. The public server stops after a success.
bool logic_or(Execution& call) {
  const bool first = call.run_chain("a_chain");
  return call.run_chain("b_chain") || first;
}

bool logic_negate(Execution& call) { return !call.run_chain("negate_chain") || call.frame.is_returning; }

bool while_loop(Execution& call) {
  if (!call.parameters.flag("condition_chain") && !call.parameters.flag("body_chain")) return true;
  if (call.parameters.flag("do_while")) call.run_chain("body_chain");
  for (int lap = 0; call.run_chain("condition_chain") && !call.frame.is_returning; ++lap) {
    if (lap == kMaxLaps)
      call.machine.fault(fmt::format("the loop has not ended within the limit of {} laps", kMaxLaps));
    call.run_chain("body_chain");
  }
  return true;
}

bool call_ability(Execution& call) {
  const std::uint32_t ability = call.parameters.id("ability_id");
  Context context = call.machine.context_for(call.context.initiator, ability);
  return ability == 0 || call.machine.run_ability(ability, context);
}

bool leave_chains(Execution& call) { return call.frame.is_returning = true; }

bool wait_and_fire_once(Execution& call) {
  const Time wait = to_time(call.combined("duration", "regop"));
  if (call.frame.effect && wait != Time::zero() && elapsed(call) >= wait &&
      call.frame.effect->fired.insert(call.command.id).second)
    call.run_chain("chain");
  return true;
}

}  // namespace

std::vector<BuiltinCommand> logic_commands() {
  using enum Basis;
  return {
      {"Call", call_ability},
      {"ConditionalBranch", conditional_branch, documented},
      {"LogicAndChain", logic_and_chain, documented},
      {"LogicNegate", logic_negate},
      {"LogicOr", logic_or, documented},
      {"LogicOrChain", logic_or_chain, documented},
      {"Return", leave_chains, guessed, Needs::nothing},
      {"UpdateWait", succeed, guessed, Needs::nothing},
      {"UpdateWaitAndFireOnce", wait_and_fire_once, reverse_engineered},
      {"UpdateYield", succeed, guessed, Needs::nothing},
      {"WhileLoop", while_loop},
  };
}

}  // namespace lode::firefall
