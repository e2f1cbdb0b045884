#include "wc3/path/bit_grid.hpp"

#include <algorithm>

namespace lode::wc3 {

CellBox CellBox::within(const CellBox& other) const {
  return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
          {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
}

CellBox CellBox::with(GridCell cell) const {
  if (is_empty()) return {cell, cell};
  return {{std::min(low.x, cell.x), std::min(low.y, cell.y)}, {std::max(high.x, cell.x), std::max(high.y, cell.y)}};
}

BitGrid::BitGrid(int width, int height)
    : width_(width),
      height_(height),
      stride_((width + 2 * kRim + 7) / 8 + 1),
      bytes_(static_cast<std::size_t>(stride_ * (height + 2))) {}

void BitGrid::set_run(int y, int first, int last, bool is_open) {
  for (int x = first; x <= last; x = (x | 7) + 1) {
    const int bits = (0xFF << (x & 7)) & (0xFF >> (7 - (std::min(last, x | 7) & 7)));
    char& byte = bytes_[static_cast<std::size_t>(byte_of(x, y) - bytes_.data())];
    byte = static_cast<char>(is_open ? byte | bits : byte & ~bits);
  }
}

int BitGrid::run(int x, int y, bool is_open, int most) const {
  for (int length = 0; length < most; length += kSpan) {
    const std::uint64_t bits = ahead(byte_of(x + length, y), x + length);
    if (const int same = std::countr_one(is_open ? bits : ~bits); same < kSpan) return std::min(length + same, most);
  }
  return most;
}

}  // namespace lode::wc3
