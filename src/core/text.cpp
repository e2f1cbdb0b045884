#include "core/text.hpp"

#include "core/numbers.hpp"
#include "core/unicode.hpp"

namespace lode {

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (const auto part = trim(text.substr(start, end - start)); !part.empty()) parts.push_back(part);
    start = end + 1;
  }
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += separator;
    text += parts[i];
  }
  return text;
}

std::string some_of(std::span<const std::string> items, std::size_t most) {
  if (items.size() <= most) return join(items, ", ");
  return join(items.first(most), ", ") + " and " + std::to_string(items.size() - most) + " more";
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string replace_all(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (auto at = text.find(old_part); at != std::string_view::npos; at = text.find(old_part)) {
    result.append(text.substr(0, at)).append(new_part);
    text.remove_prefix(at + old_part.size());
  }
  return result.append(text);
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t first = text.find_first_of("\r\n");
  return first != std::string_view::npos && text[first] == '\n' ? "\n" : "\r\n";
}

std::string percent_encode(std::string_view text, bool (*keep)(char)) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<std::uint8_t>(c);
    result += c != '%' && keep(c) ? std::string{c} : std::string{'%', kDigits[byte >> 4], kDigits[byte & 15]};
  }
  return result;
}

std::string percent_decode(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto byte =
        text.size() >= 3 && text[0] == '%' ? parse_integer<std::uint8_t>(text.substr(1, 2), 16) : std::nullopt;
    result += byte ? static_cast<char>(*byte) : text[0];
    text.remove_prefix(byte ? 3 : 1);
  }
  return result;
}

Lines::Lines(std::string_view text)
    : text_(text),
      at_(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0),
      next_lf_(std::min(text.find('\n'), text.size())) {}

bool Lines::next(std::string_view& line) {
  if (at_ >= text_.size()) return false;
  if (next_lf_ < at_) next_lf_ = std::min(text_.find('\n', at_), text_.size());
  line = text_.substr(at_, next_lf_ - at_);
  line = line.substr(0, line.find('\r'));
  at_ += line.size() + 1;
  if (at_ == next_lf_) ++at_;
  at_ = std::min(at_, text_.size());
  return true;
}

}  // namespace lode
