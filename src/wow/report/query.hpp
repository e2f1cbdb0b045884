// SQL over every table of a folder, an archive or a client.
#pragma once

#include "core/sql.hpp"
#include "wow/report/client_table.hpp"

namespace lode::wow {

struct QueryRequest : ReadingChoice {
  std::string input{}, sql{};
  SqlEngine run_sql{};
};

/// Only the tables that the statement names are opened.
Table query(const QueryRequest& request, const Workspace& workspace);

}  // namespace lode::wow
