#include "wc3/edit/player_texts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/formats/game_files.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/profile.hpp"
#include "wc3/formats/script_texts.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// The metadata does not say which fields players see, and without it a map can still be translated.
struct SeenField {
  ObjectKind kind;
  Rawcode code;
  std::string_view column;
  std::string_view words;
  bool has_levels = false;
};

constexpr auto kSeenFields = std::to_array<SeenField>({
    {ObjectKind::unit, "unam", "Name", "name"},
    {ObjectKind::unit, "upro", "Propernames", "proper names, with commas between"},
    {ObjectKind::unit, "utip", "Tip", "tooltip"},
    {ObjectKind::unit, "utub", "Ubertip", "extended tooltip"},
    {ObjectKind::unit, "utpr", "Revivetip", "tooltip for reviving"},
    {ObjectKind::unit, "uawt", "Awakentip", "tooltip for awakening"},
    {ObjectKind::unit, "ucun", "Casterupgradename", "names of its training, with commas between"},
    {ObjectKind::unit, "ucut", "Casterupgradetip", "tooltips of its training, with commas between"},
    {ObjectKind::unit, "ides", "Description", "description"},
    {ObjectKind::ability, "anam", "Name", "name"},
    {ObjectKind::ability, "atp1", "Tip", "tooltip", true},
    {ObjectKind::ability, "aub1", "Ubertip", "extended tooltip", true},
    {ObjectKind::ability, "aut1", "Untip", "tooltip for turning it off", true},
    {ObjectKind::ability, "auu1", "Unubertip", "extended tooltip for turning it off", true},
    {ObjectKind::ability, "aret", "Researchtip", "tooltip for learning"},
    {ObjectKind::ability, "arut", "Researchubertip", "extended tooltip for learning"},
    {ObjectKind::buff, "ftip", "Bufftip", "tooltip"},
    {ObjectKind::buff, "fube", "Buffubertip", "extended tooltip"},
    {ObjectKind::upgrade, "gnam", "Name", "name", true},
    {ObjectKind::upgrade, "gtp1", "Tip", "tooltip", true},
    {ObjectKind::upgrade, "gub1", "Ubertip", "extended tooltip", true},
    {ObjectKind::destructable, "bnam", "Name", "name"},
});

/// The properties of war3map.w3i and war3campaign.w3f, by the kind of thing.
constexpr auto kSeenProperties = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"map", "name author description suggested_players loading_title loading_subtitle loading_text"},
    {"options", "prologue_title prologue_subtitle prologue_text"},
    {"player", "name"},
    {"force", "name"},
    {"campaign", "name difficulty author description"},
    {"button", "chapter title"},
});

/// Other members that may refer to strings: triggers, sounds with their subtitles, frames and further scripts.
constexpr auto kReferringExtensions =
    std::to_array<std::string_view>({".wtg", ".wct", ".w3s", ".json", ".fdf", ".j", ".lua", ".ai"});

/// Items have the fields of units.
template <class Predicate>
const SeenField* seen_field(ObjectKind kind, Predicate fits) {
  const auto found = std::ranges::find_if(kSeenFields, [&](const SeenField& field) {
    return field.kind == (kind == ObjectKind::item ? ObjectKind::unit : kind) && fits(field);
  });
  return found != kSeenFields.end() ? &*found : nullptr;
}

bool has_letters(std::string_view text) {
  return std::ranges::any_of(plain_text(text), [](char c) { return is_letter(c) || !is_ascii(c); });
}

bool is_short(std::string_view text) { return text.size() <= kLongestInlineText; }

/// A profile has no escapes, so a quote or a line break would end the value.
bool fits_in_profile(std::string_view text) {
  return is_short(text) && text.find_first_of("\"\r\n") == std::string_view::npos;
}

/// Bytes with some of their parts replaced.
class Splices {
 public:
  explicit Splices(std::string_view bytes) : bytes_(bytes) {}

  void replace(std::string_view part, std::string replacement) {
    parts_[static_cast<std::size_t>(part.data() - bytes_.data())] = {part.size(), std::move(replacement)};
  }
  bool empty() const { return parts_.empty(); }

