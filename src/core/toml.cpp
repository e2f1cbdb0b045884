#include "core/toml.hpp"

#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace lode {
namespace {

/// The parser says what it met, and this what the writer is likely to have done.
std::string toml_hint(std::string_view problem, const File& file, std::size_t line_number) {
  Lines lines(file.bytes);
  std::string_view line;
  for (std::size_t i = 0; i < line_number; ++i) lines.next(line);
  const auto says = [&](std::string_view words) { return problem.find(words) != std::string_view::npos; };
  const auto has = [&](std::string_view text) { return line.find(text) != std::string_view::npos; };
  if (says("escape") || says("unicode scalar")) return kSingleQuotesHint;
  if (has("“") || has("‘") || has("„")) return "use plain quotes, not a word processor's";
  if (says("value type")) return "text goes in quotes: name = 'text'";
  return {};
}

/// Where the string or comment that starts at `at` ends.
std::size_t past_text(std::string_view text, std::size_t at) {
  if (text[at] == '#') return std::min(text.find('\n', at), text.size());
  const std::string_view quote = text.substr(at, text.substr(at).starts_with(std::string(3, text[at])) ? 3 : 1);
  for (at += quote.size(); at < text.size() && !text.substr(at).starts_with(quote); ++at) {
    if (text[at] == '\\' && quote[0] == '"') ++at;
  }
  at += quote.size();
  while (quote.size() == 3 && at < text.size() && text[at] == quote[0]) ++at;
  return at;
}

/// The parser bounds brackets, but makes a table for each part of a dotted key, and walks those by recursion.
void check_dotted_keys(const File& file) {
  const std::string_view text = file.bytes;
  std::size_t parts = 1;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (c == '\n' || c == ',' || c == '=') parts = 1;
    if (c == '.' && ++parts > kMostKeyParts)
      throw Error(file.line_at(at), fmt::format("a key has over the limit of {} parts", kMostKeyParts));
    at = c == '#' || c == '"' || c == '\'' ? past_text(text, at) : at + 1;
  }
}

}  // namespace

toml::table parse_toml(File& file) {
  if (file.bytes.size() > kMaxTomlBytes)
    throw Error(file.location(), fmt::format("is over the limit of {} bytes", kMaxTomlBytes));
  decode_text(file);
  if (file.bytes.find('\n') == std::string::npos) std::ranges::replace(file.bytes, '\r', '\n');
  check_dotted_keys(file);
  try {
    return toml::parse(std::string_view(file.bytes));
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    throw Error({file.source, file.path, line}, std::string(error.description()),
                toml_hint(error.description(), file, line));
  }
}

}  // namespace lode
