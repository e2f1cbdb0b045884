#include "wc3/formats/lni.hpp"

#include <fmt/format.h>

#include <set>

#include "core/numbers.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kLniConflictMark = "<<<<<<<";
constexpr const char* kLniConflict = "a conflict of git is not resolved here";

class LniReader {
 public:
  explicit LniReader(const File& file)
      : file_(file), text_(file.bytes), at_(text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0) {}

  std::vector<LniSection> read() {
    if (const std::size_t nul = text_.find('\0'); nul != std::string_view::npos)
      fail(nul, "expected text in UTF-8, found a NUL");
    std::vector<LniSection> sections;
    for (skip_blank(); peek() != '\0'; skip_blank()) {
      if (text_.substr(at_).starts_with(kLniConflictMark)) fail(at_, kLniConflict);
      if (peek() == '[' || peek() == '<') {
        sections.push_back(heading());
      } else if (sections.empty()) {
        fail(at_, "expected a section, such as [hfoo]");
      } else {
        sections.back().entries.push_back(entry());
      }
    }
    return sections;
  }

 private:
  [[noreturn]] void fail(std::size_t at, const std::string& problem) const { throw Error(file_.line_at(at), problem); }

  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool is_quote() const { return peek() == '"' || peek() == '\''; }

  bool take(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }

