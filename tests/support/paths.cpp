#include "support/paths.hpp"

#include "core/files.hpp"
#include "core/platform.hpp"

namespace lode::test {

// Under Wine, the paths of a cross build lack their drive.
std::filesystem::path project_root() { return std::filesystem::absolute(to_path(LODE_ROOT)); }
std::filesystem::path program_path() { return std::filesystem::absolute(to_path(LODE_PROGRAM)); }

std::filesystem::path corpus_root() {
  return (project_root() / to_path(platform::environment("LODE_CORPUS").value_or("../shared/corpus")))
      .lexically_normal();
}

}  // namespace lode::test
