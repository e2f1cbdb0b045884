// What stands in for each library that is switched off.
#include "core/absent.hpp"

#include "output/png.hpp"
#include "output/sqlite.hpp"
#include "output/xlsx.hpp"

namespace lode::output {

#ifdef LODE_WITHOUT_SPNG
void write_png(Writer&, const Image&) { fail_without("libspng", "write a PNG"); }
#endif

#ifdef LODE_WITHOUT_SQLITE
void commit_sqlite(PendingFile& file, std::span<const Table>) { fail_without("SQLite", "write this", file.location()); }
Table query(std::span<const Table>, std::string_view) { fail_without("SQLite", "run a query"); }
#endif

#ifdef LODE_WITHOUT_XLSXWRITER
void write_xlsx(PendingFile& file, std::span<const Table>) {
  fail_without("libxlsxwriter", "write this", file.location());
}
#endif

}  // namespace lode::output
