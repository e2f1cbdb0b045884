// Exports of a large map, against each format's library alone. docs/performance.md has the targets and the figures.
#include <fmt/format.h>
#include <sqlite3.h>
#include <xlsxwriter.h>

#include <cstring>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "large_map.hpp"
#include "wc3/report/listing.hpp"

namespace lode::bench {
namespace {

/// A table's cells, made beforehand, and packed so that the benchmark's own memory stays small.
class MadeTable {
 public:
  explicit MadeTable(const Table& table) : width(table.columns.size()), key_columns(table.key_columns) {
    table.rows([&](std::span<const Cell> row) {
      for (const Cell& cell : row) add(cell);
    });
  }

  /// Calls `write` with each cell's row, its column, and a C string, a double, an integer or `nullptr`.
  template <class Write>
  void for_each(Write write) const {
    const char* text = texts_.data();
    auto number = numbers_.begin();
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (kinds_[i] == 't') write(i / width, i % width, std::exchange(text, text + std::strlen(text) + 1));
      if (kinds_[i] == 'r') write(i / width, i % width, *number++);
      if (kinds_[i] == 'i') write(i / width, i % width, static_cast<std::int64_t>(*number++));
      if (kinds_[i] == '0') write(i / width, i % width, nullptr);
    }
  }

  std::size_t width, key_columns;

 private:
  void add(const Cell& cell) {
    kinds_ += "0irrt"[cell.index()];
    if (const auto* text = std::get_if<std::string>(&cell)) texts_.append(text->c_str()) += '\0';
    if (const auto* integer = std::get_if<std::int64_t>(&cell)) numbers_.push_back(static_cast<double>(*integer));
    if (const auto* real = std::get_if<float>(&cell)) numbers_.push_back(widen(*real));
    if (const auto* real = std::get_if<double>(&cell)) numbers_.push_back(*real);
  }

  std::string kinds_, texts_;
  std::vector<double> numbers_;
};

void write_workbook(const std::string& path, std::span<const MadeTable> tables) {
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  lxw_workbook* book = workbook_new_opt(path.c_str(), &options);
  for (const MadeTable& table : tables) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    table.for_each([&]<class T>(std::size_t row, std::size_t column, [[maybe_unused]] T value) {
      [[maybe_unused]] const auto y = static_cast<lxw_row_t>(row);
      [[maybe_unused]] const auto x = static_cast<lxw_col_t>(column);
      if constexpr (std::is_pointer_v<T>) worksheet_write_string(sheet, y, x, value, nullptr);
      if constexpr (std::is_arithmetic_v<T>) worksheet_write_number(sheet, y, x, static_cast<double>(value), nullptr);
    });
  }
  if (workbook_close(book) != LXW_NO_ERROR) throw Error("the baseline could not write its workbook");
}

void write_database(const std::string& path, std::span<const MadeTable> tables) {
  sqlite3* database = nullptr;
  sqlite3_open(path.c_str(), &database);
  const auto run_sql = [&](const std::string& sql) {
    if (sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
      throw Error(sqlite3_errmsg(database));
  };
  run_sql("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
  for (const MadeTable& table : tables) {
    const std::string name = fmt::format("t{}", &table - tables.data());
    std::vector<std::string> columns(table.width);
    for (std::size_t i = 0; i < table.width; ++i) columns[i] = fmt::format("c{}", i);
    run_sql(fmt::format("CREATE TABLE {} ({})", name, join(columns, ",")));
    const std::string sql =
        fmt::format("INSERT INTO {} VALUES ({})", name, join(std::vector<std::string>(table.width, "?"), ","));
    sqlite3_stmt* insert = nullptr;
    sqlite3_prepare_v2(database, sql.c_str(), -1, &insert, nullptr);
    table.for_each([&]<class T>(std::size_t /*row*/, std::size_t column, [[maybe_unused]] T value) {
      const auto index = static_cast<int>(column + 1);
      if constexpr (std::is_pointer_v<T>) sqlite3_bind_text(insert, index, value, -1, SQLITE_STATIC);
      if constexpr (std::is_integral_v<T>) sqlite3_bind_int64(insert, index, value);
      if constexpr (std::is_floating_point_v<T>) sqlite3_bind_double(insert, index, value);
      if constexpr (std::is_null_pointer_v<T>) sqlite3_bind_null(insert, index);
      if (column + 1 < table.width) return;
      sqlite3_step(insert);
      sqlite3_reset(insert);
    });
    sqlite3_finalize(insert);
    columns.resize(table.key_columns);
    if (!columns.empty()) run_sql(fmt::format("CREATE INDEX {0}_key ON {0} ({1})", name, join(columns, ",")));
  }
  run_sql("COMMIT");
  sqlite3_close(database);
}

std::vector<MadeTable> tables_of(const std::filesystem::path& map, bool as_sheets) {
  const auto data = wc3::ObjectData::resolve(wc3::Game(to_path(modern_game())), wc3::Map::open(map));
  const wc3::Export all{data, {}, wc3::select(data), wc3::References::looked_up, {}};
  const std::vector<Table> tables = as_sheets ? all.sheets(true) : all.database();
  return {tables.begin(), tables.end()};
}

void export_against_library(benchmark::State& state, const std::string& extension) {
  const TemporaryFolder folder;
  const std::filesystem::path map = folder.path() / "map.w3x";
  const std::string result = to_text(folder.path() / ("result." + extension));
  write_multiplied_map(map, 11);
  const std::vector<MadeTable> tables = tables_of(map, extension == "xlsx");
  compare(
      state, {LODE_PROGRAM, "wc3", "export", to_text(map), "-o", result, "--game", modern_game(), "--quiet"},
      [&] { (extension == "xlsx" ? write_workbook : write_database)(result, tables); },
      [&] { std::filesystem::remove(to_path(result)); });
}

BENCHMARK_CAPTURE(export_against_library, xlsx, "xlsx")->Apply(in_few_turns);
BENCHMARK_CAPTURE(export_against_library, sqlite, "sqlite")->Apply(in_few_turns);

}  // namespace
}  // namespace lode::bench
