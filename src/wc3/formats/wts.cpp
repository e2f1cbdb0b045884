#include "wc3/formats/wts.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::wc3 {
namespace {

std::optional<std::uint32_t> heading_number(std::string_view line) {
  constexpr std::string_view kWord = "STRING";
  line = trim(line);
  if (!line.starts_with(kWord)) return std::nullopt;
  line = trim(line.substr(kWord.size()));
  return parse_integer<std::uint32_t>(line.substr(0, line.find_first_not_of("0123456789")));
}

/// Reads from after a `{` to the line that starts with `}`, and leaves that in `line`.
std::optional<std::string_view> read_body(Lines& lines, std::string_view bytes, std::string_view& line) {
  const char* start = bytes.data() + lines.position();
  const char* end = start;
  while (lines.next(line)) {
    if (line.starts_with('}')) return std::string_view(start, end);
    end = line.data() + line.size();
  }
  return std::nullopt;
}

}  // namespace

TriggerStrings::TriggerStrings(File file, const Diagnostics& diagnostics) : file_(std::move(file)) {
  const std::string_view bytes = file_.bytes;
  const auto place = [&](const char* at) { return file_.line_at(static_cast<std::size_t>(at - bytes.data())); };
  const char* heading = nullptr;  // Of the entry whose `{` is still to come.
  std::uint32_t number = 0;
  bool warned = false;
  Lines lines(bytes);
  for (std::string_view line; lines.next(line);) {
    if (const auto found = heading_number(line)) {
      heading = line.data();
      number = *found;
    } else if (heading != nullptr && trim(line).starts_with('{')) {
      const auto text = read_body(lines, bytes, line);
      if (!text) break;
      if (!by_number_.try_emplace(number, entries_.size()).second && !std::exchange(warned, true)) {
        diagnostics.warn(place(heading),
                         fmt::format("string {} is defined again; the first definition counts", number));
      }
      entries_.push_back({number, *text, {std::exchange(heading, nullptr), line.data() + 1}});
    }
  }
  if (heading != nullptr) {
    diagnostics.warn(place(heading),
                     fmt::format("the file ends before the '}}' of string {}, so it is left out", number));
  }
}

const TriggerStrings::Entry* TriggerStrings::find(std::uint32_t number) const {
  const auto found = by_number_.find(number);
  return found == by_number_.end() ? nullptr : &entries_[found->second];
}

std::optional<std::uint32_t> trigger_string_number(std::string_view text) {
  constexpr std::string_view kPrefix = "TRIGSTR_";
  if (!text.starts_with(kPrefix)) return std::nullopt;
  return parse_integer<std::uint32_t>(text.substr(kPrefix.size()));
}

}  // namespace lode::wc3
