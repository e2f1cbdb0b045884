#include "core/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>

#include "core/inputs.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

// Windows opens a device for these, in any folder and with any extension.
bool is_device_name(std::string_view part) {
  const std::string stem = lower(trim(part.substr(0, part.find('.'))));
  if (stem == "con" || stem == "prn" || stem == "aux" || stem == "nul") return true;
  return stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]);
}

bool is_safe_part(std::string_view part) {
  const auto is_forbidden = [](char c) { return c == ':' || static_cast<std::uint8_t>(c) < ' '; };
  // Windows drops trailing dots and spaces, so ".. " leads upwards as ".." does.
  return part.find_first_not_of(". ") != std::string_view::npos && std::ranges::none_of(part, is_forbidden) &&
         !is_device_name(part);
}

}  // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const fs::path& path) { return lower(to_text(path.extension())); }

fs::path without_last_slash(const fs::path& path) { return path.has_filename() ? path : path.parent_path(); }

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_same_place(const fs::path& a, const fs::path& b) {
  // With mingw's library, a folder whose name ends in a slash equals nothing.
  std::error_code ignored;
  return fs::equivalent(without_last_slash(a), without_last_slash(b), ignored);
}

FileHandle open_for_reading(const fs::path& path) {
  const Location where{.file = to_text(path)};
  if (is_folder(path)) throw Error(where, "expected a file, found a folder");
  FileHandle file(platform::open_file(path, "rb"));
  if (!file) {
    const std::string reason = system_reason();
    throw Error(where, "cannot be opened: " + platform::sharing_problem(path).value_or(reason));
  }
  note_input(path);
  return file;
}

void check_file_size(const Location& file, std::uint64_t size, std::size_t most_bytes) {
  if (size > most_bytes) throw Error(file, fmt::format("is over the limit of {} bytes", most_bytes));
}

File read_file(const fs::path& path, std::size_t most_bytes) {
  File file{{}, to_text(path), {}};
  const FileHandle handle = open_for_reading(path);
  std::error_code no_size;
  const std::uint64_t size = fs::file_size(path, no_size);
  if (!no_size) {
    check_file_size(file.location(), size, most_bytes);
    try {
      file.bytes.resize(size);
    } catch (const std::bad_alloc&) {
      throw Error(file.location(), fmt::format("has {} bytes, and there is not enough memory for that", size));
    }
    file.bytes.resize(std::fread(file.bytes.data(), 1, size, handle.get()));
  } else {  // A pipe.
    std::array<char, 16384> chunk{};
    while (const std::size_t got = std::fread(chunk.data(), 1, chunk.size(), handle.get())) {
      check_file_size(file.location(), file.bytes.size() + got, most_bytes);
      file.bytes.append(chunk.data(), got);
    }
  }
  if (std::ferror(handle.get()) != 0) throw Error(file.location(), "cannot be read: " + system_reason());
  return file;
}

std::string read_head(const fs::path& path, std::size_t size) {
  std::string head(size, '\0');
  head.resize(read_some(open_for_reading(path).get(), head, to_text(path)));
  return head;
}

bool has_bytes(const fs::path& path, std::string_view bytes) {
  std::error_code no_size;
  return fs::file_size(path, no_size) == bytes.size() && read_file(path).bytes == bytes;
}

std::string system_reason() { return std::generic_category().message(errno); }

std::size_t read_some(std::FILE* file, std::span<char> buffer, const std::string& name) {
  const std::size_t size = std::feof(file) != 0 ? 0 : std::fread(buffer.data(), 1, buffer.size(), file);
  if (std::ferror(file) != 0) throw Error({.file = name}, "cannot be read: " + system_reason());
  return size;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error) throw Error({.file = to_text(folder)}, "cannot be made a folder: " + error.message());
}

std::string escape_for_file_systems(std::string_view name) {
  const bool is_unicode = is_valid_utf8(name);
  std::string escaped;
  for (const char c : name) {
    const auto byte = static_cast<std::uint8_t>(c);
    const bool is_refused =
        std::string_view("<>\"|?*").find(c) != std::string_view::npos || (byte > 0x7F && !is_unicode);
    escaped += is_refused ? fmt::format("%{:02X}", byte) : std::string(1, c);
  }
  return escaped;
}

std::optional<fs::path> safe_relative_path(std::string_view name) {
  const std::string text = replace_all(name, "\\", "/");
  fs::path path;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('/', start), text.size());
    const std::string_view part = std::string_view(text).substr(start, end - start);
    const bool is_doubled_slash = part.empty() && start > 0 && end < text.size();
    start = end + 1;
    if (is_doubled_slash) continue;
    if (!is_safe_part(part)) return std::nullopt;
    path /= to_path(part);
  }
  return path;
}

}  // namespace lode
