// The columns that name a row of another table: what refers to a row, and which keys lead nowhere.
#pragma once

#include <set>

#include "wow/report/client_table.hpp"

namespace lode::wow {

/// A cell that holds a key.
struct KeyUse {
  std::string table;
  std::int64_t key;
  std::string label;
  std::string column;
  std::int64_t value;
};

/// Of the rows of `table` that have these `ids`. The table itself need not be in `set`.
std::vector<KeyUse> find_uses(const TableSet& set, const std::string& table, const std::set<std::int64_t>& ids,
                              const Diagnostics& diagnostics);

struct UsesRequest : ReadingChoice {
  std::string input{}, table{};
  std::optional<std::int32_t> id{};
};

struct UsesReport {
  std::string table;
  std::int64_t id;
  std::vector<KeyUse> uses;
};

UsesReport list_uses(const UsesRequest& request, const Workspace& workspace);

struct LintRequest : ReadingChoice {
  std::string input{};
  std::string base{};  ///< The tables before the edits. A client is its own, less its mods.
  bool lists_all = false;
};

struct LintFinding {
  std::string_view rule;  ///< "broken-key", "repeated-id" or "huge-id".
  KeyUse place;
  std::string target;
  std::string message;
};

struct LintReport {
  std::vector<LintFinding> findings{};
  std::size_t tables = 0;
  std::size_t keys = 0;                       ///< The cells that were checked.
  std::vector<std::string> absent_targets{};  ///< Tables that keys lead to, and that are not there.
  bool has_base = false;
  std::vector<std::string> unread{};  ///< Tables whose columns are not known, so that they may hide anything.
};

LintReport lint(const LintRequest& request, const Workspace& workspace);

void write_members(Json& json, const UsesReport& report);
void write_members(Json& json, const LintReport& report);

}  // namespace lode::wow
