// A table that is kept as CSV, JSON or JSON Lines, in a file named after it: apt_AbilityData.csv.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lode/firefall/database.hpp"

namespace lode::firefall {

inline constexpr std::size_t kMaxTextTableBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxTextTableRows = 1'000'000;
inline constexpr std::size_t kMaxTextTableCells = 8'000'000;

bool is_text_table(std::string_view path);
/// A name that Windows allows, without an extension.
std::string file_stem_of(std::string_view table);

/// Adds the names that lode did not know to `new_names`.
std::shared_ptr<const DataTable> read_text_table(File file, std::vector<std::string>& new_names,
                                                 const Diagnostics& diagnostics);

/// The cells of `top` replace those of the row of `base` with the same id. Its other rows are added.
std::shared_ptr<const DataTable> laid_over(const DataTable& base, const DataTable& top);

}  // namespace lode::firefall
