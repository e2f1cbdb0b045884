#include "wc3/diff/diff.hpp"

#include <array>

#include "core/text.hpp"
#include "wc3/data/trigger_data.hpp"
#include "wc3/diff/content.hpp"
#include "wc3/diff/members.hpp"
#include "wc3/diff/places.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// What there is to say of a member whose bytes differ.
enum class Difference : std::uint8_t { none, itemised, other };

std::optional<std::string> string_text(const TriggerStrings& strings, std::uint32_t number) {
  const TriggerStrings::Entry* entry = strings.find(number);
  return entry != nullptr ? std::optional(replace_all(entry->text, "\r\n", "\n")) : std::nullopt;
}

/// One of the two maps.
struct Version {
  Version(const ObjectData& resolved, const ObjectData& other)
      : data(resolved), source(edited_source(resolved.map())), members(source, {edited_source(other.map()).get()}) {}

  bool is_campaign() const { return !data.map().files(); }

  /// Parsing the object files again is slow, and needed only where the strings differ.
  const EditedFiles& files() {
    if (!parsed) parsed.emplace(data.map());
    return *parsed;
  }

  Content content(bool do_strings_differ) {
    Content content{members, {}, strings_file_name(is_campaign())};
    const std::set<std::uint32_t> numbers =
        do_strings_differ ? strings_of_others(files(), members) : members.strings_used;
    const TriggerStrings strings({{}, {}, std::string(members.bytes_of(content.strings_name))}, {});
    for (const std::uint32_t number : numbers) {
      if (auto text = string_text(strings, number)) content.strings[number] = std::move(*text);
    }
    return content;
  }

  const ObjectData& data;
  std::shared_ptr<const Source> source;
  MapMembers members;
  std::optional<EditedFiles> parsed{};
};

class MemberComparer {
 public:
  MemberComparer(const ObjectData& before, const ObjectData& after, std::span<const ObjectDiff> objects)
      : before_(before, after), after_(after, before), objects_(objects) {}

  MembersDiff run(const Diagnostics& diagnostics) && {
    warn_of_damage(before_, diagnostics);
    warn_of_damage(after_, diagnostics);
    if (before_.is_campaign() && after_.is_campaign()) compare_maps();
    for (const auto& [key, member] : after_.members.named) {
      if (!before_.members.has_same(key, after_.members))
        found_.push_back({member.path, before_.members.contains(key) ? DiffStatus::changed : DiffStatus::added});
    }
    for (const auto& [key, member] : before_.members.named) {
      if (!after_.members.contains(key)) found_.push_back({member.path, DiffStatus::removed});
    }
    const bool do_strings_differ = !before_.members.has_same(strings_file_name(after_.is_campaign()), after_.members);
    content_ = diff_content(before_.content(do_strings_differ), after_.content(do_strings_differ),
                            [&] { return trigger_data_of(after_.data.game(), after_.data.options()); });
    name_placed_things(content_.entries, before_.data, after_.data);
    std::erase_if(found_, [&](MemberDiff& member) { return !member.is_map && !weigh(member); });
    add_unnamed(before_, after_, DiffStatus::removed);
    add_unnamed(after_, before_, DiffStatus::added);
    compare_headers();
    std::ranges::stable_sort(found_, {}, [](const MemberDiff& each) { return path_key(each.path); });
    return {std::move(found_), std::move(content_.entries)};
  }

 private:
  static void warn_of_damage(const Version& version, const Diagnostics& diagnostics) {
    std::vector<std::string> paths;
    const auto note = [&](const auto& digests) {
      for (const auto& [key, member] : digests) {
        if (member.is_damaged) paths.push_back(member.path);
      }
    };
    note(version.members.named);
    note(version.members.unnamed);
    if (!paths.empty())
      diagnostics.warn({.source = version.source->name()},
                       "members that cannot be read are compared by size: " + some_of(paths));
  }

  /// Says how much is known of a member whose bytes differ. False if it means the same.
  bool weigh(MemberDiff& member) {
    const std::string key = path_key(member.path);
    const Difference difference = difference_in(key);
    member.is_itemised = difference == Difference::itemised;
    if (const auto why = content_.unread.find(key); why != content_.unread.end()) member.unread = why->second;
    return difference != Difference::none;
  }

  void add_unnamed(const Version& version, const Version& other, DiffStatus status) {
    auto unmatched = other.members.unnamed;
    for (const auto& [hash, member] : version.members.unnamed) {
      if (!unmatched.extract(hash)) found_.push_back({member.path, status});
    }
  }

  /// As in a merge, a side with no header has no say: a folder has none, and nor has a map that 1.31 or later saved.
  void compare_headers() {
    const std::string before = header_of(before_.data.map());
    const std::string after = header_of(after_.data.map());
    if (!before.empty() && !after.empty() && before != after) found_.push_back({"(HM3W header)", DiffStatus::changed});
  }

