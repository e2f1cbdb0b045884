// The image within an .sd2 file: a directory, rows of one size for each table, and a pool of strings and arrays.
#pragma once

#include "firefall/data/sdb_image.hpp"

namespace lode::firefall {

// Limits for one table.
inline constexpr std::size_t kMaxTableFields = 1000;
inline constexpr std::size_t kMaxTableRows = 5'000'000;

struct Sdb {
  SdbHeader header;
  std::vector<std::shared_ptr<const DataTable>> tables;
};

/// Checks the directory, and reads no row.
Sdb read_sdb(SdbImage image);

/// The floats in one element of an array of vectors. 0 for any other type.
std::size_t vector_width(FieldType type);

}  // namespace lode::firefall
