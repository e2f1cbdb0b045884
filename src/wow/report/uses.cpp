#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "wow/edit/references.hpp"
#include "wow/report/keys.hpp"

namespace lode::wow {
namespace {

/// What the rows with these `ids` have in `column`, for keys that name a row by another column than its id.
std::set<std::int64_t> values_of(const TableSet& set, const KeyTarget& target, const std::set<std::int64_t>& ids) {
  const auto name = set.find(target.table);
  if (target.column == "ID" || !name) return target.column == "ID" ? ids : std::set<std::int64_t>();
  const Draft table = set.draft(*name, {});
  const Slot* slot = table.layout().find(target.column);
  std::set<std::int64_t> values;
  for (std::size_t row = 0; slot != nullptr && !slot->is_text() && row < table.size(); ++row) {
    if (ids.contains(table.key(row))) values.insert(static_cast<std::int64_t>(bits_in(table.value(row, *slot))));
  }
  return values;
}

std::vector<KeyUse> uses_in(const TableSet& set, const std::shared_ptr<const TableReader>& reader,
                            const std::string& wanted, const std::set<std::int64_t>& ids) {
  const auto has_table = [&](const std::string& name) { return set.find(name) || equal_ignoring_case(name, wanted); };
  const auto leads_there = [&](const Field& field) {
    const auto target = target_of({"", field, 0, false}, has_table);
    return target && equal_ignoring_case(target->table, wanted);
  };
  if (std::ranges::none_of(reader->schema().fields, leads_there)) return {};
  const Draft table(reader);
  std::vector<KeyUse> uses;
  for (const Slot& slot : table.layout().slots()) {
    if (!leads_there(slot.field)) continue;
    const std::set<std::int64_t> values = values_of(set, *target_of(slot, has_table), ids);
    for (std::size_t row = 0; row < table.size(); ++row) {
      // 0 means none, unless the row that is asked about is 0, as Map has one.
      const std::int64_t value = key_in(table, row, slot).value_or(is_blank(table.value(row, slot)) ? 0 : -1);
      if (value != -1 && values.contains(value))
        uses.push_back({table.name(), table.key(row), table.label(row), slot.name, value});
    }
  }
  std::ranges::stable_sort(uses, {}, &KeyUse::key);
  return uses;
}

}  // namespace

std::vector<KeyUse> find_uses(const TableSet& set, const std::string& table, const std::set<std::int64_t>& ids,
                              const Diagnostics& diagnostics) {
  std::vector<std::vector<KeyUse>> parts(set.tables().size());
  parallel_for(parts.size(), 0, diagnostics, [&](std::size_t i, const Diagnostics& own) {
    if (const auto reader = set.try_open(set.tables()[i], own)) parts[i] = uses_in(set, reader, table, ids);
  });
  std::vector<KeyUse> uses;
  for (std::vector<KeyUse>& part : parts) std::ranges::move(part, std::back_inserter(uses));
  return uses;
}

UsesReport list_uses(const UsesRequest& request, const Workspace& workspace) {
  const Reading reading = reading_of(request, workspace);
  const TableSet set(request.input, reading, workspace);
  const std::string stem = is_table_name(request.table) ? to_text(to_path(request.table).stem()) : request.table;
  // A mod may refer to a table that it does not hold.
  const auto defined =
      set.find(stem) ? std::nullopt : find_entry(definitions_in(reading.definition.dbd), stem + ".dbd");
  UsesReport report{to_text((defined ? *defined : to_path(set.require(stem))).stem()), request.id.value_or(0), {}};
  if (!defined && set.draft(set.require(stem), workspace.diagnostics()).find(report.id) == kNoRow)
    workspace.diagnostics().warn({.source = request.input},
                                 fmt::format("has no row {} in {}", report.id, report.table));
  report.uses = find_uses(set, report.table, {report.id}, workspace.diagnostics());
  return report;
}

void write_members(Json& json, const UsesReport& report) {
  json.members({{"table", report.table}, {"id", report.id}});
  json.key("uses").objects(report.uses, [&](const KeyUse& use) {
    json.members({{"table", use.table}, {"id", use.key}, {"column", use.column}, {"label", use.label}});
  });
}

}  // namespace lode::wow
