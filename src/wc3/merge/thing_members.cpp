// Merging the members that are lists of things, and making the others follow their numbers and names.
#include <fmt/format.h>

#include "core/ranges.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/merge/member_merge.hpp"
#include "wc3/merge/things.hpp"

namespace lode::wc3 {
namespace {

bool has_named_things(const ThingFormat& format) {
  const std::array named{&map_info_format(), &sounds_format(),       &cameras_format(),
                         &regions_format(),  &placed_units_format(), &placed_doodads_format()};
  return std::ranges::count(named, &format) > 0;
}

/// The names by which one version knows things that the result calls otherwise.
NewNames new_names(ThingMerge& things, std::size_t side, const UsedNames& used) {
  NewNames names;
  for (const ThingRow& row : things.rows()) {
    const Thing* own = *row.sides.all().at(side);
    if (used.empty() || own == nullptr || own == row.result || (row.result != nullptr && *own == *row.result)) continue;
    const Thing now = row.result != nullptr ? *row.result : things.numbered(*own, row);
    note_new_names(ThingView(things.kind(), *own), ThingView(things.kind(), now), used, names);
  }
  return names;
}

class ThingMemberMerger {
 public:
  ThingMemberMerger(MemberMerge& merge, const ThingFormat& format)
      : merge_(merge), format_(format), hashes_(merge.hashes(format.member)), maps_(merge.maps) {}

  /// Where only one side changed the member, its things are still followed, since the other may use them.
  bool is_needed() const {
    return hashes_.clash() ||
           (hashes_.ours != hashes_.theirs && has_named_things(format_) && !merge_.settings.is_alone);
  }

  std::optional<std::string> run(MemberFiles files) {
    if (is_theirs_alone()) {
      std::swap(files.ours, files.theirs);
      std::swap(maps_.ours, maps_.theirs);
    }
    std::vector<ThingFile> versions = read_alike(std::array{files.base, files.ours, files.theirs}, format_);
    if (!hashes_.clash()) {
      for (std::size_t index = 0; index < std::ranges::min(collect(
                                              versions, [](const ThingFile& file) { return file.lists.size(); }));
           ++index)
        merge_list(versions, index);
      return std::nullopt;
    }
    ThingFile& merged = versions[1];
    const Sides<std::string> ends{versions[0].trailing, merged.trailing, versions[2].trailing};
    const std::size_t lists = merged.lists.size();
    if (ends.clash() || versions[0].lists.size() != lists || versions[2].lists.size() != lists)
      throw Error("its end cannot be read");
    merged.trailing = ends.newer();
    for (std::size_t index = 0; index < lists; ++index) merge_list(versions, index);
    return write_things(merged);
  }

 private:
  /// Theirs is then the result as it stands, and so takes our part here and keeps its numbers.
  bool is_theirs_alone() const { return hashes_.ours == hashes_.base; }

  void merge_list(std::vector<ThingFile>& versions, std::size_t index) {
    const auto take = [&](std::size_t side) { return std::move(versions[side].lists[index].things); };
    ThingList& into = versions[1].lists[index];
    const bool is_named =
        has_named_things(format_) && (into.kind.identity == Identity::named || into.kind.identity == Identity::placed);
    const bool is_alone = is_named && merge_.settings.is_alone;
    const std::optional<UsedNames> beside =
        is_alone && merge_.settings.used_beside ? merge_.settings.used_beside() : std::nullopt;
    IsPinned is_pinned;
    if (beside) is_pinned = [&](const ThingView& thing) { return beside->needs_serial_of(thing); };
    // A random table is there only to be referred to.
    if (is_alone && &format_ == &map_info_format()) is_pinned = [](const ThingView&) { return true; };
    ThingMerge things(into.kind, {take(0), take(1), take(2)}, is_pinned);
    things.merge(format_.member, merge_.result.conflicts);
    if (is_alone) {
      report_numbers(things, is_pinned != nullptr);
    } else if (is_named) {
      follow(things);
    }
    into.things = std::move(things).results();
  }

  /// Makes every version's script, triggers and waygates speak of the things as the result has them.
  void follow(ThingMerge& things) {
    const Sides<NewNumbers> serials =
        things.kind().identity == Identity::named ? things.new_serials() : Sides<NewNumbers>();
    for (std::size_t side = 0; side < 3; ++side) {
      MapMembers& map = **maps_.all().at(side);
      rename_things(map, new_names(things, side, names_used_by(map)));
      follow_serials(map, things.kind().name, *serials.all().at(side));
    }
    for (Removal& removal : removals_of(things, format_.member)) {
      removal.is_by_us = removal.is_by_us != is_theirs_alone();
      merge_.removals.push_back(std::move(removal));
    }
  }

  /// A member that is merged alone cannot have the script follow it.
  void report_numbers(ThingMerge& things, bool is_our_script_known) {
    for (const std::size_t index : things.displaced()) {
      const ThingRow& row = things.rows()[index];
      merge_.result.conflicts.emplace_back(things.conflict_at(row, format_.member)).problem = fmt::format(
          "our map needs its number for another, so it is now {}, which the rest of their map does not know; {}",
          row.serial, kMergeTheWhole);
    }
    if (!is_our_script_known && !things.new_serials().theirs.empty())
      merge_.result.stale_script = fmt::format(
          "some of their things in {} have new numbers, which their script and triggers do not know", format_.member);
  }

  MemberMerge& merge_;
  const ThingFormat& format_;
  Sides<std::optional<std::size_t>> hashes_;
  Sides<MapMembers*> maps_;
};

}  // namespace

void merge_thing_members(MemberMerge& merge) {
  for (const ThingFormat* format : thing_formats()) {
    ThingMemberMerger merger(merge, *format);
    if (merger.is_needed()) merge.settle(format->member, [&](const MemberFiles& files) { return merger.run(files); });
  }
}

}  // namespace lode::wc3
