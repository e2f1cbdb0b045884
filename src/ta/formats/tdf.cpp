#include "ta/formats/tdf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::ta {
namespace {

constexpr std::size_t kMostRunOnsTold = 10;
constexpr char kDosEndOfFile = '\x1A';

void blank_comments(std::string& text) {
  for (std::size_t at = text.find('/'); at < text.size(); at = text.find('/', at + 1)) {
    std::size_t end = at;
    if (text[at + 1] == '/') end = std::min(text.find_first_of("\r\n", at), text.size());
    if (text[at + 1] == '*') end = std::min(text.find("*/", at + 2), text.size() - 2) + 2;
    for (std::size_t i = at; i < end; ++i) {
      if (!is_line_end(text[i])) text[i] = ' ';
    }
  }
}

/// The start of `text`, short enough for a message.
std::string excerpt(std::string_view text) {
  return from_windows_1252(trim(text.substr(0, std::min<std::size_t>(text.find_first_of("\r\n"), 40))));
}

class Parser {
 public:
  Parser(const File& file, std::string_view text) : file_(file), text_(text.substr(0, text.find('\0'))) {}

  void read_body(TdfSection& section, std::size_t depth) {
    while (skip_space()) {
      if (text_[at_] == '}') {
        section.end = static_cast<std::uint32_t>(++at_);
        return;
      }
      if (depth == 0 && text_[at_] == kDosEndOfFile) return;
      if (++items_ > kMaxTdfItems) fail(line_, fmt::format("has over the limit of {} sections and keys", kMaxTdfItems));
      text_[at_] == '[' ? read_section(section.sections.emplace_back(), depth + 1) : read_key(section);
    }
    if (depth > 0) fail(section.line, fmt::format("[{}] is never closed with '}}'", excerpt(section.name)));
  }

  /// Where the text goes on after a `}` that closed nothing, if it does.
  std::optional<std::uint32_t> line_of_unread_section() const {
    return text_.find('[', at_) == std::string_view::npos ? std::nullopt : std::optional(line_);
  }

 private:
  void step() {
    const char c = text_[at_++];
    if (c == '\n' || (c == '\r' && (at_ == text_.size() || text_[at_] != '\n'))) ++line_;
  }

  /// False at the end of the text.
  bool skip_space() {
    while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\t' || is_line_end(text_[at_]))) step();
    return at_ < text_.size();
  }

  /// The trimmed text up to `end`, which is consumed. `what` and `subject` are for the error.
  std::string_view take_until(char end, std::string_view what, std::string_view subject) {
    const std::size_t start = at_;
    const std::uint32_t line = line_;
    while (at_ < text_.size() && text_[at_] != end) step();
    if (at_ == text_.size()) fail(line, fmt::format("expected '{}' after {} '{}'", end, what, excerpt(subject)));
    return trim(text_.substr(start, at_++ - start));
  }

  void read_section(TdfSection& section, std::size_t depth) {
    if (depth > kMaxTdfDepth) fail(line_, fmt::format("sections are nested over the limit of {} deep", kMaxTdfDepth));
    section.line = line_;
    section.begin = static_cast<std::uint32_t>(at_++);
    section.name = take_until(']', "the name", text_.substr(at_));
    if (!skip_space() || text_[at_++] != '{')
      fail(section.line, fmt::format("expected '{{' after [{}]", excerpt(section.name)));
    read_body(section, depth);
  }

  void read_key(TdfSection& section) {
    TdfKey& key = section.keys.emplace_back();
    key.line = line_;
    key.name = take_until('=', "the key", text_.substr(at_));
    key.value = take_until(';', "the value of", key.name);
  }

  [[noreturn]] void fail(std::uint32_t line, const std::string& problem) const {
    throw Error({file_.source, file_.path, line}, problem);
  }

  const File& file_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::uint32_t line_ = 1;
  std::size_t items_ = 0;
};

void find_run_ons(const TdfSection& section, const File& file, std::vector<Warning>& found) {
  const auto spans_lines = [](std::string_view text) { return std::ranges::any_of(text, is_line_end); };
  const auto last_line = [](std::string_view text) { return excerpt(text.substr(text.find_last_of("\r\n") + 1)); };
  for (const TdfKey& key : section.keys) {
    if (found.size() == kMostRunOnsTold) return;
    if (spans_lines(key.name)) {
      found.push_back({{file.source, file.path, key.line},
                       fmt::format("'{}' has no '=', so the game joins it to the next key and loses '{}'",
                                   excerpt(key.name), last_line(key.name))});
    } else if (spans_lines(key.value)) {
      found.push_back({{file.source, file.path, key.line},
                       fmt::format("'{}' has no ';' on its line, so the game takes '{}' as part of its value",
                                   excerpt(key.name), last_line(key.value))});
    }
  }
  for (const TdfSection& inner : section.sections) find_run_ons(inner, file, found);
}

}  // namespace

const TdfSection* TdfSection::section(std::string_view wanted) const {
  const auto found =
      std::ranges::find_if(sections, [&](const auto& each) { return equal_ignoring_case(each.name, wanted); });
  return found == sections.end() ? nullptr : &*found;
}

std::optional<std::string_view> TdfSection::value(std::string_view key) const {
  for (auto each = keys.rbegin(); each != keys.rend(); ++each) {
    if (equal_ignoring_case(each->name, key)) return each->value;
  }
  return std::nullopt;
}

std::optional<std::int64_t> TdfSection::integer(std::string_view key) const {
  auto text = value(key);
  if (!text) return std::nullopt;
  const bool negative = text->starts_with('-');
  if (negative || text->starts_with('+')) text->remove_prefix(1);
  constexpr std::int64_t kLargest = 100'000'000'000'000'000;
  std::int64_t number = 0;
  for (std::size_t i = 0; i < text->size() && is_digit((*text)[i]); ++i)
    number = std::min(number * 10 + ((*text)[i] - '0'), kLargest);
  return negative ? -number : number;
}

Tdf read_tdf(File& file, const Diagnostics& diagnostics) {
  if (file.bytes.size() > kMaxTdfBytes)
    throw Error(file.location(), fmt::format("is over the limit of {} bytes for TDF text", kMaxTdfBytes));
  if (convert_utf16(file)) {
    diagnostics.warn(file.location(), "is UTF-16, which the game cannot read; save it as ANSI");
    file.bytes = to_windows_1252(file.bytes).value_or(file.bytes);
  }
  auto text = std::make_unique<std::string>(file.bytes);
  if (text->starts_with(kByteOrderMark)) {
    diagnostics.warn(file.location(), "starts with a byte order mark, which the game takes for a key; save it as ANSI");
    text->replace(0, kByteOrderMark.size(), kByteOrderMark.size(), ' ');
  }
  blank_comments(*text);
  Tdf tdf{std::move(text), {}};
  Parser parser(file, *tdf.text);
  parser.read_body(tdf.root, 0);
  if (const auto line = parser.line_of_unread_section())
    diagnostics.warn({file.source, file.path, *line}, "the game stops reading here, before the sections that follow");
  return tdf;
}

std::vector<Warning> run_on_keys(const TdfSection& section, const File& file) {
  std::vector<Warning> found;
  find_run_ons(section, file, found);
  return found;
}

}  // namespace lode::ta
