// Which of a client's archives supplies a table, and what that hides.
#pragma once

#include "wow/edit/diff.hpp"
#include "wow/report/client_table.hpp"

namespace lode::wow {

struct WhyRequest : ReadingChoice {
  std::string client{}, table{};
  std::optional<std::int32_t> id{};
};

/// What one archive has of the table.
struct Supplier {
  enum class Role : std::uint8_t { supplies, changed_by_delta, hidden, deletes, not_loaded };

  std::string archive;
  Role role;
  bool is_delta = false;
  std::string problem{};  ///< Why its version could not be read.
  std::size_t rows = 0;
  std::size_t lost_rows = 0;  ///< That the client has otherwise, or not at all.
  bool has_row = false;
  std::string label{};
  std::vector<CellChange> cells{};  ///< From its row to the one that the client has.
};

struct WhyReport {
  std::string table;
  std::optional<std::int32_t> id;
  std::vector<Supplier> archives{};  ///< The strongest first.
};

/// Warns where a tool that puts the locale's patches on top would take another archive.
WhyReport explain_table(const WhyRequest& request, const Workspace& workspace);

std::string_view to_string(Supplier::Role role);
void write_members(Json& json, const WhyReport& report);

}  // namespace lode::wow
