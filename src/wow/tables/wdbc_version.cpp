#include "wow/tables/wdbc_version.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/files.hpp"
#include "core/inputs.hpp"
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

using PossibleBuilds = std::vector<BuildRange>;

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

/// For each value of a record, whether it is text, and its width. Whether a number is a float is often a guess.
std::vector<std::pair<bool, unsigned>> kinds_of(const Fit& fit) {
  std::vector<std::pair<bool, unsigned>> kinds;
  for (const DbdColumn& column : fit.version->columns)
    kinds.insert(kinds.end(), elements_of(column, fit.languages),
                 {column.field.type == FieldType::text, column.field.bits});
  return kinds;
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
        if (version.fault || (table.version == Version::wdb2 && fit.languages > 0) || !has_shape(table, fit)) continue;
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

/// Throws `BuildNeeded` if there are none.
std::vector<Fit> required_fits(const Db2& table, std::span<const DbdVersion> versions, const fs::path& dbd) {
  std::vector<Fit> fits = fits_of(table, versions);
  if (!fits.empty()) return fits;
  const auto faulty = std::ranges::find_if(versions, [](const DbdVersion& each) { return each.fault.has_value(); });
  throw BuildNeeded({.file = to_text(dbd)},
                    fmt::format("has no version with the {} in {} of {}", counted(table.field_count, "field"),
                                counted(table.record_size, "byte"), to_string(table.file)),
                    faulty == versions.end() ? "is this the right table?"
                                             : std::string("one version cannot be read: ") + faulty->fault->what());
}

/// Those of the tables other than that of `dbd`, by the definitions beside it.
std::vector<PossibleBuilds> ballots_of_others(const Electorate& neighbours, const fs::path& dbd) {
  std::vector<PossibleBuilds> ballots;
  for (const auto& [table, builds] : neighbours.ballots(dbd.has_parent_path() ? dbd.parent_path() : ".")) {
    if (!equal_ignoring_case(table, to_text(dbd.stem()))) ballots.push_back(builds);
  }
  return ballots;
}

/// How far the builds of `fit` are from the one whose last number is `number`. An older one is nearer than any newer.
std::uint64_t distance_to(const Fit& fit, std::uint32_t number) {
  std::uint64_t least = UINT64_MAX;
  for (const auto& [first, last] : fit.builds)
    least =
        std::min(least, number < first[3] ? std::uint64_t{UINT32_MAX} + first[3] : number - std::min(last[3], number));
  return least;
}

/// The one of `fits` with the build that fits nearly all `ballots`, and more of them than any build of the others.
const Fit* elected(std::span<const Fit> fits, std::span<const PossibleBuilds> ballots) {
  // The count of ranges that hold a build can rise only where one starts.
  std::map<Build, std::size_t> votes;
  for (const Fit& fit : fits) {
    for (const BuildRange& range : fit.builds) votes[range.first] = 0;
  }
  for (const PossibleBuilds& ballot : ballots) {
    for (const BuildRange& range : ballot) votes[range.first] = 0;
  }
  std::size_t most = 0;
  for (auto& [build, count] : votes) {
    for (const PossibleBuilds& ballot : ballots) count += includes(ballot, build) ? 1U : 0U;
    most = std::max(most, count);
  }
  if (most == 0 || most * 10 < ballots.size() * kTenthsOfAFolder) return nullptr;
  std::vector<std::pair<Build, const Fit*>> winners;
  for (const auto& [build, count] : votes) {
    for (const Fit& fit : fits) {
      if (count == most && includes(fit.builds, build)) winners.emplace_back(build, &fit);
    }
  }
  if (winners.empty()) return nullptr;
  // No shape tells 3.3.3 from 3.3.5. Where the patches of one expansion only name columns otherwise, the last counts.
  const Fit* last = winners.back().second;
  const auto agrees = [&](const auto& winner) {
    return winner.second == last ||
           (winner.first[0] == winners.back().first[0] && kinds_of(*winner.second) == kinds_of(*last));
  };
  return std::ranges::all_of(winners, agrees) ? last : nullptr;
}

std::string builds_of(const Fit& fit) {
  const Build first = std::ranges::min(fit.builds, {}, &BuildRange::first).first;
  const Build last = std::ranges::max(fit.builds, {}, &BuildRange::second).second;
  return first == last ? build_name(first) : build_name(first) + " to " + build_name(last);
}

}  // namespace

std::size_t languages_in(const Build& build) { return build[0] >= 4 ? 0 : build[3] < 6692 ? 8 : 16; }

Electorate::Electorate(const fs::path& folder)
    : Electorate(
          [folder] { return folder_entries(folder); },
          [folder](const std::string& name) { return std::make_shared<const MappedFile>(folder / to_path(name)); }) {}

std::span<const Electorate::Ballot> Electorate::ballots(const fs::path& definitions) const {
  const std::scoped_lock lock(mutex_);
  if (ballots_) return *ballots_;
  const Inspection inspection;  // A neighbour may be the command's output.
  NameMap<std::string> dbd_names;
  for (const std::string& entry : folder_entries(definitions)) dbd_names[entry] = entry;
  ballots_.emplace();
  for (const std::string& name : list_()) {
    Ballot ballot{to_text(to_path(name).stem()), {}};
    const auto dbd_name = dbd_names.find(ballot.table + ".dbd");
    if (!ends_ignoring_case(name, ".dbc") || dbd_name == dbd_names.end()) continue;
    try {
      const auto file = open_(name);
      const Db2 table = read_db2({.file = name}, file->bytes());
      if (table.version != Version::wdbc) continue;
      const std::vector<DbdVersion> versions = read_dbd(read_file(definitions / to_path(dbd_name->second)));
      for (const Fit& fit : fits_of(table, versions)) std::ranges::copy(fit.builds, std::back_inserter(ballot.builds));
      if (!ballot.builds.empty()) ballots_->push_back(std::move(ballot));
    } catch (const Error&) {
      continue;  // A client has some empty tables, and they have no say.
    }
  }
  return *ballots_;
}

WdbcVersion find_wdb2_version(const Db2& table, std::span<const DbdVersion> versions, const fs::path& dbd,
                              const Diagnostics& diagnostics) {
  const std::vector<Fit> fits = required_fits(table, versions, dbd);
  const Fit& nearest = *std::ranges::min_element(fits, {}, [&](const Fit& fit) {
    const std::uint64_t distance = distance_to(fit, table.build);
    return std::pair(distance > 0 && !explains_strings(table, fit), distance);
  });
  if (distance_to(nearest, table.build) == 0) return {nearest.version, 0, "header"};
  diagnostics.warn(nearest.version->location,
                   fmt::format("is taken for its shape, though it is for {} and the table is of build {}",
                               builds_of(nearest), table.build));
  return {nearest.version, 0, "shape"};
}

WdbcVersion find_wdbc_version(const Db2& table, const Electorate* neighbours, std::span<const DbdVersion> versions,
                              const fs::path& dbd) {
  const std::vector<Fit> fits = required_fits(table, versions, dbd);
  if (fits.size() == 1) return {fits.front().version, fits.front().languages, "shape"};

  std::vector<const Fit*> by_strings;
  for (const Fit& fit : fits) {
    if (explains_strings(table, fit)) by_strings.push_back(&fit);
  }
  const Fit* by_folder = neighbours != nullptr ? elected(fits, ballots_of_others(*neighbours, dbd)) : nullptr;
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
