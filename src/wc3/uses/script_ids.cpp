#include "wc3/uses/script_ids.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::wc3 {
namespace {

constexpr bool is_word_part(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; }

/// TypeScript and C# may group the digits with underscores.
std::optional<Rawcode> number_as_id(std::string_view word) {
  const std::size_t prefix = word.starts_with('$') ? 1 : starts_ignoring_case(word, "0x") ? 2 : 0;
  const Rawcode id(
      parse_integer<std::uint32_t>(replace_all(word.substr(prefix), "_", ""), prefix > 0 ? 16 : 10).value_or(0));
  const bool is_printable = std::ranges::all_of(id.bytes(), [](char c) { return c >= ' ' && c <= '~'; });
  return is_printable ? std::optional(id) : std::nullopt;
}

class IdScanner {
 public:
  IdScanner(std::string_view script, Syntax syntax)
      : text_(script), is_lua_(syntax == Syntax::lua), is_jass_(syntax == Syntax::jass) {}

  struct Found {
    std::vector<ScriptId> ids;
    std::vector<std::string_view> texts;
  };

  Found scan() && {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (rest().starts_with(is_lua_ ? "--" : "//")) {
        at_ += 2;
        if (!skip_long_bracket()) at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
      } else if (!is_lua_ && rest().starts_with("/*")) {
        at_ = std::min(text_.find("*/", at_ + 2), text_.size());
      } else if (c == '"' || c == '\'' || (c == '`' && rest().size() > 5 && rest()[5] == c)) {
        read_quoted(c);
      } else if (is_word_part(c)) {
        read_word();
      } else if (!skip_long_bracket()) {
        read_symbol(text_[at_++]);
      }
    }
    return std::move(found_);
  }

 private:
  struct Call {
    std::string_view name;
    std::size_t argument = 0;
    bool starts_argument = false;  ///< Of the call around it.
  };

  std::string_view rest() const { return text_.substr(at_); }

  /// Lua's `[==[ ... ]==]`.
  bool skip_long_bracket() {
    if (!is_lua_ || !rest().starts_with('[')) return false;
    const std::size_t second = text_.find_first_not_of('=', at_ + 1);
    if (second == std::string_view::npos || text_[second] != '[') return false;
    at_ = std::min(text_.find(']' + std::string(second - at_ - 1, '=') + ']', second), text_.size());
    return true;
  }

  void read_quoted(char quote) {
    const std::size_t start = at_++;
    // Only a JASS string spans lines. Elsewhere a stray quote, as in a template or a pattern, must not swallow code.
    const bool spans_lines = is_jass_ && quote == '"';
    while (at_ < text_.size() && text_[at_] != quote && (spans_lines || text_[at_] != '\n'))
      at_ += text_[at_] == '\\' ? 2U : 1U;
    at_ = std::min(at_ + 1, text_.size());
    const std::string_view inner = text_.substr(start + 1, 4);
    // In JASS a string is text, such as "gold", unless it has the look of a custom id for a converter to take.
    const bool may_be_id = !is_jass_ || quote == '\'' || std::ranges::any_of(inner, is_digit);
    if (at_ - start == 6 && text_[at_ - 1] == quote && may_be_id) add(Rawcode::from_bytes(inner), start, at_ - start);
    if (at_ - start >= 2) add_list(found_.texts.emplace_back(text_.substr(start + 1, at_ - start - 2)));
    word_ = {};
    at_argument_ = false;
  }

