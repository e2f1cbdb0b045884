#include "fuzz/targets.hpp"

#include <fstream>
#include <stdexcept>

#include "core/files.hpp"
#include "core/text.hpp"

namespace lode::fuzz {

std::vector<Target> targets() {
  std::vector<Target> all = wc3_targets();
  std::ranges::move(thing_targets(), std::back_inserter(all));
  std::ranges::move(moving_targets(), std::back_inserter(all));
  std::ranges::move(install_targets(), std::back_inserter(all));
  std::ranges::move(wow_targets(), std::back_inserter(all));
  std::ranges::move(other_targets(), std::back_inserter(all));
  return all;
}

bool feed(const Target& target, std::string bytes) {
  try {
    target.run({"fuzz", "input", std::move(bytes)});
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::filesystem::path sample(const std::string& path) { return to_path(LODE_SAMPLES) / path; }

std::function<std::vector<std::string>()> samples(std::string ending) {
  return [ending = std::move(ending)] {
    const auto folder = open_folder(sample(""));
    std::vector<std::string> found;
    for (const Member& member : folder->list()) {
      if (ends_ignoring_case(member.path, ending)) found.push_back(folder->read(member.path).value().bytes);
    }
    return found;
  };
}

std::filesystem::path scratch(const std::string& name) {
  static const TemporaryFolder folder;
  return folder.path() / name;
}

std::filesystem::path on_disk(const File& input, const std::string& name) {
  std::ofstream(scratch(name), std::ios::binary) << input.bytes;
  return scratch(name);
}

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace lode::fuzz
