#include "wow/store/table_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/leftovers.hpp"
#include "core/platform.hpp"
#include "core/suggest.hpp"
#include "core/working_folder.hpp"
#include "wow/client/install.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/matching.hpp"
#include "wow/edit/text_form.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kSignatureBytes = 16;

/// The tables that the definitions know.
std::vector<std::string> defined_tables(const fs::path& dbd) {
  std::vector<std::string> names;
  for (const std::string& entry : folder_entries(definitions_in(dbd))) {
    if (!ends_ignoring_case(entry, ".dbd")) continue;
    for (const char* extension : {".dbc", ".db2"}) names.push_back(entry.substr(0, entry.size() - 4) + extension);
  }
  return names;
}

std::shared_ptr<const MappedFile> mapped(const fs::path& path) {
  // It may be about to be replaced.
  return platform::kCanReplaceOpenFiles ? std::make_shared<const MappedFile>(path)
                                        : std::make_shared<const MappedFile>(read_file(path).bytes);
}

std::shared_ptr<const TableReader> with_schema(const StoredTable& stored, const Schema& schema,
                                               const Diagnostics& diagnostics) {
  const auto check_shape = [&](const Db2& db2) {
    if (!db2.is_flat() || db2.record_size != schema.stored_bytes()) throw Error(db2.file, "has other columns");
    return schema;
  };
  return std::make_shared<const TableReader>(check_shape, stored.location, stored.file, diagnostics);
}

}  // namespace

std::string table_in(std::string_view file_name) {
  if (ends_ignoring_case(file_name, kTextExtension)) file_name.remove_suffix(kTextExtension.size());
  return std::string(is_table_name(file_name) ? file_name : "");
}

StoredTable table_from_text(File text, const std::optional<File>& original) {
  const Draft table = read_text(std::move(text));
  const auto stored_as = [&](const Draft& draft) {
    return StoredTable{table.location(), std::make_shared<const MappedFile>(table_bytes(draft)),
                       table.layout().schema()};
  };
  if (!original) return stored_as(table);
  check_checked_out(*original);
  const StoredTable old{original->location(), std::make_shared<const MappedFile>(original->bytes)};
  // Somebody may have changed the columns or the header since.
  const Db2 shape = read_db2(old.location, old.bytes());
  if (!shape.is_flat() || shape.record_size != table.layout().record_size()) return stored_as(table);
  Draft draft(with_schema(old, table.layout().schema(), {}));
  return draft.heading() == table.heading() ? stored_as(revised(std::move(draft), table)) : stored_as(table);
}

TableSet::TableSet(const std::string& path, Reading reading, const Workspace& workspace, const std::string& real_path)
    : reading_(std::move(reading)), name_(path) {
  if (path == kDemo) {
    source_ = workspace.sample("wow/tables", path);
    list(source_->list());
  } else if (is_folder(to_path(path))) {
    open_folder_or_client(to_path(path), workspace);
  } else {
    open_file(to_path(path), to_path(real_path.empty() ? path : real_path));
  }
  if (!electorate_)
    electorate_.emplace([this] { return tables_; }, [this](const std::string& table) { return load(table).file; });
}

TableSet::TableSet(std::shared_ptr<const Source> source, Reading reading)
    : reading_(std::move(reading)),
      form_(Form::client),
      name_(source->name()),
      folder_(kTableFolder),
      source_(std::move(source)) {
  list(source_->list());
  electorate_.emplace([this] { return tables_; }, [this](const std::string& table) { return load(table).file; });
}

void TableSet::open_file(const fs::path& path, const fs::path& real_path) {
  // A pipe can be read only once, and is no archive.
  if (is_file(path) && (read_head(path, kSignatureBytes).starts_with("MPQ") ||
                        (extension_of(real_path) == ".mpq" && fs::file_size(path) > 0))) {
    form_ = Form::archive;
    folder_ = kTableFolder;
    source_ = open_archive(path, defined_tables(reading_.definition.dbd));
    return list(source_->list());
  }
  form_ = extension_of(real_path) == ".mpq" ? Form::archive : Form::file;
  if (form_ == Form::archive) return void(read_file(path));  // Git names an empty file for a side that lacks it.
  root_ = real_path.has_parent_path() ? real_path.parent_path() : ".";
  const std::string file_name = to_text(real_path.filename()), table = table_in(file_name);
  add_table(table.empty() ? file_name : table, to_text(path));
  electorate_.emplace(root_);
}

