#include "cli/common_flags.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode::cli {

void GameFolders::for_each(const std::function<void(const std::string&)>& open) const {
  try {
    for (const std::string& path : paths) open(path);
  } catch (const Error& error) {
    if (origin == "--game") throw;
    throw Error(error.what(), std::string(trim(fmt::format("the folder is named by {}\n{}", origin, error.hint()))));
  }
}

GameFolders choose_game_folders(const std::vector<std::string>& flag, const Settings& settings, const char* variable) {
  if (!flag.empty()) return {flag, "--game"};
  GameFolders folders;
  if (const auto paths = settings.paths("game"); !paths.empty()) {
    for (const auto& path : paths) folders.paths.push_back(to_text(path));
    folders.origin = to_text(settings.file());
  } else if (const auto value = platform::environment(variable)) {
    for (const auto folder : split(*value, std::string(1, platform::path_list_separator())))
      folders.paths.emplace_back(folder);
    folders.origin = variable;
  }
  return folders;
}

Argument jobs_argument(std::optional<std::int32_t>& jobs) {
  return {"-j,--jobs", &jobs, "Threads to work with. Default: one for each core, up to 8", "N"};
}

unsigned thread_count(const std::optional<std::int32_t>& jobs) {
  if (jobs.value_or(1) < 1) throw Error("--jobs must be at least 1");
  return static_cast<unsigned>(jobs.value_or(0));
}

std::uint32_t parse_seed(const std::string& text, std::uint32_t otherwise) {
  if (text.empty()) return otherwise;
  // A script's seed is signed.
  const auto seed = parse_integer<std::int64_t>(text);
  if (!seed || *seed < INT32_MIN || *seed > UINT32_MAX)
    throw Error(fmt::format("--seed expects a whole number of 32 bits, found '{}'", text));
  return static_cast<std::uint32_t>(*seed);
}

std::pair<std::int32_t, std::int32_t> parse_point(std::string_view text, std::string_view form) {
  const std::size_t comma = text.find(',');
  const auto first = parse_integer<std::int32_t>(trim(text.substr(0, comma)));
  const auto second = parse_integer<std::int32_t>(trim(text.substr(comma + 1)));
  if (comma == std::string_view::npos || !first || !second)
    throw Error(fmt::format("expected {}, two whole numbers such as 12,40, found '{}'", form, text));
  return {*first, *second};
}

}  // namespace lode::cli
