#include <fmt/core.h>

#include "cli/firefall/open.hpp"
#include "core/text.hpp"
#include "firefall/graph/graph.hpp"

namespace lode::cli {
namespace {

struct UsesOf {
  firefall::Thing thing;
  std::vector<firefall::Use> uses;
};

std::span<const firefall::Thing> owners_of(const firefall::Graph& graph, const firefall::Use& use) {
  return use.user ? graph.owners_of(*use.user) : std::span<const firefall::Thing>();
}

void print_uses(const firefall::Catalog& catalog, const firefall::Graph& graph, const UsesOf& found,
                output::Terminal& out) {
  constexpr std::size_t kMostOwnersNamed = 8;
  out.line({{with_title(catalog, found.thing), Style::strong}, {": " + counted(found.uses.size(), "use")}});
  std::vector<output::Terminal::GridRow> rows;
  for (const firefall::Use& use : found.uses) {
    const auto owners = owners_of(graph, use);
    std::vector<std::string> names(owners.size());
    for (std::size_t i = 0; i < std::min(owners.size(), kMostOwnersNamed); ++i)
      names[i] = with_title(catalog, owners[i]);
    rows.push_back({{{{std::string(to_string(use.reference->role)), Style::faint}}},
                    {{{std::string(use.reference->table), Style::name}}},
                    {{{use.row.text("id")}}, true},
                    {{{std::string(use.reference->column) +
                       (use.target.kind == firefall::Kind::tag ? fmt::format(" {}", use.target.id) : "")}}},
                    {{{!use.user        ? ""
                       : owners.empty() ? "in no ability or effect"
                                        : "in " + some_of(names, kMostOwnersNamed)}}}});
  }
  out.grid(rows, 2);
}

}  // namespace

Exit firefall_uses(const FirefallArguments& arguments, Console& console) {
  const firefall::Database database = open_database(arguments, console);
  const firefall::Catalog catalog(database);
  const firefall::Graph graph(catalog);
  std::vector<UsesOf> found;
  for (const firefall::Thing thing : find_things(catalog, arguments.id, kinds_asked_for(arguments)))
    found.push_back({thing, uses_of(catalog, graph, thing)});

  const auto is_blind_removal = [](const firefall::Graph::Node& node) {
    return node.command && !node.command->parameters && node.command->type->name == "ImpactRemoveEffect";
  };
  if (const auto blind = std::ranges::count_if(graph.nodes(), is_blind_removal);
      blind > 0 &&
      std::ranges::any_of(found, [](const UsesOf& each) { return each.thing.kind == firefall::Kind::effect; })) {
    console.note(fmt::format("only the server knows what is removed by {}",
                             counted(static_cast<std::size_t>(blind), "ImpactRemoveEffect command")));
  }
  const auto write_use = [&](Json& json, firefall::Thing thing, const firefall::Use& use) {
    json.key("of").object([&] { write_thing(json, thing); });
    json.key("table").value(use.reference->table);
    write_value(json.key("id"), use.row.value("id"), firefall::FieldType::unknown);
    json.key("column").value(use.reference->column);
    json.key("role").value(to_string(use.reference->role));
    if (use.target.kind == firefall::Kind::tag) json.key("tag").value(use.target.id);
    write_members(json, use.row.location());
    json.key("owners").objects(owners_of(graph, use), [&](firefall::Thing owner) { write_thing(json, owner); });
  };
  console.report(
      arguments.report,
      [&](output::Terminal& out) {
        for (const UsesOf& each : found) print_uses(catalog, graph, each, out);
      },
      [&](Json& json) {
        const auto write_all = [&] {
          for (const UsesOf& each : found) {
            for (const firefall::Use& use : each.uses)
              json.object([&] { write_use(json, each.thing, use); }, JsonLayout::one_line);
          }
        };
        json.object([&] { json.key("uses").array(write_all); });
      });
  return Exit::success;
}

}  // namespace lode::cli