void TableSet::open_folder_or_client(const fs::path& path, const Workspace& workspace) {
  root_ = path;
  finish_update(root_);
  if (const auto build = find_install(path)) {
    source_ = std::make_shared<Install>(*build, reading_.locale, read_table_ids(reading_.definition.dbd));
    if (!reading_.definition.build) reading_.definition.build = parse_build(build->version);
  } else if (const auto data = find_data_folder(path)) {
    const std::string locale = choose_locale(*data, reading_.locale);
    source_ = std::make_shared<ArchiveStack>(*data, load_order(archives_in(*data, locale), locale).loaded, locale,
                                             defined_tables(reading_.definition.dbd));
  }
  if (source_) {
    form_ = Form::client;
    folder_ = kTableFolder;
    list(source_->list());
  } else if (const auto inner = find_entry(path, "DBFilesClient")) {
    folder_ = to_text(inner->filename()) + '/';
    const WorkingFiles files = list_working_files(path, path);
    list(files.members);
    if (std::ranges::any_of(others_, [](const std::string& each) {
          return each.find('/') == std::string::npos && is_table_name(each);
        }))
      workspace.diagnostics().warn({.source = name_},
                                   "has tables beside " + folder_ + " too, and only those in it are read");
    for (const auto* links : {&files.outside_links, &files.linked_folders}) {
      if (!links->empty())
        workspace.diagnostics().warn({.source = name_}, "has links that are not followed: " + some_of(*links));
    }
  } else {
    std::vector<Member> files;
    for (const std::string& entry : folder_entries(path)) {
      const fs::path file = path / to_path(entry);
      if (!is_leftover(entry) && is_file(file) && (!table_in(entry).empty() || !platform::is_link(file)))
        files.push_back({entry});
    }
    list(files);
  }
  if (tables_.empty() && (folder_.empty() || form_ == Form::client))
    throw Error({.source = name_}, "has no tables",
                "name a folder of .dbc or .db2 files, a patch archive, or a client's folder");
}

void TableSet::list(std::span<const Member> members) {
  for (const Member& member : members) {
    const std::string_view rest = std::string_view(member.path).substr(std::min(folder_.size(), member.path.size()));
    const std::string table =
        starts_ignoring_case(member.path, folder_) && rest.find('/') == std::string_view::npos ? table_in(rest) : "";
    if (!member.named) {
      ++unnamed_;
    } else if (!table.empty()) {
      add_table(table, member.path);
    } else if (!mpq::is_bookkeeping(member.path)) {
      others_.push_back(member.path);
    }
  }
}

void TableSet::add_table(const std::string& table, const std::string& path) {
  const auto [other, is_new] = paths_.try_emplace(table, path);
  if (!is_new)
    throw Error({.source = name_}, fmt::format("has one table twice, as {} and as {}", other->second, path),
                "move one of them away");
  tables_.push_back(table);
}

std::optional<std::string> TableSet::find(std::string_view table) const {
  for (const char* extension : {"", ".db2", ".dbc"}) {
    if (const auto found = paths_.find(std::string(table) + extension); found != paths_.end()) return found->first;
  }
  return std::nullopt;
}

std::string TableSet::require(std::string_view table) const {
  if (auto found = find(table)) return *std::move(found);
  Suggestions nearest(table);
  for (const std::string& each : tables_) nearest.consider(to_text(to_path(each).stem()));
  throw Error({.source = name_}, fmt::format("has no table {}", table), nearest.hint());
}

bool TableSet::has(std::string_view table, std::string_view bytes) const {
  const auto name = find(table);
  return name && load(*name).bytes() == bytes;
}

bool TableSet::is_text(const std::string& table) const {
  const std::string& path = paths_.at(table);
  return form_ == Form::file ? is_file(to_path(path)) && is_table_text(read_head(to_path(path), kSignatureBytes))
                             : ends_ignoring_case(path, kTextExtension);
}

