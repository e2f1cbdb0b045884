#include "wow/tables/wdbc_version.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/files.hpp"
#include "core/mapped_file.hpp"
#include "core/ranges.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

/// 6.2.4 was the last client with WDBC. The later Classic clients have low versions again, but higher build numbers.
constexpr Build kLastWithWdbc{6, 2, 4, 21742};
/// A folder is of one build if that fits this many in ten of its tables. A mod may have reshaped a few.
constexpr std::size_t kTenthsOfAFolder = 9;

/// One set of columns that has a table's shape, and every build that has it.
struct Fit {
  const DbdVersion* version;
  std::size_t languages;
  std::vector<BuildRange> builds{};
};

/// The builds that one table of a folder could be of.
using Ballot = std::vector<BuildRange>;

std::size_t elements_of(const DbdColumn& column, std::size_t languages) {
  return !column.is_inline ? 0 : column.field.length * (column.is_localised ? languages + 1 : 1);
}

bool has_shape(const Db2& table, const Fit& fit) {
  std::size_t fields = 0;
  std::size_t bytes = 0;
  for (const DbdColumn& column : fit.version->columns) {
    const std::size_t elements = elements_of(column, fit.languages);
    if (!column.field.name.starts_with("Padding_")) fields += elements;
    bytes += elements * column.field.bits / 8;
  }
  // From 4.0 on a record is padded to 4 bytes, whether or not the definition says so.
  const std::size_t padded = fit.languages == 0 ? (bytes + 3) / 4 * 4 : bytes;
  return fields == table.field_count && (table.record_size == bytes || table.record_size == padded);
}

bool reads_alike(const Fit& a, const Fit& b) {
  const auto meaning = [](const DbdColumn& column, const Fit& fit) {
    const Field& field = column.field;
    return std::tuple(std::string_view(field.name), field.type, field.bits, field.is_signed, field.is_array,
                      column.is_id, column.is_localised, elements_of(column, fit.languages));
  };
  return std::ranges::equal(a.version->columns, b.version->columns,
                            [&](const DbdColumn& x, const DbdColumn& y) { return meaning(x, a) == meaning(y, b); });
}

/// The parts of `range` that have WDBC, each with one number of languages.
std::vector<BuildRange> wdbc_parts(const BuildRange& range) {
  constexpr std::uint32_t kAny = UINT32_MAX;
  constexpr std::array kEras{BuildRange{{0, 0, 0, 0}, {2, 1, 0, 6691}},
                             BuildRange{{2, 1, 0, 6692}, {3, kAny, kAny, kAny}},
                             BuildRange{{4, 0, 0, 0}, kLastWithWdbc}};
  std::vector<BuildRange> parts;
  for (const auto& [first, last] : kEras) {
    const BuildRange part{std::max(first, range.first), std::min(last, range.second)};
    if (part.first <= part.second && range.first[3] <= kLastWithWdbc[3]) parts.push_back(part);
  }
  return parts;
}

std::vector<Fit> fits_of(const Db2& table, std::span<const DbdVersion> versions) {
  std::vector<Fit> fits;
  for (const DbdVersion& version : versions) {
    for (const BuildRange& range : version.builds) {
      for (const BuildRange& part : wdbc_parts(range)) {
        const Fit fit{&version, languages_in(part.first)};
        if (!has_shape(table, fit)) continue;
        const auto same = std::ranges::find_if(fits, [&](const Fit& each) { return reads_alike(each, fit); });
        (same != fits.end() ? *same : fits.emplace_back(fit)).builds.push_back(part);
      }
    }
  }
  return fits;
}

/// Whether each string offset starts a string, and no string is left over. A hand-edited table may fail this too.
bool explains_strings(const Db2& table, const Fit& fit) {
  const Section& section = table.sections.front();
  std::vector<std::size_t> places;
  std::size_t at = 0;
  for (const DbdColumn& column : fit.version->columns) {
    for (std::size_t i = 0; i < elements_of(column, fit.languages); ++i, at += column.field.bits / 8) {
      const bool is_mask = column.is_localised && fit.languages > 0 && i % (fit.languages + 1) == fit.languages;
      if (column.field.type == FieldType::text && !is_mask) places.push_back(at);
    }
  }
  const std::string_view strings = section.strings;
  const auto starts_string = [&](std::size_t offset) { return offset == 0 || strings[offset - 1] == '\0'; };
  std::vector<bool> is_used(strings.size());
  for (std::size_t row = 0; row < section.record_count && !places.empty(); ++row) {
    for (const std::size_t place : places) {
      const std::uint32_t offset = load_u32(section.records.substr(row * table.record_size + place));
      if (offset >= strings.size() || !starts_string(offset)) return false;
      is_used[offset] = true;
    }
  }
  for (std::size_t offset = 0; offset < strings.size(); ++offset) {
    if (strings[offset] != '\0' && starts_string(offset) && !is_used[offset]) return false;
  }
  return true;
}

