#include "core/write_lock.hpp"

#include <fmt/format.h>

#include <set>

#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

std::set<fs::path>& locks_of_this_thread() {
  thread_local std::set<fs::path> locks;
  return locks;
}

}  // namespace

fs::path replaced_file(const fs::path& target) {
  std::error_code error;
  const fs::path real = platform::weakly_canonical(fs::absolute(target, error), error);
  return error ? target : real;
}

// The lock is on a file of its own, since the target is replaced by another file while the lock is held.
WriteLock::WriteLock(const fs::path& target, const std::function<void()>& before_waiting) {
  const fs::path real = replaced_file(target);
  const bool is_inside = is_folder(real);
  const fs::path folder = is_inside ? real : real.parent_path();
  const std::string word =
      is_inside ? "lock" : fmt::format("lock-{:08x}", hash_ignoring_case(to_text(real.filename())));
  const fs::path path = folder / temporary_name(word);
  if (locks_of_this_thread().contains(path)) return;
  file_.reset(platform::lock(path, before_waiting));
  if (file_) locks_of_this_thread().insert(name_.emplace(folder, word).path());
}

WriteLock::~WriteLock() {
  if (name_) locks_of_this_thread().erase(name_->path());
}

}  // namespace lode
