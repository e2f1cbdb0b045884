#include <fmt/core.h>

#include <set>

#include "core/files.hpp"
#include "core/folder.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "core/unicode.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::int64_t kLongestHeader = std::int64_t{64} << 20;

struct Manifest {
  bool in_campaign = false;
  std::string_view line_end;
  std::string prefix;
};

Manifest read_manifest(const fs::path& folder) {
  File file = read_file(folder / kManifestFile);
  const toml::table root = parse_toml(file);
  if (root["format"].value<int>() != kUnpackedVersion) {
    throw Error(file.location(), fmt::format("expected format = {}", kUnpackedVersion),
                "a newer lode may have written this folder");
  }
  Manifest manifest{root["campaign"].value_or(false), root["strings_end_with_lf"].value_or(false) ? "\n" : "\r\n",
                    percent_decode(root["header"].value_or(std::string()))};
  const auto size = root["header_size"].value_or(std::int64_t{0});
  if (size > kLongestHeader || std::cmp_less(size, manifest.prefix.size()) || size % 512 != 0) {
    throw Error(file.location(), "header_size must be a multiple of 512 that the header fits in");
  }
  manifest.prefix.resize(static_cast<std::size_t>(size));
  return manifest;
}

struct Named {
  std::string stem;
  fs::path path;
  ObjectText text{};
};

/// Each entry follows the one that it names. Those that name the same one, or one that is gone, go by id.
std::vector<Named*> in_order(std::vector<Named*> all, std::size_t index) {
  const auto entry = [index](const Named* each) -> const TextEntry& { return each->text.entries[index].value(); };
  std::ranges::stable_sort(all, {}, [&](const Named* each) { return entry(each).object.id(); });
  std::map<std::string, std::vector<Named*>> followers;
  std::set<std::string> stems{""};
  for (Named* each : all) {
    stems.insert(each->stem);
    if (const auto& after = entry(each).after) followers[*after].push_back(each);
  }
  std::vector<Named*> ordered;
  std::set<const Named*> placed;
  const auto place = [&](std::vector<Named*> pending) {
    for (std::ranges::reverse(pending); !pending.empty();) {
      Named* next = pending.back();
      pending.pop_back();
      if (!placed.insert(next).second) continue;
      ordered.push_back(next);
      const auto& own = followers[next->stem];
      pending.insert(pending.end(), own.rbegin(), own.rend());
    }
  };
  place(followers[""]);
  for (Named* each : all) {
    if (!stems.contains(entry(each).after.value_or("/"))) place({each});
  }
  place(all);  // What is left follows in a circle.
  return ordered;
}

/// Gives inline text its number back, or a new one where two people took the same.
class StringKeeper {
 public:
  explicit StringKeeper(File file) : strings_(std::move(file), {}) {}

  void take(TextEntry& entry, const ObjectText& owner, ObjectEdit& stored) {
    for (std::size_t i = 0; i < stored.fields.size(); ++i) {
      auto* text = std::get_if<std::string>(&stored.fields[i].value);
      const auto reference = entry.references.find(i);
      if (text == nullptr || reference == entry.references.end()) continue;
      const auto number = trigger_string_number(reference->second);
      if (number && claim(*number, *text, owner)) {
        *text = reference->second;
      } else if (fits_in_strings(*text)) {
        homeless_.push_back(text);
      }
    }
  }

  /// Empty if nothing was added to the file.
  std::optional<std::string> finish(std::string_view line_end) {
    std::uint32_t next = std::max(strings_.next_number(), added_.empty() ? 0 : added_.rbegin()->first + 1);
    for (std::string* text : homeless_) {
      added_[next] = NewString{std::exchange(*text, trigger_string_reference(next))};
      ++next;
    }
    if (added_.empty()) return std::nullopt;
    return write_trigger_strings(strings_, added_, line_end);
  }

 private:
  bool claim(std::uint32_t number, const std::string& text, const ObjectText& owner) {
    if (const TriggerStrings::Entry* there = strings_.find(number)) return there->text == text;
    if (!fits_in_strings(text)) return false;
    const auto comment = owner.comments.find(number);
    return added_.try_emplace(number, NewString{text, comment != owner.comments.end() ? comment->second : ""})
               .first->second.value()
               .text == text;
  }