/// A ballot for each other table of `folder` that some build fits. The definitions are the ones beside `dbd`.
std::vector<Ballot> ballots_in(const fs::path& folder, const fs::path& dbd) {
  const fs::path definitions = dbd.has_parent_path() ? dbd.parent_path() : ".";
  NameMap<std::string> dbd_names;
  for (const std::string& entry : folder_entries(definitions)) dbd_names[entry] = entry;
  dbd_names.erase(to_text(dbd.filename()));
  std::vector<Ballot> ballots;
  for (const std::string& entry : folder_entries(folder)) {
    const fs::path path = folder / to_path(entry);
    const auto dbd_name = dbd_names.find(to_text(path.stem()) + ".dbd");
    if (extension_of(path) != ".dbc" || dbd_name == dbd_names.end() || !is_file(path)) continue;
    try {
      const MappedFile file(path);
      const Db2 table = read_db2({.file = entry}, file.bytes());
      if (table.version != Version::wdbc) continue;
      const std::vector<DbdVersion> versions = read_dbd(read_file(definitions / to_path(dbd_name->second)));
      Ballot ballot;
      for (const Fit& fit : fits_of(table, versions)) std::ranges::copy(fit.builds, std::back_inserter(ballot));
      if (!ballot.empty()) ballots.push_back(std::move(ballot));
    } catch (const Error&) {
      continue;  // A client has some empty tables, and they have no say.
    }
  }
  return ballots;
}

/// The one of `fits` with the build that fits nearly all `ballots`, and more of them than any build of the others.
const Fit* elected(std::span<const Fit> fits, std::span<const Ballot> ballots) {
  // The count of ranges that hold a build can rise only where one starts.
  std::map<Build, std::size_t> votes;
  for (const Fit& fit : fits) {
    for (const BuildRange& range : fit.builds) votes[range.first] = 0;
  }
  for (const Ballot& ballot : ballots) {
    for (const BuildRange& range : ballot) votes[range.first] = 0;
  }
  std::size_t most = 0;
  for (auto& [build, count] : votes) {
    for (const Ballot& ballot : ballots) count += includes(ballot, build) ? 1U : 0U;
    most = std::max(most, count);
  }
  if (most == 0 || most * 10 < ballots.size() * kTenthsOfAFolder) return nullptr;
  const auto wins = [&](const Fit& fit) {
    return std::ranges::any_of(
        votes, [&](const auto& vote) { return vote.second == most && includes(fit.builds, vote.first); });
  };
  return std::ranges::count_if(fits, wins) == 1 ? &*std::ranges::find_if(fits, wins) : nullptr;
}

std::string builds_of(const Fit& fit) {
  const Build first = std::ranges::min(fit.builds, {}, &BuildRange::first).first;
  const Build last = std::ranges::max(fit.builds, {}, &BuildRange::second).second;
  return first == last ? build_name(first) : build_name(first) + " to " + build_name(last);
}

}  // namespace

std::size_t languages_in(const Build& build) { return build[0] >= 4 ? 0 : build[3] < 6692 ? 8 : 16; }

WdbcVersion find_wdbc_version(const Db2& table, const fs::path& folder, std::span<const DbdVersion> versions,
                              const fs::path& dbd) {
  const std::vector<Fit> fits = fits_of(table, versions);
  if (fits.empty()) {
    throw BuildNeeded({.file = to_text(dbd)},
                      fmt::format("has no version with the {} in {} of {}", counted(table.field_count, "field"),
                                  counted(table.record_size, "byte"), to_string(table.file)),
                      "is this the right table?");
  }
  if (fits.size() == 1) return {fits.front().version, fits.front().languages, "shape"};

  std::vector<const Fit*> by_strings;
  for (const Fit& fit : fits) {
    if (explains_strings(table, fit)) by_strings.push_back(&fit);
  }
  const Fit* by_folder = folder.empty() ? nullptr : elected(fits, ballots_in(folder, dbd));
  // The folder decides only if the strings agree, since the table may have been copied in from another client.
  if (by_folder != nullptr && (by_strings.empty() || std::ranges::count(by_strings, by_folder) > 0))
    return {by_folder->version, by_folder->languages, "folder"};
  if (by_folder == nullptr && by_strings.size() == 1)
    return {by_strings.front()->version, by_strings.front()->languages, "strings"};

  auto builds = collect(fits, builds_of);
  std::ranges::sort(builds);
  throw BuildNeeded(table.file, "could be of builds with different columns: " + join(builds, ", or "));
}

}  // namespace lode::wow
