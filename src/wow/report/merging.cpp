#include "wow/report/merging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/text_form.hpp"
#include "wow/report/packing.hpp"
#include "wow/store/save.hpp"

namespace lode::wow {
namespace {

using Sets = Sides<const TableSet*>;

/// One table in each of the three sets.
class Versions {
 public:
  Versions(const Sets& sets, const std::string& table) : sets_(sets) {
    names_ = sets.map([&](const TableSet* set) {
      return set->form() == TableSet::Form::file ? set->tables().front() : set->find(table).value_or("");
    });
    for (std::size_t i = 0; i < 3; ++i) {
      if (const std::string& name = *names_.all()[i]; !name.empty()) *stored_.all()[i] = (*sets.all()[i])->load(name);
    }
  }

  /// A side that lacks the table has the base's.
  Sides<std::string_view> bytes() const {
    const std::string_view base = stored_.base ? stored_.base->bytes() : "";
    return stored_.map([&](const std::optional<StoredTable>& each) { return each ? each->bytes() : base; });
  }

  /// The first whose columns can be told gives them to the others. One with no bytes has no rows.
  std::vector<Draft> drafts(const Diagnostics& diagnostics) const {
    std::optional<Draft> first;
    for (std::size_t i = 0; i < 3 && !first; ++i) {
      try {
        first = open(i, nullptr, diagnostics);
      } catch (const OptionError&) {
        if (i == 2) throw;
      }
    }
    if (!first) first = open(bytes().base.empty() ? 1 : 0, nullptr, diagnostics);
    if (!first) throw Error({.source = sets_.ours->name()}, "is empty, and so are the others");
    std::vector<Draft> all;
    for (std::size_t i = 0; i < 3; ++i) {
      const Draft& table = all.emplace_back(
          *stored_.all()[i] || i == 0 ? open(i, &*first, diagnostics).value_or(first->without_rows()) : all.front());
      check_writable(table);
      if (!table.layout().is_like(first->layout()))
        throw Error(table.location(),
                    fmt::format("has other columns than {}, so the two cannot be merged", to_string(first->location())),
                    "are they of one client?");
    }
    return all;
  }

  bool has_base() const { return stored_.base.has_value(); }
  bool is_text() const {
    return names_.ours.empty() ? sets_.theirs->is_text(names_.theirs) : sets_.ours->is_text(names_.ours);
  }

 private:
  std::optional<Draft> open(std::size_t side, const Draft* like, const Diagnostics& diagnostics) const {
    const std::optional<StoredTable>& stored = *stored_.all()[side];
    if (!stored || stored->bytes().empty()) return std::nullopt;
    return Draft((*sets_.all()[side])->open(*stored, *names_.all()[side], diagnostics, like));
  }

