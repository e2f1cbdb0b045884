#include "wow/report/why.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"

namespace lode::wow {
namespace {

using Role = Supplier::Role;
using Holding = ArchiveStack::Holding;

class Explanation {
 public:
  Explanation(const WhyRequest& request, const Workspace& workspace)
      : request_(request),
        diagnostics_(workspace.diagnostics()),
        reading_(reading_of(request, workspace)),
        set_(request.client, reading_, workspace) {}

  WhyReport make() && {
    name_ =
        set_.find(request_.table).value_or(is_table_name(request_.table) ? request_.table : request_.table + ".dbc");
    report_ = {to_text(to_path(name_).stem()), request_.id};
    if (set_.find(name_)) used_ = set_.draft(name_, diagnostics_);
    if (set_.stack() != nullptr) {
      add_loaded(*set_.stack());
      add_ignored();
    } else if (used_) {
      describe(report_.archives.emplace_back(Supplier{to_string(used_->location()), Role::supplies}), *used_);
    }
    if (report_.archives.empty()) set_.require(request_.table);
    if (request_.id && std::ranges::none_of(report_.archives, &Supplier::has_row))
      throw Error({.source = request_.client}, fmt::format("has no row {} in any version of {}", *request_.id, name_));
    return std::move(report_);
  }

 private:
  std::string path() const { return std::string(kTableFolder) + name_; }

  void describe(Supplier& supplier, const Draft& table) const {
    supplier.rows = table.size();
    if (used_) {
      const std::vector<RowChange> rows = diff_tables(table, *used_).rows;
      supplier.lost_rows =
          rows.size() - static_cast<std::size_t>(std::ranges::count(rows, ChangeKind::added, &RowChange::kind));
    }
    const std::size_t row = request_.id ? table.find(*request_.id) : kNoRow;
    supplier.has_row = row != kNoRow;
    if (!supplier.has_row) return;
    supplier.label = table.label(row);
    if (const std::size_t used = used_ ? used_->find(*request_.id) : kNoRow; used != kNoRow)
      supplier.cells = diff_row(table, row, *used_, used);
  }

  void add(const ArchiveStack& stack, const ArchiveStack::Holder& holder, Role role) {
    Supplier& supplier =
        report_.archives.emplace_back(Supplier{holder.archive, role, holder.holding == Holding::delta});
    if (holder.holding == Holding::deletion) return;
    try {
      File file = stack.read_from(path(), holder.layer).value();
      const StoredTable stored{file.location(), std::make_shared<const MappedFile>(std::move(file.bytes))};
      describe(supplier, Draft(set_.open(stored, name_, {}, used_ ? &*used_ : nullptr)));
    } catch (const Error& error) {
      supplier.problem = error.what();  // The client never reads it.
    }
  }

  void add_loaded(const ArchiveStack& stack) {
    const std::vector<ArchiveStack::Holder> holders = stack.holders(path());
    Role role = Role::supplies;
    for (const ArchiveStack::Holder& holder : holders) {
      add(stack, holder, holder.holding == Holding::deletion ? Role::deletes : role);
      role = holder.holding == Holding::delta && role != Role::hidden ? Role::changed_by_delta : Role::hidden;
    }
    const auto is_locale_patch = [](const ArchiveStack::Holder& holder) {
      return holder.archive.find('/') == 4 && is_numbered_patch(holder.archive.substr(5), holder.archive.substr(0, 4));
    };
    if (const auto other = std::ranges::find_if(holders, is_locale_patch);
        other != holders.end() && other != holders.begin())
      diagnostics_.warn({.source = request_.client},
                        fmt::format("the client takes {} from {}, but tools that put a language's patches on top, such "
                                    "as a server's extractor, take it from {}",
                                    name_, holders.front().archive, other->archive));
  }

  void add_ignored() {
    const std::filesystem::path data = find_data_folder(to_path(request_.client)).value();
    const std::string locale = choose_locale(data, reading_.locale);
    for (const std::string& archive : load_order(archives_in(data, locale), locale).ignored) {
      try {
        const ArchiveStack alone(data, {&archive, 1}, locale);
        for (const ArchiveStack::Holder& holder : alone.holders(path())) add(alone, holder, Role::not_loaded);
      } catch (const Error& error) {
        diagnostics_.warn({}, error.what());
      }
    }
  }

  const WhyRequest& request_;
  const Diagnostics& diagnostics_;
  Reading reading_;
  TableSet set_;
  std::string name_;
  std::optional<Draft> used_;
  WhyReport report_;
};

}  // namespace

WhyReport explain_table(const WhyRequest& request, const Workspace& workspace) {
  return Explanation(request, workspace).make();
}

std::string_view to_string(Role role) {
  return std::to_array<std::string_view>({"supplies", "patched", "hidden", "deletes", "not loaded"})
      .at(static_cast<std::size_t>(role));
}

void write_members(Json& json, const WhyReport& report) {
  json.members({{"table", report.table}, {"id", report.id}});
  json.key("archives")
      .objects(
          report.archives,
          [&](const Supplier& each) {
            json.members({{"archive", each.archive},
                          {"role", each.role},
                          {"delta", each.is_delta},
                          {"problem", each.problem, !each.problem.empty()},
                          {"rows", each.rows},
                          {"lost_rows", each.lost_rows},
                          {"has_row", each.has_row, report.id.has_value()}});
            json.key("differences").objects(each.cells, [&](const CellChange& cell) {
              json.members({{"column", cell.column}});
              write_cell(json.key("here"), cell.old);
              write_cell(json.key("client"), cell.fresh);
            });
          },
          JsonLayout::indented);
}

}  // namespace lode::wow
