// Each game's data, written in whichever format the chosen file's name asks for.
#pragma once

#include "exports/outlet.hpp"
#include "firefall/report/tables.hpp"
#include "wc3/report/ids.hpp"
#include "wc3/report/listing.hpp"
#include "wc3/report/translation.hpp"
#include "wow/report/server_sql.hpp"

namespace lode {

void export_objects(const wc3::ListRequest& request, const OutputChoice& choice, Outlet& outlet);
/// As gettext's .po, unless JSON is asked for.
void export_texts(const wc3::TextsRequest& request, const OutputChoice& choice, Outlet& outlet);
/// As source code, unless JSON is asked for.
void export_ids(const wc3::IdsRequest& request, const OutputChoice& choice, Outlet& outlet);
/// One table, or all of a folder, archive or client into .sql, .sqlite or .xlsx.
void export_rows(const wow::ExportRequest& request, const OutputChoice& choice, Outlet& outlet);
/// A name with no extension is a folder, which gets a JSON file for each table.
void export_tables(const firefall::TablesChoice& request, const OutputChoice& choice, Outlet& outlet);

}  // namespace lode
