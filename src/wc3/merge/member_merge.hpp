// The state of a merge of members, which the files that merge each sort of member share.
#pragma once

#include "wc3/merge/members.hpp"
#include "wc3/merge/removals.hpp"

namespace lode::wc3 {

using MemberFiles = Sides<const File*>;

inline constexpr const char* kMergeTheWhole = "git merge-map FOLDER merges the whole map, and so sees every member";

class MemberMerge {
 public:
  MemberMerge(const Sides<MapMembers*>& versions, const MemberMergeSettings& its_settings)
      : maps(versions), ours(*versions.ours), settings(its_settings), done_(its_settings.left_out) {}

  /// Empty for a version that lacks the member.
  Sides<std::optional<std::size_t>> hashes(std::string_view path) const;
  bool is_in_all(std::string_view path) const;
  /// As we spell it, if we have it.
  std::string path_of(std::string_view path) const;
  const TriggerData& trigger_data();

  /// False if the member has been merged already.
  bool start(std::string_view path) { return done_.insert(path_key(path)).second; }
  void put(std::string_view path, std::string bytes) { ours.put(path_of(path), std::move(bytes)); }
  /// Takes it from the side that changed it. If both did, ours stays, and `why` says what keeps it whole.
  void merge_whole(std::string_view path, const std::string& why = {});
  /// `merge` gives the new bytes. If it gives none, or throws `Error`, the member is merged whole.
  void settle(std::string_view path, const std::function<std::optional<std::string>(const MemberFiles&)>& merge);

  Sides<MapMembers*> maps;
  MapMembers& ours;
  const MemberMergeSettings& settings;
  MergedMembers result;
  std::vector<Removal> removals;

 private:
  std::set<std::string> done_;
  std::optional<TriggerData> trigger_data_;
};

void merge_thing_members(MemberMerge& merge);
void merge_trigger_members(MemberMerge& merge);

/// The names in what people wrote. The script that the editor makes declares every name, so it does not count.
UsedNames names_in_triggers(const MapMembers& map, MemberMerge& merge);
/// Adds a conflict for each removed thing that the result uses. `before` is what each side's own triggers used.
void check_removals(MemberMerge& merge, const Sides<UsedNames>& before);
/// A bit for each.
std::uint32_t players_in_two_forces(const MapMembers& map);
/// Adds a conflict for each player that is in two forces, and not among the `known`.
void check_forces(MemberMerge& merge, std::uint32_t known);
/// Adds a conflict if a side resized the terrain, and placed things lie outside it.
void check_bounds(MemberMerge& merge);

}  // namespace lode::wc3
