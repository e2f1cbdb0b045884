// An export is made in a copy of the target, which keeps all that is not lode's, and the copy is renamed over it.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/parallel.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "output/sqlite.hpp"
#include "output/sqlite_ledger.hpp"

namespace lode::output {
namespace fs = std::filesystem;
namespace {

/// How long to wait for another program's transaction.
constexpr int kBusyMilliseconds = 1000;

/// SQLite pairs a log with a database by name alone, so one that outlived its own would be played into the new one.
constexpr std::array kLogSuffixes{"-wal", "-journal"};

fs::path beside_target(const PendingFile& file, const char* suffix) { return fs::path(file.target()) += suffix; }

bool is_filled(const fs::path& path) {
  std::error_code error;
  return fs::file_size(path, error) > 0 && !error;
}

void refuse_unless_forced(const PendingFile& file, const std::string& problem, const std::string& hint) {
  if (!file.is_forced()) throw Refusal(file.location(), problem, hint);
}

/// The target, with what its log held taken in, and locked against other writers until it is closed.
std::optional<SqlDatabase> open_target(const PendingFile& file) {
  if (is_filled(file.target())) {
    SqlDatabase database(to_text(fs::absolute(file.target())), file.location());
    sqlite3_busy_timeout(database.handle(), kBusyMilliseconds);
    // In this mode a lock outlasts its transaction, and a write-ahead log opens only if nobody else is using it.
    if (database.try_run("PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; ROLLBACK;"
                         "SELECT count(*) FROM sqlite_master; PRAGMA wal_checkpoint(TRUNCATE)"))
      return database;
    const int status = sqlite3_errcode(database.handle());
    if (status == SQLITE_BUSY)
      throw Error(file.location(), "is in use by another program", "close the database there, and try again");
    if (status != SQLITE_NOTADB && status != SQLITE_CORRUPT) database.fail();
    refuse_unless_forced(file, fmt::format("its tables cannot be kept: {}", sqlite3_errmsg(database.handle())),
                         "write elsewhere");
  }
  for (const char* suffix : kLogSuffixes) {
    if (const fs::path log = beside_target(file, suffix); is_filled(log))
      refuse_unless_forced(
          file, fmt::format("{} may hold changes to a database that has been moved", to_text(log.filename())),
          "move it along with that database, or write elsewhere");
  }
  return std::nullopt;
}

void remove_logs(const PendingFile& file) {
  for (const char* suffix : {kLogSuffixes[0], kLogSuffixes[1], "-shm"}) {
    std::error_code error;
    fs::remove(beside_target(file, suffix), error);
    if (error) throw Error({.file = to_text(beside_target(file, suffix))}, "cannot be removed: " + error.message());
  }
}

class DatabaseExport {
 public:
  /// `old` is null if there is no database yet.
  DatabaseExport(PendingFile& file, const SqlDatabase* old, std::span<const Table> tables)
      : file_(file), old_(old), tables_(tables), new_(to_text(fs::absolute(file.hand_over())), file.location()) {
    for (const Table& table : tables) replaced_[table.name] = true;
    replaced_[ledger_table({}).name] = true;
    if (old == nullptr) return;
    schema_ = read_schema(*old);
    ledger_ = read_ledger(*old, schema_);
  }

  void write() {
    new_.run(kNoJournal);
    new_.run(fmt::format("PRAGMA threads = {}", usable_threads(0)));  // They sort for an index.
    const bool is_wal = old_ != nullptr && old_->value("PRAGMA journal_mode") == "wal";
    if (has_more_to_keep()) copy_what_is_kept();
    const Ledger before = ledger_;
    for (const Table& table : tables_) {
      add(table);
      ledger_[lower(table.name)] = table_digest(new_, table.name, table_definition(table));
    }
    add(ledger_table(ledger_));
    if (!file_.is_forced()) check_nothing_is_lost(before);
    restore_indexes_and_triggers();
    if (is_wal) new_.run("PRAGMA journal_mode = WAL");
  }

 private:
  /// A failed write is thrown away whole.
  static constexpr const char* kNoJournal = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";

