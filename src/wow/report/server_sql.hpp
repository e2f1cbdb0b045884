// Tables as SQL for MySQL and MariaDB, in the shape of AzerothCore's `_dbc` tables, whose rows replace a file's by id.
#pragma once

#include "wow/report/client_table.hpp"

namespace lode::wow {

struct ExportRequest : TableChoice {
  std::string base{};  ///< Tables to compare with. Rows that are as they are there are left out.
};

/// Throws `Error` for a table that cannot be read, unless the base has the same.
void save_server_sql(const Destination& to, const ExportRequest& request, const Workspace& workspace);

}  // namespace lode::wow