  Sets sets_;
  Sides<std::string> names_;
  Sides<std::optional<StoredTable>> stored_;
};

struct MergedTable {
  std::string file_name, bytes;
  bool is_combined = false;
  MergeFindings findings{};
};

MergedTable merge_one(const Sets& sets, const std::string& name, bool keeps_text, const Diagnostics& diagnostics) {
  const Versions versions(sets, name);
  const bool as_text = keeps_text && versions.is_text();
  MergedTable merged{name + std::string(as_text ? kTextExtension : ""), {}, versions.bytes().clash()};
  if (!merged.is_combined && !as_text) {
    merged.bytes = versions.bytes().newer();
    return merged;
  }
  if (merged.is_combined && !versions.has_base())
    diagnostics.warn({.source = sets.base->name()},
                     fmt::format("has no {}, so every row of that counts as added on both sides", name));
  try {
    const std::vector<Draft> drafts = versions.drafts(diagnostics);
    const Draft table = merge_tables(drafts[0], drafts[1], drafts[2], merged.findings);
    merged.bytes = gathered([&](Writer& out) { as_text ? write_text(out, table) : write_table(out, table); });
  } catch (const OptionError& error) {
    if (error.option() == "dbd") throw;
    merged.findings.conflicts.push_back(
        {to_text(to_path(name).stem()),
         fmt::format("{}, and its columns are not known: {}", kChangedOnBothSides, error.what())});
    merged.bytes = versions.bytes().ours;
  }
  return merged;
}

/// Models, textures and the like go as wholes. What lies beside loose tables, such as a README, is no part of a mod.
void merge_others(const Sets& sets, Mod& mod, MergeReport& report) {
  const auto paths = sets.map([](const TableSet* set) {
    NameMap<std::string> by_key;
    for (const std::string& path : set->folder().empty() ? std::vector<std::string>() : set->others())
      by_key[path] = path;
    return by_key;
  });
  for (const auto& [key, path] : paths.ours) mod.others[path] = sets.ours->read_other(path).bytes;
  for (const std::string& path : sets.theirs->folder().empty() ? std::vector<std::string>() : sets.theirs->others()) {
    std::string theirs = sets.theirs->read_other(path).bytes;
    const auto ours = paths.ours.find(path), base = paths.base.find(path);
    const auto is_as_in_base = [&](const std::string& bytes) {
      return base != paths.base.end() && sets.base->read_other(base->second).bytes == bytes;
    };
    if (ours == paths.ours.end() || is_as_in_base(mod.others[ours->second])) {
      mod.others[ours == paths.ours.end() ? path : ours->second] = std::move(theirs);
    } else if (theirs != mod.others[ours->second] && !is_as_in_base(theirs)) {
      report.conflicts.push_back({path, kChangedOnBothSides});
    }
  }
}

MergeReport merge_files(const Sets& sets, const Destination& to, bool is_for_git, const Diagnostics& diagnostics) {
  const TableSet& named = sets.ours->form() == TableSet::Form::file ? *sets.ours : *sets.theirs;
  const Versions versions(sets, named.tables().front());
  const bool as_text = is_for_git || to.is_next_version ? versions.is_text() : names_table_text(to.path);
  const std::vector<Draft> drafts = versions.drafts(diagnostics);
  MergeReport report{{}, {drafts[1].name()}};
  if (versions.bytes().clash()) report.combined = report.tables;
  const bool is_theirs = versions.bytes().ours == versions.bytes().base;
  save_table(to, as_text, is_theirs ? drafts[2] : merge_tables(drafts[0], drafts[1], drafts[2], report), drafts[0]);
  return report;
}

}  // namespace

MergeReport merge_mods(const MergeRequest& request, const Workspace& workspace) {
  Destination to = workspace.destination(request.output);
  to.is_next_version = request.ours != kDemo && is_same_place(to.path, to_path(request.ours));
  const auto lock = to.is_next_version ? workspace.lock(to.path) : nullptr;
  const Reading reading = reading_of(request, workspace);
  const auto base_set = open_base(request.base, reading, workspace, request.name);
  const TableSet& base = *base_set;
  const TableSet ours(request.ours, reading, workspace, request.name),
      theirs(request.theirs, reading, workspace, request.name);
  const Sets sets{&base, &ours, &theirs};
  for (const std::string& path : {request.base, request.ours, request.theirs}) {
    if (path != kDemo && !std::filesystem::exists(to_path(path)))
      throw Error({.file = path}, "there is no such file or folder");
  }
  if ((ours.form() == TableSet::Form::file) != (theirs.form() == TableSet::Form::file) ||
      (base.form() == TableSet::Form::file && ours.form() != base.form()))
    throw Error("expected both sides to be single tables, or else all three to be folders, archives or clients");
  if (ours.form() == TableSet::Form::file) return merge_files(sets, to, !request.name.empty(), workspace.diagnostics());
  if (to.is_next_version && ours.form() == TableSet::Form::client)
    throw Error({.source = request.ours}, "is a client, which is not changed in place",
                "name a patch archive to write");
  const bool is_archive = to.is_next_version ? ours.form() == TableSet::Form::archive
                                             : extension_of(to.path) == ".mpq" && !is_folder(to.path);
  if (!is_archive && to.path.has_extension() && !is_folder(to.path))
    throw Error({.file = request.output},
                "expected the name of an archive, which ends in .MPQ, or of a folder, which ends in /");

  std::vector<std::string> names = ours.tables();
  std::ranges::copy_if(theirs.tables(), std::back_inserter(names),
                       [&](const std::string& name) { return !ours.find(name); });
  std::vector<MergedTable> merged(names.size());
  parallel_for(names.size(), 0, workspace.diagnostics(), [&](std::size_t i, const Diagnostics& diagnostics) {
    merged[i] = merge_one(sets, names[i], !is_archive, diagnostics);
  });
  MergeReport report;
  Mod mod;
  for (std::size_t i = 0; i < names.size(); ++i) {
    report.tables.push_back(to_text(to_path(names[i]).stem()));
    if (merged[i].is_combined) report.combined.push_back(report.tables.back());
    std::ranges::move(merged[i].findings.conflicts, std::back_inserter(report.conflicts));
    std::ranges::move(merged[i].findings.shared_ids, std::back_inserter(report.shared_ids));
    mod.tables[merged[i].file_name] = std::move(merged[i].bytes);
  }
  for (const TableSet* side : {&ours, &theirs}) side->require_all_named();
  merge_others(sets, mod, report);
  if (!is_archive) {
    save_folder(to, mod,
                to.is_next_version ? ours.folder() : table_folder_in(to.path, mod.others.empty() ? "" : kTableFolder),
                {});
    return report;
  }
  save_archive(to, mod, {});
  if (request.name.empty()) check_patch_name(to.path, names, reading, workspace.diagnostics());
  return report;
}

GitSetupReport set_up_git(const GitSetupRequest& request) {
  return install_git_drivers(request,
                             {"wow", "lode-wow", "World of Warcraft tables",
                              "*.[dD][bB][cC2] patch*.[mM][pP][qQ] Patch*.[mM][pP][qQ]", "*.[dD][bB][cC2].txt"});
}

void write_members(Json& json, const MergeReport& report) {
  json.members({{"tables", report.tables},
                {"combined", report.combined},
                {"conflicts", report.conflicts},
                {"both_added", report.shared_ids}});
}

}  // namespace lode::wow
