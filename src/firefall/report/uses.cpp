#include "firefall/report/uses.hpp"

#include "core/text.hpp"
#include "firefall/data/values.hpp"
#include "firefall/graph/graph.hpp"

namespace lode::firefall {
namespace {

void note_unknown_removals(const Graph& graph, const Workspace& workspace) {
  const auto count = std::ranges::count_if(graph.nodes(), [](const Graph::Node& node) {
    return node.command && !node.command->parameters && node.command->type->name == "ImpactRemoveEffect";
  });
  if (count > 0)
    workspace.note("only the server knows what is removed by " +
                   counted(static_cast<std::size_t>(count), "ImpactRemoveEffect command"));
}

void write_usage(Json& json, const TitledThing& thing, const Usage& use) {
  json.members({{"of", thing},
                {"table", use.reference->table},
                {"id", [&] { write_value(json, use.row_id, FieldType::unknown); }},
                {"column", use.reference->column},
                {"role", use.reference->role},
                {"tag", use.tag, use.tag.has_value()}});
  write_members(json, use.location);
  json.members({{"owners", *use.owners}});
}

}  // namespace

UsesReport find_uses(const ThingChoice& choice, const Workspace& workspace) {
  const Database database = open_database(choice, workspace);
  const Catalog catalog(database);
  const Graph graph(catalog);
  const std::vector<Thing> nobody;
  std::map<const std::vector<Thing>*, std::shared_ptr<std::vector<TitledThing>>> titled_owners;
  UsesReport report;
  for (const Thing thing : find_things(catalog, choice.id, choice.kind)) {
    if (thing.kind == Kind::effect) note_unknown_removals(graph, workspace);
    UsesOf& found = report.things.emplace_back(UsesOf{catalog.titled(thing)});
    for (const Use& use : uses_of(catalog, graph, thing)) {
      const std::vector<Thing>& owners = use.user ? graph.owners_of(*use.user) : nobody;
      auto& titled = titled_owners[&owners];
      if (!titled) {
        titled = std::make_shared<std::vector<TitledThing>>();
        for (const Thing owner : owners) titled->push_back(catalog.titled(owner));
      }
      const auto tag = use.target.kind == Kind::tag ? std::optional(use.target.id) : std::nullopt;
      found.uses.push_back({use.reference, use.row.value("id"), use.row.location(), tag, use.user.has_value(), titled});
    }
  }
  return report;
}

void write_members(Json& json, const UsesReport& report) {
  json.key("uses").array([&] {
    for (const UsesOf& found : report.things) {
      for (const Usage& use : found.uses)
        json.object([&] { write_usage(json, found.thing, use); }, JsonLayout::one_line);
    }
  });
}

}  // namespace lode::firefall
