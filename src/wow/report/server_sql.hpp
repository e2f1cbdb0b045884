// Tables as SQL for MySQL and MariaDB, in the shape of AzerothCore's `_dbc` tables, whose rows replace a file's by id.
#pragma once

#include "wow/report/client_table.hpp"

namespace lode::wow {

inline constexpr std::string_view kServerSqlHeading =
    "-- Client tables for AzerothCore's world database, written by lode.";

struct ExportRequest : TableChoice {
  std::string base{};  ///< Tables to compare with. Rows that are as they are there are left out.
};

void write_server_sql(Writer& out, const ExportRequest& request, const Workspace& workspace);

}  // namespace lode::wow
