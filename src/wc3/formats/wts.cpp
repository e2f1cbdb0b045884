#include "wc3/formats/wts.hpp"

#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kPrefix = "TRIGSTR_";

std::optional<std::uint32_t> heading_number(std::string_view line) {
  constexpr std::string_view kKeyword = "STRING";
  line = trim(line);
  if (!line.starts_with(kKeyword)) return std::nullopt;
  line = trim(line.substr(kKeyword.size()));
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
  convert_utf16(file_);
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
  if (heading != nullptr)
    diagnostics.warn(place(heading),
                     fmt::format("the file ends before the '}}' of string {}, so it is left out", number));
}

const TriggerStrings::Entry* TriggerStrings::find(std::uint32_t number) const {
  const auto found = by_number_.find(number);
  return found == by_number_.end() ? nullptr : &entries_[found->second];
}

std::uint32_t TriggerStrings::next_number() const {
  return entries_.empty() ? 1 : std::ranges::max(entries_, {}, &Entry::number).number + 1;
}

std::string write_trigger_strings(const TriggerStrings& strings, const StringChanges& changes,
                                  std::string_view line_end) {
  std::string out;
  const auto write = [&](std::uint32_t number, const NewString& string) {
    if (!out.empty() && out != kByteOrderMark && !is_line_end(out.back())) out += line_end;
    out += fmt::format("STRING {0}{1}{2}{{{1}{3}{1}}}{1}{1}", number, line_end, string.comment, string.text);
  };
  auto next = changes.begin();
  const auto add_below = [&](std::uint64_t limit) {
    for (; next != changes.end() && next->first < limit; ++next) {
      if (next->second && strings.find(next->first) == nullptr) write(next->first, *next->second);
    }
  };
  std::string_view rest = strings.file().bytes;
  for (const TriggerStrings::Entry& entry : strings.entries()) {
    const auto before = static_cast<std::size_t>(entry.whole.data() - rest.data());
    out += rest.substr(0, before);
    rest.remove_prefix(before + entry.whole.size());
    add_below(entry.number);
    const auto change = changes.find(entry.number);
    if (change == changes.end()) {
      out += entry.whole;
      continue;
    }
    for (int blank = 0; blank < 2 && rest.starts_with(line_end); ++blank) rest.remove_prefix(line_end.size());
    if (change->second) write(entry.number, *change->second);
  }
  out += rest;
  add_below(UINT64_MAX);
  return out;
}

bool fits_in_strings(std::string_view text) {
  return !text.starts_with('}') && text.find("\n}") == std::string_view::npos &&
         text.find("\r}") == std::string_view::npos && !text.ends_with('\r');
}

std::vector<StringReference> string_references(std::string_view bytes) {
  std::vector<StringReference> references;
  for (std::size_t at = bytes.find(kPrefix); at != std::string_view::npos; at = bytes.find(kPrefix, at + 1)) {
    const std::string_view digits = bytes.substr(at + kPrefix.size(), 10);
    if (const auto number = parse_integer<std::uint32_t>(digits.substr(0, digits.find_first_not_of("0123456789"))))
      references.push_back({*number, static_cast<std::uint32_t>(at)});
  }
  return references;
}

void note_references(std::string_view bytes, std::set<std::uint32_t>& numbers) {
  for (const StringReference& each : string_references(bytes)) numbers.insert(each.number);
}

std::string with_strings_replaced(std::string_view bytes,
                                  const std::function<std::optional<std::string>(std::uint32_t)>& replacement) {
  std::string result;
  std::size_t done = 0;
  for (const StringReference& each : string_references(bytes)) {
    const auto text = replacement(each.number);
    if (!text) continue;
    (result += bytes.substr(done, each.offset - done)) += *text;
    done = std::min(bytes.find_first_not_of("0123456789", each.offset + kPrefix.size()), bytes.size());
  }
  return result += bytes.substr(done);
}

std::string trigger_string_reference(std::uint32_t number) { return fmt::format("TRIGSTR_{:03}", number); }

std::optional<std::uint32_t> trigger_string_number(std::string_view text) {
  if (!text.starts_with(kPrefix)) return std::nullopt;
  return parse_integer<std::uint32_t>(text.substr(kPrefix.size()));
}

}  // namespace lode::wc3
