// LODE_FUZZ=TARGET lode_fuzzer CORPUS [libFuzzer's flags] fuzzes one target, after seeding the folder CORPUS.
// Without LODE_FUZZ it lists the targets.
#include <cstdlib>
#include <iostream>

#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/writing.hpp"
#include "fuzz/targets.hpp"

namespace {
lode::fuzz::Target chosen;
}

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  const auto name = lode::platform::environment("LODE_FUZZ");
  for (const lode::fuzz::Target& target : lode::fuzz::targets()) {
    if (!name) std::cout << target.name << '\n';
    if (name == target.name) chosen = target;
  }
  if (chosen.run == nullptr) std::exit(name ? 2 : 0);
  if (*count > 1 && lode::is_folder((*words)[1])) {
    int number = 0;
    for (const std::string& seed : chosen.seeds())
      lode::write_scratch_file(std::filesystem::path((*words)[1]) / std::to_string(number++), seed);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  feed(chosen, {bytes, size});
  return 0;
}
