#include "wc3/data/locator.hpp"

#include "core/search.hpp"
#include "core/text.hpp"

namespace lode::wc3 {

std::optional<Location> Locator::locate(const Origin& origin) {
  if (origin.file == nullptr || !origin.in_text) return origin.location();
  std::vector<std::uint32_t>& starts = line_starts_[origin.file];
  if (starts.empty()) {
    starts.push_back(0);
    Lines lines(origin.file->bytes);
    for (std::string_view line; lines.next(line);) {
      if (is_line_end(origin.file->bytes[lines.position() - 1]))
        starts.push_back(static_cast<std::uint32_t>(lines.position()));
    }
  }
  const std::size_t line = count_below<std::uint32_t>(starts, std::uint64_t{origin.offset} + 1);
  return Location{origin.file->source, origin.file->path, line};
}

}  // namespace lode::wc3
