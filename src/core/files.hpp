// Reading and safely writing files on disk.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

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

// Unlike their namesakes in std::filesystem these never throw: what cannot be looked at is not there.
bool is_folder(const std::filesystem::path& path);
bool is_file(const std::filesystem::path& path);
bool is_same_place(const std::filesystem::path& a, const std::filesystem::path& b);

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// Throws `Error`, with the system's reason.
FileHandle open_for_reading(const std::filesystem::path& path);
/// Throws `Error` if `size` is over `most_bytes`.
void check_file_size(const Location& file, std::uint64_t size, std::size_t most_bytes);

File read_file(const std::filesystem::path& path, std::size_t most_bytes = kMaxFileBytes);

/// As much as is there, and 0 at the end. `name` is for the error.
std::size_t read_some(std::FILE* file, std::span<char> buffer, const std::string& name);

/// Creates `folder` and its parents.
void make_folder(const std::filesystem::path& folder);

/// Waiting for the disk takes longer than making some files again.
enum class Durability : std::uint8_t { precious, remakeable };

/// A file that appears whole or not at all: it is written beside its target, and renamed over it by `commit`.
class PendingFile {
 public:
  /// Throws `Error` if `target` is read-only or no regular file.
  explicit PendingFile(const std::filesystem::path& target);

  void write(std::string_view bytes);
  /// For a library that writes by name. Do not `write` afterwards.
  const std::filesystem::path& hand_over();
  void commit(Durability durability = Durability::precious);

  Location location() const { return {.file = name_}; }

 private:
  [[noreturn]] void fail(const std::string& reason) const;

  std::string name_;
  std::filesystem::path target_;
  TemporaryPath temporary_;
  FileHandle file_;
};

void write_file(const std::filesystem::path& target, std::string_view bytes);

/// An archive member's name as a relative path. Empty if it could lead out of a folder or name a device.
std::optional<std::filesystem::path> safe_relative_path(std::string_view name);

/// Makes `changes`, whose paths are within `folder`. Every new file is written before any old one is replaced, so a
/// full disk changes nothing. A file that already has its bytes is left alone.
void update_folder(const std::filesystem::path& folder, const FileChanges& changes,
                   Durability durability = Durability::precious);

/// Writes `folder / relative` and the folders on the way, but never through a link, which could lead anywhere.
void write_inside(const std::filesystem::path& folder, const std::filesystem::path& relative, std::string_view bytes);

}  // namespace lode
