#include "ta/formats/ota.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "ta/formats/tdf.hpp"

namespace lode::ta {
namespace {

std::int32_t coordinate(const TdfSection& entry, std::string_view key) {
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(entry.integer(key).value_or(-1), -1, std::numeric_limits<std::int32_t>::max()));
}

OtaFeature read_feature(const TdfSection& entry, const Tdf& tdf) {
  const auto section_begin = static_cast<std::uint32_t>(entry.name.data() - tdf.text->data());
  OtaFeature feature{from_windows_1252(entry.name),
                     from_windows_1252(entry.value("Featurename").value_or("")),
                     Position{coordinate(entry, "XPos"), coordinate(entry, "ZPos")},
                     entry.line,
                     entry.begin,
                     entry.end,
                     section_begin,
                     section_begin + static_cast<std::uint32_t>(entry.name.size())};
  if (feature.name.empty() || feature.position->x < 0 || feature.position->z < 0) feature.position.reset();
  return feature;
}

std::vector<StartPosition> read_starts(const TdfSection* specials) {
  constexpr std::string_view kStart = "StartPos";
  std::vector<StartPosition> starts;
  for (const TdfSection& entry : specials != nullptr ? specials->sections : std::span<const TdfSection>()) {
    const std::string_view what = trim(entry.value("specialwhat").value_or(""));
    const auto player =
        starts_ignoring_case(what, kStart) ? parse_integer<std::int32_t>(what.substr(kStart.size())) : std::nullopt;
    if (player)
      starts.push_back({*player, std::max(coordinate(entry, "XPos"), 0), std::max(coordinate(entry, "ZPos"), 0)});
  }
  return starts;
}

Schema read_schema(const TdfSection& section, const Tdf& tdf, const File& file, const Diagnostics& diagnostics) {
  Schema schema{from_windows_1252(section.value("Type").value_or("")), {}, read_starts(section.section("specials"))};
  const TdfSection* list = section.section("features");
  if (list == nullptr) return schema;
  schema.features.reserve(list->sections.size());
  for (const TdfSection& entry : list->sections) schema.features.push_back(read_feature(entry, tdf));

  const auto is_skipped = [](const OtaFeature& feature) { return !feature.position; };
  if (const auto first = std::ranges::find_if(schema.features, is_skipped); first != schema.features.end()) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(schema.features, is_skipped));
    diagnostics.warn({file.source, file.path, first->line},
                     fmt::format("the game skips {} with no name, or a missing or negative position; the first is [{}]",
                                 counted(count, "feature"), first->section));
  }
  return schema;
}

struct Splice {
  std::size_t begin;
  std::size_t end;
  std::string text;
};

/// If an entry is alone on its lines, the whole lines are cut.
Splice removal_of(const OtaFeature& feature, std::string_view text) {
  const std::size_t begin = text.find_last_not_of(" \t", feature.begin - 1) + 1;
  const std::size_t end = text.find_first_not_of(" \t", feature.end);
  if (!is_line_end(text[begin - 1]) || !is_line_end(text[end])) return {feature.begin, feature.end, {}};
  return {begin, end + (text.substr(end).starts_with("\r\n") ? 2 : 1), {}};
}

}  // namespace

Ota read_ota(File file, const Diagnostics& diagnostics) {
  Ota ota{std::move(file)};
  if (ota.file.bytes.starts_with("HAPIBANK")) throw Error(ota.file.location(), "is a saved game, not a map");
  const Tdf tdf = read_tdf(ota.file, diagnostics);
  for (Warning& warning : run_on_keys(tdf.root, ota.file)) diagnostics.warn(warning.location, warning.problem);
  const TdfSection* header = tdf.root.section("GlobalHeader");
  if (header == nullptr) throw Error(ota.file.location(), "has no [GlobalHeader] section");
  const auto place_of = [&](const TdfSection& section) {
    return Location{ota.file.source, ota.file.path, section.line};
  };

  std::unordered_set<const TdfSection*> read;
  while (const TdfSection* section = header->section(fmt::format("Schema {}", ota.schemas.size()))) {
    if (ota.schemas.size() == kMaxSchemas)
      throw Error(place_of(*section), fmt::format("has over the limit of {} schemas", kMaxSchemas));
    ota.schemas.push_back(read_schema(*section, tdf, ota.file, diagnostics));
    read.insert(section);
  }
  if (const TdfSection* data = header->section("Map Data"); data != nullptr && ota.schemas.empty())
    throw Error(place_of(*data), "is a TA: Kingdoms map, which lode does not read");
  const auto unread = std::ranges::find_if(header->sections, [&](const TdfSection& section) {
    return starts_ignoring_case(section.name, "Schema") && !read.contains(&section);
  });
  if (unread != header->sections.end()) {
    diagnostics.warn(place_of(*unread),
                     fmt::format("the game never reads this [{}]: it takes the first [Schema 0], [Schema 1] and so on",
                                 from_windows_1252(unread->name)));
  } else if (ota.schemas.empty()) {
    diagnostics.warn(place_of(*header), "has no [Schema 0], so the game cannot start this map");
  }
  return ota;
}

std::vector<const OtaFeature*> by_number(const Schema& schema) {
  std::vector<const OtaFeature*> features =
      collect(schema.features, [](const OtaFeature& feature) { return &feature; });
  std::ranges::stable_sort(features, {}, [](const OtaFeature* feature) {
    const std::string_view name = feature->section;
    return parse_integer<std::uint64_t>(name.substr(name.find_last_not_of("0123456789") + 1))
        .value_or(std::numeric_limits<std::uint64_t>::max());
  });
  return features;
}

std::string without_features(const Ota& ota, std::span<const OtaFeature* const> cut) {
  const std::string_view text = ota.file.bytes;
  const std::unordered_set<const OtaFeature*> is_cut(cut.begin(), cut.end());
  std::vector<Splice> splices;
  for (const Schema& schema : ota.schemas) {
    if (std::ranges::none_of(schema.features, [&](const OtaFeature& each) { return is_cut.contains(&each); })) continue;
    // Numbering by the old numbers keeps the order for readers that go by them, as well as for the game.
    std::size_t number = 0;
    for (const OtaFeature* feature : by_number(schema)) {
      splices.push_back(is_cut.contains(feature)
                            ? removal_of(*feature, text)
                            : Splice{feature->section_begin, feature->section_end, fmt::format("feature{}", number++)});
    }
  }
  std::ranges::sort(splices, {}, &Splice::begin);
  std::string result;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    result.append(text.substr(copied, splice.begin - copied)).append(splice.text);
    copied = splice.end;
  }
  return result.append(text.substr(copied));
}

}  // namespace lode::ta
