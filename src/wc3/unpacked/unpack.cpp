#include <fmt/format.h>

#include <set>

#include "archive/mpq/archive.hpp"
#include "core/digest.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {
namespace {

bool is_portable(char c) {
  return static_cast<std::uint8_t>(c) >= ' ' && std::string_view("<>:\"|?*").find(c) == std::string_view::npos;
}

bool is_portable_ascii(char c) { return is_portable(c) && static_cast<std::uint8_t>(c) <= '~'; }

/// A member's name as a path that Windows and git accept. `percent_decode` undoes it.
std::string portable_path(std::string_view member, bool in_campaign) {
  const auto escaped = [](char c) { return percent_encode({&c, 1}, [](char) { return false; }); };
  const std::string name = percent_encode(member, is_valid_utf8(member) ? is_portable : is_portable_ascii);
  std::string path;
  for (std::size_t start = 0; start < name.size();) {
    // A slash that would leave a part empty stays in the part.
    std::size_t end = std::min(name.find('/', start + 1), name.size());
    if (end + 1 == name.size()) ++end;
    std::string part = replace_all(std::string_view(name).substr(start, end - start), "/", "%2F");
    if (part.back() == '.' || part.back() == ' ') part.replace(part.size() - 1, 1, escaped(part.back()));
    if (part.front() == '.' || !safe_relative_path(part)) part.replace(0, 1, escaped(part.front()));
    // A member may well have the name of a backup or of a packed result, and must not be taken for one.
    if (is_leftover(part) || ends_ignoring_case(part, ".w3n") ||
        (!in_campaign && (ends_ignoring_case(part, ".w3x") || ends_ignoring_case(part, ".w3m"))))
      part = encode_word(percent_decode(part));
    path += (path.empty() ? "" : "/") + part;
    start = end + 1;
  }
  return path;
}

class Unpacker {
 public:
  Unpacker(const Source& map, const UnpackSettings& settings)
      : map_(map),
        settings_(settings),
        in_campaign_(!map.contains("war3map.w3i") &&
                     (map.contains("war3campaign.w3f") || map.contains("war3campaign.w3u"))),
        strings_name_(strings_file_name(in_campaign_)),
        strings_(map.read(strings_name_).value_or(File{}), {}) {}

  FileChanges run() && {
    for (const ObjectKind kind : kObjectKinds) collect_objects(kind);
    for (const Member& member : map_.list()) {
      const std::string key = path_key(member.path);
      if (!member.named || mpq::is_bookkeeping(key) || as_objects_.contains(key)) continue;
      std::string bytes = map_.read(member.path).value_or(File{}).bytes;
      // Strings in UTF-16 would not come back as they were, so they stay in their file.
      if (key == strings_name_ && !is_marked_as_utf16(bytes)) {
        strings_path_ = "files/" + member.path;
        continue;
      }
      note_references(bytes, used_elsewhere_);
      const std::string name = "files/" + portable_path(member.path, in_campaign_);
      out_[name] = settings_.digests_imports && is_import(name) ? digest_of(bytes) : std::move(bytes);
    }
    move_strings_out();
    for (auto& [place, text] : objects_) {
      const auto& [kind, stem] = place;
      const Rawcode id = text.id();
      out_[fmt::format("objects/{}/{}.toml", to_string(kind), stem)] =
          write_object_text(text, kind, settings_.title ? settings_.title(kind, id) : "", settings_.guide);
    }
    out_.merge(manifest());
    return std::move(out_);
  }

 private:
  void collect_objects(ObjectKind kind) {
    for (const std::size_t index : {0U, 1U}) {
      const std::string name = object_file_name(kind, in_campaign_, index == 1);
      const auto file = map_.read(name);
      if (!file) continue;
      as_objects_.insert(path_key(name));
      ObjectFile content = read_object_file(*file, kind);
      out_["objects/" + name + ".toml"] =
          fmt::format("version = {}\n", content.version) +
          (content.trailing.empty() ? "" : fmt::format("trailing = \"{}\"\n", encode_word(content.trailing)));
      for (auto* table : {&content.original, &content.custom}) {
        std::string after;
        for (ObjectEdit& object : *table)
          after = add_entry(kind, index, {std::move(object), table == &content.custom, after});
      }
    }
  }

