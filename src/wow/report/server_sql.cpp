#include "wow/report/server_sql.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/unicode.hpp"
#include "wow/edit/matching.hpp"

namespace lode::wow {
namespace {

constexpr const char* kServerSqlHeading = "-- Client tables for AzerothCore's world database, written by lode.";
constexpr std::size_t kRowsInAStatement = 200;

/// The places of spell_dbc's columns that have a sign, each from the first to the last.
constexpr auto kSignedSpellColumns = std::to_array<std::pair<std::size_t, std::size_t>>(
    {{0, 0}, {13, 13}, {15, 15}, {41, 41}, {52, 70}, {74, 76}, {80, 82}, {110, 115}, {224, 224}, {228, 228}});

/// The server reads the same bits either way, but its columns refuse a number of the other sign. They follow no
/// definition.
bool is_signed_on_server(const std::string& table, const Slot& slot, std::size_t place) {
  if (slot.field.bits == 8 || slot.is_mask() || table == "creaturedisplayinfoextra") return false;
  if (table == "spell")
    return std::ranges::any_of(kSignedSpellColumns,
                               [&](const auto& run) { return place >= run.first && place <= run.second; });
  if (table == "namesprofanity" || table == "namesreserved") return false;
  return table != "spelldifficulty" || place != 4;
}

std::string backquoted(std::string_view name) { return '`' + replace_all(valid_utf8(name), "`", "``") + '`'; }

std::string mysql_text(std::string_view text) {
  constexpr std::string_view kSpecial = "\\'\n\r\x1A", kLetters = "\\'nrZ";
  std::string literal = "'";
  for (const char c : valid_utf8(text)) {
    const std::size_t special = kSpecial.find(c);
    if (special != std::string_view::npos) literal += '\\';
    literal += special != std::string_view::npos ? kLetters[special] : c;
  }
  return literal + '\'';
}

class ServerTable {
 public:
  explicit ServerTable(const Draft& table) : table_(table), name_(backquoted(lower(table.name()) + "_dbc")) {
    for (const Slot& slot : table.layout().slots()) {
      if (slot.name.starts_with("Padding")) continue;
      Slot& column = columns_.emplace_back(slot);
      // WoWDBDefs guesses that these two sets of flags are floats.
      if (equal_ignoring_case(table.name(), "VehicleSeat") && (slot.offset == 4 || slot.offset == 180))
        column.field.type = FieldType::integer;
      column.field.is_signed = is_signed_on_server(lower(table.name()), slot, columns_.size() - 1);
    }
  }

  /// For a database that is not the server's, or a table that the server does not load.
  void write_definition(Writer& out) const {
    out << "CREATE TABLE IF NOT EXISTS " << name_ << " (" << (has_id() ? "" : "`ID` int NOT NULL, ");
    for (const Slot& column : columns_) {
      const char* integer = column.field.bits == 8 ? "tinyint" : column.field.bits == 64 ? "bigint" : "int";
      out << backquoted(column.name) << ' '
          << (column.is_text() ? "text"
              : column.field.type == FieldType::real
                  ? "float"
                  : fmt::format("{}{}", integer, column.field.is_signed ? "" : " unsigned"))
          << ", ";
    }
    out << "PRIMARY KEY (" << backquoted(has_id() ? table_.layout().id()->name : "ID")
        << ")) DEFAULT CHARSET=utf8mb4;\n";
  }

  /// The server takes columns by their place, and calls them otherwise.
  void write_rows(Writer& out, std::span<const std::size_t> rows) const {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i % kRowsInAStatement == 0) out << "REPLACE INTO " << name_ << " VALUES\n";
      out << '(' << (has_id() ? "" : fmt::format("{},", rows[i]));
      for (const Slot& column : columns_)
        out << (&column == &columns_.front() ? "" : ",") << literal_of(rows[i], column);
      out << (i + 1 == rows.size() || (i + 1) % kRowsInAStatement == 0 ? ");\n" : "),\n");
    }
  }

 private:
  bool has_id() const { return table_.layout().id() != nullptr; }

  std::string literal_of(std::size_t row, const Slot& column) const {
    const Value value = table_.value(row, column);
    if (column.is_text()) return mysql_text(std::get<std::string_view>(value));
    const auto* real = std::get_if<float>(&value);
    if (real == nullptr) return spelling_of(value);
    if (!std::isfinite(*real))
      throw Error(table_.location(), fmt::format("{} of {} is {}, which SQL has no number for", column.name,
                                                 table_.key(row), format_real(*real)));
    // MySQL reads a double, and the shortest text of the largest float is beyond that float as one.
    const bool is_exact = std::abs(widen(*real)) < 3e38 && static_cast<float>(widen(*real)) == *real;
    return is_exact ? format_real(*real) : format_real(double{*real});
  }

