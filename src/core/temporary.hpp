// Files and folders that must not outlive the program, even when it is interrupted.
#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>

namespace lode {

/// For a program's `main`: Ctrl-C then removes every `TemporaryPath` before it ends the program.
void remove_temporaries_on_interruption();

/// An interruption waits for as long as the lock is held.
std::unique_lock<std::recursive_mutex> hold_interruptions();

bool has_temporaries();

/// A fresh name in `folder`. Whatever stands under it is removed in the end.
class TemporaryPath {
 public:
  explicit TemporaryPath(const std::filesystem::path& folder);
  /// For a name that other runs must know: `temporary_name(word)`.
  TemporaryPath(const std::filesystem::path& folder, std::string_view word);
  TemporaryPath(const TemporaryPath&) = delete;
  TemporaryPath& operator=(const TemporaryPath&) = delete;
  ~TemporaryPath();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

std::string temporary_name(std::string_view word);

/// Whether `path` ends in a name that a `TemporaryPath` has, and so is what a killed run left behind.
bool is_temporary(const std::filesystem::path& path);

/// A folder of its own in the system's temporary folder.
class TemporaryFolder : public TemporaryPath {
 public:
  TemporaryFolder();
};

}  // namespace lode
