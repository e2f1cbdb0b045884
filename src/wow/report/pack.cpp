#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/parallel.hpp"
#include "core/ranges.hpp"
#include "wow/edit/rows.hpp"
#include "wow/report/packing.hpp"
#include "wow/store/save.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

Mod load_mod(const TableSet& source, std::span<const std::string> tables, const Diagnostics& diagnostics) {
  std::vector<std::string> files(tables.size());
  parallel_for(tables.size(), 0, diagnostics, [&](std::size_t i, const Diagnostics& own) {
    const StoredTable stored = source.load(tables[i]);
    if (stored.schema) check_ids(Draft(source.open(stored, tables[i], own)), own);
    // A damaged table stops the client, or the server, as it starts.
    if (!stored.bytes().empty()) read_db2(stored.location, stored.bytes());
    files[i] = stored.bytes();
  });
  Mod mod;
  for (std::size_t i = 0; i < tables.size(); ++i) mod.tables[tables[i]] = std::move(files[i]);
  return mod;
}

void remember(Ledger& ledger, const Mod& mod, const fs::path& text, const Diagnostics& diagnostics) {
  for (const auto* files : {&mod.tables, &mod.others}) {
    for (const auto& [name, bytes] : *files) ledger.share(name, bytes);
  }
  try {
    update_folder({text, false, true}, ledger.files());
  } catch (const Error& error) {
    diagnostics.warn(error.location(),
                     problem_of(error) + "; the next pack may ask before it replaces this one's tables");
  }
}

void check_stronger_archives(const fs::path& data, const std::string& locale, const std::string& patch,
                             std::span<const std::string> tables, const Location& where,
                             const Diagnostics& diagnostics) {
  std::vector<std::string> stronger = load_order(archives_in(data, locale), locale).loaded;
  stronger.erase(
      std::ranges::find_if(stronger, [&](const std::string& each) { return equal_ignoring_case(each, patch); }),
      stronger.end());
  const ArchiveStack above(data, stronger, locale);
  std::map<std::string, std::vector<std::string>> beaten;
  for (const std::string& table : tables) {
    if (const auto holders = above.holders(std::string(kTableFolder) + table); !holders.empty())
      beaten[holders.front().archive].push_back(table);
  }
  for (const auto& [archive, names] : beaten)
    diagnostics.warn(
        where, fmt::format("is beaten by {}, from which the client takes {}; merge the two, or choose a later name",
                           archive, some_of(names)));
}

}  // namespace

void check_patch_name(const fs::path& path, std::span<const std::string> tables, const Reading& reading,
                      const Diagnostics& diagnostics) {
  const Location where{.file = to_text(path)};
  const fs::path folder = fs::absolute(path).lexically_normal().parent_path();
  const std::string file_name = to_text(path.filename()), folder_name = to_text(folder.filename());
  const bool is_in_locale = is_locale_name(folder_name);
  const fs::path data = is_in_locale ? folder.parent_path() : folder;
  const bool is_in_client = equal_ignoring_case(to_text(data.filename()), "Data");
  // Elsewhere it may be bound for either folder.
  const std::string named_locale =
      file_name.size() > 10 && is_locale_name(file_name.substr(6, 4)) ? file_name.substr(6, 4) : "";
  const std::string locale = is_in_locale ? folder_name : is_in_client ? "" : named_locale;
  const std::string patch = locale.empty() ? file_name : locale + '/' + file_name;
  if (load_order({patch}, locale).loaded.empty())
    return diagnostics.warn(
        where,
        fmt::format(
            "the client will not load an archive of this name{}: call it patch-{}X.MPQ, where X is one digit or letter",
            is_in_client ? " from this folder" : "", locale.empty() ? "" : locale + '-'));
  if (!is_in_client) return;
  const Inspection inspection;
  try {
    check_stronger_archives(data, is_in_locale ? locale : choose_locale(data, reading.locale), patch, tables, where,
                            diagnostics);
  } catch (const Error& error) {
    diagnostics.warn(where, std::string("whether another archive beats it is not known: ") + error.what());
  }
}

PackReport pack(const PackRequest& request, const Workspace& workspace) {
  const Destination to = workspace.destination(request.output);
  const bool is_archive = extension_of(to.path) == ".mpq" && !is_folder(to.path);
  if (!is_archive && to.path.has_extension() && !is_folder(to.path))
    throw Error({.file = request.output},
                "expected the name of an archive, which ends in .MPQ, or of a folder, which ends in /");
  if (request.input != kDemo && is_same_place(to.path, to_path(request.input)))
    throw Error({.source = request.output}, "is the input", "name another place");
  const Reading reading = reading_of(request, workspace);
  const TableSet source(request.input, reading, workspace);
  if (request.tables.empty()) source.require_all_named();
  const auto tables = request.tables.empty()
                          ? source.tables()
                          : collect(request.tables, [&](const std::string& name) { return source.require(name); });
  Mod mod = load_mod(source, tables, workspace.diagnostics());
  const std::string folder =
      is_archive ? std::string(kTableFolder) : table_folder_in(to.path, table_folder_for(source));
  // A README beside loose tables is no part of a patch, and a server has no use for models.
  if (folder.empty() != source.folder().empty() && !source.others().empty() && request.tables.empty()) {
    workspace.note(
        fmt::format("left out {}; other files go along only where both have their tables in DBFilesClient, or neither",
                    some_of(source.others())));
  } else if (request.tables.empty()) {
    for (const std::string& path : source.others()) mod.others[path] = source.read_other(path).bytes;
  }

  const fs::path input = to_path(request.input);
  const bool has_ledger = request.input != kDemo && is_folder(input) &&
                          (is_folder(input / kOwnFolder) ||
                           std::ranges::any_of(tables, [&](const std::string& name) { return source.is_text(name); }));
  Ledger ledger = has_ledger ? Ledger(input, to.path) : Ledger();
  if (is_archive) {
    save_archive(to, mod, ledger);
    check_patch_name(to.path, tables, reading, workspace.diagnostics());
  } else {
    save_folder(to, mod, folder, ledger);
  }
  if (has_ledger) remember(ledger, mod, input, workspace.diagnostics());
  return {request.output, mod.tables.size(), mod.others.size()};
}

}  // namespace lode::wow