  const Draft& table_;
  std::string name_;
  std::vector<Slot> columns_;
};

std::vector<std::size_t> rows_to_export(const Draft& table, const std::optional<Draft>& base,
                                        const Diagnostics& diagnostics) {
  const bool compares = base && base->layout().is_like(table.layout()), has_id = table.layout().id() != nullptr;
  const std::vector<std::size_t> matches = compares && has_id ? match_rows(*base, table) : std::vector<std::size_t>();
  // Of several rows with one id only the last may be written, even if that one has not changed.
  IdMap<std::int64_t, std::size_t> last;
  for (std::size_t row = 0; row < table.size(); ++row) last[table.key(row)] = row;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < table.size(); ++row) {
    // Without an id the server knows a row by its place.
    const std::size_t old = !compares ? kNoRow : has_id ? matches[row] : row < base->size() ? row : kNoRow;
    if (last[table.key(row)] == row && (old == kNoRow || !base->is_same_row(old, table, row))) rows.push_back(row);
  }
  std::size_t removed = 0;
  for (std::size_t row = 0; compares && row < base->size(); ++row) removed += last.contains(base->key(row)) ? 0U : 1U;
  if (removed > 0)
    diagnostics.warn(table.location(),
                     fmt::format("lacks {} of the base, which SQL cannot take from a server; give it the table's file",
                                 counted(removed, "row")));
  return rows;
}

void write_statements(Writer& out, const ExportRequest& request, const Workspace& workspace) {
  const Reading reading = reading_of(request, workspace);
  const auto base = request.base.empty() ? nullptr : open_base(request.base, reading, workspace);
  TableSet set(request.file, reading, workspace);
  set.rest_on(base.get());
  const bool is_file = set.form() == TableSet::Form::file;
  std::vector<std::pair<Draft, std::vector<std::size_t>>> tables;
  for (const std::string& name :
       is_file || request.table.empty() ? set.tables() : std::vector{set.require(request.table)}) {
    const StoredTable stored = set.load(name);
    if (stored.bytes().empty() || (base && base->has(name, stored.bytes()))) continue;
    const auto reader =
        set.open(stored, is_file && !request.table.empty() ? request.table : name, workspace.diagnostics());
    reader->check_strings(workspace.diagnostics());
    const Draft table(reader);
    const auto old_name = !base                                             ? std::nullopt
                          : is_file && base->form() == TableSet::Form::file ? base->tables().front()
                                                                            : base->find(table.name());
    std::optional<Draft> old;
    if (old_name) old.emplace(base->open(base->load(*old_name), *old_name, {}, &table));
    if (auto rows = rows_to_export(table, old, workspace.diagnostics()); !rows.empty() || !base)
      tables.emplace_back(table, std::move(rows));
  }
  // Whatever mode the server is in, a backslash is to escape, and a value that does not fit is to be an error.
  out << kServerSqlHeading << "\nSET NAMES utf8mb4;\nSET @lode_mode = @@sql_mode, sql_mode = 'STRICT_ALL_TABLES';\n";
  for (const auto& [table, rows] : tables) ServerTable(table).write_definition(out);
  out << "START TRANSACTION;\n";
  for (const auto& [table, rows] : tables) ServerTable(table).write_rows(out, rows);
  out << "COMMIT;\nSET sql_mode = @lode_mode;\n";
}

/// The last line, by which an untouched file is known.
std::string seal_for(std::string_view statements) { return "-- " + digest_of(statements) + '\n'; }

}  // namespace

void save_server_sql(const Destination& to, const ExportRequest& request, const Workspace& workspace) {
  const std::string statements = gathered([&](Writer& out) { write_statements(out, request, workspace); });
  FileKind kind = kind_with_signature("SQL that lode wrote", kServerSqlHeading);
  kind.protect_work = [](const std::filesystem::path& path, const std::filesystem::path&) {
    const std::string old = replace_all(read_file(path).bytes, "\r\n", "\n");
    if (!old.ends_with(seal_for(std::string_view(old).substr(0, old.rfind("-- ")))))
      throw Refusal({.file = to_text(path)}, "has been edited since lode wrote it", "move it, or write elsewhere");
  };
  write_file(to, kind, statements + seal_for(statements));
}

}  // namespace lode::wow
