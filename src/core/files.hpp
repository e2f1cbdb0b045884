// Paths, and reading files from disk.
//
// core/ holds what every game needs: text, numbers, layered files, safe writes, threads, tables and images. It knows no
// game and never prints. Only platform.cpp calls the operating system directly.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/source.hpp"
#include "core/temporary.hpp"

namespace lode {

/// The largest file, on disk or in an archive, that is read into memory.
inline constexpr std::uint64_t kMaxFileBytes = std::uint64_t{1} << 30;

std::filesystem::path to_path(std::string_view utf8);
/// UTF-8 with forward slashes.
std::string to_text(const std::filesystem::path& path);
/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);
/// "a/b" for "a/b/", as a folder may be named either way.
std::filesystem::path without_last_slash(const std::filesystem::path& path);

// Unlike their namesakes in std::filesystem these never throw: what cannot be looked at is not there.
bool is_folder(const std::filesystem::path& path);
bool is_file(const std::filesystem::path& path);
bool is_same_place(const std::filesystem::path& a, const std::filesystem::path& b);

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// Throws `Error`, with the system's reason, if the file cannot be opened.
FileHandle open_for_reading(const std::filesystem::path& path);
/// Throws `Error` if `size` is over `most_bytes`.
void check_file_size(const Location& file, std::uint64_t size, std::size_t most_bytes);

File read_file(const std::filesystem::path& path, std::size_t most_bytes = kMaxFileBytes);

/// The first `size` bytes of the file, or all of a shorter one.
std::string read_head(const std::filesystem::path& path, std::size_t size);
bool has_bytes(const std::filesystem::path& path, std::string_view bytes);

/// The system's words for `errno`.
std::string system_reason();

/// Fills `buffer` as far as the file goes, and returns how many bytes that was. `name` is for the error.
std::size_t read_some(std::FILE* file, std::span<char> buffer, const std::string& name);

/// Creates `folder` and its parents.
void make_folder(const std::filesystem::path& folder);

/// `name` with `%XX` for what Windows refuses: `<>"|?*`, and bytes that are not UTF-8.
std::string escape_for_file_systems(std::string_view name);

/// An archive member's name as a relative path. Empty if it could lead out of a folder or name a device.
std::optional<std::filesystem::path> safe_relative_path(std::string_view name);

/// The names of what is directly in `folder`, sorted. None if it is not a folder that can be read.
std::vector<std::string> folder_entries(const std::filesystem::path& folder);

/// The file or folder in `folder` that has this name in any letter case.
std::optional<std::filesystem::path> find_entry(const std::filesystem::path& folder, std::string_view name);

}  // namespace lode