  TriggerStrings strings_;
  StringChanges added_;
  std::vector<std::string*> homeless_;
};

class Packer {
 public:
  Packer(const fs::path& folder, const Manifest& manifest, File strings)
      : objects_(folder / "objects"), manifest_(manifest), strings_(std::move(strings)) {
    for (const ObjectKind kind : kObjectKinds) {
      for (const bool is_skin : {false, true}) read_declaration(kind, is_skin);
    }
  }

  /// Each member's name and bytes.
  std::vector<std::pair<std::string, std::string>> run(const FieldGuide& guide, const Diagnostics& diagnostics) && {
    for (const std::string& name : folder_entries(objects_)) {
      const auto is_it = [&](ObjectKind kind) { return name == to_string(kind); };
      if (is_folder(objects_ / to_path(name)) && std::ranges::none_of(kObjectKinds, is_it)) {
        throw Error({.file = to_text(objects_ / to_path(name))}, "this folder is named after no kind of object");
      }
    }
    for (const ObjectKind kind : kObjectKinds) add_objects(kind, guide, diagnostics);
    std::vector<std::pair<std::string, std::string>> members;
    if (auto bytes = strings_.finish(manifest_.line_end))
      members.emplace_back(manifest_.in_campaign ? "war3campaign.wts" : "war3map.wts", std::move(*bytes));
    for (const auto& [place, content] : files_) {
      members.emplace_back(object_file_name(place.first, manifest_.in_campaign, place.second),
                           write_object_file(content, place.first));
    }
    return members;
  }

 private:
  void read_declaration(ObjectKind kind, bool is_skin) {
    const fs::path path = objects_ / (object_file_name(kind, manifest_.in_campaign, is_skin) + ".toml");
    if (!is_file(path)) return;
    File file = read_file(path);
    const toml::table root = parse_toml(file);
    const std::int32_t version = root["version"].value_or(0);
    if (version < 1 || version > 3) throw Error(file.location(), "expected version = 1, 2 or 3");
    files_[{kind, is_skin}] = {.version = version,
                               .trailing = percent_decode(root["trailing"].value_or(std::string()))};
    usual_version_ = std::max(usual_version_, version);
    has_skin_ |= is_skin;
  }

  void add_objects(ObjectKind kind, const FieldGuide& guide, const Diagnostics& diagnostics) {
    const fs::path folder = objects_ / to_string(kind);
    std::vector<Named> all;
    for (const std::string& name : folder_entries(folder)) {
      if (extension_of(to_path(name)) == ".toml") {
        all.push_back({to_text(to_path(name).stem()), folder / to_path(name)});
      } else if (!name.starts_with('.')) {
        diagnostics.warn({.file = to_text(folder / to_path(name))}, "is ignored, since its name does not end in .toml");
      }
    }
    parallel_for(all.size(), 0, diagnostics, [&](std::size_t i, const Diagnostics& own) {
      all[i].text = read_object_text(read_file(all[i].path), kind, has_skin_, guide, own);
    });
    check_ids(all);
    for (const std::size_t index : {0U, 1U}) {
      for (const bool custom : {false, true}) {
        std::vector<Named*> table;
        for (Named& each : all) {
          const auto& entry = each.text.entries[index];
          if (entry && entry->in_custom_table == custom) table.push_back(&each);
        }
        if (!table.empty()) fill_table(kind, index, custom, in_order(std::move(table), index));
      }
    }
  }

