#include "core/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <deque>

#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

constexpr fs::perms kAnyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;

std::string system_reason() { return std::generic_category().message(errno); }

/// The file that writing to `target` replaces: what a link points to, and not the link.
fs::path replaced_file(const fs::path& target) {
  std::error_code error;
  const fs::path real = fs::canonical(target, error);
  return error ? target : real;
}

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

fs::path path_inside(const fs::path& folder, const fs::path& relative) {
  fs::path target = folder;
  for (const fs::path& part : relative) {
    std::error_code ignored;
    if (fs::is_symlink(target /= part, ignored))
      throw Error({.file = to_text(target)}, "is a link, so nothing is written through it");
  }
  return target;
}

}  // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const fs::path& path) { return lower(to_text(path.extension())); }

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
  const auto bare = [](const fs::path& path) { return path.has_filename() ? path : path.parent_path(); };
  std::error_code ignored;
  return fs::equivalent(bare(a), bare(b), ignored);
}

FileHandle open_for_reading(const fs::path& path) {
  const Location where{.file = to_text(path)};
  if (is_folder(path)) throw Error(where, "expected a file, found a folder");
  FileHandle file(platform::open_file(path, "rb"));
  if (!file) throw Error(where, "cannot be opened: " + system_reason());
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

PendingFile::PendingFile(const fs::path& target)
    : name_(to_text(target)), target_(replaced_file(target)), temporary_(target_.parent_path()) {
  std::error_code ignored;
  if (const fs::file_status old = fs::status(target_, ignored); fs::exists(old)) {
    if (!fs::is_regular_file(old)) fail("it is not a regular file");
    // A rename would replace it all the same.
    if ((old.permissions() & kAnyWrite) == fs::perms::none) fail("it is read-only");
  }
  const auto held = hold_interruptions();
  file_.reset(platform::create_file(temporary_.path()));
  if (!file_) fail(system_reason());
}

void PendingFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(system_reason());
}

const fs::path& PendingFile::hand_over() {
  if (file_ && std::fclose(file_.release()) != 0) fail(system_reason());
  return temporary_.path();
}

void PendingFile::commit(Durability durability) {
  const auto held = hold_interruptions();
  std::error_code error;
  const fs::file_status old = fs::status(target_, error);
  // Without the sync, a power cut after the rename could leave neither the old file nor the new.
  if (fs::exists(old) && durability == Durability::precious) {
    if (!file_) file_.reset(platform::open_file(temporary_.path(), "ab"));
    if (!file_ || !platform::sync(file_.get())) fail(system_reason());
  }
  if (fs::exists(old)) fs::permissions(temporary_.path(), old.permissions(), error);
  fs::rename(hand_over(), target_, error);
  if (error) fail(error.message());
}

void PendingFile::fail(const std::string& reason) const { throw Error(location(), "cannot be written: " + reason); }

void write_file(const fs::path& target, std::string_view bytes) {
  PendingFile file(target);
  file.write(bytes);
  file.commit();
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

void update_folder(const fs::path& folder, const FileChanges& changes, Durability durability) {
  std::deque<PendingFile> pending;
  std::vector<fs::path> removed;
  // Where names ignore case, a file that is removed under one spelling may be the one written under another.
  std::map<std::string, std::string> written;
  for (const auto& [name, bytes] : changes) {
    if (bytes) written[path_key(name)] = name;
  }
  const auto is_respelt = [&](const std::string& name) {
    const auto twin = written.find(path_key(name));
    return twin != written.end() && is_same_place(folder / to_path(name), folder / to_path(twin->second));
  };
  for (const auto& [name, bytes] : changes) {
    const auto relative = safe_relative_path(name);
    if (!relative) throw Error({to_text(folder), name}, "this name could lead out of the folder");
    const fs::path target = path_inside(folder, *relative);
    if (!bytes) {
      if (!is_respelt(name)) removed.push_back(target);
    } else if (!is_file(target) || read_file(target).bytes != *bytes) {
      make_folder(target.parent_path());
      pending.emplace_back(target).write(*bytes);
      pending.back().hand_over();
    }
  }
  const auto held = hold_interruptions();
  for (PendingFile& file : pending) file.commit(durability);
  for (const fs::path& target : removed) {
    std::error_code error;
    fs::remove(target, error);
    if (error) throw Error({.file = to_text(target)}, "cannot be removed: " + error.message());
  }
}

void write_inside(const fs::path& folder, const fs::path& relative, std::string_view bytes) {
  const fs::path target = path_inside(folder, relative);
  make_folder(target.parent_path());
  write_file(target, bytes);
}

}  // namespace lode
