#include "firefall/graph/tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/data/values.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {
namespace {

class TreeBuilder {
 public:
  explicit TreeBuilder(const Catalog& catalog) : catalog_(catalog) {}

  std::vector<TreeNode> unfold(Thing first, std::size_t depth) {
    std::vector<TreeNode> nodes;
    std::vector<Thing> entered;
    for (Thing thing = first; thing.id != 0 || nodes.empty();) {
      const auto command = thing.kind == Kind::command ? catalog_.command(thing.id) : std::nullopt;
      const Row row = command ? command->row : catalog_.row_of(thing);
      TreeNode& node = nodes.emplace_back(
          TreeNode{thing, mark_of(thing, row, depth), command ? command->type->name : catalog_.title_of(thing)});
      if (node.mark != Mark::none) break;
      shown_.insert(thing);
      // The commands before it in its chain lead to it too, so they stay on the path.
      path_.insert(entered.emplace_back(thing));
      if (command) describe_command(node, *command);
      describe_row(node, command ? command->parameters : row, depth);
      thing = {Kind::command, command ? command->next : 0};
    }
    for (const Thing thing : entered) path_.erase(thing);
    return nodes;
  }

 private:
  Mark mark_of(Thing thing, const Row& row, std::size_t depth) const {
    if (!row) return Mark::missing;
    if (path_.contains(thing)) return Mark::cycle;
    if (shown_.contains(thing)) return Mark::shown_above;
    return depth > kMaxTreeDepth ? Mark::too_deep : Mark::none;
  }

  void describe_command(TreeNode& node, const Command& command) const {
    node.environment = command.type->environment;
    if (command.type->environment == Environment::server && !command.parameters) node.mark = Mark::server_parameters;
    if (lacks_parameters(catalog_, command, handler_of(handlers_, command.type->name)))
      node.mark = Mark::missing_parameters;
  }

  void describe_row(TreeNode& node, const Row& row, std::size_t depth) {
    if (!row) return;
    const Database& database = catalog_.database();
    const std::vector<Link> links = catalog_.links_of(row);
    for (const Field& field : row.table()->fields()) {
      if (field.name == Name("id")) continue;
      Parameter& parameter =
          node.parameters.emplace_back(Parameter{database.name_of(field.name), field.type, row.value(field.name)});
      const auto link =
          std::ranges::find(links, parameter.name, [](const Link& each) { return each.reference->column; });
      if (link != links.end() && link->target.kind <= Kind::effect) parameter.meaning = catalog_.title_of(link->target);
      if (field.name == Name("localized_text_id")) parameter.meaning = localised_text(database, row.id(field.name));
      if (field.name == Name("name_id") && node.thing.kind == Kind::command)
        parameter.meaning = database.find("apt::NamedVarTypes", row.id(field.name)).text("name");
    }
    for (const Link& link : links) {
      if (link.reference->leads_on())
        node.branches.push_back({std::string(link.reference->column), unfold(link.target, depth + 1)});
    }
  }