  Difference difference_in(const std::string& key) {
    const bool in_campaign = before_.is_campaign() || after_.is_campaign();
    for (const ObjectKind kind : kObjectKinds) {
      for (const bool is_skin : {false, true}) {
        if (key != path_key(object_file_name(kind, in_campaign, is_skin))) continue;
        // Reign of Chaos keeps its items in the unit file.
        const bool is_listed = has_changes(kind) || (kind == ObjectKind::unit && has_changes(ObjectKind::item));
        return is_listed ? Difference::itemised : Difference::none;
      }
    }
    if (key == strings_file_name(in_campaign)) return difference_in_strings();
    if (key == (in_campaign ? "war3campaignmisc.txt" : "war3mapmisc.txt")) return difference_in_constants(key);
    const auto compared = content_.compared.find(key);
    return compared == content_.compared.end() ? Difference::other
           : compared->second                  ? Difference::itemised
                                               : Difference::none;
  }

  bool has_changes(ObjectKind kind) const {
    return std::ranges::any_of(objects_, [kind](const ObjectDiff& each) { return each.object().kind() == kind; });
  }

  Difference difference_in_strings() {
    if (content_.compared.at(strings_file_name(after_.is_campaign()))) return Difference::itemised;
    const EditedFiles& old_files = before_.files();
    const EditedFiles& new_files = after_.files();
    const auto differs = [&](std::uint32_t number) {
      return string_text(old_files.strings(), number) != string_text(new_files.strings(), number);
    };
    const bool has_new_text = std::ranges::any_of(strings_of_objects(old_files), differs) ||
                              std::ranges::any_of(strings_of_objects(new_files), differs);
    return has_new_text && !objects_.empty() ? Difference::itemised : Difference::none;
  }

  Difference difference_in_constants(const std::string& path) const {
    std::array sides{read_stored_constants(before_.source->read(path).value_or(File{})),
                     read_stored_constants(after_.source->read(path).value_or(File{}))};
    if (sides[0] == sides[1]) return Difference::none;
    // A key with a suffix applies only under some options, so the resolved constants may not show it.
    for (StoredConstants& side : sides)
      std::erase_if(side, [](const auto& each) { return each.second.key.find(':') == std::string::npos; });
    if (sides[0] != sides[1]) return Difference::other;
    return has_changes(ObjectKind::misc) ? Difference::itemised : Difference::none;
  }

  /// A campaign's map is one member, though it may be a folder on one side and an archive on the other.
  void compare_maps() {
    std::map<std::string, std::string> names;
    for (const Version* version : {&before_, &after_}) {
      for (const std::string& name : campaign_maps(*version->source)) names[path_key(name)] = name;
    }
    for (const auto& [key, name] : names) {
      const auto old_members = take_members(before_, key);
      const auto new_members = take_members(after_, key);
      if (old_members.empty() || new_members.empty()) {
        found_.push_back({name, old_members.empty() ? DiffStatus::added : DiffStatus::removed, false, true});
      } else if (old_members != new_members && map_differs(name)) {
        found_.push_back({name, DiffStatus::changed, false, true});
      }
    }
  }

  static std::map<std::string, MemberDigest> take_members(Version& version, const std::string& map) {
    std::map<std::string, MemberDigest> taken;
    for (auto each = version.members.named.begin(); each != version.members.named.end();) {
      const auto member = each++;
      if (member->first == map || member->first.starts_with(map + '/'))
        taken.insert(version.members.named.extract(member));
    }
    return taken;
  }

  bool map_differs(const std::string& name) const {
    const auto resolve = [&](const Version& version) {
      return ObjectData::resolve(after_.data.game(), Map(open_campaign_map(*version.source, name)),
                                 after_.data.options());
    };
    try {
      const ObjectData old_map = resolve(before_);
      const ObjectData new_map = resolve(after_);
      return !diff(old_map, new_map).empty() || !diff_members(old_map, new_map, {}).members.empty();
    } catch (const Error&) {
      return true;  // Its bytes differ, and nothing more can be known.
    }
  }

  Version before_;
  Version after_;
  std::span<const ObjectDiff> objects_;
  std::vector<MemberDiff> found_;
  ContentDiff content_;
};

}  // namespace

MembersDiff diff_members(const ObjectData& before, const ObjectData& after, std::span<const ObjectDiff> objects,
                         const Diagnostics& diagnostics) {
  if (!edited_source(before.map()) || !edited_source(after.map())) return {};
  return MemberComparer(before, after, objects).run(diagnostics);
}

}  // namespace lode::wc3
