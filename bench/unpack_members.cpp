// The baseline of an audit: opens an install, and unpacks the feature files and maps without looking at them.
#include <cstdlib>
#include <iostream>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "ta/data/install.hpp"

int main(int argc, char** argv) {
  using namespace lode;
  if (argc != 3) {
    std::cerr << "usage: unpack_members INSTALL THREADS\n";
    return 2;
  }
  ta::Install install;
  install.add(argv[1], {}, {});
  NameMap<bool> seen;
  std::vector<std::pair<const Source*, std::string>> wanted;
  for (const ta::Part* part : install.parts()) {
    for (const std::string& path : part->files) {
      const bool is_needed = ta::is_under(path, "features/", ".tdf") || ta::is_under(path, "maps/", ".tnt") ||
                             ta::is_under(path, "maps/", ".ota");
      if (is_needed && seen.try_emplace(path).second) wanted.emplace_back(part->source.get(), path);
    }
  }
  parallel_for(wanted.size(), static_cast<unsigned>(std::atoi(argv[2])), {},
               [&](std::size_t i, const Diagnostics&) { wanted[i].first->read(wanted[i].second); });
}