  std::string result() const {
    std::string out;
    std::size_t done = 0;
    for (const auto& [at, part] : parts_) {
      (out += bytes_.substr(done, at - done)) += part.second;
      done = at + part.first;
    }
    return out += bytes_.substr(done);
  }

 private:
  std::string_view bytes_;
  std::map<std::size_t, std::pair<std::size_t, std::string>> parts_;
};

class TextWalk {
 public:
  TextWalk(const ObjectData& data, const TriggerStrings& strings, const TextVisitor& visit,
           const Diagnostics& diagnostics)
      : data_(data), strings_(strings), visit_(visit), diagnostics_(diagnostics) {}

  FileChanges run() && {
    const std::string own = in_campaign_ ? "war3campaign" : "war3map";
    walk_info(in_campaign_ ? campaign_info_format() : map_info_format());
    for (const ObjectKind kind : kObjectKinds) {
      for (const bool is_skin : {false, true}) walk_objects(object_file_name(kind, in_campaign_, is_skin), kind);
    }
    std::vector<std::string> profiles = profile_files();
    profiles.insert(profiles.end(), {"Units/CommandStrings.txt", own + "Misc.txt", own + "Skin.txt"});
    for (const std::string& path : profiles) walk_profile(path);
    for (const char* path : {"war3map.j", "scripts/war3map.j", "war3map.lua", "scripts/war3map.lua"}) walk_script(path);
    for (const Member& member : files_->list()) {
      if (std::ranges::count(kReferringExtensions, extension_of(to_path(member.path))) > 0)
        walk_references(member.path);
    }
    return std::move(changes_);
  }

 private:
  /// Empty if the member is absent, or was met before.
  std::optional<File> open(const std::string& member) {
    return opened_.insert(path_key(member)).second ? files_->read(member) : std::nullopt;
  }

  void change(const std::string& member, const File& file, std::string bytes) {
    // A member keeps its spelling. Its path is another one where it says which file of a project holds it.
    changes_[path_key(file.path) == path_key(member) ? file.path : member] = std::move(bytes);
  }

  /// `place` has its text as stored.
  std::optional<std::string> offer(PlayerText place) {
    place.number = trigger_string_number(place.text);
    if (place.number) {
      const TriggerStrings::Entry* entry = strings_.find(*place.number);
      if (entry == nullptr) return std::nullopt;
      place.text = entry->text;
      offered_.insert(*place.number);
    }
    // The game has its own translations of what a WESTRING_ name stands for.
    if (trim(plain_text(place.text)).empty() || starts_ignoring_case(place.text, "WESTRING_")) return std::nullopt;
    return visit_(place);
  }

  void walk_info(const ThingFormat& format) {
    const std::string member(format.member);
    const auto file = open(member);
    if (!file) return;
    std::optional<ThingFile> info;
    try {
      info = read_things(*file, format, UnknownVersion::read_as_nearest);
    } catch (const Error& error) {
      diagnostics_.warn({}, fmt::format("{}; of its texts, only those in the strings are found", error.what()));
      return offer_references(member, *file);
    }
    bool has_changed = false;
    for (ThingList& list : info->lists) {
      const auto seen = std::ranges::find(kSeenProperties, list.kind.name, [](const auto& row) { return row.first; });
      for (std::size_t i = 0; seen != kSeenProperties.end() && i < list.things.size(); ++i) {
        for (const std::string_view property : split(seen->second, " "))
          has_changed |= walk_property(member, list, i, property);
      }
    }
    if (has_changed) change(member, *file, write_things(*info));
  }

  bool walk_property(const std::string& member, ThingList& list, std::size_t position, std::string_view property) {
    const ThingView thing(list.kind, list.things[position]);
    const auto index = list.kind.index_of(property);
    if (!index) return false;
    const std::int64_t number = thing.integer("number").value_or(static_cast<std::int32_t>(position));
    const std::string owner = list.kind.identity != Identity::only ? fmt::format("{} {}", list.kind.name, number + 1)
                              : in_campaign_                       ? "campaign"
                                                                   : "map";
    const auto stored = offer({fmt::format("{} {}", owner, replace_all(property, "_", " ")),
                               {},
                               member,
                               std::string(thing.text(property)),
                               can_hold_text()});
    if (stored) list.things[position] = thing.with(*index, stored_text(*stored));
    return stored.has_value();
  }

