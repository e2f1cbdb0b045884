// Keeps two writers of one file or folder apart.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/files.hpp"
#include "core/temporary.hpp"

namespace lode {

/// The file that writing to `target` replaces: what a link points to, and not the link.
std::filesystem::path replaced_file(const std::filesystem::path& target);

/// Waits until no other process or thread holds a lock on `target`. A thread may take its own lock again.
class WriteLock {
 public:
  explicit WriteLock(const std::filesystem::path& target, const std::function<void()>& before_waiting = [] {});
  WriteLock(const WriteLock&) = delete;
  WriteLock& operator=(const WriteLock&) = delete;
  ~WriteLock();

 private:
  FileHandle file_;
  std::optional<TemporaryPath> name_;  // Removed while `file_` is still locked.
};

}  // namespace lode
