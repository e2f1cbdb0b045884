#include "lode/firefall/database.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/sdb.hpp"
#include "firefall/data/text_table.hpp"
#include "firefall/data/values.hpp"

namespace lode::firefall {
namespace {

/// The database of an install, if `folder` is one.
std::optional<std::filesystem::path> installed_database(const std::filesystem::path& folder) {
  const auto system = find_entry(folder, "system");
  const auto db = system ? find_entry(*system, "db") : std::nullopt;
  return db ? find_entry(*db, "clientdb.sd2") : std::nullopt;
}

}  // namespace

Location Row::location() const { return table_ != nullptr ? table_->location(index_) : Location{}; }

Value Row::value(Name column) const {
  if (table_ == nullptr) return {};
  const auto found = std::ranges::find(table_->fields(), column, &Field::name);
  return found == table_->fields().end()
             ? Value()
             : table_->value(index_, static_cast<std::size_t>(found - table_->fields().begin()));
}

double Row::number(Name column) const {
  const Value cell = value(column);
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*integer);
  if (const auto* single = std::get_if<float>(&cell)) return *single;
  if (const auto* real = std::get_if<double>(&cell)) return *real;
  if (const auto* large = std::get_if<std::uint64_t>(&cell)) return static_cast<double>(*large);
  if (std::holds_alternative<std::monostate>(cell)) return 0;
  const std::string text = value_text(cell, FieldType::unknown);
  if (const auto quoted = parse_real(trim(text))) return *quoted;
  throw Error(location(), fmt::format("expected a number for {} of row {}, found '{}'", known_name(column), index_ + 1,
                                      text.substr(0, 40)));
}

float Row::real(Name column) const { return to_float(number(column)); }

std::uint32_t Row::id(Name column) const {
  const double whole = number(column);
  // A signed column may hold a large id as a negative number.
  if (!(whole >= -2147483648.0 && whole <= 4294967295.0) || whole != std::trunc(whole))
    throw Error(location(), fmt::format("expected a 32-bit whole number for {} of row {}, found {}", known_name(column),
                                        index_ + 1, whole));
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(whole));
}

std::string Row::text(Name column) const { return value_text(value(column), FieldType::unknown); }

Row DataTable::find(std::uint32_t id) const {
  std::call_once(indexed_, [&] {
    if (std::ranges::count(fields_, Name("id"), &Field::name) == 0) return;
    by_id_.resize(size_);
    for (std::uint32_t index = 0; index < size_; ++index) by_id_[index] = {row(index).id("id"), index};
    if (!std::ranges::is_sorted(by_id_)) std::ranges::sort(by_id_);
  });
  const auto found = std::ranges::lower_bound(by_id_, std::pair(id, std::uint32_t{0}));
  return found != by_id_.end() && found->first == id ? row(found->second) : Row();
}

Database Database::open(const std::filesystem::path& path, const Diagnostics& diagnostics) {
  if (!is_folder(path)) return parse(read_file(path));
  if (const auto installed = installed_database(path)) return parse(read_file(*installed));
  Database database;
  database.add_tables(*open_folder(path), diagnostics);
  return database;
}

Database Database::parse(File sd2) {
  Sdb sdb = read_sdb(read_sdb_image(std::move(sd2)));
  Database database;
  database.header_ = std::move(sdb.header);
  database.tables_ = std::move(sdb.tables);
  for (std::size_t i = 0; i < database.tables_.size(); ++i)
    database.places_.try_emplace(database.tables_[i]->name().hash(), i);
  return database;
}

void Database::add_tables(const Source& folder, const Diagnostics& diagnostics) {
  std::unordered_map<std::uint32_t, std::string> files;
  const bool is_on_top = !tables_.empty();
  for (const Member& member : folder.list()) {
    if (member.path.find('/') != std::string::npos) continue;
    const bool is_known = recognise_table(to_text(to_path(member.path).stem())).has_value();
    if (is_known && !is_text_table(member.path))
      diagnostics.warn({folder.name(), member.path}, "is ignored, since a table is a .csv, .json or .jsonl file");
    auto file = is_text_table(member.path) ? folder.read(member.path) : std::nullopt;
    if (!file) continue;
    std::vector<std::string> names;
    std::shared_ptr<const DataTable> table;
    try {
      table = read_text_table(std::move(*file), names, diagnostics);
    } catch (const Error& error) {
      // A folder may hold other files too.
      if (is_known) throw;
      diagnostics.warn({}, fmt::format("{}; the file is skipped", error.what()));
      continue;
    }
    if (const auto [other, is_new] = files.try_emplace(table->name().hash(), member.path); !is_new)
      throw Error({folder.name(), member.path}, fmt::format("is the same table as {}", other->second),
                  "keep one of them");
    if (is_on_top && !is_known && !places_.contains(table->name().hash()))
      diagnostics.warn({folder.name(), member.path},
                       "is named after no table that lode or the database knows, so no command reads it");
    for (const std::string& name : names) add_name(name);
    put(std::move(table));
  }
  if (files.empty()) throw Error({.source = folder.name()}, "has no .csv, .json or .jsonl table");
}

void Database::put(std::shared_ptr<const DataTable> table) {
  const auto [place, is_new] = places_.try_emplace(table->name().hash(), tables_.size());
  if (is_new) return tables_.push_back(std::move(table));
  tables_[place->second] = laid_over(*tables_[place->second], *table);
}

void Database::add_name(std::string_view text) {
  if (!text.empty()) names_[Name(text).hash()] = text;
}

const DataTable* Database::table(Name name) const {
  const auto found = places_.find(name.hash());
  return found == places_.end() ? nullptr : tables_[found->second].get();
}

Row Database::find(Name table_name, std::uint32_t id) const {
  const DataTable* found = table(table_name);
  return found != nullptr ? found->find(id) : Row();
}

std::string Database::name_of(Name name) const {
  std::string known = known_name(name);
  const auto added = names_.find(name.hash());
  return added != names_.end() && known.starts_with("0x") ? added->second : known;
}

}  // namespace lode::firefall
