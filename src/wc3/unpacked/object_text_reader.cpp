#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <limits>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "wc3/unpacked/object_text.hpp"

namespace lode::wc3 {
namespace {

using Place = std::pair<Rawcode, std::int32_t>;

class ObjectReader {
 public:
  ObjectReader(File file, ObjectKind kind, const FieldGuide& guide)
      : file_(std::move(file)), root_(parse_toml(file_)), kind_(kind), guide_(guide) {}

  ObjectText read(bool has_skin) && {
    for (const auto& [key, node] : root_) {
      const bool is_known = key == "id" || key == "base" || ((key == "fields" || key == "stored") && node.is_table());
      if (!is_known) fail_stray(key.str(), node);
    }
    if (!root_.contains("id")) throw Error(file_.location(), "the object has no id");
    id_ = code(*root_.get("id"));
    base_ = root_.contains("base") ? code(*root_.get("base")) : id_;
    if (const toml::table* fields = root_["fields"].as_table()) {
      for (const auto& [key, node] : *fields) collect(key.str(), node);
    }
    for (std::size_t i = 0; i < kEntryNames.size(); ++i) {
      if (const toml::table* stored = root_["stored"][kEntryNames[i]].as_table()) read_entry(*stored, i);
    }
    if (!text_.entries[0] && !text_.entries[1]) {
      entry(0);
      if (has_skin) entry(1);
    }
    for (const auto& [place, node] : values_) add_by_hand(place, *node, has_skin);
    read_comments();
    return std::move(text_);
  }

 private:
  [[noreturn]] void fail(const toml::node& node, const std::string& problem) const {
    throw Error(location_of(file_, node), problem);
  }

  [[noreturn]] void fail_stray(std::string_view key, const toml::node& node) const {
    fail(node, fmt::format("'{}' is not expected here; a field goes under [fields]", key));
  }

  Rawcode code(const toml::node& node) const {
    const auto parsed = Rawcode::parse(node.value_or(std::string()));
    if (!parsed) fail(node, "expected an id of four characters, in quotes");
    return *parsed;
  }

  static std::optional<std::string> text_of(const toml::node& node) {
    const toml::table* table = node.as_table();
    if (table != nullptr && (*table)["bytes"].is_string())
      return percent_decode((*table)["bytes"].value_or(std::string()));
    return node.value_exact<std::string>();
  }

  void collect(std::string_view key, const toml::node& node) {
    const auto field = Rawcode::parse(key);
    if (!field) fail(node, fmt::format("expected a field code such as uhpm, found '{}'", key));
    if (const toml::array* list = node.as_array()) {
      for (std::size_t i = 0; i < list->size(); ++i) values_[{*field, static_cast<std::int32_t>(i + 1)}] = list->get(i);
    } else if (node.is_table() && !text_of(node)) {
      for (const auto& [level, value] : *node.as_table()) {
        const auto number = parse_integer<std::int32_t>(level.str());
        if (!number) fail(value, fmt::format("expected a level, found '{}'", level.str()));
        values_[{*field, *number}] = &value;
      }
    } else {
      values_[{*field, 0}] = &node;
    }
  }

  void set_value(FieldEdit& edit, const toml::node& node) const {
    const std::string name = to_string(edit.field);
    if (edit.type == StoredType::text) {
      const auto text = text_of(node);
      if (!text || text->find('\0') != std::string::npos)
        fail(node, fmt::format("{} holds text, in quotes and without a NUL", name));
      if (node.is_string() && is_mangled_path(*text))
        throw Error(location_of(file_, node), fmt::format("the path in {} holds an escape, such as \\n", name),
                    kSingleQuotesHint);
      edit.value = *text;
    } else if (edit.type == StoredType::integer) {
      const auto integer =
          node.is_boolean() ? std::optional<std::int32_t>(node.value_or(false) ? 1 : 0) : node.value<std::int32_t>();
      if (!integer) fail(node, fmt::format("{} holds a whole number of 32 bits", name));
      edit.value = *integer;
    } else {
      const auto real = node.value<double>();
      // A little over the largest float still rounds to it, as its shortest text does.
      if (!real || (std::isfinite(*real) && std::abs(*real) > 3.40282356e38))
        fail(node, fmt::format("{} holds a number", name));
      constexpr auto kLargest = static_cast<double>(std::numeric_limits<float>::max());
      edit.value = static_cast<float>(std::isfinite(*real) ? std::clamp(*real, -kLargest, kLargest) : *real);
    }
  }

  static void set_raw_value(FieldEdit& edit, const std::string& raw) {
    const std::int32_t bits = parse_integer<std::int32_t>(raw).value_or(0);
    if (edit.type == StoredType::text) {
      edit.value = raw.substr(0, raw.find('\0'));
    } else if (edit.type == StoredType::integer) {
      edit.value = bits;
    } else {
      edit.value = std::bit_cast<float>(bits);
    }
  }

  TextEntry& entry(std::size_t index) {
    auto& found = text_.entries[index];
    return found ? *found : found.emplace(TextEntry{{base_, id_ != base_ ? id_ : Rawcode()}, id_ != base_});
  }

