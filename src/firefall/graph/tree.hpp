// All that an ability, an effect or a chain can run, as a tree.
#pragma once

#include <string>
#include <vector>

#include "firefall/data/open.hpp"

namespace lode::firefall {

inline constexpr std::size_t kMaxTreeDepth = 100;

enum class Mark : std::uint8_t { none, cycle, shown_above, missing, too_deep, server_parameters, missing_parameters };

/// Empty for `none`.
std::string_view to_string(Mark mark);

struct Parameter {
  std::string name;
  FieldType type;
  Value value;
  std::string meaning{};  ///< The title of what it names, or the text.
};

struct TreeNode;

/// One column that leads on. For a chain, its commands in order; otherwise the one effect or ability.
struct Branch {
  std::string column;
  std::vector<TreeNode> nodes;
};

struct TreeNode {
  Thing thing;
  Mark mark = Mark::none;
  std::string title{};  ///< A command's type, or the name that a player sees.
  std::optional<Environment> environment{};
  std::vector<Parameter> parameters{};
  std::vector<Branch> branches{};
};

/// Each thing is unfolded once. `root` itself gives one node, or for a chain one for each command.
std::vector<TreeNode> explain(const Catalog& catalog, Thing root);

struct Explanation {
  Thing root;
  std::vector<TreeNode> tree;
};

Explanation explain_thing(const ThingChoice& choice, const Workspace& workspace);

void write_members(Json& json, const Explanation& explanation);

/// For Graphviz.
std::string to_dot(const std::vector<TreeNode>& roots);

/// "a=1 b=2", without the parameters that are 0 or empty, or that a branch stands for.
std::vector<std::string> parameter_texts(const TreeNode& node);

}  // namespace lode::firefall
