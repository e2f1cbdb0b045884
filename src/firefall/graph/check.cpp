#include "firefall/graph/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {
namespace {

using Index = Graph::Index;
using Circle = std::vector<Index>;

/// Every node, each after all that it leads to unless they lead back. No recursion, since a chain can be long.
std::vector<Index> finishing_order(const std::vector<Graph::Node>& nodes, std::vector<bool> seen) {
  std::vector<Index> order;
  std::vector<std::pair<Index, std::size_t>> stack;
  const auto enter = [&](Index node) {
    if (!seen[node]) stack.emplace_back(node, 0);
    seen[node] = true;
  };
  for (Index root = 0; root < nodes.size(); ++root) {
    for (enter(root); !stack.empty();) {
      auto& [node, edge] = stack.back();
      if (edge < nodes[node].to.size()) {
        enter(nodes[node].to[edge++]);
      } else {
        order.push_back(node);
        stack.pop_back();
      }
    }
  }
  return order;
}

/// `first`, and all that lead to it and are not yet `taken`.
std::vector<Index> take_all_leading_to(const std::vector<Graph::Node>& nodes, Index first, std::vector<bool>& taken) {
  std::vector found{first};
  taken[first] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Index user : nodes[found[i]].from) {
      if (!taken[user]) found.push_back(user);
      taken[user] = true;
    }
  }
  return found;
}

/// The sets of nodes that all lead to each other, by Kosaraju's method.
std::vector<Circle> circles_of(const std::vector<Graph::Node>& nodes, bool through_effects) {
  std::vector<bool> taken(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) taken[i] = !through_effects && nodes[i].thing.kind == Kind::effect;
  const std::vector<Index> order = finishing_order(nodes, taken);
  std::vector<Circle> circles;
  for (auto node = order.rbegin(); node != order.rend(); ++node) {
    if (taken[*node]) continue;
    Circle circle = take_all_leading_to(nodes, *node, taken);
    std::ranges::sort(circle);
    if (circle.size() > 1 || std::ranges::count(nodes[*node].to, *node) > 0) circles.push_back(std::move(circle));
  }
  std::ranges::sort(circles);
  return circles;
}

class Checker {
 public:
  Checker(const Catalog& catalog, Environment side) : catalog_(catalog), side_(side) {}

  CheckReport run() && {
    const auto& nodes = graph_.nodes();
    for (const Use& use : graph_.uses()) check_use(use);
    for (const auto& [thing, row] : graph_.repeats())
      add(Problem::repeated_id, row, thing, to_string(thing) + " has an earlier row, which counts");
    for (const Graph::Node& node : nodes) {
      ++(node.thing.kind == Kind::ability  ? report_.abilities
         : node.thing.kind == Kind::effect ? report_.effects
                                           : report_.commands);
      if (node.command) check_command(*node.command);
    }
    for (const Circle& circle : circles_of(nodes, false)) add_cycle(circle);
    const auto is_effect = [&](Index node) { return nodes[node].thing.kind == Kind::effect; };
    for (const Circle& circle : circles_of(nodes, true))
      report_.effect_circles += std::ranges::any_of(circle, is_effect) ? 1U : 0U;

    std::vector<bool> is_spoilt(nodes.size());
    for (const Thing thing : obstacles_) {
      if (const Index node = *graph_.find(thing); !is_spoilt[node]) take_all_leading_to(nodes, node, is_spoilt);
    }
    for (std::size_t i = 0; i < nodes.size(); ++i)
      report_.fully_simulated += nodes[i].thing.kind == Kind::ability && !is_spoilt[i] ? 1U : 0U;
    return std::move(report_);
  }

 private:
  void add(Problem problem, const Row& row, std::optional<Thing> thing, std::string message) {
    report_.findings.push_back({problem, row.location(), thing, std::move(message)});
  }

  void check_use(const Use& use) {
    if (use.target.kind == Kind::tag || graph_.find(use.target)) return;
    add(Problem::missing_row, use.row, use.user,
        fmt::format("{} of {} is {}, which has no row in {}", use.reference->column,
                    use.user ? to_string(*use.user) : "row " + use.row.text("id"), use.target.id,
                    table_of(use.target.kind)));
    if (use.user && use.reference->leads_on()) obstacles_.push_back(*use.user);
  }

  void check_command(const Command& command) {
    const Thing thing{Kind::command, command.id};
    const CommandHandler* handler = handler_of(handlers_, command.type->name);
    const Handling handling = handling_of(command, handler, side_);
    const bool is_incomplete = lacks_parameters(catalog_, command, handler);
    if (!command.type->is_known)
      add(Problem::unknown_type, command.row, thing,
          fmt::format("{} has subtype {}, which is no known type", to_string(thing), command.row.id("subtype")));
    if (is_incomplete)
      add(Problem::missing_parameters, command.row, thing,
          fmt::format("{} has no row in {}", to_string(thing), command.type->table));
    if (handling >= Handling::partly_simulated) ++report_.not_simulated[command.type->name];
    if (handling >= Handling::partly_simulated || (handling == Handling::simulated && is_incomplete))
      obstacles_.push_back(thing);
  }

  void add_cycle(const Circle& circle) {
    std::vector<std::string> names;
    names.reserve(circle.size());
    for (const Index node : circle) names.push_back(to_string(graph_.nodes()[node].thing));
    const Thing first = graph_.nodes()[circle.front()].thing;
    add(Problem::cycle, catalog_.row_of(first), first,
        circle.size() == 1 ? names.front() + " leads to itself"
                           : some_of(names, 12) + " lead to each other in a cycle");
    obstacles_.push_back(first);
  }

  const Catalog& catalog_;
  Environment side_;
  const Graph graph_{catalog_};
  const Handlers handlers_ = builtin_handlers();
  CheckReport report_;
  std::vector<Thing> obstacles_;
};

}  // namespace

std::string_view to_string(Problem problem) {
  return std::to_array<std::string_view>({"missing-row", "missing-parameters", "unknown-type", "cycle", "repeated-id"})
      .at(static_cast<std::size_t>(problem));
}

std::vector<std::pair<std::string, std::size_t>> CheckReport::commonest_not_simulated() const {
  std::vector<std::pair<std::string, std::size_t>> types(not_simulated.begin(), not_simulated.end());
  std::ranges::stable_sort(types, std::greater(), &std::pair<std::string, std::size_t>::second);
  return types;
}

CheckReport check(const Catalog& catalog, Environment side) { return Checker(catalog, side).run(); }

CheckReport check_database(const CheckRequest& request, const Workspace& workspace) {
  const Database database = open_database(request, workspace);
  if (database.table("apt::BaseCommandDef") == nullptr)
    throw Error({.source = request.database}, "has no table apt::BaseCommandDef, so there is nothing to check");
  return check(Catalog(database), side_named(request.side));
}

void write_members(Json& json, const CheckReport& report) {
  json.members({{"abilities", report.abilities},
                {"effects", report.effects},
                {"commands", report.commands},
                {"fully_simulated", report.fully_simulated},
                {"effect_circles", report.effect_circles}});
  json.key("not_simulated").objects(report.not_simulated, [&](const auto& type) {
    json.members({{"type", type.first}, {"commands", type.second}});
  });
  json.key("findings").objects(report.findings, [&](const Finding& finding) {
    json.members({{"problem", finding.problem}});
    if (finding.thing) write_members(json, *finding.thing);
    write_members(json, finding.location);
    json.members({{"message", finding.message}});
  });
}

}  // namespace lode::firefall
