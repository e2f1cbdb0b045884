#include "wc3/unpacked/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "core/workspace.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/unpacked/object_folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;

bool is_unpacked_map(const fs::path& folder) {
  finish_update(folder);
  return is_file(folder / kManifestFile);
}

bool takes_comments(std::string_view name) { return ends_ignoring_case(name, ".toml") && !name.starts_with("files/"); }

bool is_import(std::string_view name) {
  return name.starts_with("files/") && (!starts_ignoring_case(name, "files/war3") || std::ranges::count(name, '/') > 1);
}

FileChanges read_text_files(const fs::path& folder) {
  FileChanges files;
  const auto add = [&](const std::string& name) {
    std::string bytes = read_file(folder / to_path(name)).bytes;
    files[name] = is_import(name) ? digest_of(bytes) : std::move(bytes);
  };
  if (is_file(folder / kManifestFile)) add(std::string(kManifestFile));
  for (const Member& file : list_members(folder / "files", folder).members) add("files/" + file.path);
  for (const Member& file : list_working_files(folder / "objects", folder).members) {
    if (ends_ignoring_case(file.path, ".toml")) add("objects/" + file.path);
  }
  return files;
}

UnpackedMap::UnpackedMap(const fs::path& folder, const FieldGuide& guide, const Diagnostics& diagnostics,
                         const std::function<TriggerData()>& trigger_data)
    : folder_(folder), manifest_(read_manifest(folder)), files_(list_members(folder / "files", folder)) {
  for (const Member& file : files_.members) {
    const std::string path = percent_decode(file.path);
    const fs::path on_disk = folder / "files" / to_path(file.path);
    const Member member{path, file.size};
    if (!kept_.try_emplace(path_key(path), Kept{member, on_disk}).second) {
      throw Error({.file = to_text(on_disk)},
                  "another file has this name in other letter case, and a map can hold only one");
    }
  }
  if (manifest_.version > 1) {
    for (const WorldMember* member : world_.emplace(folder, trigger_data).members()) {
      if (const auto kept = kept_.find(path_key(member->member)); kept != kept_.end())
        throw Error({.file = to_text(kept->second.on_disk)},
                    fmt::format("this file is also there as text, in {}.toml", member->stem));
    }
  }
  File strings = read(strings_file_name(is_campaign())).value_or(File{{}, {}, std::string(kByteOrderMark)});
  ObjectFolder objects = find_objects(folder, is_campaign());
  for (auto& [path, bytes] : pack_objects(folder, manifest_, objects, std::move(strings), guide)) {
    const auto kept = kept_.extract(path_key(path));
    if (kept && !path.ends_with(".wts"))
      throw Error({.file = to_text(kept.mapped().on_disk)}, "this file is also there as text, under objects/");
    built_[path_key(path)] = {name(), kept ? kept.mapped().member.path : path, std::move(bytes)};
  }
  ignored_ = std::move(objects.ignored);
  for (const auto& [kind, sources] : objects.objects) {
    for (const ObjectSource& source : sources) {
      const std::string usual = file_stem(source.text.id());
      const auto path_of = [in = to_string(kind)](const std::string& file) {
        return fmt::format("objects/{}/{}", in, file);
      };
      if (const std::string file = to_text(source.path.filename()); file != usual + ".toml")
        chosen_names_[path_of(usual + ".toml")] = path_of(file);
      guesses_.insert(guesses_.end(), source.text.guesses.begin(), source.text.guesses.end());
    }
  }
  for (const Guess& guess : guesses_)
    diagnostics.warn(guess.location,
                     fmt::format("no game data knows {}, so it is read as its value looks", to_string(guess.field)));
}

void UnpackedMap::check_types() const {
  for (const Guess& guess : guesses_) {
    throw OptionError(guess.location, fmt::format("only the game can tell how {} is stored", to_string(guess.field)),
                      "name a game that has this field", "game");
  }
}

void UnpackedMap::check_complete(const Diagnostics& diagnostics) const {
  check_types();
  check_members(folder_ / "files", files_, diagnostics);
  if (world_) world_->report(diagnostics);
  if (manifest_.files) {
    std::vector<std::string> names = *manifest_.files;
    for (std::string& name : names) name = percent_decode(name);
    check_present(*this, folder_ / "files", std::move(names),
                  fmt::format("restore it; if it is meant to go, take its line out of {}",
                              world_ ? kMemberListFile : kManifestFile));
  } else {
    check_vital_members(*this, folder_ / "files");
  }
  if (!ignored_.empty()) diagnostics.warn({.source = name()}, "left out, as no part of the map: " + some_of(ignored_));
}

std::string UnpackedMap::name() const { return to_text(without_last_slash(folder_)); }

bool UnpackedMap::contains(std::string_view path) const {
  return built_.contains(path_key(path)) || kept_.contains(path_key(path)) || (world_ && world_->find(path) != nullptr);
}

std::optional<File> UnpackedMap::read(std::string_view path) const {
  if (const auto built = built_.find(path_key(path)); built != built_.end()) return built->second;
  if (const WorldMember* member = world_ ? world_->find(path) : nullptr) return world_->read(*member);
  const auto kept = kept_.find(path_key(path));
  if (kept == kept_.end()) return std::nullopt;
  return File{name(), kept->second.member.path, read_file(kept->second.on_disk).bytes};
}

std::vector<Member> UnpackedMap::list() const {
  std::vector<Member> members;
  members.reserve(kept_.size() + built_.size());
  for (const auto& [key, kept] : kept_) members.push_back(kept.member);
  for (const auto& [key, file] : built_) members.push_back({file.path, file.bytes.size()});
  for (const WorldMember* member : world_ ? world_->members() : std::vector<const WorldMember*>()) {
    const File& file = world_->read(*member);
    members.push_back({file.path, file.bytes.size()});
  }
  sort_members(members);
  return members;
}

}  // namespace lode::wc3
