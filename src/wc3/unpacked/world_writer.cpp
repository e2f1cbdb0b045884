// Turning members into the text of world/, with as little change as can be to what is there.
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "core/toml.hpp"
#include "core/working_folder.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/unpacked/trigger_text.hpp"
#include "wc3/unpacked/world.hpp"

namespace lode::wc3 {
namespace {

/// Empty if `read` throws `Error`.
template <class Read>
auto unless_unreadable(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

Remark remarks_for(const Source* map, const WorldSettings& settings) {
  constexpr std::size_t kLongestRemark = 80;
  const auto strings = std::make_shared<TriggerStrings>(
      map != nullptr ? map->read(strings_file_name(false)).value_or(File{}) : File{}, Diagnostics());
  const auto names = std::make_shared<std::map<std::string, std::string, std::less<>>>();
  return [strings, names, &settings](const Property& property, std::string_view bytes) -> std::string {
    if (property.name == "id") {
      const auto known = names->find(bytes);
      return known != names->end() ? known->second
                                   : (*names)[std::string(bytes)] = settings.name_of_type(Rawcode::from_bytes(bytes));
    }
    const auto number =
        property.type == PropertyType::text ? trigger_string_number(bytes.substr(0, bytes.size() - 1)) : std::nullopt;
    const TriggerStrings::Entry* string = number ? strings->find(*number) : nullptr;
    if (string == nullptr) return {};
    const std::string_view text = trim(string->text);
    return std::string(text.substr(
        0, text.size() > kLongestRemark ? std::min(text.rfind(' ', kLongestRemark), text.size()) : text.size()));
  };
}

struct Spelling {
  FileChanges before;
  FileChanges after;
};

class WorldWriter {
 public:
  WorldWriter(const Source& map, WorldVersion old, const WorldSettings& settings)
      : map_(map), old_(old), settings_(settings), info_(unless_unreadable([&] {
                                                           return read_map_info(
                                                               map.read("war3map.w3i").value_or(File{}), {});
                                                         }).value_or(MapInfo())) {}

  /// Throws `Error` if the member cannot be text.
  Spelling spell(const WorldMember& member, const File& file) {
    Spelling text = member.format != nullptr ? spell_things(member, file) : spell_triggers(member, file);
    for (const auto& [path, bytes] : text.after) {
      const File written{file.source, file.path, bytes.value_or("")};
      if (written.bytes.size() > kMaxTomlBytes) throw Error(file.location(), "its text would be too long");
      // A script's text may have lines that look like those of a conflict, and could then not be packed.
      if (member.format == nullptr) check_checked_out(written);
    }
    return text;
  }

 private:
  template <class Read>
  auto read_old(const WorldMember& member, Read read) const {
    const bool has_it = old_.text != nullptr && old_.text->find(member.member) != nullptr;
    return has_it ? unless_unreadable([&] { return read(old_.text->files_of(member)); }) : std::nullopt;
  }

  Spelling spell_things(const WorldMember& member, const File& file) {
    const ThingFormat& format = *member.format;
    ThingText text{file.path, read_things(file, format)};
    // A thing that a person adds must have the layout that the map's editor expects.
    if (text.file.lists.front().things.empty() && !format.extras.empty() && info_.game_version >= format.extras_since) {
      const Dialect dialect{text.file.dialect.version, text.file.dialect.subversion, true};
      text.file = std::move(text.file).converted_to(dialect);
    }
    const auto old =
        read_old(member, [&](TextFiles files) { return read_thing_text(std::move(files), member.stem, format); });
    if (!used_) used_.emplace(map_);
    settle_things(text, old ? &*old : nullptr, member.stem, old_.text == nullptr, *used_);
    return {old ? write_thing_text(*old, member.stem, remarks_for(old_.map, settings_)) : FileChanges(),
            write_thing_text(text, member.stem, remarks_for(&map_, settings_))};
  }

  /// None if the triggers cannot be read. Throws `Error` if they can, and the texts do not fit them.
  std::vector<std::string> trigger_names(const File& file, const CustomText& text) const {
    const auto triggers = map_.read(kTriggersMember);
    if (!triggers) return {};
    const TriggerData data = settings_.trigger_data();
    try {
      read_triggers(*triggers, data);
    } catch (const Error& error) {
      if (std::ranges::any_of(text.slots, &CustomText::Slot::has_value))
        settings_.diagnostics.warn(
            triggers->location(),
            problem_of(error) + "; so the files of world/triggers/ may lack their triggers' names");
      return {};
    }
    const TriggerTree tree = TriggerTree::read(*triggers, &file, data);
    return collect(tree.slotted(), &TriggerItem::name);
  }

  Spelling spell_triggers(const WorldMember& member, const File& file) const {
    TriggerText text{file.path, read_custom_text(file)};
    const std::vector<std::string> names = trigger_names(file, text.text);
    const auto old =
        read_old(member, [&](TextFiles files) { return read_trigger_text(std::move(files), member.stem); });
    name_trigger_files(text, names, info_.script == ScriptLanguage::lua ? ".lua" : ".j", old ? &*old : nullptr);
    return {old ? write_trigger_text(*old, member.stem) : FileChanges(), write_trigger_text(text, member.stem)};
  }

  const Source& map_;
  WorldVersion old_;
  const WorldSettings& settings_;
  MapInfo info_;
  std::optional<UsedNames> used_;
};

/// A file keeps its name where that would change only in letter case, since Windows has one file for the two.
void replace_files(const std::vector<std::string>& old_paths, Spelling text, FileChanges& changes,
                   FileChanges& before) {
  NameMap<std::string> spellings;
  for (const std::string& path : old_paths) {
    spellings.emplace(path, path);
    changes[path] = std::nullopt;
  }
  for (auto& [usual, bytes] : text.after) {
    const std::string& path = spellings.try_emplace(usual, usual).first->second;
    const auto old = text.before.find(path);
    if (old != text.before.end() && old->second == bytes && !path.ends_with(kStoredEnding)) {
      changes.erase(path);
    } else {
      changes[path] = std::move(bytes);
    }
  }
  before.merge(text.before);
}

}  // namespace

void spell_out_world(FileChanges& changes, FileChanges& before, const Source& map, WorldVersion old,
                     const WorldSettings& settings) {
  constexpr std::string_view kFolder = "files/";
  WorldWriter writer(map, old, settings);
  for (const WorldMember& member : world_members()) {
    const auto is_it = [&](const auto& change) {
      return equal_ignoring_case(change.first, std::string(kFolder) + std::string(member.member));
    };
    if (std::ranges::none_of(changes, is_it)) continue;
    const auto change = std::ranges::find_if(changes, [&](const auto& each) { return each.second && is_it(each); });
    Spelling text;
    try {
      if (change != changes.end()) {
        text = writer.spell(member, {map.name(), change->first.substr(kFolder.size()), change->second.value_or("")});
        change->second.reset();
      }
    } catch (const Error& error) {
      settings.diagnostics.warn(error.location(), problem_of(error) + "; it stays whole, in files/");
    }
    const bool had_it = old.text != nullptr && old.text->find(member.member) != nullptr;
    replace_files(had_it ? old.text->paths_of(member) : std::vector<std::string>(), std::move(text), changes, before);
  }
}

}  // namespace lode::wc3
