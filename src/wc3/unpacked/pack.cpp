// Turning the objects of an unpacked folder back into a map's members.
#include <fmt/format.h>

#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "core/working_folder.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/unpacked/object_folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

/// Each entry follows the one that it names. Those that name the same one, or one that is gone, go by id.
std::vector<ObjectSource*> in_order(std::vector<ObjectSource*> all, std::size_t index) {
  const auto entry = [index](const ObjectSource* each) -> const TextEntry& {
    return each->text.entries[index].value();
  };
  std::ranges::stable_sort(all, {}, [&](const ObjectSource* each) { return entry(each).object.id(); });
  std::map<std::string, std::vector<ObjectSource*>> followers;
  std::set<std::string> stems{""};
  for (ObjectSource* each : all) {
    stems.insert(each->stem);
    if (const auto& after = entry(each).after) followers[*after].push_back(each);
  }
  std::vector<ObjectSource*> ordered;
  std::set<const ObjectSource*> placed;
  const auto place = [&](std::vector<ObjectSource*> pending) {
    for (std::ranges::reverse(pending); !pending.empty();) {
      ObjectSource* next = pending.back();
      pending.pop_back();
      if (!placed.insert(next).second) continue;
      ordered.push_back(next);
      const auto& own = followers[next->stem];
      pending.insert(pending.end(), own.rbegin(), own.rend());
    }
  };
  place(followers[""]);
  for (ObjectSource* each : all) {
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
    const NewString string{text, comment != owner.comments.end() ? comment->second : ""};
    return added_.try_emplace(number, string).first->second.value().text == text;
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
  std::vector<std::pair<std::string, std::string>> run(ObjectFolder& folder, const FieldGuide& guide) && {
    for (auto& [kind, objects] : folder.objects) add_objects(kind, objects, guide);
    std::vector<std::pair<std::string, std::string>> members;
    if (auto bytes = strings_.finish(manifest_.line_end))
      members.emplace_back(strings_file_name(manifest_.in_campaign), std::move(*bytes));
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
    check_checked_out(file);
    const toml::table root = parse_toml(file);
    const std::int32_t version = root["version"].value_or(0);
    if (version < 1 || version > 3) throw Error(file.location(), "expected version = 1, 2 or 3");
    files_[{kind, is_skin}] = {.version = version,
                               .trailing = percent_decode(root["trailing"].value_or(std::string()))};
    usual_version_ = std::max(usual_version_, version);
    has_skin_ |= is_skin;
  }

  void add_objects(ObjectKind kind, std::vector<ObjectSource>& all, const FieldGuide& guide) {
    read_objects(all, kind, has_skin_, guide);
    check_ids(all);
    for (const std::size_t index : {0U, 1U}) {
      for (const bool custom : {false, true}) {
        std::vector<ObjectSource*> table;
        for (ObjectSource& each : all) {
          const auto& entry = each.text.entries[index];
          if (entry && entry->in_custom_table == custom) table.push_back(&each);
        }
        if (!table.empty()) fill_table(kind, index, custom, in_order(std::move(table), index));
      }
    }
  }

  /// A file that was copied to make a new object, with its id left as it was, would silently merge with the old.
  static void check_ids(const std::vector<ObjectSource>& all) {
    std::map<Rawcode, const ObjectSource*> seen;
    for (const ObjectSource& each : all) {
      const Rawcode id = each.text.id();
      const std::string_view rest =
          std::string_view(each.stem).substr(std::min(file_stem(id).size() + 1, each.stem.size()));
      if (each.stem.starts_with(file_stem(id) + '-') && std::ranges::all_of(rest, is_digit)) continue;
      if (const auto [other, is_new] = seen.try_emplace(id, &each); !is_new) {
        throw Error({.file = to_text(each.path)},
                    fmt::format("{}.toml has the id '{}' too", other->second->stem, to_string(id)));
      }
    }
  }

  void fill_table(ObjectKind kind, std::size_t index, bool custom, const std::vector<ObjectSource*>& ordered) {
    ObjectFile& file = files_.try_emplace({kind, index == 1}, ObjectFile{usual_version_}).first->second;
    auto& table = custom ? file.custom : file.original;
    table.reserve(ordered.size());  // `strings_` keeps pointers into it.
    for (ObjectSource* each : ordered) {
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

std::vector<std::pair<std::string, std::string>> pack_objects(const fs::path& folder, const Manifest& manifest,
                                                              ObjectFolder& objects, File strings,
                                                              const FieldGuide& guide) {
  return Packer(folder, manifest, std::move(strings)).run(objects, guide);
}

}  // namespace lode::wc3