  /// Triggers have names apart from the rest.
  bool is_in_the_way(const SchemaEntry& entry) const {
    return entry.type != "trigger" && replaced_.contains(entry.name);
  }
  /// Whether it would only go because its table does.
  bool is_attached(const SchemaEntry& entry) const {
    return replaced_.contains(entry.table) && !is_in_the_way(entry) && !entry.is_key_index();
  }

  bool has_more_to_keep() const {
    const auto is_kept = [&](const SchemaEntry& entry) { return !replaced_.contains(entry.table); };
    return old_ != nullptr && (std::ranges::any_of(schema_, is_kept) || old_->value("PRAGMA user_version") != "0" ||
                               old_->value("PRAGMA application_id") != "0");
  }

  void copy_what_is_kept() const {
    sqlite3_backup* copy = sqlite3_backup_init(new_.handle(), "main", old_->handle(), "main");
    if (copy == nullptr) new_.fail();
    const int status = sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    if (status != SQLITE_DONE)
      throw Error(file_.location(), fmt::format("cannot be copied: {}", sqlite3_errstr(status)));
    // The copy has the old one's kind of journal, once it is read. Dropped rows must not linger in its free pages.
    new_.run("SELECT count(*) FROM sqlite_master; PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON");
    new_.run(kNoJournal);
    for (const SchemaEntry& entry : schema_) {
      if (is_in_the_way(entry)) new_.run(fmt::format("DROP {} IF EXISTS {}", entry.type, sql_name(entry.name)));
    }
  }

  void add(const Table& table) const {
    new_.create(table);
    new_.fill(table);
    const auto has_the_name = [&, name = key_index_name(table.name)](const SchemaEntry& entry) {
      return equal_ignoring_case(entry.name, name) && !entry.is_key_index();
    };
    if (std::ranges::none_of(schema_, has_the_name)) new_.index(table);
  }

  /// A table may go if it is as lode wrote it, or as it is now written again.
  void check_nothing_is_lost(const Ledger& before) const {
    std::vector<std::string> losses;
    for (const SchemaEntry& entry : schema_) {
      if (!is_in_the_way(entry) || entry.sql == table_definition(ledger_table({}))) continue;
      const std::string name = lower(entry.name);
      const std::string digest = entry.type == "table" ? table_digest(*old_, entry.name, entry.sql) : "";
      const auto is_in = [&](const Ledger& ledger) { return ledger.contains(name) && ledger.at(name) == digest; };
      if (is_in(before) || is_in(ledger_)) continue;
      losses.push_back(
          fmt::format("the {} '{}' {}", entry.type, entry.name,
                      before.contains(name) ? "has changed since lode wrote it" : "is not known to be lode's"));
    }
    if (!losses.empty())
      throw Refusal(file_.location(), "has work that would be lost: " + some_of(losses),
                    "rename what you want to keep, or write elsewhere");
  }

  /// They come after the rows, so that no trigger fires.
  void restore_indexes_and_triggers() const {
    new_.run("PRAGMA journal_mode = MEMORY");  // One may fail halfway.
    for (const SchemaEntry& entry : schema_) {
      if (!is_attached(entry)) continue;
      try {
        new_.step(new_.prepare(entry.sql));
      } catch (const Error&) {
        const int status = sqlite3_errcode(new_.handle());
        if (status != SQLITE_ERROR && status != SQLITE_CONSTRAINT) throw;
        refuse_unless_forced(file_,
                             fmt::format("its {} '{}' does not fit the new table '{}': {}", entry.type, entry.name,
                                         entry.table, sqlite3_errmsg(new_.handle())),
                             "drop it, or write elsewhere");
      }
    }
  }

  const PendingFile& file_;
  const SqlDatabase* old_;
  std::span<const Table> tables_;
  SqlDatabase new_;
  NameMap<bool> replaced_;
  std::vector<SchemaEntry> schema_;
  Ledger ledger_;
};

}  // namespace

void commit_sqlite(PendingFile& file, std::span<const Table> tables) {
  std::optional<SqlDatabase> old = open_target(file);
  DatabaseExport(file, old ? &*old : nullptr, tables).write();
  // Its lock stays until after the rename, so that nobody commits to the old file unseen. Windows sees to that itself.
  if (!platform::kCanReplaceOpenFiles) old.reset();
  remove_logs(file);
  file.commit();
}

}  // namespace lode::output
