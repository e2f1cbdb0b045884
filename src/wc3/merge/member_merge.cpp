#include "wc3/merge/member_merge.hpp"

#include "core/error.hpp"

namespace lode::wc3 {
namespace {

/// The editor draws these anew at each save.
constexpr auto kRedrawn = std::to_array<std::string_view>(
    {"war3mapmap.blp", "war3mapmap.b00", "war3mapmap.tga", "war3mapmap.dds", "war3mappath.tga", "war3map.mmp"});

}  // namespace

Sides<std::optional<std::size_t>> MemberMerge::hashes(std::string_view path) const {
  return maps.map([&](const MapMembers* map) { return map->hash_of(path); });
}

bool MemberMerge::is_in_all(std::string_view path) const {
  return maps.base->contains(path) && maps.ours->contains(path) && maps.theirs->contains(path);
}

std::string MemberMerge::path_of(std::string_view path) const {
  for (const MapMembers* map : {maps.ours, maps.theirs, maps.base}) {
    if (map->contains(path)) return map->named.at(path_key(path)).path;
  }
  return std::string(path);
}

const TriggerData& MemberMerge::trigger_data() {
  if (!trigger_data_) trigger_data_ = settings.trigger_data();
  return *trigger_data_;
}

void MemberMerge::merge_whole(std::string_view path, const std::string& why) {
  const auto versions = hashes(path);
  if (versions.ours == versions.base && versions.theirs != versions.base) {
    const auto file = maps.theirs->find(path);
    ours.put(path_of(path), file ? std::optional(file->bytes) : std::nullopt);
  }
  if (!versions.clash() || std::ranges::count(kRedrawn, path_key(path)) > 0) return;
  // A team may keep these out of git, since the editor can work them out.
  if ((!versions.ours || !versions.theirs) && (path_key(path) == "war3map.shd" || path_key(path) == "war3map.wpm"))
    return;
  Conflict& conflict = result.conflicts.emplace_back(Conflict{.id = path_of(path), .problem = kChangedOnBothSides});
  if (!versions.ours) conflict.problem = "we removed it, and they changed it";
  if (!versions.theirs) conflict.problem = "they removed it, and we changed it";
  if (!why.empty()) conflict.problem += ", and it stays whole: " + why;
  conflict.set_values(maps.map([&](const MapMembers* map) {
    return map->contains(path) ? std::optional(counted(map->named.at(path_key(path)).size, "byte")) : std::nullopt;
  }));
}

void MemberMerge::settle(std::string_view path,
                         const std::function<std::optional<std::string>(const MemberFiles&)>& merge) {
  if (!start(path)) return;
  std::string why;
  try {
    const auto files = maps.map([&](const MapMembers* map) { return map->find(path); });
    if (auto bytes = merge(files.map([](const auto& file) { return file.get(); }))) return put(path, std::move(*bytes));
  } catch (const Error& error) {
    why = problem_of(error);
  }
  merge_whole(path, why);
}

}  // namespace lode::wc3
