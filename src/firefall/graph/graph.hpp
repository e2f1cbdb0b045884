// Every ability, effect and command of a database, and every reference to one.
#pragma once

#include <map>
#include <vector>

#include "core/id_map.hpp"
#include "firefall/data/catalog.hpp"

namespace lode::firefall {

/// One cell that names a thing.
struct Use {
  Row row;
  const Reference* reference;
  Thing target;
  std::optional<Thing> user;  ///< The thing whose row or parameters these are. Empty outside Aptitude.
};

class Graph {
 public:
  using Index = std::uint32_t;

  struct Node {
    Thing thing;
    std::optional<Command> command{};
    std::vector<Index> to{};  ///< Only what it can run.
    std::vector<Index> from{};
  };

  explicit Graph(const Catalog& catalog);

  const std::vector<Node>& nodes() const { return nodes_; }
  std::optional<Index> find(Thing thing) const;
  /// Every one in the database, also those whose target has no row.
  const std::vector<Use>& uses() const { return uses_; }

  /// The rows that an earlier one with their id hides.
  const std::vector<std::pair<Thing, Row>>& repeats() const { return repeats_; }

  /// The abilities and effects whose chains reach `thing`. An ability or an effect owns itself.
  const std::vector<Thing>& owners_of(Thing thing) const;

 private:
  void add_uses(const Catalog& catalog, const Row& row, std::optional<Thing> user);

  std::vector<Node> nodes_;
  IdMap<std::uint64_t, Index> places_;
  std::vector<Use> uses_;
  std::vector<std::pair<Thing, Row>> repeats_;
  mutable std::vector<Index> heads_;  // For each node, the one up to which it has only one way in. Filled on demand.
  mutable std::map<Index, std::vector<Thing>> owners_;
};

/// The cells that name `thing`, or for an effect one of its tags.
std::vector<Use> uses_of(const Catalog& catalog, const Graph& graph, Thing thing);

}  // namespace lode::firefall
