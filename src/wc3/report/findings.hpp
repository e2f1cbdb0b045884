// Linting several maps at once.
#pragma once

#include "core/workspace.hpp"
#include "wc3/lint/silenced.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct LintRequest {
  std::vector<std::string> maps;  ///< A campaign is checked together with each of its maps.
  GameChoice game;
  lint::Silencing silencing;
};

struct LintedMap {
  std::string map;
  lint::Report report{};
  std::optional<Error> error{};  ///< Why it could not be read.
  std::vector<lint::Finding> mended{};
};

struct LintReport {
  std::vector<LintedMap> maps;
  bool is_mended = false;  ///< Whether mending was asked for.

  /// Whether there is an error or a warning. Notes do not count.
  bool has_findings() const;
  bool has_unread_map() const;
  bool has_read_nothing() const;
  Table table() const;
};

/// A map that cannot be read gets an `error`, and the others are checked all the same.
LintReport lint_maps(const LintRequest& request, const Workspace& workspace, ProgressSink& progress);
/// People keep this form as a baseline.
void write_members(Json& json, const LintReport& report);

}  // namespace lode::wc3
