#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "wow/edit/references.hpp"
#include "wow/edit/rows.hpp"
#include "wow/report/keys.hpp"

namespace lode::wow {
namespace {

/// Tables by their names in lower case.
using Drafts = std::map<std::string, std::shared_ptr<const Draft>>;

Drafts drafts_of(const TableSet& set, const Diagnostics& diagnostics, Strings strings) {
  std::vector<std::shared_ptr<const Draft>> tables(set.tables().size());
  parallel_for(tables.size(), 0, diagnostics, [&](std::size_t i, const Diagnostics& own) {
    const auto reader = set.try_open(set.tables()[i], own);
    if (reader && strings == Strings::checked) reader->check_strings(own);
    if (reader) tables[i] = std::make_shared<const Draft>(reader);
  });
  Drafts by_name;
  for (const auto& table : tables) {
    if (table) by_name[lower(table->name())] = table;
  }
  return by_name;
}

struct StrayKey {
  const Draft* table;
  std::size_t row;
  const Slot* slot;
  std::int64_t value;
  KeyTarget target;
  bool is_past_the_end;

  auto identity() const { return std::tuple(table->name(), slot->field.name, value); }
};

/// Follows every key of some tables.
class KeyCheck {
 public:
  explicit KeyCheck(const Drafts& tables) : tables_(tables) {
    for (const auto& [name, table] : tables) {
      for (const Slot& slot : table->layout().slots()) {
        if (const auto target = target_of(slot, [&](const std::string& each) { return tables.contains(lower(each)); }))
          check_column(*table, slot, *target);
      }
    }
  }

  std::vector<StrayKey> strays;
  std::size_t keys = 0;
  std::set<std::string> absent;

 private:
  /// In ascending order. Null if there is no such table or column.
  const std::vector<std::int64_t>* values_of(const KeyTarget& target) {
    const auto table = tables_.find(lower(target.table));
    const Slot* slot = table != tables_.end() ? table->second->layout().find(target.column) : nullptr;
    if (slot == nullptr || slot->is_text()) return nullptr;
    const auto [found, is_new] = values_.try_emplace(slot);
    for (std::size_t row = 0; is_new && row < table->second->size(); ++row)
      found->second.push_back(key_in(*table->second, row, *slot).value_or(0));
    if (is_new) std::ranges::sort(found->second);
    return &found->second;
  }

  void check_column(const Draft& table, const Slot& slot, const KeyTarget& target) {
    const std::vector<std::int64_t>* values = values_of(target);
    if (values == nullptr) return void(absent.insert(target.table));
    for (std::size_t row = 0; row < table.size(); ++row) {
      const auto value = key_in(table, row, slot);
      if (value) ++keys;
      if (value && !std::ranges::binary_search(*values, *value))
        strays.push_back({&table, row, &slot, *value, target, values->empty() || *value > values->back()});
    }
  }