  /// Returns the stem of the file that it went into.
  std::string add_entry(ObjectKind kind, std::size_t index, TextEntry entry) {
    std::string stem = file_stem(entry.object.id());
    // An id that a file lists twice, or that the skin file gives another base, gets a second file.
    const auto is_taken = [&](const ObjectText& text) {
      return text.entries[index] || (text.entries[0] && text.entries[0]->object.base != entry.object.base);
    };
    for (int& copies = copies_[{kind, stem}]; is_taken(objects_[{kind, stem}]);)
      stem = fmt::format("{}-{}", file_stem(entry.object.id()), ++copies + 1);
    for (std::size_t i = 0; i < entry.object.fields.size(); ++i) {
      auto* text = std::get_if<std::string>(&entry.object.fields[i].value);
      if (text == nullptr) continue;
      const auto number = trigger_string_number(*text);
      const TriggerStrings::Entry* string = number ? strings_.find(*number) : nullptr;
      if (string != nullptr && string->text.find('\0') == std::string_view::npos) {
        entry.references[i] = std::exchange(*text, std::string(string->text));
        users_[string->number].push_back(&objects_[{kind, stem}]);
      }
    }
    objects_[{kind, stem}].entries[index] = std::move(entry);
    return stem;
  }

  /// Takes the objects' strings out of the string file, provided that putting them back gives the same bytes.
  void move_strings_out() {
    if (strings_path_.empty()) return;
    const std::string& whole = strings_.file().bytes;
    const std::string_view line_end = line_end_of(whole);
    StringChanges removals;
    StringChanges additions;
    for (const auto& [number, users] : users_) {
      if (used_elsewhere_.contains(number)) continue;
      const TriggerStrings::Entry& entry = *strings_.find(number);
      const std::string_view head =
          entry.whole.substr(0, static_cast<std::size_t>(entry.text.data() - entry.whole.data()));
      const std::size_t start = std::min(head.find('\n') + 1, head.rfind('{'));
      removals[number] = std::nullopt;
      additions[number] = NewString{std::string(entry.text), std::string(head.substr(start, head.rfind('{') - start))};
    }
    std::string rest = write_trigger_strings(strings_, removals, line_end);
    const bool comes_back = write_trigger_strings(TriggerStrings(File{{}, {}, rest}, {}), additions, line_end) == whole;
    out_[strings_path_] = comes_back ? rest : whole;
    for (const auto& [number, string] : additions) {
      if (!comes_back || string.value().comment.empty()) continue;
      for (ObjectText* user : users_[number]) user->comments[number] = string->comment;
    }
  }

  FileChanges manifest() const {
    constexpr std::string_view kFolder = "files/";
    std::vector<std::string> files(as_objects_.begin(), as_objects_.end());
    for (const auto& [name, bytes] : out_) {
      if (name.starts_with(kFolder)) files.push_back(name.substr(kFolder.size()));
    }
    return write_manifest(
        {settings_.version, in_campaign_, line_end_of(strings_.file().bytes), settings_.prefix, std::move(files)});
  }

  using Place = std::pair<ObjectKind, std::string>;

  const Source& map_;
  const UnpackSettings& settings_;
  bool in_campaign_;
  std::string strings_name_;
  std::string strings_path_;
  TriggerStrings strings_;
  std::map<Place, ObjectText> objects_;
  std::map<Place, int> copies_;
  std::set<std::string> as_objects_;
  std::map<std::uint32_t, std::vector<ObjectText*>> users_;
  std::set<std::uint32_t> used_elsewhere_;
  FileChanges out_;
};

}  // namespace

FileChanges unpack(const Source& map, const UnpackSettings& settings) { return Unpacker(map, settings).run(); }

}  // namespace lode::wc3