fs::path TableSet::file_of(const std::string& table) const {
  const fs::path path = to_path(paths_.at(table));
  return form_ == Form::file ? path : root_ / path;
}

std::optional<File> TableSet::original_of(const std::string& table) const {
  const fs::path path = root_ / to_path(folder_ + std::string(kOriginalsFolder) + table);
  return !source_ && is_file(path) ? std::optional(read_file(path)) : std::nullopt;
}

File TableSet::read_other(const std::string& path) const {
  File file =
      source_ ? source_->read(path).value() : read_file(form_ == Form::file ? to_path(path) : root_ / to_path(path));
  if (!source_ && is_lfs_pointer(file.bytes)) check_checked_out(file);
  return file;
}

void TableSet::require_all_named() const {
  if (unnamed_ > 0)
    throw Error({.source = name_},
                fmt::format("has lost the names of {}, which would be left out", counted(unnamed_, "member")),
                "take the tables out with lode extract, and work on that folder");
}

StoredTable TableSet::load(const std::string& table) const {
  const std::string& path = paths_.at(table);
  if (is_text(table)) return table_from_text(read_other(path), original_of(table));
  if (source_) {
    File file = read_other(path);
    return {file.location(), std::make_shared<const MappedFile>(std::move(file.bytes))};
  }
  const fs::path on_disk = file_of(table);
  StoredTable stored{{.file = to_text(on_disk)}, mapped(on_disk)};
  if (is_lfs_pointer(stored.bytes())) check_checked_out({"", stored.location.file, std::string(stored.bytes())});
  return stored;
}

std::shared_ptr<const TableReader> TableSet::open(const StoredTable& stored, const std::string& table,
                                                  const Diagnostics& diagnostics, const Draft* like) const {
  if (stored.schema) return with_schema(stored, *stored.schema, diagnostics);
  const Db2 shape = read_db2(stored.location, stored.bytes());
  const bool is_alike = like != nullptr && shape.is_flat() && shape.field_count == like->heading().field_count &&
                        shape.record_size == like->layout().record_size();
  DefinitionChoice choice = reading_.definition;
  // A hash in the table itself says more than the name of its file.
  if (choice.table.empty() && shape.table_hash == 0 && !shape.is_path_table())
    choice.table = to_text(to_path(table).stem());
  try {
    auto reader = std::make_shared<const TableReader>(stored.location, stored.file, choice, diagnostics, &*electorate_);
    if (reader->schema().has_types || !is_alike) return reader;
  } catch (const OptionError&) {
    if (!is_alike && base_ == nullptr) throw;
    if (!is_alike) return base_->open(stored, table, diagnostics);
  }
  return with_schema(stored, like->layout().schema(), diagnostics);
}

std::unique_ptr<const TableSet> TableSet::without_mods() const {
  if (stack() == nullptr) return nullptr;
  const fs::path data = to_path(source_->name());
  const std::string locale = choose_locale(data, reading_.locale);
  return std::make_unique<const TableSet>(std::make_shared<ArchiveStack>(data, stock_archives(data, locale), locale,
                                                                         defined_tables(reading_.definition.dbd)),
                                          reading_);
}

std::unique_ptr<const TableSet> open_base(const std::string& path, const Reading& reading, const Workspace& workspace,
                                          const std::string& real_path) {
  auto whole = std::make_unique<const TableSet>(path, reading, workspace, real_path);
  return whole->stack() != nullptr ? whole->without_mods() : std::move(whole);
}

std::shared_ptr<const TableReader> TableSet::try_open(const std::string& table, const Diagnostics& diagnostics) const {
  const StoredTable stored = load(table);
  if (stored.bytes().empty()) return nullptr;
  if (!stored.schema && reading_.definition.dbd.empty())
    throw OptionError(stored.location, "holds no names or types of its columns", "name the definitions", "dbd");
  try {
    return open(stored, table, diagnostics);
  } catch (const Error& error) {
    diagnostics.warn(stored.location,
                     std::string("cannot be read by its columns: ") +
                         (error.location().file == stored.location.file ? problem_of(error) : error.what()));
    return nullptr;
  }
}

}  // namespace lode::wow
