#include "core/temporary.hpp"

#include <fmt/format.h>

#include <random>
#include <set>

#include "core/files.hpp"
#include "core/platform.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kTemporaryPrefix = ".lode-";
constexpr std::string_view kTemporarySuffix = ".tmp";

struct Temporaries {
  std::recursive_mutex mutex;
  std::set<fs::path> paths, new_folders;
  bool wants_watcher = false;
};

/// Never destroyed, since an interruption can come while the program ends.
Temporaries& temporaries() {
  static auto* const all = new Temporaries;
  return *all;
}

void remove_quietly(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

void remove_temporaries() {
  temporaries().mutex.lock();  // For good: nothing may be started or committed from here on.
  for (const fs::path& path : temporaries().paths) remove_quietly(path);
  std::error_code not_empty;
  for (const fs::path& folder : temporaries().new_folders) fs::remove(folder, not_empty);
}

std::string random_word() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

fs::path system_temporary_folder() {
  std::error_code error;
  fs::path folder = fs::temp_directory_path(error);
  if (error) throw Error("there is no folder for temporary files: " + error.message());
  return folder;
}

}  // namespace

void remove_temporaries_on_interruption() { temporaries().wants_watcher = true; }

std::unique_lock<std::recursive_mutex> hold_interruptions() { return std::unique_lock(temporaries().mutex); }

void remove_if_empty_on_interruption(const fs::path& folder, bool is_wanted) {
  const auto held = hold_interruptions();
  is_wanted ? void(temporaries().new_folders.insert(folder)) : void(temporaries().new_folders.erase(folder));
}

std::string temporary_name(std::string_view word) {
  return fmt::format("{}{}{}", kTemporaryPrefix, word, kTemporarySuffix);
}

TemporaryPath::TemporaryPath(const fs::path& folder) : TemporaryPath(folder, random_word()) {}

TemporaryPath::TemporaryPath(const fs::path& folder, std::string_view word) : path_(folder / temporary_name(word)) {
  const auto held = hold_interruptions();
  // Watching takes a thread, which a run that writes nothing is spared.
  if (std::exchange(temporaries().wants_watcher, false)) platform::on_interruption(remove_temporaries);
  temporaries().paths.insert(path_);
}

TemporaryPath::~TemporaryPath() {
  const auto held = hold_interruptions();
  remove_quietly(path_);
  temporaries().paths.erase(path_);
}

bool is_temporary(const fs::path& path) {
  const std::string name = to_text(path.filename());
  return name.starts_with(kTemporaryPrefix) && name.ends_with(kTemporarySuffix);
}

TemporaryFolder::TemporaryFolder() : TemporaryPath(system_temporary_folder()) {
  const auto held = hold_interruptions();
  make_folder(path());
}

}  // namespace lode
