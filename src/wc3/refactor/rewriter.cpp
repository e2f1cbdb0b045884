#include "wc3/refactor/rewriter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/tooltip.hpp"

namespace lode::wc3 {
namespace {

std::string unpadded(Rawcode id) {
  const std::string bytes = id.bytes();
  return bytes.substr(0, bytes.find('\0'));
}

}  // namespace

Rewriter::Rewriter(const Renaming& renaming, const File& file, bool has_lines)
    : renaming_(renaming),
      file_(file),
      has_lines_(has_lines),
      old_text_(unpadded(renaming.from)),
      new_text_(unpadded(renaming.to)) {}

bool Rewriter::is_distinctive() const {
  const std::string_view rest = std::string_view(old_text_).substr(1);
  const bool has_mixed_case = std::ranges::any_of(rest, is_upper) && !std::ranges::all_of(old_text_, is_upper);
  const bool has_no_syllable =
      lower(old_text_).find_first_of("aeiouy") == std::string::npos || std::ranges::count(rest, old_text_.back()) == 3;
  return !std::ranges::all_of(old_text_, is_letter) || has_mixed_case || has_no_syllable;
}

void Rewriter::offer(std::string_view place, Kinds kinds, std::string replacement) {
  if (is_settled(offset_of(place))) return;
  const auto is_named = [&](ObjectKind kind) { return std::ranges::count(kinds, kind) > 0; };
  const auto namesake = std::ranges::find_if(renaming_.namesakes, is_named);
  if (namesake != renaming_.namesakes.end()) {
    if (!is_named(renaming_.kind)) return pass(place);
    return doubt(place, fmt::format("it may mean the {} that has the same id", to_string(*namesake)));
  }
  // A buff among a unit's abilities is a slip or a trick, and either way it means the buff.
  if (!is_named(renaming_.kind) && may_share_id(renaming_.kind, kinds.front())) return pass(place);
  settled_[offset_of(place)] = {place.size(), std::move(replacement)};
  ++count_;
}

void Rewriter::offer_code(std::size_t offset, Kinds kinds) {
  const std::string_view code = std::string_view(file_.bytes).substr(offset, 4);
  if (Rawcode::from_bytes(code) == renaming_.from) offer(code, kinds, renaming_.to.bytes());
}

void Rewriter::offer_list(std::string_view list, Kinds kinds) {
  for (const std::string_view element : split(list, ",\"")) {
    if (element == old_text_) offer(element, kinds);
  }
}

void Rewriter::offer_quotes(std::string_view text) {
  for (const Quote& quote : quotes_in(text)) {
    const std::size_t at = quote.id == renaming_.from ? quote.whole.find(old_text_) : std::string_view::npos;
    if (at != std::string_view::npos) offer(quote.whole.substr(at, old_text_.size()), kKindsInPlay);
  }
}

void Rewriter::doubt(std::string_view place, std::string reason) {
  if (is_settled(offset_of(place))) return;
  pass(place);
  const Origin origin{&file_, static_cast<std::uint32_t>(offset_of(place)), has_lines_};
  unsure_.push_back(
      {locator_.locate(origin).value_or(Location{}), std::string(surroundings(place)), std::move(reason)});
}

bool Rewriter::is_settled(std::size_t offset) const {
  auto next = settled_.upper_bound(offset);
  if (next == settled_.begin()) return false;
  --next;
  return offset < next->first + next->second.size;
}

std::vector<std::string_view> Rewriter::open_words(std::string_view text) const {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  std::vector<std::string_view> words;
  for (std::size_t at = text.find(old_text_); at != std::string_view::npos; at = text.find(old_text_, at + 1)) {
    const std::string_view word = text.substr(at, old_text_.size());
    if (!is_in_word(at - 1) && !is_in_word(at + word.size()) && !is_settled(offset_of(word))) words.push_back(word);
  }
  return words;
}

void Rewriter::doubt_open_words(std::string_view text, const std::string& reason) {
  for (const std::string_view word : open_words(text)) doubt(word, reason);
}

std::string Rewriter::result(std::string_view text) const {
  std::string out;
  std::size_t done = offset_of(text);
  const std::size_t end = done + text.size();
  for (auto each = settled_.lower_bound(done); each != settled_.end() && each->first < end; ++each) {
    if (each->second.replacement.empty()) continue;
    out.append(file_.bytes, done, each->first - done).append(each->second.replacement);
    done = each->first + each->second.size;
  }
  return out.append(file_.bytes, done, end - done);
}

std::string_view Rewriter::surroundings(std::string_view place) const {
  constexpr std::size_t kReach = 60;
  const std::string_view bytes = file_.bytes;
  const auto is_text_at = [&](std::size_t at) {
    return static_cast<std::uint8_t>(bytes[at]) >= ' ' || bytes[at] == '\t';
  };
  std::size_t start = offset_of(place);
  std::size_t end = start + place.size();
  for (std::size_t left = kReach; left > 0 && start > 0 && is_text_at(start - 1); --left) --start;
  for (std::size_t left = kReach; left > 0 && end < bytes.size() && is_text_at(end); --left) ++end;
  return trim(bytes.substr(start, end - start));
}

}  // namespace lode::wc3