  /// A file that was copied to make a new object, with its id left as it was, would silently merge with the old.
  static void check_ids(const std::vector<Named>& all) {
    std::map<Rawcode, const Named*> seen;
    for (const Named& each : all) {
      const Rawcode id = (each.text.entries[0] ? each.text.entries[0] : each.text.entries[1]).value().object.id();
      const std::string_view rest =
          std::string_view(each.stem).substr(std::min(file_stem(id).size() + 1, each.stem.size()));
      if (each.stem.starts_with(file_stem(id) + '-') && std::ranges::all_of(rest, is_digit)) continue;
      if (const auto [other, is_new] = seen.try_emplace(id, &each); !is_new) {
        throw Error({.file = to_text(each.path)},
                    fmt::format("{}.toml has the id '{}' too", other->second->stem, to_string(id)));
      }
    }
  }

  void fill_table(ObjectKind kind, std::size_t index, bool custom, const std::vector<Named*>& ordered) {
    ObjectFile& file = files_.try_emplace({kind, index == 1}, ObjectFile{usual_version_}).first->second;
    auto& table = custom ? file.custom : file.original;
    table.reserve(ordered.size());  // `strings_` keeps pointers into it.
    for (Named* each : ordered) {
      TextEntry& entry = each->text.entries[index].value();
      const auto has_level = [](const FieldEdit& edit) { return edit.level != 0; };
      if (!stores_levels(kind, file.version) && std::ranges::any_of(entry.object.fields, has_level)) {
        throw Error({.file = to_text(each->path)},
                    "a field has a list of levels, which this kind of object file cannot store");
      }
      strings_.take(entry, each->text, table.emplace_back(std::move(entry.object)));
    }
  }

  fs::path objects_;
  const Manifest& manifest_;
  StringKeeper strings_;
  std::map<std::pair<ObjectKind, bool>, ObjectFile> files_;
  std::int32_t usual_version_ = 2;
  bool has_skin_ = false;
};

}  // namespace

bool is_unpacked_map(const fs::path& folder) { return is_file(folder / kManifestFile); }

UnpackedMap::UnpackedMap(const fs::path& folder, const FieldGuide& guide, const Diagnostics& diagnostics)
    : folder_(folder) {
  const Manifest manifest = read_manifest(folder);
  prefix_ = manifest.prefix;
  is_campaign_ = manifest.in_campaign;
  for (const Member& file :
       is_folder(folder / "files") ? open_folder(folder / "files")->list() : std::vector<Member>{}) {
    const std::string path = percent_decode(file.path);
    const fs::path on_disk = folder / "files" / to_path(file.path);
    const Member member{path, file.size};
    if (!kept_.try_emplace(path_key(path), Kept{member, on_disk}).second) {
      throw Error({.file = to_text(on_disk)},
                  "another file has this name in other letter case, and a map can hold only one");
    }
  }
  File strings = read(manifest.in_campaign ? "war3campaign.wts" : "war3map.wts")
                     .value_or(File{{}, {}, std::string(kByteOrderMark)});
  for (auto& [path, bytes] : Packer(folder, manifest, std::move(strings)).run(guide, diagnostics)) {
    const auto kept = kept_.extract(path_key(path));
    if (kept && !path.ends_with(".wts"))
      throw Error({.file = to_text(kept.mapped().on_disk)}, "this file is also there as text, under objects/");
    built_[path_key(path)] = {name(), kept ? kept.mapped().member.path : path, std::move(bytes)};
  }
}

std::string UnpackedMap::name() const { return to_text(folder_.has_filename() ? folder_ : folder_.parent_path()); }

bool UnpackedMap::contains(std::string_view path) const {
  return built_.contains(path_key(path)) || kept_.contains(path_key(path));
}

std::optional<File> UnpackedMap::read(std::string_view path) const {
  if (const auto built = built_.find(path_key(path)); built != built_.end()) return built->second;
  const auto kept = kept_.find(path_key(path));
  if (kept == kept_.end()) return std::nullopt;
  return File{name(), kept->second.member.path, read_file(kept->second.on_disk).bytes};
}

std::vector<Member> UnpackedMap::list() const {
  std::vector<Member> members;
  members.reserve(kept_.size() + built_.size());
  for (const auto& [key, kept] : kept_) members.push_back(kept.member);
  for (const auto& [key, file] : built_) members.push_back({file.path, file.bytes.size()});
  sort_members(members);
  return members;
}

}  // namespace lode::wc3