  std::string_view take_until(std::string_view stops) {
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_of(stops, at_), text_.size());
    return text_.substr(start, at_ - start);
  }

  void skip_blank() {
    while (true) {
      while (peek() == ' ' || peek() == '\t' || is_line_end(peek())) ++at_;
      if (peek() != '-' || peek(1) != '-') return;
      take_until("\r\n");
    }
  }

  void count_value() {
    if (++values_ > kMaxLniValues) fail(at_, fmt::format("the file has over {} values", kMaxLniValues));
  }

  LniSection heading() {
    count_value();
    const std::size_t begin = at_;
    const bool is_plain = take('[');
    skip_blank();
    std::string name = is_quote() ? quoted() : std::string(take_until(":.<>[] \t\r\n"));
    skip_blank();
    if (!is_plain || name.empty() || !take(']'))
      fail(begin, "expected a heading such as [hfoo]; sections that inherit, nest or give defaults are not read");
    return {.name = std::move(name), .begin = begin, .end = at_};
  }

  LniEntry entry() {
    const std::size_t begin = at_;
    std::string key = is_quote() ? quoted() : std::string(take_until("= \t\r\n"));
    skip_blank();
    if (key.empty() || !take('=')) fail(begin, "expected a key, then = and a value");
    skip_blank();
    return {std::move(key), value(0), begin};
  }

  LniValue value(int depth) {
    count_value();
    LniValue result{.type = LniValue::Type::text, .begin = at_};
    if (peek() == '{') {
      result.type = LniValue::Type::list;
      result.items = items(depth + 1);
    } else if (peek() == '[') {
      result.text = bracketed();
    } else if (is_quote()) {
      result.text = quoted();
    } else if (is_digit(peek()) || peek() == '-' || peek() == '.') {
      read_number(result);
    } else {
      result.text = word(depth);
      if (result.text == "nil" || result.text == "false") result.type = LniValue::Type::nil;
    }
    result.end = at_;
    return result;
  }

  /// Text without quotes. Outside a list it runs to a comment or the end of the line.
  std::string_view word(int depth) {
    const std::size_t start = at_;
    std::string_view found = take_until(depth > 0 ? "=,} \t\r\n" : "\r\n");
    if (depth == 0) found = trim(found.substr(0, found.find("--")));
    if (found.empty()) fail(start, "expected a value");
    at_ = start + found.size();
    return found;
  }

  void read_number(LniValue& into) {
    const auto is_part = [&] {
      const bool is_sign = (peek() == '-' || peek() == '+') && lower(text_[at_ - 1]) == 'e';
      return is_digit(peek()) || is_letter(peek()) || peek() == '.' || is_sign;
    };
    for (++at_; is_part();) ++at_;
    into.text = text_.substr(into.begin, at_ - into.begin);
    auto number = parse_real(into.text);
    if (starts_ignoring_case(into.text, "0x")) number = parse_integer<std::uint32_t>(into.text.substr(2), 16);
    if (!number) fail(into.begin, fmt::format("expected a number, found {}; text goes in quotes", into.text));
    into.type = LniValue::Type::number;
    into.number = *number;
  }

  std::vector<LniValue> items(int depth) {
    if (depth > kDeepestLniList) fail(at_, fmt::format("lists are nested over {} deep", kDeepestLniList));
    const std::size_t start = at_++;
    std::vector<LniValue> found;
    std::int32_t next_place = 1;
    for (skip_blank(); !take('}'); skip_blank()) {
      if (peek() == '\0') fail(start, "this list has no closing }");
      if (!found.empty() && !found.back().has_comma) fail(found.back().end, "expected a comma or }");
      LniValue item = value(depth);
      skip_blank();
      if (take('=')) {
        const bool is_number = item.type == LniValue::Type::number;
        const std::int32_t place = is_number ? parse_integer<std::int32_t>(item.text).value_or(0) : 0;
        skip_blank();
        item = value(depth);
        item.place = place;
        item.has_key = true;
        skip_blank();
      } else {
        item.place = next_place++;
      }
      item.has_comma = take(',');
      found.push_back(std::move(item));
    }
    return found;
  }

  std::string quoted() {
    const char quote = text_[at_++];
    std::string result;
    while (!take(quote)) {
      if (peek() == '\0' || is_line_end(peek())) fail(at_, "the text has no closing quote on its line");
      result += take('\\') ? escaped() : text_[at_++];
    }
    return result;
  }

  char escaped() {
    constexpr std::string_view kLetters = "\"'\\abfnrtv";
    constexpr std::string_view kMeanings = "\"'\\\a\b\f\n\r\t\v";
    if (const std::size_t index = kLetters.find(peek()); index != std::string_view::npos) {
      ++at_;
      return kMeanings[index];
    }
    const std::size_t start = at_;
    while (at_ < start + 3 && is_digit(peek())) ++at_;
    const auto byte = parse_integer<std::uint8_t>(text_.substr(start, at_ - start));
    if (!byte) fail(start, "a backslash starts no known escape here; in a path, write two");
    return static_cast<char>(*byte);
  }

  std::string_view bracketed() {
    const std::size_t start = at_++;
    std::string closing = "]";
    while (take('=')) closing += '=';
    if (!take('[') || closing.size() > kLongestBracket) fail(start, "expected a value");
    closing += ']';
    take('\r');
    take('\n');
    const std::size_t first = at_;
    const std::size_t end = text_.find(closing, at_);
    if (end == std::string_view::npos) fail(start, "this text has no closing " + closing);
    const std::size_t mark = text_.substr(0, end).find(fmt::format("\n{} ", kLniConflictMark), start);
    if (mark != std::string_view::npos) fail(mark + 1, kLniConflict);
    at_ = end + closing.size();
    return text_.substr(first, end - first);
  }

  static constexpr std::size_t kLongestBracket = 64;

  const File& file_;
  std::string_view text_;
  std::size_t at_;
  std::size_t values_ = 0;
};

std::string lni_quoted(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += is_ascii(c) && c < ' ' ? fmt::format("\\{:03}", static_cast<int>(c)) : std::string(1, c);
  }
  return result + '"';
}

std::string lni_name(const std::string& name) {
  const bool is_plain = std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  return is_plain ? name : lni_quoted(name);
}

/// Collects replacements of parts of the text, and makes them all at the end.
class LniWriter {
 public:
  explicit LniWriter(std::string_view text) : text_(text), line_end_(line_end_of(text)) {}

  void change(const LniSection& section, const LniSectionChange& wanted) {
    if (wanted.is_removed) return remove(section);
    if (!wanted.new_name.empty())
      splices_.push_back({section.begin, section.end, '[' + lni_name(wanted.new_name) + ']'});
    if (section.is_replaced) return;
    for (const auto& [key, change] : wanted.keys) {
      const LniEntry* old = section.find(key);
      if (change.levels.empty()) {
        for (const LniEntry& entry : section.entries) {
          if (equal_ignoring_case(entry.key, key)) remove(entry);
        }
      } else if (old != nullptr) {
        set(old->value, change);
      } else {
        insert(place_for(section, key), line_end_ + spell(key, change));
      }
    }
  }