  const Catalog& catalog_;
  const Handlers handlers_ = builtin_handlers();
  std::set<Thing> shown_;
  std::set<Thing> path_;
};

std::string dot_id(Thing thing) { return fmt::format("{}{}", to_string(thing.kind), thing.id); }

std::string dot_text(const std::vector<std::string>& lines) {
  std::string text;
  for (const char c : valid_utf8(join(lines, "\n"))) {
    text += c == '\n'                            ? "\\n"
            : c == '"'                           ? "\\\""
            : c == '\\'                          ? "\\\\"
            : c == '&'                           ? "&amp;"
            : static_cast<std::uint8_t>(c) < ' ' ? " "
                                                 : std::string(1, c);
  }
  return '"' + text + '"';
}

void add_dot_node(const TreeNode& node, std::string& out) {
  std::vector<std::string> lines{node.thing.kind == Kind::command ? std::to_string(node.thing.id)
                                                                  : to_string(node.thing)};
  if (!node.title.empty()) lines[0] += ' ' + node.title;
  if (node.environment.value_or(Environment::both) != Environment::both)
    lines[0] += fmt::format(" ({})", to_string(*node.environment));
  std::ranges::move(parameter_texts(node), std::back_inserter(lines));
  if (node.mark != Mark::none) lines.emplace_back(to_string(node.mark));
  const char* colour = node.thing.kind == Kind::ability  ? "#cfe3f7"
                       : node.thing.kind == Kind::effect ? "#fbe7b8"
                                                         : "white";
  out += fmt::format("  {} [label={}, fillcolor=\"{}\"{}];\n", dot_id(node.thing), dot_text(lines), colour,
                     node.mark != Mark::none ? ", style=\"filled,dashed\"" : "");
}

void add_dot(const std::vector<TreeNode>& nodes, std::string from, std::string label, std::string& out) {
  for (const TreeNode& node : nodes) {
    if (node.mark != Mark::cycle && node.mark != Mark::shown_above) add_dot_node(node, out);
    if (node.mark == Mark::cycle) label = std::string(trim(label + " (cycle)"));
    if (!from.empty()) {
      out += fmt::format("  {} -> {} [{}];\n", from, dot_id(node.thing),
                         label.empty() ? "weight=8, penwidth=2" : "label=" + dot_text({label}));
    }
    from = dot_id(node.thing);
    label.clear();
    for (const Branch& branch : node.branches) add_dot(branch.nodes, from, branch.column, out);
  }
}

void write_tree(Json& json, const std::vector<TreeNode>& nodes) {
  const auto write_node = [&](const TreeNode& node) {
    const auto write_parameters = [&] {
      for (const Parameter& each : node.parameters) write_value(json.key(each.name), each.value, each.type);
    };
    write_members(json, node.thing);
    json.members({{node.thing.kind == Kind::command ? "type" : "name", node.title},
                  {"environment", node.environment, node.environment.has_value()},
                  {"mark", node.mark, node.mark != Mark::none}});
    json.key("parameters").object(write_parameters, JsonLayout::one_line);
    json.key("branches").object([&] {
      for (const Branch& branch : node.branches) write_tree(json.key(branch.column), branch.nodes);
    });
  };
  json.objects(nodes, write_node, JsonLayout::indented);
}

}  // namespace

std::string_view to_string(Mark mark) {
  constexpr auto kTexts =
      std::to_array<std::string_view>({"", "cycle", "shown above", "missing row", "too deep: explain it on its own",
                                       "parameters only on the server", "its parameters are missing"});
  return kTexts.at(static_cast<std::size_t>(mark));
}

std::vector<TreeNode> explain(const Catalog& catalog, Thing root) { return TreeBuilder(catalog).unfold(root, 0); }

Explanation explain_thing(const ThingChoice& choice, const Workspace& workspace) {
  const Database database = open_database(choice, workspace);
  const Catalog catalog(database);
  const Thing root = find_thing(catalog, choice.id, choice.kind);
  return {root, explain(catalog, root)};
}

void write_members(Json& json, const Explanation& explanation) {
  write_members(json, explanation.root);
  write_tree(json.key("tree"), explanation.tree);
}

std::string to_dot(const std::vector<TreeNode>& roots) {
  std::string out =
      "digraph aptitude {\n  node [shape=box, style=filled, fontname=Helvetica, fontsize=11];\n  edge "
      "[fontname=Helvetica, fontsize=10];\n";
  add_dot(roots, {}, {}, out);
  return out + "}\n";
}

std::vector<std::string> parameter_texts(const TreeNode& node) {
  std::vector<std::string> texts;
  for (const Parameter& parameter : node.parameters) {
    const std::string value = value_text(parameter.value, parameter.type);
    const bool is_title = node.thing.kind != Kind::command && parameter.name.ends_with("name_id");
    if (value.find_first_not_of("0[], ") == std::string::npos || is_title ||
        std::ranges::count(node.branches, parameter.name, &Branch::column) > 0)
      continue;
    const bool is_text = std::holds_alternative<std::string>(parameter.value);
    texts.push_back(fmt::format("{}={}{}", parameter.name, is_text ? '"' + value + '"' : value,
                                parameter.meaning.empty() ? "" : " (" + parameter.meaning + ')'));
  }
  return texts;
}

}  // namespace lode::firefall
