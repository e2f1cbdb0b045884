#include "core/settings.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/ranges.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "core/workspace.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

void check_top_level(const toml::table& root, const File& file, std::string_view game, const Diagnostics& diagnostics) {
  for (const auto& [key, node] : root) {
    if (key == "version") {
      if (node.value<std::int64_t>() == kSettingsVersion) continue;
      throw Error(location_of(file, node), fmt::format("expected version {}", kSettingsVersion),
                  node.is_integer() ? "a newer lode may have written this file" : "write the number without quotes");
    }
    if (!node.is_table() || (key != "wc3" && key != "ta" && key != "wow" && key != "firefall")) {
      diagnostics.warn(location_of(file, node),
                       fmt::format("'{}' is ignored; settings go under [{}]", key.str(), game));
    }
  }
}

}  // namespace

std::optional<fs::path> nearest_settings_file(const fs::path& start) {
  std::error_code error;
  fs::path relative = start;
  for (fs::path folder = without_last_slash(fs::absolute(start, error).lexically_normal()); !error;
       folder = folder.parent_path(), relative /= "..") {
    if (is_file(folder / "lode.toml")) return (relative / "lode.toml").lexically_normal();
    if (!folder.has_relative_path()) break;
  }
  return std::nullopt;
}

Settings Settings::load(std::string_view game, std::span<const std::string_view> known_keys,
                        const Diagnostics& diagnostics) {
  const auto path = nearest_settings_file();
  return path ? read(*path, game, known_keys, diagnostics) : Settings();
}

Settings Settings::read(const fs::path& path, std::string_view game, std::span<const std::string_view> known_keys,
                        const Diagnostics& diagnostics) {
  Settings settings;
  settings.file_ = path;
  File file = read_file(path);
  const toml::table root = parse_toml(file);
  check_top_level(root, file, game, diagnostics);
  const toml::table* table = root[game].as_table();
  if (table == nullptr) return settings;

  for (const auto& [key, node] : *table) {
    const std::string name = replace_all(key.str(), "_", "-");
    if (std::ranges::find(known_keys, name) == known_keys.end()) {
      Suggestions near(name);
      for (const std::string_view known : known_keys) near.consider(known);
      diagnostics.warn(location_of(file, node),
                       std::string(trim(fmt::format("'{}' is no setting, and is ignored. {}", name, near.hint()))));
    }
    Entry& entry = settings.entries_[name] = {{}, location_of(file, node)};
    if (const auto* flag = node.as_boolean()) entry.value = flag->get();
    if (const auto* text = node.as_string()) entry.value = text->get();
    if (const auto* list = node.as_array();
        list != nullptr && (list->empty() || list->is_homogeneous(toml::node_type::string))) {
      auto& texts = entry.value.emplace<std::vector<std::string>>();
      for (const toml::node& element : *list) texts.push_back(element.as_string()->get());
    }
  }
  return settings;
}

const Settings::Entry* Settings::find(std::string_view key) const {
  const auto found = entries_.find(key);
  return found == entries_.end() ? nullptr : &found->second;
}

std::optional<std::string> Settings::text(std::string_view key, std::span<const std::string> choices) const {
  const Entry* entry = find(key);
  if (entry == nullptr) return std::nullopt;
  const auto* text = std::get_if<std::string>(&entry->value);
  if (text == nullptr) throw Error(entry->location, fmt::format("expected text in quotes for '{}'", key));
  if (choices.empty()) return *text;
  if (std::ranges::find(choices, lower(*text)) != choices.end()) return lower(*text);
  throw Error(entry->location, fmt::format("'{}' cannot be '{}'", key, *text), "it is one of " + join(choices, ", "));
}

std::optional<bool> Settings::flag(std::string_view key) const {
  const Entry* entry = find(key);
  if (entry == nullptr) return std::nullopt;
  if (const auto* flag = std::get_if<bool>(&entry->value)) return *flag;
  throw Error(entry->location, fmt::format("expected true or false for '{}'", key));
}

std::vector<fs::path> Settings::paths(std::string_view key) const {
  const Entry* entry = find(key);
  if (entry == nullptr) return {};
  const auto* list = std::get_if<std::vector<std::string>>(&entry->value);
  std::vector<fs::path> paths;
  for (const std::string& each : list != nullptr ? *list : std::vector{text(key).value_or("")}) {
    if (each.find_first_of("\b\f\n\r\t") != std::string::npos)
      throw Error(entry->location, fmt::format("the path of '{}' holds an escape, such as \\n", key),
                  kSingleQuotesHint);
    // A team shares this file, so a path written on Windows must work elsewhere.
    paths.push_back(file_.parent_path() / to_path(replace_all(each, "\\", "/")));
  }
  return paths;
}

std::vector<Settings::Line> Settings::lines() const {
  std::vector<Line> lines;
  for (const auto& [key, entry] : entries_) {
    const auto& [value, location] = entry;
    if (const auto* on = std::get_if<bool>(&value)) lines.push_back({key, *on ? "true" : "false", location});
    if (const auto* one = std::get_if<std::string>(&value)) lines.push_back({key, *one, location});
    if (const auto* list = std::get_if<std::vector<std::string>>(&value))
      lines.push_back({key, join(*list, ", "), location});
  }
  return lines;
}

void GameFolders::for_each(const std::function<void(const std::string&)>& open) const {
  try {
    for (const std::string& path : paths) open(path);
  } catch (const Error& error) {
    if (origin.empty()) throw;
    if (is_found)
      throw OptionError({}, error.what(), error.hint() + "\nto go on without this game, name another, or none", "game");
    throw Error(error.what(), std::string(trim(fmt::format("the folder is named by {}\n{}", origin, error.hint()))));
  }
}

GameFolders choose_game_folders(const std::vector<std::string>& given, const Settings& settings, const char* variable) {
  const auto named = [](std::vector<std::string> paths, std::string origin, const std::string& none = "none") {
    const bool is_off = std::erase(paths, none) > 0;
    return GameFolders{std::move(paths), std::move(origin), is_off};
  };
  if (!given.empty()) return named(given, {});
  if (const auto paths = settings.paths("game"); !paths.empty())
    return named(collect(paths, to_text), to_text(settings.file()), to_text(settings.file().parent_path() / "none"));
  const auto value = platform::environment(variable);
  if (!value) return {};
  const auto folders = split(*value, std::string(1, platform::path_list_separator()));
  return named({folders.begin(), folders.end()}, variable);
}

}  // namespace lode
