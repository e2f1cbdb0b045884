#include "exports/exports.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "output/sheets.hpp"
#include "output/xlsx_reader.hpp"
#include "wc3/edit/import_log.hpp"
#include "wc3/edit/sheet_work.hpp"

namespace lode {
namespace {

using output::Format;

/// A game's own tables. People go on to edit their JSON and CSV, so such a file replaces only its equal.
void write_game_tables(const OutputChoice& choice, Format format, Outlet& outlet,
                       const std::function<void(Writer&, JsonLayout)>& as_json,
                       const std::function<std::vector<Table>()>& as_tables) {
  const Destination to = outlet.destination(choice.output);
  if (format == Format::json || format == Format::jsonl) {
    const auto write = [&](Writer& out) {
      as_json(out, format == Format::json ? JsonLayout::indented : JsonLayout::one_line);
    };
    if (to.path.empty() || extension_of(to.path) == ".txt") return outlet.write(choice, format, write);
    return output::save(to, output::kept_if_different(kind_of_report(choice.output, format)), write);
  }
  const std::vector<Table> tables = as_tables();
  if (tables.size() == 1 && format != Format::csv) return outlet.report(choice, tables.front());
  const FileKind kind = output::report_kind(format);
  output::save_tables(to, format, format == Format::csv ? output::kept_if_different(kind) : kind, tables);
}

Table counting_rows(Table table, ProgressSink& progress) {
  table.rows = [&progress, things = "rows of " + table.name, make_rows = std::move(table.rows)](const RowSink& sink) {
    progress.start(things, 0);
    make_rows([&](std::span<const Cell> row) {
      sink(row);
      progress.step();
    });
  };
  return table;
}

}  // namespace

void export_objects(const wc3::ListRequest& request, const OutputChoice& choice, Outlet& outlet) {
  const Format format = choice.table_format(Format::jsonl);
  const wc3::Export result = wc3::export_objects(request, format == Format::csv || format == Format::xlsx, outlet);
  const Destination to = outlet.destination(choice.output);
  const auto save = [&](const FileKind& kind, std::vector<Table> tables) {
    for (Table& table : tables) table = overlapped(counting_rows(std::move(table), outlet.progress()));
    output::save_tables(to, format, kind, tables);
  };
  if (format == Format::jsonl || format == Format::json) {
    outlet.write(choice, format, [&](Writer& out) { result.write_lines(out, format == Format::json); });
  } else if (format == Format::csv || format == Format::xlsx) {
    const auto protect = [&](const std::filesystem::path& old) {
      wc3::protect_workbook(old, result.data, output::read_xlsx);
    };
    const bool is_csv = format == Format::csv;
    save(is_csv ? wc3::sheet_kind(result.data) : output::workbook_kind(protect), result.sheets(!is_csv));
    wc3::write_import_log(to.path, {});  // The new sheet has given the map nothing yet.
  } else {
    save(output::report_kind(format), format == Format::sqlite ? result.database() : result.sheets(false));
  }
  if (!to.path.empty())
    outlet.note(fmt::format("wrote {} to {}", counted(result.objects.size(), "object"), choice.output));
}

void export_texts(const wc3::TextsRequest& request, const OutputChoice& choice, Outlet& outlet) {
  const std::string extension = extension_of(to_path(choice.output));
  if (extension == ".po" || extension == ".pot")
    return wc3::save_texts(request, outlet.destination(choice.output), outlet);
  if (!choice.output.empty() && extension != ".json")
    throw Error({.file = choice.output}, "the extension names no format that this command writes",
                "use one of .po .pot .json");
  const PoFile po = wc3::list_texts(request, outlet);
  choice.json || !choice.output.empty() ? outlet.report(choice, wc3::texts_table(po))
                                        : outlet.screen().contents(write_po(po));
}

void export_ids(const wc3::IdsRequest& request, const OutputChoice& choice, Outlet& outlet) {
  if (choice.json || extension_of(to_path(choice.output)) == ".json") {
    outlet.report(choice, wc3::list_ids(request, outlet));
  } else if (choice.output.empty()) {
    outlet.screen().contents(wc3::ids_source(request, outlet));
  } else {
    wc3::save_ids(request, outlet.destination(choice.output), outlet);
  }
}

void export_rows(const wow::ExportRequest& request, const OutputChoice& choice, Outlet& outlet) {
  if (extension_of(to_path(choice.output)) == ".sql")
    return wow::save_server_sql(outlet.destination(choice.output), request, outlet);
  if (!request.base.empty())
    throw Error("only an export to .sql leaves out the rows of a base", "diff lists what has changed");
  const Format format = choice.table_format(Format::jsonl);
  const auto tables = format == Format::xlsx || format == Format::sqlite
                          ? wow::open_tables(request, outlet)
                          : std::vector{wow::open_table(request, outlet)};
  if (tables.empty()) throw Error({.source = request.file}, "has no table that can be read");
  write_game_tables(
      choice, format, outlet, [&](Writer& out, JsonLayout layout) { write_rows(out, *tables.front(), layout); },
      [&] { return collect(tables, [](const auto& table) { return flat_table(*table); }); });
}

void export_tables(const firefall::TablesChoice& request, const OutputChoice& choice, Outlet& outlet) {
  if (firefall::names_a_folder(choice.output)) return firefall::export_to_folder(request, choice.output, outlet);
  const firefall::ChosenTables chosen = firefall::choose_tables(request, outlet);
  const Format format = choice.table_format(chosen.is_one ? Format::jsonl : Format::json);
  const bool holds_one = format == Format::csv || format == Format::jsonl || format == Format::text;
  if (holds_one) require_one_table(chosen, choice.output);
  write_game_tables(
      choice, format, outlet, [&](Writer& out, JsonLayout layout) { write_json(out, chosen, layout); },
      [&] { return flat_tables(chosen, holds_one); });
}

}  // namespace lode
