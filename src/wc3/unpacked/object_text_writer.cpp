#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/unpacked/object_text.hpp"

namespace lode::wc3 {
namespace {

bool is_word_character(char c) { return is_letter(c) || is_digit(c); }

std::string toml_value(const FieldEdit& edit) {
  if (const auto* integer = std::get_if<std::int32_t>(&edit.value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<float>(&edit.value)) return toml_real(*real);
  return toml_text(std::get<std::string>(edit.value));
}

std::string toml_code(Rawcode code) { return toml_string(code ? to_string(code) : "\\x00"); }

using Levels = std::map<std::int32_t, const FieldEdit*>;

std::string toml_levels(const Levels& levels) {
  if (levels.size() == 1 && levels.contains(0)) return toml_value(*levels.at(0));
  const bool is_list = levels.begin()->first == 1 && std::cmp_equal(levels.rbegin()->first, levels.size());
  std::vector<std::string> parts;
  parts.reserve(levels.size());
  for (const auto& [level, edit] : levels)
    parts.push_back(is_list ? toml_value(*edit) : fmt::format("{} = {}", level, toml_value(*edit)));
  return is_list ? '[' + join(parts, ", ") + ']' : "{ " + join(parts, ", ") + " }";
}

std::string raw_value(const FieldEdit& edit) {
  if (const auto* text = std::get_if<std::string>(&edit.value)) return *text;
  const auto* real = std::get_if<float>(&edit.value);
  return std::to_string(real != nullptr ? std::bit_cast<std::int32_t>(*real) : std::get<std::int32_t>(edit.value));
}

/// "Hbz1,u,l2,d1": the code, the type, and then whatever is not the default.
std::string token(const TextEntry& entry, std::size_t index, Rawcode usual_end, bool is_shown) {
  const FieldEdit& edit = entry.object.fields[index];
  std::string text =
      fmt::format("{},{}", encode_word(edit.field.bytes()), kTypeLetters[static_cast<std::size_t>(edit.type)]);
  if (edit.level != 0) text += fmt::format(",l{}", edit.level);
  if (edit.data_pointer != 0) text += fmt::format(",d{}", edit.data_pointer);
  if (edit.end_token != usual_end) text += ",e" + encode_word(edit.end_token.bytes());
  if (const auto reference = entry.references.find(index); reference != entry.references.end())
    text += ",s" + reference->second.substr(reference->second.find('_') + 1);
  const auto* real = std::get_if<float>(&edit.value);
  if (!is_shown) return text + ",h" + encode_word(raw_value(edit));
  return real != nullptr && std::isnan(*real) ? text + ",n" + encode_word(raw_value(edit)) : text;
}

std::string stored_table(const TextEntry& entry, std::string_view name, const std::map<Rawcode, Levels>& shown) {
  const ObjectEdit& object = entry.object;
  std::string out = fmt::format("[stored.{}]\n", name);
  if (entry.after) out += fmt::format("after = {}\n", toml_string(*entry.after));
  if (entry.in_custom_table != static_cast<bool>(object.copy))
    out += fmt::format("custom = {}\n", entry.in_custom_table);
  if (object.copy && object.copy == object.base) out += "repeats_id = true\n";
  if (object.set_flag != 0) out += fmt::format("flag = {}\n", object.set_flag);
  const Rawcode usual_end = object.fields.empty() ? Rawcode() : object.fields.front().end_token;
  if (usual_end) out += fmt::format("end = {}\n", toml_code(usual_end));
  std::vector<std::string> tokens;
  tokens.reserve(object.fields.size());
  for (std::size_t i = 0; i < object.fields.size(); ++i) {
    const FieldEdit& edit = object.fields[i];
    tokens.push_back(token(entry, i, usual_end, shown.at(edit.field).at(edit.level) == &edit));
  }
  return out + fmt::format("edits = \"{}\"\n", join(tokens, " "));
}

}  // namespace

std::string encode_word(std::string_view bytes) { return percent_encode(bytes, is_word_character); }

std::string file_stem(Rawcode id) {
  const std::string bytes = id.bytes();
  unsigned capitals = 0;
  for (const char c : bytes) capitals = capitals << 1 | (is_upper(c) ? 1U : 0U);
  const std::string stem = encode_word(bytes);
  return capitals != 0 || !safe_relative_path(stem) ? fmt::format("{}_{:x}", stem, capitals) : stem;
}

std::string write_object_text(const ObjectText& text, ObjectKind kind, const std::string& title,
                              const FieldGuide& guide) {
  // Of two edits to one value the later counts, so that is the one shown.
  std::map<Rawcode, Levels> shown;
  const ObjectEdit* object = nullptr;
  for (const auto& entry : text.entries) {
    if (!entry) continue;
    object = &entry->object;
    for (const FieldEdit& edit : object->fields) shown[edit.field][edit.level] = &edit;
  }
  std::string out = title.empty() ? "" : "# " + toml_comment(title) + '\n';
  out += fmt::format("id = {}\n", toml_code(object->id()));
  if (object->id() != object->base) out += fmt::format("base = {}\n", toml_code(object->base));
  // Sorted by code, so that fields which two people add seldom land on neighbouring lines.
  out += "\n[fields]\n";
  for (const auto& [code, levels] : shown) {
    const std::string name = to_string(code);
    out += fmt::format("{} = {}", code && std::ranges::all_of(name, is_word_character) ? name : toml_code(code),
                       toml_levels(levels));
    if (const auto note = guide ? guide(kind, code) : std::nullopt) out += "  # " + toml_comment(note->label);
    out += '\n';
  }

  out += "\n# The rest rebuilds the original bytes. There is no need to read or update it.\n";
  for (std::size_t i = 0; i < text.entries.size(); ++i) {
    if (const auto& entry = text.entries[i]) out += stored_table(*entry, kEntryNames[i], shown);
  }
  if (!text.comments.empty()) out += "[stored.comments]\n";
  for (const auto& [number, comment] : text.comments) out += fmt::format("{} = {}\n", number, toml_text(comment));
  return out;
}

}  // namespace lode::wc3
