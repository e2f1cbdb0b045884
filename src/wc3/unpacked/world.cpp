#include "wc3/unpacked/world.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/working_folder.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/unpacked/trigger_text.hpp"

namespace lode::wc3 {
namespace {

bool is_file_of(const std::string& path, const WorldMember& member) {
  if (path == member.stem + ".toml") return true;
  if (member.format == nullptr)
    return path.starts_with(member.stem + '/') && (path.ends_with(".j") || path.ends_with(".lua"));
  return path == member.stem + std::string(kStoredEnding) ||
         (path.starts_with(member.stem + '/') && ends_ignoring_case(path, ".toml"));
}

}  // namespace

const std::vector<WorldMember>& world_members() {
  static const std::vector<WorldMember> members = [] {
    const auto of = [](const char* stem, const ThingFormat& format) {
      return WorldMember{format.member, fmt::format("{}/{}", kWorldFolder, stem), &format};
    };
    return std::vector{of("info", map_info_format()),
                       of("units", placed_units_format()),
                       of("doodads", placed_doodads_format()),
                       of("regions", regions_format()),
                       of("cameras", cameras_format()),
                       of("sounds", sounds_format()),
                       of("imports", imports_format()),
                       WorldMember{kCustomTextMember, fmt::format("{}/triggers", kWorldFolder), nullptr}};
  }();
  return members;
}

WorldText::WorldText(std::filesystem::path folder, std::function<TriggerData()> trigger_data)
    : folder_(std::move(folder)), trigger_data_(std::move(trigger_data)) {
  const WorkingFiles files = list_working_files(folder_ / kWorldFolder, folder_);
  const auto path_of = [](const std::string& name) { return fmt::format("{}/{}", kWorldFolder, name); };
  const auto place_of = [&](const std::string& path) { return Location{.file = to_text(folder_ / to_path(path))}; };
  for (const auto* links : {&files.linked_folders, &files.outside_links}) {
    for (const std::string& name : *links)
      throw Error(place_of(path_of(name)), "is a link, so what it holds would be left out of the map",
                  "put the files themselves here");
  }
  for (const std::string& name : files.leftovers) ignored_.push_back(path_of(name));
  for (const Member& file : files.members) {
    const std::string path = path_of(file.path);
    const auto owner =
        std::ranges::find_if(world_members(), [&](const WorldMember& member) { return is_file_of(path, member); });
    if (owner != world_members().end()) {
      paths_[&*owner].push_back(path);
    } else if (lower(path).find(".toml") != std::string::npos) {
      throw Error(place_of(path), "would be left out of the map", "its place is such as world/units/NAME.toml");
    } else if (path != kMemberListFile) {
      ignored_.push_back(path);
    }
  }
  std::erase_if(paths_, [&](const auto& each) {
    const auto& [member, paths] = each;
    if (std::ranges::count(paths, member->stem + ".toml") > 0) return false;
    if (paths.size() == 1 && paths.front().ends_with(kStoredEnding)) return true;
    throw Error(place_of(member->stem + ".toml"), "is missing, and says in which version to store " + paths.front(),
                "restore it, or place one such thing in the editor and unpack the map again");
  });
}

std::vector<const WorldMember*> WorldText::members() const {
  std::vector<const WorldMember*> members;
  members.reserve(paths_.size());
  for (const auto& [member, paths] : paths_) members.push_back(member);
  return members;
}

const WorldMember* WorldText::find(std::string_view member) const {
  const auto found =
      std::ranges::find_if(paths_, [&](const auto& each) { return equal_ignoring_case(each.first->member, member); });
  return found != paths_.end() ? found->first : nullptr;
}

TextFiles WorldText::files_of(const WorldMember& member) const {
  TextFiles files;
  for (const std::string& path : paths_of(member)) check_checked_out(files[path] = read_file(folder_ / to_path(path)));
  return files;
}

const WorldText::Built& WorldText::build(const WorldMember& member) const {
  const std::scoped_lock lock(mutex_);
  if (const auto found = built_.find(&member); found != built_.end()) return found->second;
  const std::string source = to_text(without_last_slash(folder_));
  if (member.format == nullptr) {
    TriggerText text = read_trigger_text(files_of(member), member.stem);
    if (const auto triggers = read_triggers_beside())
      follow_triggers(text, *triggers, {.file = to_text(folder_ / to_path(member.stem + ".toml"))});
    return built_[&member] = {{source, text.member, write_custom_text(text.text)}};
  }
  const ThingText text = read_thing_text(files_of(member), member.stem, *member.format);
  Built& built = built_[&member] = {{source, text.member, write_things(text.file)}, text.missing};
  if (text.has_new_serials) {
    const auto no_remark = [](const Property&, std::string_view) { return ""; };
    built.new_record =
        write_thing_text(text, member.stem, no_remark)[member.stem + std::string(kStoredEnding)].value_or("");
  }
  return built;
}

std::optional<Triggers> WorldText::read_triggers_beside() const {
  const auto path = find_entry(folder_ / "files", kTriggersMember);
  try {
    return path ? std::optional(read_triggers(read_file(*path), trigger_data_ ? trigger_data_() : TriggerData()))
                : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // The texts then keep the order of their lines.
  }
}

FileChanges WorldText::record_of_new_serials() const {
  FileChanges records;
  for (const WorldMember* member : members()) {
    if (const std::string& record = build(*member).new_record; !record.empty())
      records[member->stem + std::string(kStoredEnding)] = record;
  }
  return records;
}

const File& WorldText::read(const WorldMember& member) const { return build(member).file; }

void WorldText::report(const Diagnostics& diagnostics) const {
  if (!ignored_.empty())
    diagnostics.warn({.source = to_text(folder_)}, "left out, as no part of the map: " + some_of(ignored_));
  for (const WorldMember* member : members()) {
    const std::vector<std::string>& missing = build(*member).missing;
    if (missing.empty()) continue;
    diagnostics.warn({.file = to_text(folder_ / to_path(member->stem + std::string(kStoredEnding)))},
                     fmt::format("lists {} that no file has, which were deleted or never committed: {}",
                                 counted(missing.size(), "thing"), some_of(missing)));
  }
}

}  // namespace lode::wc3
