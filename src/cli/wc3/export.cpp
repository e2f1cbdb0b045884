#include <fmt/core.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/target.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "output/save.hpp"
#include "wc3/edit/import_log.hpp"
#include "wc3/edit/sheet_work.hpp"
#include "wc3/report/sheet.hpp"
#include "wc3/report/tables.hpp"

namespace lode::cli {
namespace {

using output::Format;
using Objects = std::vector<const wc3::Object*>;

void write_object(Json& json, const wc3::Object& object, wc3::References references) {
  identify(json, object);
  json.key("base").value(to_string(object.base()));
  json.key("name").value(object.name());
  const std::int32_t levels = wc3::listed_levels(object);
  json.key("fields").object([&] {
    for (const wc3::Field* field : object.fields()) {
      const auto values = [&] {
        for (std::int32_t level = 1; level <= (field->has_levels ? levels : 1); ++level) {
          json.value(wc3::cell_of(object, *field, level, references));
        }
      };
      json.key(field->key());
      field->has_levels ? json.array(values) : values();
    }
  });
}

/// Runs of objects that are about equally much work.
std::vector<std::span<const wc3::Object* const>> batches_of(const Objects& objects) {
  constexpr std::int32_t kLevelsPerBatch = 64;
  std::vector<std::span<const wc3::Object* const>> batches;
  for (auto first = objects.begin(), last = first; first != objects.end(); first = last) {
    for (std::int32_t levels = 0; last != objects.end() && levels < kLevelsPerBatch; ++last)
      levels += wc3::listed_levels(**last);
    batches.emplace_back(first, last);
  }
  return batches;
}

/// An object on each line, and for `json` the brackets and commas that make them an array.
void write_objects(Writer& out, const Objects& objects, Format format, wc3::References references, unsigned threads) {
  const auto batches = batches_of(objects);
  if (format == Format::json) out << "[\n";
  write_in_parallel(out, batches.size(), threads, [&](std::size_t i, Writer& part) {
    Json json(part, JsonLayout::one_line);
    for (const wc3::Object* object : batches[i]) {
      if (format == Format::json) part << (object == objects.front() ? ' ' : ',');
      json.object([&] { write_object(json, *object, references); });
    }
  });
  if (format == Format::json) out << "]\n";
}

std::vector<Table> sheets(const wc3::ObjectData& data, const Objects& objects, const ReadArguments& arguments,
                          Format format) {
  std::vector<wc3::ObjectKind> kinds;
  for (const wc3::Object* object : objects) {
    if (kinds.empty() || kinds.back() != object->kind()) kinds.push_back(object->kind());
  }
  if (kinds.empty()) kinds.push_back(wc3::parse_kind(arguments.kind).value_or(wc3::ObjectKind::unit));
  if (format != Format::xlsx && kinds.size() > 1) {
    throw Error(fmt::format("a {} file holds one kind of object", format == Format::csv ? "CSV" : "text"),
                "pick one, as in --kind unit, or write .xlsx, which has a sheet for each");
  }
  std::vector<Table> tables;
  tables.reserve(kinds.size());
  for (const wc3::ObjectKind kind : kinds)
    tables.push_back(wc3::sheet_table(data, kind, objects, arguments.references()));
  return tables;
}

}  // namespace

Exit export_objects(const ReadArguments& arguments, Console& console) {
  const Destination to = console.destination(arguments.report.output);
  const Format format = arguments.report.table_format(Format::jsonl);
  const auto kind = wc3::parse_kind(arguments.kind);
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  Objects objects = wc3::select(data, {kind, arguments.changed});
  const std::size_t count = objects.size();
  wc3::report_unlisted_levels(objects, console.diagnostics());

  if (format == Format::jsonl || format == Format::json) {
    console.write(arguments.report, format, [&](Writer& out) {
      write_objects(out, objects, format, arguments.references(), data.options().threads);
    });
  } else if (format == Format::sqlite) {
    if (!kind) objects.push_back(&data.constants());
    output::save_tables(to, format, output::report_kind(format),
                        wc3::database_tables(data, objects, arguments.references()));
  } else if (format == Format::csv) {
    output::save_tables(to, format, wc3::sheet_kind(data), sheets(data, objects, arguments, format));
    wc3::write_import_log(to.path, {});
  } else {
    output::save_tables(to, format, output::report_kind(format), sheets(data, objects, arguments, format));
  }
  if (!to.path.empty()) console.note(fmt::format("wrote {} to {}", counted(count, "object"), arguments.report.output));
  return Exit::success;
}

}  // namespace lode::cli
