#include "wc3/unpacked/object_folder.hpp"

#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/toml_comments.hpp"
#include "core/working_folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

std::optional<ObjectKind> kind_named(std::string_view name) {
  const auto found = std::ranges::find(kObjectKinds, name, [](ObjectKind kind) { return to_string(kind); });
  return found != kObjectKinds.end() ? std::optional(*found) : std::nullopt;
}

bool is_declaration(std::string_view name, bool in_campaign) {
  return std::ranges::any_of(kObjectKinds, [&](ObjectKind kind) {
    return name == object_file_name(kind, in_campaign, false) + ".toml" ||
           name == object_file_name(kind, in_campaign, true) + ".toml";
  });
}

bool looks_like_object(const fs::path& path) {
  constexpr std::size_t kHeadBytes = 4096;
  const std::string name = lower(to_text(path.filename()));
  const bool may_be_one = name.find(".toml") != std::string::npos || name.ends_with(".tml") || name.ends_with(".txt") ||
                          !path.has_extension();
  if (!may_be_one || !is_file(path) || is_leftover(name)) return false;
  const std::string bare = '\n' + without_comments(read_head(path, kHeadBytes));
  return bare.find("\nid=") != std::string::npos &&
         (bare.find("\n[fields]") != std::string::npos || bare.find("\nbase=") != std::string::npos);
}

[[noreturn]] void fail_misplaced(const fs::path& path) {
  throw Error({.file = to_text(path)}, "this object's file would be left out of the map",
              "its place is objects/KIND/NAME.toml, such as objects/unit/h000.toml");
}

/// Only where one is likely to be put by mistake: the folder may be the root of a large project.
void check_beside_objects(const fs::path& folder) {
  for (const std::string& name : folder_entries(folder)) {
    const fs::path path = folder / to_path(name);
    if (looks_like_object(path)) fail_misplaced(path);
    const bool is_output = kind_of_object_file(name) || extension_of(path) == ".w3x" || extension_of(path) == ".w3n";
    if (starts_ignoring_case(name, "war3map") && !is_leftover(name) && !is_output)
      throw Error({.file = to_text(path)}, "would be left out of the map", "its place is in files/");
    if (!kind_named(name) && name != "files") continue;
    for (const std::string& inner : folder_entries(path)) {
      if (looks_like_object(path / to_path(inner))) fail_misplaced(path / to_path(inner));
    }
  }
}

std::map<Rawcode, FieldNote> stored_fields(const std::vector<ObjectSource>& objects) {
  std::map<Rawcode, FieldNote> notes;
  for (const ObjectSource& object : objects) {
    for (std::size_t index = 0; index < object.text.entries.size(); ++index) {
      const auto& entry = object.text.entries[index];
      if (!entry) continue;
      for (const FieldEdit& edit : entry->object.fields) {
        if (std::ranges::count(object.text.guesses, edit.field, &Guess::field) == 0)
          notes.try_emplace(edit.field, FieldNote{"", edit.type, edit.level != 0, edit.data_pointer, index == 1});
      }
    }
  }
  return notes;
}

}  // namespace

ObjectFolder find_objects(const fs::path& folder, bool in_campaign) {
  check_beside_objects(folder);
  const fs::path root = folder / "objects";
  const WorkingFiles files = list_working_files(root, folder);
  for (const auto* links : {&files.linked_folders, &files.outside_links}) {
    for (const std::string& name : *links) {
      throw Error({.file = to_text(root / to_path(name))}, "is a link, so its objects would be left out of the map",
                  "put the files themselves here");
    }
  }
  ObjectFolder found;
  for (const std::string& name : files.leftovers) found.ignored.push_back("objects/" + name);
  for (const Member& file : files.members) {
    const fs::path relative = to_path(file.path);
    const auto kind = kind_named(to_text(relative.parent_path()));
    if (kind && extension_of(relative) == ".toml") {
      found.objects[*kind].push_back({to_text(relative.stem()), root / relative});
    } else if (const std::string top = to_text(*relative.begin()); relative.has_parent_path() && !kind_named(top)) {
      throw Error({.file = to_text(root / to_path(top))}, "this folder is named after no kind of object");
    } else if (!is_declaration(file.path, in_campaign)) {
      // Notepad adds .txt to a name.
      const bool is_meant = lower(file.path).find(".toml") != std::string::npos || kind_of_object_file(file.path);
      if (is_meant || looks_like_object(root / relative)) fail_misplaced(root / relative);
      found.ignored.push_back("objects/" + file.path);
    }
  }
  return found;
}

void read_objects(std::vector<ObjectSource>& objects, ObjectKind kind, bool has_skin, const FieldGuide& guide) {
  const auto read = [&](ObjectSource& object, const FieldGuide& types) {
    File file = read_file(object.path);
    check_checked_out(file);
    object.text = read_object_text(std::move(file), kind, has_skin, types);
  };
  parallel_for(objects.size(), 0, {}, [&](std::size_t i, const Diagnostics&) { read(objects[i], guide); });
  const auto has_guesses = [](const ObjectSource& object) { return !object.text.guesses.empty(); };
  if (std::ranges::none_of(objects, has_guesses)) return;
  const auto notes = stored_fields(objects);
  const auto with_other_objects = [&](ObjectKind, Rawcode code) {
    auto note = guide ? guide(kind, code) : std::nullopt;
    return note || !notes.contains(code) ? note : notes.at(code);
  };
  for (ObjectSource& object : objects) {
    if (has_guesses(object)) read(object, with_other_objects);
  }
}

}  // namespace lode::wc3