  void read_entry(const toml::table& stored, std::size_t index) {
    constexpr auto kKeys = std::to_array<std::string_view>({"after", "repeats_id", "custom", "flag", "end", "edits"});
    for (const auto& [key, node] : stored) {
      if (std::ranges::count(kKeys, key.str()) == 0) fail_stray(key.str(), node);
    }
    TextEntry& into = entry(index);
    into.after = stored["after"].value<std::string>();
    if (stored["repeats_id"].value_or(false)) into.object.copy = id_;
    into.in_custom_table = stored["custom"].value_or(static_cast<bool>(into.object.copy));
    into.object.set_flag = stored["flag"].value_or(0);
    const Rawcode usual_end = stored.contains("end") ? code(*stored.get("end")) : Rawcode();
    const std::string edits = stored["edits"].value_or(std::string());
    for (const std::string_view token : split(edits, " ")) read_token(token, usual_end, index, stored);
  }

  void read_token(std::string_view token, Rawcode usual_end, std::size_t index, const toml::node& where) {
    const auto parts = split(token, ",");
    const std::size_t type =
        parts.size() >= 2 && parts[1].size() == 1 ? kTypeLetters.find(parts[1]) : std::string_view::npos;
    if (type == std::string_view::npos) fail(where, fmt::format("'{}' in edits is not as lode wrote it", token));
    std::map<char, std::string> extras;
    for (const std::string_view part : std::span(parts).subspan(2)) extras[part[0]] = percent_decode(part.substr(1));
    const auto number = [&](char key) {
      return extras.contains(key) ? parse_integer<std::int32_t>(extras[key]).value_or(0) : 0;
    };
    FieldEdit edit{Rawcode::from_bytes(percent_decode(parts[0])), static_cast<StoredType>(type), number('l'),
                   number('d')};
    edit.end_token = extras.contains('e') ? Rawcode::from_bytes(extras['e']) : usual_end;

    const auto value = values_.find({edit.field, edit.level});
    if (value == values_.end()) return;  // Someone deleted it.
    if (extras.contains('h')) {
      set_raw_value(edit, extras['h']);
    } else {
      set_value(edit, *value->second);
      const auto* real = std::get_if<float>(&edit.value);
      if (extras.contains('n') && real != nullptr && std::isnan(*real)) set_raw_value(edit, extras['n']);
      values_.erase(value);
    }
    TextEntry& into = entry(index);
    if (extras.contains('s') && edit.type == StoredType::text)
      into.references[into.object.fields.size()] = "TRIGSTR_" + extras['s'];
    known_[edit.field] = {"", edit.type, edit.level != 0, edit.data_pointer, index == 1};
    into.object.fields.push_back(std::move(edit));
  }

  void add_by_hand(Place place, const toml::node& node, bool has_skin) {
    const auto [field, level] = place;
    // Another level of the same field says how this one is stored. Failing that the game does, and failing that the
    // value.
    auto note = known_.contains(field) ? std::optional(known_.at(field)) : guide_ ? guide_(kind_, field) : std::nullopt;
    if (!note) {
      const StoredType number = node.is_floating_point() ? StoredType::unreal : StoredType::integer;
      const auto text = text_of(node);
      note = FieldNote{"", text ? StoredType::text : number, level != 0, 0, false};
      // Words can only be text. A number is stored in one of three ways, and a level may need a data column.
      if (!text || parse_real(trim(*text)) || level != 0) text_.guesses.push_back({field, location_of(file_, node)});
    }
    if (note->has_levels && level == 0)
      fail(node,
           fmt::format("{0} has levels: write {0} = [level 1, level 2] or {0} = {{ 2 = value }}", to_string(field)));
    if (!note->has_levels && level != 0) fail(node, fmt::format("{} has no levels", to_string(field)));
    FieldEdit edit{field, note->type, level, note->data_pointer};
    set_value(edit, node);
    entry(note->in_skin && has_skin ? 1 : 0).object.fields.push_back(std::move(edit));
  }

  void read_comments() {
    const toml::table* comments = root_["stored"]["comments"].as_table();
    if (comments == nullptr) return;
    for (const auto& [key, node] : *comments) {
      const auto number = parse_integer<std::uint32_t>(key.str());
      if (!number) fail_stray(key.str(), node);
      text_.comments[*number] = text_of(node).value_or("");
    }
  }

  File file_;
  const toml::table root_;
  ObjectKind kind_;
  const FieldGuide& guide_;
  Rawcode id_;
  Rawcode base_;
  std::map<Place, const toml::node*> values_;  // Those that no stored edit has claimed yet.
  std::map<Rawcode, FieldNote> known_;
  ObjectText text_;
};

}  // namespace

ObjectText read_object_text(File file, ObjectKind kind, bool has_skin, const FieldGuide& guide) {
  return ObjectReader(std::move(file), kind, guide).read(has_skin);
}

}  // namespace lode::wc3
