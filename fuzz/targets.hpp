// One target for each parser. Each reads its input and then uses the result, as a command would.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode::fuzz {

inline constexpr std::size_t kMostRowsRead = 200;

struct Target {
  std::string_view name;
  /// Good inputs, from samples/ or made from it.
  std::function<std::vector<std::string>()> seeds;
  /// May throw `Error`. Any other exception, and any crash, is a fault.
  void (*run)(const File& input);
};

std::vector<Target> targets();
std::vector<Target> wc3_targets();
std::vector<Target> thing_targets();
std::vector<Target> moving_targets();
std::vector<Target> install_targets();
std::vector<Target> wow_targets();
std::vector<Target> other_targets();

/// False if the input was refused.
bool feed(const Target& target, std::string bytes);

std::filesystem::path sample(const std::string& path);
/// The samples whose paths end with `ending`, in any letter case.
std::function<std::vector<std::string>()> samples(std::string ending);
/// A file of this process's own, for a parser that opens by name.
std::filesystem::path scratch(const std::string& name);
std::filesystem::path on_disk(const File& input, const std::string& name);
/// Throws `std::logic_error` unless it holds.
void require(bool holds, const char* what);

}  // namespace lode::fuzz
