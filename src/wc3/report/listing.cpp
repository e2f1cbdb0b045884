#include "wc3/report/listing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/edit/sheet.hpp"

namespace lode::wc3 {
namespace {

void write_exported(Json& json, const Object& object, References references, const ChosenColumns& columns) {
  const std::int32_t levels = listed_levels(object);
  write_members(json, object);
  json.members({{"base", object.base()}, {"name", object.name()}});
  json.key("fields").object([&] {
    for (const Field* field : object.fields()) {
      if (!columns.empty() && std::ranges::count(columns.at(object.kind()), field->column) == 0) continue;
      const auto values = [&] {
        for (std::int32_t level = 1; level <= (field->has_levels ? levels : 1); ++level)
          json.value(cell_of(object, *field, level, references));
      };
      json.key(field->key());
      field->has_levels ? json.array(values) : values();
    }
  });
}

/// Splits `objects` into runs that are about equally much work.
std::vector<std::span<const Object* const>> batches_of(const std::vector<const Object*>& objects) {
  constexpr std::int32_t kLevelsPerBatch = 64;
  std::vector<std::span<const Object* const>> batches;
  for (auto first = objects.begin(), last = first; first != objects.end(); first = last) {
    for (std::int32_t levels = 0; last != objects.end() && levels < kLevelsPerBatch; ++last)
      levels += listed_levels(**last);
    batches.emplace_back(first, last);
  }
  return batches;
}

/// A sheet is imported into the map's root, so it lacks what the map has for other graphics or a language.
void warn_of_folders_left_out(const ObjectData& data, const Diagnostics& diagnostics) {
  const auto& files = data.map().files();
  const Options& options = data.options();
  if (!files || (!options.hd && !options.de && options.locale.empty())) return;
  const std::vector<Member> members = files->list();
  for (const std::string& folder : {'_' + graphics_of(options) + ".w3mod", "_Locales/" + options.locale + ".w3mod"}) {
    const auto is_in_folder = [&](const Member& member) { return starts_ignoring_case(member.path, folder + '/'); };
    if (std::ranges::any_of(members, is_in_folder))
      diagnostics.warn({files->name(), folder}, "is left out, since a sheet has the values at the map's root");
  }
}

}  // namespace

Table list_objects(const ListRequest& request, const Workspace& workspace) {
  const ObjectData data = open_data(request.map, request.game, workspace);
  const Changes changes(data);
  std::vector<std::vector<Cell>> rows;
  for (const Object* object : select(data, {.kind = parse_kind(request.kind), .text = request.text})) {
    const bool is_changed = changes.has_changed(*object);
    if (request.changed_only && !is_changed) continue;
    const char* status = !changes.can_tell_if_new(*object) ? "unknown"
                         : changes.is_new(*object)         ? "custom"
                         : is_changed                      ? "changed"
                                                           : "stock";
    rows.push_back({std::string(to_string(object->kind())), to_string(object->id()), to_string(object->base()), status,
                    plain_text(object->name())});
  }
  if (request.changed_only && request.kind.empty() && changes.has_changed(data.constants()))
    workspace.note("the map changes constants too: show Misc lists them", "changed");
  if (rows.empty()) workspace.note("no object matches");
  return make_table("objects", {{"kind"}, {"id"}, {"base"}, {"status"}, {"name"}}, std::move(rows));
}

Table query_objects(const ListRequest& request, const SqlEngine& run_sql, const Workspace& workspace) {
  ListRequest of_every_kind = request;
  of_every_kind.kind.clear();
  return run_sql(export_objects(of_every_kind, false, workspace).database(), request.text);
}

Export export_objects(const ListRequest& request, bool for_importing, const Workspace& workspace) {
  const auto kind = parse_kind(request.kind);
  const Setup setup = (for_importing ? set_up_for_editing : set_up)(request.map, request.game, workspace);
  const ObjectData data = resolve(request.map, setup, workspace);
  if (for_importing) warn_of_folders_left_out(data, workspace.diagnostics());
  Export result{data, kind, select(data, {kind, request.changed_only}), references_for(request.raw),
                workspace.diagnostics()};
  if (!request.columns.empty()) {
    result.columns = choose_columns(data, result.objects, request.columns);
    std::erase_if(result.objects, [&](const Object* object) { return !result.columns.contains(object->kind()); });
  }
  report_unlisted_levels(result.objects, workspace.diagnostics());
  return result;
}

void Export::write_lines(Writer& out, bool as_array) const {
  const auto batches = batches_of(objects);
  if (as_array) out << "[\n";
  write_in_parallel(out, batches.size(), data.options().threads, [&](std::size_t i, Writer& part) {
    Json json(part, JsonLayout::one_line);
    for (const Object* object : batches[i]) {
      if (as_array) part << (object == objects.front() ? ' ' : ',');
      json.object([&] { write_exported(json, *object, references, columns); });
    }
  });
  if (as_array) out << "]\n";
}

std::vector<Table> Export::database() const {
  if (!columns.empty()) throw Error("a database has every column", "choose among them in SQL, or write a sheet");
  std::vector<const Object*> all = objects;
  if (!kind) all.push_back(&data.constants());
  std::vector<Table> tables = database_tables(data, all, references);
  if (!kind) std::ranges::move(thing_tables(data, diagnostics), std::back_inserter(tables));
  return tables;
}

std::vector<Table> Export::sheets(bool may_be_several) const {
  std::vector<Table> tables;
  for (const Object* object : objects) {
    if (!tables.empty() && tables.back().name == to_string(object->kind())) continue;
    if (!tables.empty() && !may_be_several)
      throw OptionError({}, "a CSV or text file holds one kind of object",
                        "write .xlsx, which has a sheet for each, or pick one", "kind");
    const auto chosen = columns.empty() ? std::span<const std::string>() : columns.at(object->kind());
    tables.push_back(sheet_table(data, object->kind(), objects, references, chosen));
  }
  if (tables.empty()) tables.push_back(sheet_table(data, kind.value_or(ObjectKind::unit), {}, references));
  return tables;
}

}  // namespace lode::wc3
