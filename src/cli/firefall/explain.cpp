#include <fmt/core.h>

#include "cli/firefall/open.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "firefall/graph/tree.hpp"
#include "output/save.hpp"

namespace lode::cli {
namespace {

using firefall::Mark;
using firefall::TreeNode;

StyledText node_text(const TreeNode& node) {
  const bool is_command = node.thing.kind == firefall::Kind::command;
  StyledText text{
      {is_command ? std::to_string(node.thing.id) : to_string(node.thing), is_command ? Style::faint : Style::strong}};
  if (!node.title.empty())
    text.push_back({is_command ? ' ' + node.title : " (" + node.title + ')', is_command ? Style::name : Style::plain});
  if (node.environment) text.push_back({fmt::format(" [{}]", to_string(*node.environment)), Style::faint});
  if (const auto parameters = parameter_texts(node); !parameters.empty())
    text.push_back({"  " + output::on_one_line(join(parameters, " "))});
  if (node.mark != Mark::none) {
    const bool is_fault =
        node.mark == Mark::cycle || node.mark == Mark::missing || node.mark == Mark::missing_parameters;
    text.push_back({fmt::format("  <{}>", to_string(node.mark)), is_fault ? Style::error : Style::changed});
  } else if (!is_command && node.branches.empty()) {
    text.push_back({"  has no chain", Style::faint});
  }
  return text;
}

void print_tree(const std::vector<TreeNode>& nodes, std::size_t indent, output::Terminal& out) {
  for (const TreeNode& node : nodes) {
    out.grid({{{node_text(node)}}}, indent);
    for (const firefall::Branch& branch : node.branches) {
      // An effect or an ability says what it is, and an ability has only the one chain.
      const bool has_heading =
          branch.nodes.front().thing.kind == firefall::Kind::command && node.thing.kind != firefall::Kind::ability;
      if (has_heading) out.grid({{{{{branch.column + ':', Style::strong}}}}}, indent + 2);
      print_tree(branch.nodes, indent + (has_heading ? 4 : 2), out);
    }
  }
}

void write_tree(Json& json, const std::vector<TreeNode>& nodes) {
  const auto write_node = [&](const TreeNode& node) {
    write_thing(json, node.thing);
    json.key(node.thing.kind == firefall::Kind::command ? "type" : "name").value(node.title);
    if (node.environment) json.key("environment").value(to_string(*node.environment));
    if (node.mark != Mark::none) json.key("mark").value(to_string(node.mark));
    json.key("parameters")
        .object(
            [&] {
              for (const firefall::Parameter& each : node.parameters)
                write_value(json.key(each.name), each.value, each.type);
            },
            JsonLayout::one_line);
    json.key("branches").object([&] {
      for (const firefall::Branch& branch : node.branches) write_tree(json.key(branch.column), branch.nodes);
    });
  };
  json.objects(nodes, write_node, JsonLayout::indented);
}

}  // namespace

Exit firefall_explain(const FirefallArguments& arguments, Console& console) {
  using output::Format;
  const firefall::Database database = open_database(arguments, console);
  const firefall::Catalog catalog(database);
  const firefall::Thing root = find_thing(catalog, arguments.id, kinds_asked_for(arguments));
  const std::vector<TreeNode> tree = explain(catalog, root);
  const auto target = to_path(arguments.report.output);
  if (!target.empty() &&
      output::format_of(target, std::array{Format::dot, Format::json, Format::text}) == Format::dot) {
    console.save(arguments.report.output, Format::dot, [&](Writer& out) { out << to_dot(tree); });
    return Exit::success;
  }
  console.report(
      arguments.report, [&](output::Terminal& out) { print_tree(tree, 0, out); },
      [&](Json& json) {
        json.object([&] {
          write_thing(json, root);
          write_tree(json.key("tree"), tree);
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
