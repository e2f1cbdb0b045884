#include "core/inputs.hpp"

#include <atomic>
#include <mutex>
#include <set>
#include <vector>

#include "core/platform.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

struct ReadFiles {
  std::atomic<bool> are_wanted = false;
  std::atomic<int> inspections = 0;
  std::mutex mutex;
  /// Following links takes time, which a run that replaces nothing is spared.
  std::vector<fs::path> as_named;
  std::set<fs::path> real;
};

ReadFiles& read_files() {
  static ReadFiles files;
  return files;
}

}  // namespace

void remember_inputs() { read_files().are_wanted = true; }

void note_input(const fs::path& path) {
  ReadFiles& files = read_files();
  if (!files.are_wanted || files.inspections > 0) return;
  const std::scoped_lock lock(files.mutex);
  if (files.as_named.empty() || files.as_named.back() != path) files.as_named.push_back(path);
}

bool is_input(const fs::path& path) {
  ReadFiles& files = read_files();
  const std::scoped_lock lock(files.mutex);
  std::error_code gone;
  for (const fs::path& named : files.as_named) files.real.insert(platform::canonical(named, gone));
  files.as_named.clear();
  const fs::path real = platform::canonical(path, gone);
  return !gone && files.real.contains(real);
}

Inspection::Inspection() { ++read_files().inspections; }
Inspection::~Inspection() { --read_files().inspections; }

}  // namespace lode