  std::function<bool(std::string_view)> can_hold_text() const {
    const auto store = store_of(files_);
    if (store->is_only_objects() || store->is(kLniForm)) return [](std::string_view) { return true; };
    return is_short;
  }

  /// The place of a field, but for where and how it is stored. Empty for a level that the object does not have.
  std::optional<PlayerText> place_of(const Object& object, const SeenField& field, std::int32_t level) const {
    const bool knows_levels = object.is_complete() && object.record().schema->has_metadata();
    if (field.has_levels && knows_levels && level > object.levels()) return std::nullopt;
    const std::string name = plain_text(object.name());
    return PlayerText{fmt::format("{} {} {}{}", to_string(object.kind()), to_string(object.id()), to_string(field.code),
                                  field.has_levels || level > 1 ? fmt::format(" {}", level) : ""),
                      fmt::format("{}{}{}{}", name, name.empty() ? "" : ": ", field.words,
                                  field.has_levels ? fmt::format(", level {}", level) : ""),
                      {},
                      {},
                      {}};
  }

  void walk_objects(const std::string& member, ObjectKind kind) {
    const auto file = open(member);
    if (!file) return;
    ObjectFile content = read_object_file(*file, kind);
    bool has_changed = false;
    for (auto* table : {&content.original, &content.custom}) {
      for (ObjectEdit& entry : *table) {
        const Object* object = data_.find(kind, entry.id());
        // Reign of Chaos keeps items among the units.
        if (object == nullptr && kind == ObjectKind::unit) object = data_.find(ObjectKind::item, entry.id());
        if (object == nullptr) continue;
        for (FieldEdit& edit : entry.fields) has_changed |= walk_edit(member, *object, edit);
      }
    }
    if (has_changed) change(member, *file, write_object_file(content, kind));
  }

  bool walk_edit(const std::string& member, const Object& object, FieldEdit& edit) {
    const SeenField* field = seen_field(object.kind(), [&](const SeenField& each) { return each.code == edit.field; });
    auto* text = std::get_if<std::string>(&edit.value);
    if (field == nullptr || text == nullptr) return false;
    auto place = place_of(object, *field, field->has_levels ? std::max(edit.level, 1) : 1);
    if (!place) return false;
    auto stored = offer({place->context, place->note, member, *text, can_hold_text()});
    if (stored) *text = std::move(*stored);
    return stored.has_value();
  }

  /// The game's interface, and in an optimised map the objects' texts.
  void walk_profile(const std::string& member) {
    auto read = open(member);
    if (!read) return;
    convert_utf16(*read);
    const Profile profile = Profile::of(std::move(*read));
    const ProfileFile& file = *profile.files().front();
    Splices splices(file.file().bytes);
    std::set<const Profile::Section*> done;
    for (const ProfileFile::Part& part : file.parts()) {
      const Profile::Section* section = profile.section(part.name);
      if (section == nullptr || !done.insert(section).second) continue;
      std::vector<ProfileEntry> entries(section->entries().begin(), section->entries().end());
      std::ranges::sort(entries, {}, &ProfileEntry::order);
      for (const ProfileEntry& entry : entries) walk_profile_entry(member, part.name, entry, splices);
    }
    if (!splices.empty()) change(member, file.file(), splices.result());
  }

  void walk_profile_entry(const std::string& member, std::string_view section, const ProfileEntry& entry,
                          Splices& splices) {
    for (std::size_t i = 0; i < entry.elements.size(); ++i) {
      const std::string_view element = entry.elements[i];
      const auto place = place_in_profile(section, entry.key(), element, static_cast<std::int32_t>(i) + 1);
      if (!place) continue;
      const auto stored = offer({place->context, place->note, member, std::string(element), fits_in_profile});
      if (!stored) continue;
      const bool has_quotes = element.data()[-1] == '"';
      const bool needs_quotes = stored->find(',') != std::string::npos || stored->find("//") != std::string::npos;
      splices.replace(element, needs_quotes && !has_quotes ? '"' + *stored + '"' : *stored);
    }
  }

