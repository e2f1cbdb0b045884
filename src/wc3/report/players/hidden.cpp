#include "wc3/report/players/hidden.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/markup.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kIdSize = 4;

bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

/// Whether a word can start or end at `at`. A script without spaces, such as Chinese, has an edge everywhere.
bool is_word_edge(std::string_view text, std::size_t at) {
  return at == 0 || at >= text.size() || !is_alphanumeric(text[at - 1]) || !is_alphanumeric(text[at]);
}

bool reads_like_a_word(std::string_view id) {
  return std::ranges::all_of(id, is_letter) && std::ranges::none_of(id.substr(1), is_upper);
}

/// A text in one letter case and with single spaces, and where each of its bytes came from.
struct Folded {
  std::string text;
  std::vector<std::size_t> offsets;  ///< It has one more, for the end.

  explicit Folded(std::string_view original) {
    for (std::size_t at = 0; at < original.size();) {
      const std::string_view character = original.substr(at, first_code_point(original.substr(at)).size);
      if (trim(character).empty()) {
        if (!text.ends_with(' ')) text += ' ';
      } else {
        text += is_ascii(character.front()) ? lower(character) : fold_case(character);
      }
      offsets.resize(text.size(), at);
      at += character.size();
    }
    offsets.push_back(original.size());
  }
};

}  // namespace

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
  for (std::size_t at = text.find(word, from); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const auto ends_with = [&](std::string_view ending) {
      return text.substr(end).starts_with(ending) && is_word_edge(text, end + ending.size());
    };
    if (is_word_edge(text, at) && (ends_with("") || ends_with("s") || ends_with("es"))) return at;
  }
  return std::string_view::npos;
}

void Hidden::add(const Object& object) {
  if (contains(object)) return;
  kinds_[object.id()].push_back(object.kind());
}

void Hidden::spare_id(Rawcode id) {
  if (kinds_.contains(id)) spared_.insert(id);
}

void Hidden::add_name(std::string_view name) {
  const std::string spaced = Folded(name).text;
  // A file is named without the spaces.
  for (const std::string& folded : {spaced, replace_all(spaced, " ", "")}) {
    if (folded.empty() || std::ranges::count(names_, folded) > 0) continue;
    names_.insert(std::ranges::upper_bound(names_, folded.size(), std::greater(), &std::string::size), folded);
  }
}

bool Hidden::contains(Rawcode id, std::span<const ObjectKind> kinds) const {
  const auto found = kinds_.find(id);
  return found != kinds_.end() && std::ranges::find_first_of(found->second, kinds) != found->second.end();
}

bool Hidden::is_id(std::string_view text) const {
  return text.size() <= kIdSize && kinds_.contains(Rawcode::from_bytes(text)) &&
         !spared_.contains(Rawcode::from_bytes(text));
}

std::string Hidden::mask_ids(std::string_view text, bool words_too) const {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view id = text.substr(at, kIdSize);
    const bool is_quoted = at > 0 && text[at - 1] == '<';
    if (is_word_edge(text, at) && is_word_edge(text, at + id.size()) && is_id(id) &&
        (words_too || is_quoted || !reads_like_a_word(id))) {
      result += kHiddenMark;
      at += id.size();
    } else {
      result += text[at++];
    }
  }
  return result;
}

std::string Hidden::scrubbed(std::string_view markup) const {
  if (empty()) return std::string(markup);
  const std::vector<std::string_view> parts = split(markup, ",");
  if (std::ranges::all_of(parts, [](std::string_view part) { return part.size() <= kIdSize; })) {
    std::vector<std::string> kept;
    for (const std::string_view part : parts) {
      if (!is_id(part)) kept.emplace_back(part);
    }
    if (kept.size() < parts.size()) return join(kept, ",");
  }
  const std::string plain = plain_text(markup);
  std::string text = mask_ids(plain, false);
  Folded folded(names_.empty() ? "" : text);
  for (const std::string& name : names_) {
    std::string masked;
    std::size_t done = 0;
    for (std::size_t at = find_word(folded.text, name); at != std::string::npos;
         at = find_word(folded.text, name, at + name.size())) {
      masked.append(text, done, std::max(folded.offsets[at], done) - done) += kHiddenMark;
      done = folded.offsets[at + name.size()];
    }
    if (masked.empty()) continue;
    text = masked + text.substr(done);
    folded = Folded(text);
  }
  return text == plain ? std::string(markup) : replace_all(text, "|", "||");
}

}  // namespace lode::wc3
