#pragma once

#include <cstdint>
#include <vector>

#include "core/reader.hpp"

namespace lode::wc3 {

struct GridCell {
  int x = 0;
  int y = 0;

  auto operator<=>(const GridCell&) const = default;
};

/// A rectangle of cells, which includes both of its corners.
struct CellBox {
  GridCell low{0, 0};
  GridCell high{-1, -1};

  bool is_empty() const { return high.x < low.x || high.y < low.y; }
  bool holds(GridCell cell) const { return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y; }
  CellBox grown(int below, int above) const {
    return {{low.x - below, low.y - below}, {high.x + above, high.y + above}};
  }
  CellBox within(const CellBox& other) const;
  CellBox with(GridCell cell) const;
};

/// Which cells are open, a bit for each. A closed rim, one row deep and 64 cells wide, spares readers a bounds check.
class BitGrid {
 public:
  /// How many of the 64 bits that `ahead` and `behind` return are valid.
  static constexpr int kSpan = 57;

  /// Every cell starts closed.
  BitGrid(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  CellBox bounds() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
  std::ptrdiff_t stride() const { return stride_; }

  /// These take any cell of the grid or its rim.
  const char* byte_of(int x, int y) const { return bytes_.data() + (y + 1) * stride_ + ((x + kRim) >> 3); }
  bool at(int x, int y) const { return (*byte_of(x, y) >> (x & 7) & 1) != 0; }
  /// The cells from `x` upwards, in the lowest bit first. `byte` is `byte_of` that cell.
  static std::uint64_t ahead(const char* byte, int x) { return load_u64({byte, 8}) >> (x & 7); }
  /// The cells from `x` downwards, in the highest bit first.
  static std::uint64_t behind(const char* byte, int x) { return load_u64({byte - 7, 8}) << (7 - (x & 7)); }

  /// A cell outside the grid is not open.
  bool is_open(GridCell cell) const { return bounds().holds(cell) && at(cell.x, cell.y); }
  /// How many cells from `x` on are all open, or all closed, up to `most`.
  int run(int x, int y, bool is_open, int most) const;

  void set(int x, int y, bool is_open) {
    char& byte = bytes_[static_cast<std::size_t>(byte_of(x, y) - bytes_.data())];
    byte = static_cast<char>((byte & ~(1 << (x & 7))) | (is_open ? 1 : 0) << (x & 7));
  }

  /// The cells of row `y` from `first` to `last`, which must be inside.
  void set_run(int y, int first, int last, bool is_open);

 private:
  static constexpr int kRim = 64;

  int width_;
  int height_;
  std::ptrdiff_t stride_;
  std::vector<char> bytes_;
};

/// The same cells by rows and by columns, so that a search can scan either way 56 at a time.
struct OpenCells {
  OpenCells(int width, int height) : rows(width, height), columns(height, width) {}

  void set(GridCell cell, bool is_open) {
    rows.set(cell.x, cell.y, is_open);
    columns.set(cell.y, cell.x, is_open);
  }

  BitGrid rows;
  BitGrid columns;
};

}  // namespace lode::wc3