  std::optional<PlayerText> place_in_profile(std::string_view section, std::string_view key, std::string_view element,
                                             std::int32_t position) const {
    const auto has_key = [&](const SeenField& field) { return equal_ignoring_case(field.column, key); };
    const auto id = section.size() == 4 ? Rawcode::from_bytes(section) : Rawcode();
    bool is_object = false;
    for (const ObjectKind kind : kObjectKinds) {
      const Object* object = data_.find(kind, id);
      is_object |= object != nullptr;
      const SeenField* field = object != nullptr ? seen_field(kind, has_key) : nullptr;
      if (field != nullptr) return place_of(*object, *field, position);
    }
    const bool is_seen = equal_ignoring_case(section, "FrameDef") || equal_ignoring_case(section, "Errors") ||
                         std::ranges::any_of(kSeenFields, has_key) ||
                         (equal_ignoring_case(section, "CustomSkin") && trigger_string_number(element));
    if (is_object || !is_seen) return std::nullopt;
    return PlayerText{fmt::format("interface {} {}{}", section, key, position > 1 ? fmt::format(" {}", position) : ""),
                      {},
                      {},
                      {},
                      {}};
  }

  void walk_script(const std::string& member) {
    const auto file = open(member);
    if (!file) return;
    Splices splices(file->bytes);
    const auto language = member.ends_with(".lua") ? ScriptLanguage::lua : ScriptLanguage::jass;
    for (const ScriptText& each : script_texts(file->bytes, language)) {
      // A string is offered once, so a script's reference never needs another number.
      const auto number = trigger_string_number(each.text);
      if (number ? offered_.contains(*number) : !has_letters(each.text)) continue;
      std::string note = each.function.empty() ? "" : fmt::format("in {}", each.function);
      if (!number && !each.is_whole) note += note.empty() ? "part of a longer text" : ", part of a longer text";
      const auto can_hold = [language](std::string_view text) {
        return language == ScriptLanguage::lua || is_short(text);
      };
      if (const auto stored = offer({std::string(each.role), note, member, each.text, can_hold, each.is_whole, true}))
        splices.replace(each.literal, script_literal(*stored));
    }
    if (!splices.empty()) change(member, *file, splices.result());
  }

  void walk_references(const std::string& member) {
    try {
      if (const auto file = open(member)) offer_references(member, *file);
    } catch (const Error& error) {
      diagnostics_.warn({}, fmt::format("{}; the strings that it uses are not known", error.what()));
    }
  }

  void offer_references(const std::string& member, const File& file) {
    for (const StringReference& each : string_references(file.bytes)) {
      if (!offered_.contains(each.number))
        offer({std::string(kAnyTriggerText), {}, member, trigger_string_reference(each.number), is_short});
    }
  }

  const ObjectData& data_;
  const TriggerStrings& strings_;
  const TextVisitor& visit_;
  const Diagnostics& diagnostics_;
  const std::shared_ptr<const Source> files_ = edited_source(data_.map());
  const bool in_campaign_ = !data_.map().files();
  std::set<std::string> opened_;
  std::set<std::uint32_t> offered_;
  FileChanges changes_;
};

}  // namespace

File strings_file_of(const Map& map) {
  const char* name = strings_file_name(!map.files());
  File file = edited_source(map)->read(name).value_or(File{{}, name, std::string(kByteOrderMark)});
  convert_utf16(file);
  if (path_key(file.path) != name) file.path = name;
  return file;
}

FileChanges visit_player_texts(const ObjectData& data, const TriggerStrings& strings, const TextVisitor& visit,
                               const Diagnostics& diagnostics) {
  return TextWalk(data, strings, visit, diagnostics).run();
}

}  // namespace lode::wc3
