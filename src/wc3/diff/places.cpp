#include "wc3/diff/places.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/unicode.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

using Regions = std::vector<std::pair<std::string, Area>>;

Regions regions_of(const ObjectData& data) {
  Regions regions;
  can_be_read([&] {
    const auto file = data.map().files() ? data.map().files()->read(regions_format().member) : std::nullopt;
    if (!file) return false;
    const ThingList list = std::move(read_things(*file, regions_format()).lists.front());
    for (const Thing& thing : list.things) {
      const ThingView region(list.kind, thing);
      const auto side = [&](std::string_view name) { return region.real(name).value_or(0); };
      regions.emplace_back(region.text("name"), Area{side("west"), side("south"), side("east"), side("north")});
    }
    return true;
  });
  return regions;
}

/// A small region close by says more than a large one all around.
std::string region_near(const Regions& regions, const Area& point) {
  constexpr float kNear = 768;
  const std::string* best = nullptr;
  float best_score = 0;
  for (const auto& [name, area] : regions) {
    const float distance =
        std::max({area.west - point.x(), point.x() - area.east, area.south - point.y(), point.y() - area.north, 0.F});
    const float score = distance + (area.east - area.west + area.north - area.south) / 8;
    if (distance <= kNear && (best == nullptr || score < best_score))
      std::tie(best, best_score) = std::pair(&name, score);
  }
  return best != nullptr ? *best : "";
}

/// "Footmen", "Circles of Power". A name that is not English gets none.
std::optional<std::string> plural(const std::string& name) {
  const std::size_t end = std::min({name.find(" of "), name.find(" ("), name.size()});
  std::string head = name.substr(0, end);
  if (head.empty() || !is_letter(head.back()) || !std::ranges::all_of(name, is_ascii)) return std::nullopt;
  const auto replace = [&](std::string_view ending, std::string_view by) {
    if (!head.ends_with(ending)) return false;
    head.replace(head.size() - ending.size(), ending.size(), by);
    return true;
  };
  const bool is_odd = replace("haman", "hamans") || replace("uman", "umans") || replace("man", "men") ||
                      replace("lf", "lves") || replace("ss", "sses") || replace("ch", "ches") ||
                      replace("sh", "shes") || replace("x", "xes") || replace("ry", "ries") || replace("ly", "lies") ||
                      replace("s", "s");
  return head + (is_odd ? "" : "s") + name.substr(end);
}

const Area& place_of(const DiffEntry& entry) {
  static constexpr Area kNowhere{};
  return entry.is ? *entry.is : entry.was ? *entry.was : kNowhere;
}

std::string_view verb_of(const DiffEntry& entry) { return entry.has_moved() ? "moved" : to_string(entry.status); }

std::string where(const DiffEntry& entry, const Area& area) {
  if (!entry.near_region.empty()) return "near region " + entry.near_region;
  const std::string first = place_text(area.west, area.south);
  const std::string last = place_text(area.east, area.north);
  return first == last ? "at " + first : fmt::format("between {} and {}", first, last);
}

/// The fields that changed, other than its place.
std::string fields_of(const DiffEntry& entry) {
  std::vector<std::string> fields;
  for (const ValueChange& change : entry.changes) {
    if (!entry.has_moved() || change.field.size() > 1) fields.emplace_back(change.field);
  }
  return join(fields, ", ");
}

}  // namespace

std::string name_of_type(const ObjectData& data, Rawcode type) {
  if (type == Rawcode("sloc")) return "Start Location";
  for (const ObjectKind kind : {ObjectKind::unit, ObjectKind::item, ObjectKind::destructable, ObjectKind::doodad}) {
    if (const Object* object = data.find(kind, type)) return plain_text(object->name());
  }
  return {};
}

void name_placed_things(std::span<DiffEntry> entries, const ObjectData& before, const ObjectData& after) {
  std::optional<Regions> regions;
  std::map<Rawcode, std::string> names;
  for (DiffEntry& entry : entries) {
    if (!entry.summary.empty()) continue;
    if (!regions) regions = regions_of(after);
    const auto [known, is_new] = names.try_emplace(entry.type);
    if (is_new) known->second = name_of_type(after, entry.type);
    if (is_new && known->second.empty()) known->second = name_of_type(before, entry.type);
    entry.name = known->second;
    entry.near_region = region_near(*regions, place_of(entry));
    entry.summary = fmt::format("{} {} {}", entry.name.empty() ? to_string(entry.type) : entry.name, verb_of(entry),
                                where(entry, place_of(entry)));
  }
}

std::vector<Headline> headlines(std::span<const DiffEntry> entries) {
  struct Group {
    std::size_t line;
    std::size_t count;
    Area area;
  };
  std::vector<Headline> lines;
  std::map<std::tuple<Rawcode, std::string_view, std::string, std::string_view>, Group> groups;
  const auto is_icon = [](const DiffEntry& entry) { return entry.kind == "minimap_icon"; };
  // Raising the ground raises all that stands on it.
  const auto is_lifted = [](const DiffEntry& entry) {
    return entry.changes.size() == 1 && entry.changes.front().field == "z";
  };
  const auto lifted = static_cast<std::size_t>(std::ranges::count_if(entries, is_lifted));
  for (const DiffEntry& entry : entries) {
    if ((lifted > 1 && is_lifted(entry)) || is_icon(entry)) continue;
    const Group fresh{lines.size(), 0, place_of(entry)};
    Group* group = entry.kind.starts_with("placed_")
                       ? &groups.try_emplace({entry.type, verb_of(entry), fields_of(entry), entry.near_region}, fresh)
                              .first->second
                       : nullptr;
    if (group == nullptr || ++group->count == 1) {
      lines.push_back({entry.summary, entry.status, &entry});
    } else {
      group->area = group->area.joined(fresh.area);
    }
  }
  for (const auto& [key, group] : groups) {
    if (group.count == 1) continue;
    Headline& line = lines[group.line];
    const DiffEntry& first = *std::exchange(line.entry, nullptr);
    const std::string& fields = std::get<2>(key);
    const std::string name =
        plural(first.name).value_or("x " + (first.name.empty() ? to_string(first.type) : first.name));
    line.text = fmt::format("{} {} {} {}{}", group.count, name, verb_of(first), where(first, group.area),
                            fields.empty() ? "" : ": " + fields);
  }
  if (lifted > 1)
    lines.push_back({fmt::format("{} placed things changed only in height", lifted), DiffStatus::changed, nullptr});
  if (std::ranges::any_of(entries, is_icon))
    lines.push_back({"the minimap's icons changed", DiffStatus::changed, nullptr});
  return lines;
}

}  // namespace lode::wc3
