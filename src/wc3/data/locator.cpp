#include "wc3/data/locator.hpp"

#include <bit>

#include "core/text.hpp"

namespace lode::wc3 {

std::vector<Locator::Block> Locator::count_lines(std::string_view text) {
  std::vector<Block> blocks(text.size() / kBlockBytes + 1);
  Lines lines(text);
  for (std::string_view line; lines.next(line);) {
    const std::size_t next = lines.position();
    if (is_line_end(text[next - 1])) blocks[next / kBlockBytes].starts |= std::uint64_t{1} << next % kBlockBytes;
  }
  for (std::size_t i = 1; i < blocks.size(); ++i)
    blocks[i].line = blocks[i - 1].line + static_cast<std::uint32_t>(std::popcount(blocks[i - 1].starts));
  return blocks;
}

std::uint32_t Locator::line_of(const Origin& origin) {
  std::vector<Block>& blocks = blocks_[origin.file];
  if (blocks.empty()) blocks = count_lines(origin.file->bytes);
  const Block& block = blocks[origin.offset / kBlockBytes];
  const std::uint64_t starts_so_far = block.starts << (kBlockBytes - 1 - origin.offset % kBlockBytes);
  return block.line + static_cast<std::uint32_t>(std::popcount(starts_so_far));
}

std::optional<Location> Locator::locate(const Origin& origin) {
  if (origin.file == nullptr || !origin.in_text) return origin.location();
  return Location{origin.file->source, origin.file->path, line_of(origin)};
}

}  // namespace lode::wc3