  void add(const std::string& name, const LniSectionChange& wanted) {
    added_ += line_end_ + '[' + lni_name(name) + ']' + line_end_;
    for (const bool is_own : {true, false}) {
      for (const auto& [key, change] : wanted.keys) {
        if (key.starts_with('_') == is_own && !change.levels.empty()) added_ += spell(key, change) + line_end_;
      }
    }
  }

  std::string finish() && {
    std::ranges::stable_sort(splices_, {}, [](const Splice& each) { return std::pair(each.begin, each.end); });
    std::string result;
    std::size_t at = 0;
    for (const Splice& splice : splices_) {
      if (splice.begin > at) result += text_.substr(at, splice.begin - at);
      result += splice.text;
      at = std::max(at, splice.end);
    }
    result += text_.substr(at);
    if (added_.empty()) return result;
    if (result.empty()) return added_.substr(line_end_.size());
    return result + (is_line_end(result.back()) ? "" : line_end_) + added_;
  }

 private:
  struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string text{};
  };

  void insert(std::size_t at, std::string text) { splices_.push_back({at, at, std::move(text)}); }

  /// Where the line ends if only a comment follows `at` on it, and otherwise `at`.
  std::size_t past_comment(std::size_t at) const {
    const std::size_t next = std::min(text_.find_first_not_of(" \t", at), text_.size());
    if (next < text_.size() && !is_line_end(text_[next]) && !text_.substr(next).starts_with("--")) return at;
    return std::min(text_.find_first_of("\r\n", next), text_.size());
  }

  /// Where the line before ends if `at` is first on its own, and otherwise `at`.
  std::size_t end_of_line_above(std::size_t at) const {
    const std::size_t last = at == 0 ? std::string_view::npos : text_.find_last_not_of(" \t", at - 1);
    if (last == std::string_view::npos || !is_line_end(text_[last])) return at;
    return last > 0 && text_.substr(last - 1).starts_with("\r\n") ? last - 1 : last;
  }

  /// w3x2lni sorts keys, so a new one follows the last that sorts before it.
  std::size_t place_for(const LniSection& section, const std::string& key) const {
    std::size_t end = section.end;
    for (const LniEntry& entry : section.entries) {
      if (entry.key.starts_with('_') || entry.key < key) end = entry.value.end;
    }
    return past_comment(end);
  }

  void remove(const LniEntry& entry) {
    std::size_t begin = end_of_line_above(entry.begin);
    if (begin == entry.begin) return splices_.push_back({begin, entry.value.end});
    // The comment right above is the key's label, and would come to label the next. A key that is commented out stays.
    const std::size_t start = begin == 0 ? 0 : text_.find_last_of("\r\n", begin - 1) + 1;
    const std::string_view above = trim(text_.substr(start, begin - start));
    if (above.starts_with("--") && above.find_first_of("=]") == std::string_view::npos)
      begin = end_of_line_above(start);
    splices_.push_back({begin, past_comment(entry.value.end)});
  }

  void remove(const LniSection& section) {
    const std::size_t end = past_comment(section.entries.empty() ? section.end : section.entries.back().value.end);
    const std::size_t above = end_of_line_above(section.begin);
    const std::size_t gap = end_of_line_above(above);
    // It takes along the empty line before it, or failing that those after it.
    if (gap < above) return splices_.push_back({gap, end});
    splices_.push_back({section.begin, std::min(text_.find_first_not_of("\r\n", end), text_.size())});
  }

  using Levels = std::map<std::int32_t, std::optional<std::string>>;

  /// As w3x2lni lays levels out: text and long lists take a line for each, and long lists number them.
  std::string spell(const Levels& levels) const {
    constexpr std::int32_t kShortestNumbered = 10;
    const std::int32_t last = levels.rbegin()->first;
    if (last == 1) return levels.rbegin()->second.value_or("nil");
    std::vector<std::string> parts;
    bool is_tall = last >= kShortestNumbered;
    for (const auto& [level, value] : levels) {
      if (last < kShortestNumbered) parts.resize(static_cast<std::size_t>(level - 1), "nil");
      parts.push_back((last < kShortestNumbered ? "" : fmt::format("{} = ", level)) + value.value_or("nil"));
      is_tall = is_tall || parts.back().starts_with('"') || parts.back().starts_with('[');
    }
    return is_tall ? '{' + line_end_ + join(parts, ',' + line_end_) + ',' + line_end_ + '}'
                   : '{' + join(parts, ", ") + '}';
  }

  std::string spell(const std::string& key, const LniKeyChange& change) const {
    const std::string label = change.label.substr(0, change.label.find_first_of("\r\n"));
    return (label.empty() ? "" : "-- " + label + line_end_) + lni_name(key) + " = " + spell(change.levels);
  }

  void set(const LniValue& old, const LniKeyChange& change) {
    Levels rest = change.levels;
    if (old.items.empty()) {
      if (old.type != LniValue::Type::list) rest.try_emplace(1, text_.substr(old.begin, old.end - old.begin));
      return splices_.push_back({old.begin, old.end, spell(rest)});
    }
    for (const LniValue& item : old.items) {
      const auto found = change.levels.find(item.place);
      if (found == change.levels.end()) continue;
      splices_.push_back({item.begin, item.end, found->second.value_or("nil")});
      rest.erase(item.place);
    }
    if (!rest.empty()) lengthen(old, rest);
  }

  void lengthen(const LniValue& list, const Levels& levels) {
    const bool has_keys = std::ranges::any_of(list.items, &LniValue::has_key);
    std::vector<std::string> parts;
    for (const auto& [level, value] : levels) {
      if (!has_keys) parts.resize(static_cast<std::size_t>(level - 1) - list.items.size(), "nil");
      parts.push_back((has_keys ? fmt::format("{} = ", level) : "") + value.value_or("nil"));
    }
    const LniValue& last = list.items.back();
    const std::size_t above_brace = end_of_line_above(list.end - 1);
    if (above_brace == list.end - 1) return insert(last.end, ", " + join(parts, ", "));
    if (!last.has_comma) insert(last.end, ",");
    insert(above_brace, line_end_ + join(parts, ',' + line_end_) + ',');
  }

  std::string_view text_;
  std::string line_end_;
  std::vector<Splice> splices_;
  std::string added_;
};

}  // namespace

