// What version control, editors and systems leave in a working folder, and in its files.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace lode {

/// Whether a file or folder of this name is a version control system's own.
bool is_version_control(std::string_view name);

/// Whether a file or folder of this name is hidden, a backup or a tool's own, and so no part of the work.
bool is_leftover(std::string_view name);

inline constexpr std::size_t kLongestLfsPointer = 1024;

/// Whether `bytes` are what Git LFS leaves in place of a file that it has not fetched.
bool is_lfs_pointer(std::string_view bytes);

/// The line, counted from 1, where an unfinished merge starts.
std::optional<std::uint64_t> find_conflict_marker(std::string_view bytes);

}  // namespace lode
