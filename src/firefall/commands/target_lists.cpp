// The two lists of targets, and their stack.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

using Targets = std::vector<EntityId>;

/// The lists, in the order in which they are pushed.
std::vector<Targets*> flagged_lists(Execution& call) {
  std::vector<Targets*> lists;
  if (call.parameters.flag("current")) lists.push_back(&call.context.targets);
  if (call.parameters.flag("former")) lists.push_back(&call.context.former_targets);
  return lists;
}

bool target_clear(Execution& call) {
  for (Targets* list : flagged_lists(call)) list->clear();
  return true;
}

bool target_swap(Execution& call) {
  std::swap(call.context.targets, call.context.former_targets);
  if (call.parameters.flag("clear_current")) call.context.targets.clear();
  if (call.parameters.flag("clear_former")) call.context.former_targets.clear();
  return true;
}

bool target_previous(Execution& call) {
  Context& context = call.context;
  if (context.targets.size() + context.former_targets.size() > kMaxTargets)
    call.machine.fault(fmt::format("there would be over the limit of {} targets", kMaxTargets));
  context.targets.insert(context.targets.end(), context.former_targets.begin(), context.former_targets.end());
  if (call.parameters.flag("clearformer")) context.former_targets.clear();
  return true;
}

/// The public server only copies and swaps. The subtraction is what the name suggests.
bool target_difference(Execution& call) {
  Context& context = call.context;
  if (call.parameters.flag("swap_current_former")) std::swap(context.targets, context.former_targets);
  Targets before = context.targets;
  const std::set<EntityId> former(context.former_targets.begin(), context.former_targets.end());
  std::erase_if(context.targets, [&](EntityId id) { return former.contains(id); });
  if (call.parameters.flag("replace_former")) context.former_targets = std::move(before);
  return true;
}

bool push_targets(Execution& call) {
  const auto lists = flagged_lists(call);
  if (call.context.target_stack.size() + lists.size() > kMaxStackDepth) return false;
  for (const Targets* list : lists) call.context.target_stack.push_back(*list);
  call.machine.say("the stack is {} deep", call.context.target_stack.size());
  return true;
}

bool peek_targets(Execution& call) {
  const auto lists = flagged_lists(call);
  const std::vector<Targets>& stack = call.context.target_stack;
  if (stack.size() < lists.size()) return false;
  for (std::size_t i = 0; i < lists.size(); ++i) *lists[i] = stack[stack.size() - lists.size() + i];
  return true;
}

bool pop_targets(Execution& call) {
  if (!peek_targets(call)) return false;
  call.context.target_stack.resize(call.context.target_stack.size() - flagged_lists(call).size());
  return true;
}

bool target_stack_empty(Execution& call) {
  return call.context.target_stack.empty() != call.parameters.flag("not_empty");
}

bool target_trim(Execution& call) {
  const std::size_t size = to_count(call.combined("trimsize", "trimsize_regop"));
  for (Targets* list : flagged_lists(call)) {
    const std::size_t some = std::min(size, list->size());
    const auto removed = static_cast<std::ptrdiff_t>(call.parameters.flag("chomp") ? some : list->size() - some);
    const auto first = call.parameters.flag("from_front") ? list->begin() : list->end() - removed;
    list->erase(first, first + removed);
  }
  return true;
}

}  // namespace

std::vector<BuiltinCommand> target_list_commands() {
  using enum Basis;
  return {
      {"PeekTargets", peek_targets},
      {"PopTargets", pop_targets, reverse_engineered},
      {"PushTargets", push_targets, reverse_engineered},
      {"TargetClear", target_clear},
      {"TargetDifference", target_difference},
      {"TargetPrevious", target_previous, reverse_engineered},
      {"TargetStackEmpty", target_stack_empty},
      {"TargetSwap", target_swap, reverse_engineered},
      {"TargetTrim", target_trim, reverse_engineered},
  };
}

}  // namespace lode::firefall