  const Drafts& tables_;
  std::map<const Slot*, std::vector<std::int64_t>> values_;
};

/// With nothing to compare with, by what is known of the game's own tables.
bool may_be_stock(const StrayKey& stray) {
  if (is_stock_stray(stray.table->name(), stray.slot->field.name, stray.value)) return true;
  const bool is_known = stray.table->heading().version <= Version::wdb2 && is_stock_known(stray.table->name()) &&
                        is_stock_known(stray.target.table);
  return !is_known && !stray.is_past_the_end;
}

/// Those that are neither empty nor as the base has them.
std::vector<std::string> unread_tables(const TableSet& set, const Drafts& read, const TableSet* base) {
  std::vector<std::string> unread;
  for (const std::string& name : set.tables()) {
    if (read.contains(lower(to_text(to_path(name).stem())))) continue;
    const StoredTable stored = set.load(name);
    if (!stored.bytes().empty() && (base == nullptr || !base->has(name, stored.bytes()))) unread.push_back(name);
  }
  return unread;
}

void check_ids_of(const Draft& table, const Draft* base, LintReport& report) {
  const std::vector<std::int64_t> old_repeats = base != nullptr ? repeated_ids(*base) : std::vector<std::int64_t>();
  const auto add = [&](std::string_view rule, std::size_t row, std::string message) {
    report.findings.push_back(
        {rule,
         {table.name(), table.key(row), table.label(row), table.layout().id()->name, table.key(row)},
         "",
         std::move(message)});
  };
  for (const std::int64_t id : repeated_ids(table)) {
    if (!std::ranges::binary_search(old_repeats, id))
      add("repeated-id", table.find(id), "several rows have this id, and only the last counts");
  }
  const auto highest_row = [](const Draft& each) {
    std::size_t highest = 0;
    for (std::size_t row = 0; row < each.size(); ++row) highest = each.key(row) > each.key(highest) ? row : highest;
    return highest;
  };
  if (table.size() == 0 || table.heading().version > Version::wdb2) return;
  const std::size_t row = highest_row(table);
  const bool is_new = base == nullptr || base->size() == 0 || table.key(row) > base->key(highest_row(*base));
  if (std::string problem = problem_of_id(table.key(row)); is_new && !problem.empty())
    add("huge-id", row, std::move(problem));
}

}  // namespace

LintReport lint(const LintRequest& request, const Workspace& workspace) {
  const Reading reading = reading_of(request, workspace);
  const auto below =
      request.base.empty() ? nullptr : std::make_unique<const TableSet>(request.base, reading, workspace);
  TableSet set(request.input, reading, workspace);
  set.rest_on(below.get());
  const auto stock = below ? below->without_mods() : set.without_mods();
  const TableSet* base_set = stock ? stock.get() : below.get();
  const Drafts base = base_set != nullptr ? drafts_of(*base_set, {}, Strings::unchecked) : Drafts();
  const Drafts own = drafts_of(set, workspace.diagnostics(), Strings::checked);
  // A mod holds only the tables that it changes, and may use the rows of a client's other mods.
  Drafts tables = own;
  tables.merge(below && stock ? drafts_of(*below, {}, Strings::unchecked) : Drafts(base));

  const KeyCheck check(tables);
  LintReport report{{},
                    own.size(),
                    check.keys,
                    {check.absent.begin(), check.absent.end()},
                    base_set != nullptr,
                    unread_tables(set, own, base_set)};
  std::set<std::tuple<std::string, std::string, std::int64_t>> old_strays;
  for (const KeyCheck old(base); const StrayKey& stray : old.strays) old_strays.insert(stray.identity());
  for (const StrayKey& stray : check.strays) {
    if (!request.lists_all && !own.contains(lower(stray.table->name())) && !own.contains(lower(stray.target.table)))
      continue;
    const bool is_in_base = base.contains(lower(stray.table->name())) && base.contains(lower(stray.target.table));
    if (!request.lists_all && (is_in_base ? old_strays.contains(stray.identity()) : may_be_stock(stray))) continue;
    report.findings.push_back(
        {"broken-key",
         {stray.table->name(), stray.table->key(stray.row), stray.table->label(stray.row), stray.slot->name,
          stray.value},
         stray.target.table,
         fmt::format("{} has no row with the {} {}", stray.target.table, stray.target.column, stray.value)});
  }
  for (const auto& [name, table] : own) {
    const auto old = request.lists_all ? base.end() : base.find(name);
    if (table->layout().id() != nullptr) check_ids_of(*table, old != base.end() ? old->second.get() : nullptr, report);
  }
  std::ranges::stable_sort(report.findings, {},
                           [](const LintFinding& each) { return std::tie(each.place.table, each.place.key); });
  return report;
}

void write_members(Json& json, const LintReport& report) {
  json.key("findings").objects(report.findings, [&](const LintFinding& each) {
    json.members({{"rule", each.rule},
                  {"table", each.place.table},
                  {"id", each.place.key},
                  {"column", each.place.column},
                  {"value", each.place.value},
                  {"target", each.target, !each.target.empty()},
                  {"message", each.message}});
  });
  json.members({{"tables", report.tables},
                {"keys", report.keys},
                {"absent_targets", report.absent_targets},
                {"has_base", report.has_base},
                {"unread", report.unread}});
}

}  // namespace lode::wow