const LniEntry* LniSection::find(std::string_view key) const {
  const auto found = std::ranges::find_if(
      entries, [&](const LniEntry& entry) { return !entry.is_replaced && equal_ignoring_case(entry.key, key); });
  return found != entries.end() ? &*found : nullptr;
}

LniFile read_lni(File file) {
  LniFile lni{std::move(file)};
  lni.sections = LniReader(lni.file).read();
  std::set<std::string_view> names;
  for (auto section = lni.sections.rbegin(); section != lni.sections.rend(); ++section) {
    section->is_replaced = !names.insert(section->name).second;
    NameMap<bool, std::string_view> keys;
    for (auto entry = section->entries.rbegin(); entry != section->entries.rend(); ++entry)
      entry->is_replaced = !keys.emplace(entry->key, true).second;
  }
  return lni;
}

std::string lni_text(std::string_view text, std::string_view line_end) {
  const bool fits_brackets = !text.starts_with('\r') && text.find("]=") == std::string_view::npos &&
                             text.find('\0') == std::string_view::npos &&
                             text.find(kLniConflictMark) == std::string_view::npos;
  return fits_brackets && std::ranges::any_of(text, is_line_end) ? fmt::format("[=[{}{}]=]", line_end, text)
                                                                 : lni_quoted(text);
}

std::string write_lni(const LniFile& lni, const LniChanges& changes) {
  for (const auto& [name, section] : changes) {
    for (const auto& [key, change] : section.keys) {
      if (!change.levels.empty() &&
          (change.levels.begin()->first < 1 || change.levels.rbegin()->first > kMostLniLevels))
        throw Error(lni.file.location(), fmt::format("{} of {} can have levels 1 to {}", key, name, kMostLniLevels));
    }
  }
  LniWriter writer(lni.file.bytes);
  std::set<std::string_view> present;
  for (const LniSection& section : lni.sections) {
    present.insert(section.name);
    if (const auto found = changes.find(section.name); found != changes.end()) writer.change(section, found->second);
  }
  for (const auto& [name, change] : changes) {
    if (!change.is_removed && !present.contains(name)) writer.add(name, change);
  }
  return std::move(writer).finish();
}

}  // namespace lode::wc3
