// Running one rule of lint on a made-up map.
#pragma once

#include <fmt/format.h>

#include "support/lint_game.hpp"
#include "wc3/lint/lint.hpp"

namespace lode::test {

struct Draft {
  std::vector<Obj> units{};
  std::vector<Obj> abilities{};
  Files others{};
};

/// "id field: message" for each finding of `rule`.
inline std::vector<std::string> found(std::string_view rule, const Draft& draft) {
  Files files = draft.others;
  files.emplace_back("war3map.w3u", object_file(draft.units));
  files.emplace_back("war3map.w3a", level_file(draft.abilities));
  EXPECT_EQ(std::ranges::count(wc3::lint::rules(), rule, &wc3::lint::Rule::name), 1);
  const auto is_it = [&](const wc3::lint::Rule& each) { return each.name == rule; };
  std::vector<std::string> lines;
  for (const auto& each : wc3::lint::inspect(with_lint_game(files), {is_it}).findings)
    lines.push_back(fmt::format("{} {} {}: {}", to_string(each.severity), each.id, each.field, each.message));
  return lines;
}

inline auto one(const std::string& start, const std::string& part = "") {
  return ElementsAre(AllOf(StartsWith(start), HasSubstr(part)));
}
inline Files script(const std::string& body) {
  return {{"war3map.j", "function main takes nothing returns nothing\n" + body + "\nendfunction\n"}};
}
inline Obj holder(const std::string& abilities) { return {"foot", "h000", {{"uabi", abilities}}}; }

}  // namespace lode::test