  /// Such as "A000,A001", or "h000:hfoo" for an object and its base.
  void add_list(std::string_view text) {
    constexpr std::size_t kStep = 5;
    if (text.size() < kStep || (text.size() + 1) % kStep != 0) return;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (at % kStep == 4 ? std::string_view(",:;|").find(text[at]) == std::string_view::npos : !is_word_part(text[at]))
        return;
    }
    for (std::size_t at = 0; at < text.size(); at += kStep) {
      found_.ids.push_back({.id = Rawcode::from_bytes(text.substr(at)),
                            .offset = static_cast<std::uint32_t>(&text[at] - text_.data()),
                            .function = function_,
                            .size = 4});
    }
  }

  void read_word() {
    const std::size_t start = at_;
    while (at_ < text_.size() && is_word_part(text_[at_])) ++at_;
    const std::string_view word = text_.substr(start, at_ - start);
    if (word.size() >= 9 && (is_digit(word[0]) || word[0] == '$')) {
      // A suffix says which type of number it is.
      const std::string_view number = word.substr(0, word.find_last_not_of("uUlLn") + 1);
      if (const auto id = number_as_id(number)) add(*id, start, number.size());
    }
    // In JASS an argument may be `function Name`.
    if (word_ == "function" && calls_.empty()) {
      while (is_lua_ && at_ < text_.size() && (is_word_part(text_[at_]) || text_[at_] == '.' || text_[at_] == ':'))
        ++at_;
      function_ = text_.substr(start, at_ - start);
      function_depth_ = depth_;
    }
    if (is_lua_) count_block(word);
    if (word == "endfunction") function_ = {};
    word_ = word;
    word_starts_argument_ = std::exchange(at_argument_, false);
  }

  void count_block(std::string_view word) {
    if (word == "function" || word == "if" || word == "do" || word == "repeat") ++depth_;
    if ((word == "end" || word == "until") && --depth_ < function_depth_) function_ = {};
  }

  void read_symbol(char c) {
    if (c == ' ' || c == '\t' || (!is_jass_ && is_line_end(c))) return;
    if (c == '(' || c == '{') calls_.push_back({c == '(' ? word_ : "", 0, word_starts_argument_});
    if (c == ',' && !calls_.empty()) ++calls_.back().argument;
    if ((c == ')' || c == '}') && !calls_.empty()) calls_.pop_back();
    if (is_line_end(c)) calls_.clear();
    word_ = {};
    at_argument_ = c == '(' || c == ',';
  }

  void add(Rawcode id, std::size_t start, std::size_t size) {
    ScriptId& found = found_.ids.emplace_back(ScriptId{id, static_cast<std::uint32_t>(start), function_});
    found.size = static_cast<std::uint32_t>(size);
    const auto next_symbol = [&](std::size_t from) {
      return std::min(text_.find_first_not_of(" \t", from), text_.size());
    };
    std::size_t end = next_symbol(at_);
    std::size_t depth = calls_.size();
    const bool is_bare_call = word_ == "FourCC" && word_starts_argument_;  // Lua's FourCC"hfoo".
    if ((!at_argument_ && !is_bare_call) || depth == 0) return;
    if (calls_.back().name == "FourCC" && calls_.back().starts_argument && depth > 1) {
      --depth;
      end = next_symbol(end + 1);
    }
    if (end == text_.size() || (text_[end] != ',' && text_[end] != ')')) return;
    found.call = calls_[depth - 1].name;
    found.argument = calls_[depth - 1].argument;
  }

  std::string_view text_;
  bool is_lua_;
  bool is_jass_;
  std::size_t at_ = 0;
  std::string_view word_;  // The token before this one, if it is a word.
  bool word_starts_argument_ = false;
  bool at_argument_ = false;
  std::string_view function_;
  std::ptrdiff_t depth_ = 0;  // Of Lua's blocks.
  std::ptrdiff_t function_depth_ = 0;
  std::vector<Call> calls_;
  Found found_;
};

std::vector<ScriptId> outline_ids(std::string_view text) {
  std::vector<ScriptId> ids;
  Lines lines(text);
  for (std::string_view line; lines.next(line);) {
    const std::size_t colon = line.find(": ");
    if (colon == std::string_view::npos || line.size() != colon + 6) continue;
    const std::string_view id = line.substr(colon + 2);
    ids.push_back(
        {.id = Rawcode::from_bytes(id), .offset = static_cast<std::uint32_t>(id.data() - text.data()), .size = 4});
  }
  return ids;
}

}  // namespace

std::vector<ScriptId> script_ids(std::string_view script, Syntax syntax) {
  if (syntax == Syntax::outline) return outline_ids(script);
  return IdScanner(script, syntax).scan().ids;
}

std::vector<std::string_view> quoted_texts(std::string_view script, Syntax syntax) {
  return IdScanner(script, syntax).scan().texts;
}

std::vector<StringReference> script_strings(std::string_view script, ScriptLanguage language) {
  std::vector<StringReference> references;
  for (const std::string_view text : quoted_texts(script, syntax_of(language))) {
    for (const StringReference& each : string_references(text))
      references.push_back({each.number, each.offset + static_cast<std::uint32_t>(text.data() - script.data())});
  }
  return references;
}

}  // namespace lode::wc3
