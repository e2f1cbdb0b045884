#include "firefall/graph/graph.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace lode::firefall {
namespace {

constexpr Graph::Index kNoIndex = std::numeric_limits<Graph::Index>::max();

std::uint64_t key_of(Thing thing) { return std::uint64_t{static_cast<std::uint8_t>(thing.kind)} << 32 | thing.id; }

}  // namespace

Graph::Graph(const Catalog& catalog) {
  const Database& database = catalog.database();
  std::set<const DataTable*> visited;
  for (const Kind kind : {Kind::ability, Kind::effect, Kind::command}) {
    const DataTable* table = database.table(Name(table_of(kind)));
    visited.insert(table);
    for (std::size_t i = 0; table != nullptr && i < table->size(); ++i) {
      const Thing thing{kind, table->row(i).id("id")};
      if (!places_.try_emplace(key_of(thing), static_cast<Index>(nodes_.size())).second) {
        repeats_.emplace_back(thing, table->row(i));
        continue;
      }
      const Node& node =
          nodes_.emplace_back(Node{thing, kind == Kind::command ? catalog.command(thing.id) : std::nullopt});
      add_uses(catalog, table->row(i), thing);
      if (node.command) add_uses(catalog, node.command->parameters, thing);
    }
  }
  // A parameter row that no command has is never run, so only the tables outside Aptitude are left.
  for (const Reference& reference : references()) {
    const DataTable* table = database.table(Name(reference.table));
    if (table == nullptr || reference.table.ends_with("CommandDef") || !visited.insert(table).second) continue;
    for (std::size_t i = 0; i < table->size(); ++i) add_uses(catalog, table->row(i), std::nullopt);
  }
  for (const Use& use : uses_) {
    const auto target = find(use.target);
    if (!target || !use.user || !use.reference->leads_on()) continue;
    const Index user = *find(*use.user);
    nodes_[user].to.push_back(*target);
    nodes_[*target].from.push_back(user);
  }
  heads_.assign(nodes_.size(), kNoIndex);
}

void Graph::add_uses(const Catalog& catalog, const Row& row, std::optional<Thing> user) {
  for (const Link& link : catalog.links_of(row)) uses_.push_back({row, link.reference, link.target, user});
}

std::optional<Graph::Index> Graph::find(Thing thing) const {
  const auto found = places_.find(key_of(thing));
  return found == places_.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<Thing>& Graph::owners_of(Thing thing) const {
  // The commands of one long chain share an answer, which is worked out once.
  std::vector<Index> run;
  Index head = *find(thing);
  while (heads_[head] == kNoIndex && nodes_[head].command && nodes_[head].from.size() == 1) {
    heads_[run.emplace_back(head)] = head;
    head = nodes_[head].from.front();
  }
  if (heads_[head] != kNoIndex) head = heads_[head];
  for (const Index each : run) heads_[each] = head;

  const auto [owners, is_new] = owners_.try_emplace(head);
  std::set<Index> seen{head};
  for (std::vector<Index> pending(is_new ? 1 : 0, head); !pending.empty();) {
    const Node& node = nodes_[pending.back()];
    pending.pop_back();
    if (!node.command) owners->second.push_back(node.thing);
    for (const Index user : node.from) {
      if (node.command && seen.insert(user).second) pending.push_back(user);
    }
  }
  if (is_new) std::ranges::sort(owners->second);
  return owners->second;
}

std::vector<Use> uses_of(const Catalog& catalog, const Graph& graph, Thing thing) {
  std::vector<Use> found;
  std::ranges::copy_if(graph.uses(), std::back_inserter(found), [&](const Use& use) {
    return use.target == thing ||
           (thing.kind == Kind::effect && use.target.kind == Kind::tag && catalog.has_tag(thing.id, use.target.id));
  });
  return found;
}

}  // namespace lode::firefall
