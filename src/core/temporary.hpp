// Files and folders that must not outlive the program, even when it is interrupted.
#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>

namespace lode {

/// For a program's `main`: Ctrl-C then removes every `TemporaryPath` before it ends the program.
void remove_temporaries_on_interruption();

/// Delays the clean-up after Ctrl-C for as long as the lock is held.
std::unique_lock<std::recursive_mutex> hold_interruptions();

/// Whether Ctrl-C also removes `folder`, if that is empty once the temporary paths are gone.
void remove_if_empty_on_interruption(const std::filesystem::path& folder, bool is_wanted);

/// An unused name in `folder`. The destructor removes the file or folder of that name.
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

/// Whether `path` is named like a `TemporaryPath`. A run that is killed can leave such a file behind.
bool is_temporary(const std::filesystem::path& path);

/// A folder of its own in the system's temporary folder.
class TemporaryFolder : public TemporaryPath {
 public:
  TemporaryFolder();
};

}  // namespace lode
