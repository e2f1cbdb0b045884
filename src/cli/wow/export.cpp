#include "cli/wow/open.hpp"
#include "wow/tables/flat_table.hpp"

namespace lode::cli {

Exit wow_export(const ClientTableArguments& arguments, Console& console) {
  using output::Format;
  const Format format = arguments.report.table_format(Format::jsonl);
  const auto table = open_client_table(arguments, console);
  if (format != Format::json && format != Format::jsonl) {
    const Table flat = flat_table(*table);
    console.export_tables(arguments.report, format, {&flat, 1});
    return Exit::success;
  }
  console.export_json(arguments.report, format, [&](Writer& out) {
    Json json(out, format == Format::json ? JsonLayout::indented : JsonLayout::one_line);
    const auto rows = [&] {
      std::vector<wow::Value> values;
      for (std::size_t row = 0; row < table->records().size(); ++row) {
        table->read(row, values);
        write_row(json, table->schema().fields, values);
      }
    };
    format == Format::json ? json.array(rows) : rows();
  });
  return Exit::success;
}

}  // namespace lode::cli
