#include "firefall/data/names.hpp"

#include <fmt/format.h>

#include "core/csv.hpp"
#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "firefall/data/column_names.hpp"
#include "firefall/data/command_types.hpp"
#include "firefall/data/references.hpp"

namespace lode::firefall {
namespace {

constexpr auto kOtherTables = std::to_array<std::string_view>(
    {"apt::CommandType", "apt::NamedVarTypes", "apt::StatusEffectTagTypes", "apt::StatusEffectTags",
     "apttf::tfPfxHardpoints", "apttf::tfUiStateList", "dblocalization::LocalizedText"});

struct Dictionary {
  Dictionary() {
    for (const std::string_view column : split(kColumnNames, " \n")) add(column, columns);
    for (const std::string_view table : kOtherTables) add_table(table);
    for (const KnownType& type : known_types()) add_table(type.table);
    for (const Reference& reference : references()) {
      add_table(reference.table);
      add(reference.column, columns);
    }
  }

  void add(std::string_view text, std::unordered_map<std::string, Name>& loose) {
    by_hash[Name(text).hash()] = text;
    loose.try_emplace(loose_name(text), Name(text));
  }
  void add_table(std::string_view text) {
    if (text.empty()) return;
    add(text, tables);
    tables.try_emplace(loose_name(text.substr(text.find(':'))), Name(text));
  }

  std::unordered_map<std::uint32_t, std::string_view> by_hash;
  std::unordered_map<std::string, Name> columns;
  std::unordered_map<std::string, Name> tables;
};

const Dictionary& dictionary() {
  static const Dictionary known;
  return known;
}

std::optional<Name> recognise(std::string_view text, const std::unordered_map<std::string, Name>& loose) {
  if (text.size() == 10 && starts_ignoring_case(text, "0x")) {
    if (const auto hash = parse_integer<std::uint32_t>(text.substr(2), 16)) return Name(*hash);
  }
  if (dictionary().by_hash.contains(Name(text).hash())) return Name(text);
  if (text.find_first_of(",;\t") != std::string_view::npos) return std::nullopt;
  const auto found = loose.find(loose_name(text));
  return found == loose.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::string known_name(Name name) {
  const auto found = dictionary().by_hash.find(name.hash());
  return found != dictionary().by_hash.end() ? std::string(found->second) : fmt::format("0x{:08X}", name.hash());
}

std::optional<Name> recognise_column(std::string_view text) { return recognise(text, dictionary().columns); }
std::optional<Name> recognise_table(std::string_view text) { return recognise(text, dictionary().tables); }

std::string column_hint(std::string_view text) {
  Suggestions nearest(text);
  for (const std::string_view column : split(kColumnNames, " \n")) nearest.consider(column);
  for (const Reference& reference : references()) nearest.consider(reference.column);
  return nearest.hint();
}

std::string loose_name(std::string_view text) {
  std::string key = lower(text);
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
  return key;
}

std::vector<std::string> read_names(File file) {
  decode_text(file);
  std::vector<std::string> names;
  if (file.bytes.substr(0, 4096).find_first_of(",;\t") == std::string::npos) {
    Lines lines(file.bytes);
    for (std::string_view line; lines.next(line);) names.emplace_back(trim(line));
    return names;
  }
  const Csv csv = read_csv(std::move(file), "name");
  const std::vector<std::string>& header = csv.header;
  const auto cell = [&](const std::vector<std::string>& row, std::string_view heading) {
    const auto column =
        std::ranges::find_if(header, [&](const std::string& each) { return equal_ignoring_case(trim(each), heading); });
    const auto index = static_cast<std::size_t>(column - header.begin());
    return column != header.end() && index < row.size() ? trim(row[index]) : std::string_view();
  };
  for (const bool preferred : {false, true}) {
    csv.for_each_row([&](std::size_t, const CsvRow& row) {
      if ((cell(row, "preferred") == "1") == preferred) names.emplace_back(cell(row, "name"));
    });
  }
  return names;
}

}  // namespace lode::firefall
