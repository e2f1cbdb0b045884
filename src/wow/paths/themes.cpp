#include "wow/paths/themes.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/files.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/toml_reader.hpp"

namespace lode::wow {
namespace {

constexpr std::size_t kMaxEndings = 100;

/// "client DB", "client-db" and "clientdb" are one name, and so are "texture" and "textures".
std::string theme_key(std::string_view name) {
  std::string key = lower(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  if (key.ends_with('s')) key.pop_back();
  return key;
}

std::string filled_text(const TomlItem& item) {
  const std::string text = item.node.value_exact<std::string>().value_or("");
  if (trim(text).empty()) throw Error(item.location(), fmt::format("expected text in quotes for '{}'", item.name));
  return std::string(trim(text));
}

std::vector<std::string> without_wildcards(std::vector<std::string> endings, std::string_view wildcards) {
  for (std::string& ending : endings) ending.erase(0, std::min(ending.find_first_not_of(wildcards), ending.size() - 1));
  return endings;
}

Theme read_theme(std::string_view name, const toml::table& keys, const File& file) {
  Theme theme{std::string(name), {}, {}};
  for (const auto& [key, node] : keys) {
    const std::vector<std::string> texts = TomlItem{file, std::string(key.str()), node}.list_of(filled_text);
    if (key == "table" && node.is_string()) {
      theme.table = texts.front() + (ends_ignoring_case(texts.front(), ".db2") ? "" : ".db2");
    } else if (key == "suffixes") {
      theme.suffixes = without_wildcards(texts, "*");
    } else if (key == "extensions") {
      const std::string all = join(texts, " ");
      const auto words = split(all, ", ");
      theme.extensions = without_wildcards({words.begin(), words.end()}, "*.");
    } else {
      throw Error(location_of(file, node),
                  fmt::format("expected table, extensions or suffixes, found '{}'", key.str()));
    }
  }
  if (theme.extensions.empty() && theme.suffixes.empty())
    throw Error(location_of(file, keys), fmt::format("[{}] has no extensions and no suffixes", name));
  return theme;
}

/// The last eight bytes of `text`, or all of it at the end of the word, with A to Z in lower case.
std::uint64_t last_bytes_of(std::string_view text) {
  constexpr std::uint64_t kEach = 0x0101010101010101;
  std::uint64_t word = 0;
  if (text.size() >= sizeof word) {
    std::memcpy(&word, text.data() + text.size() - sizeof word, sizeof word);
  } else {
    std::ranges::copy(text, reinterpret_cast<char*>(&word) + sizeof word - text.size());
  }
  // Adding to each byte's low seven bits sets its top bit from 'A' on, and again from past 'Z' on.
  const std::uint64_t low = word & 0x7F * kEach;
  const std::uint64_t is_capital = ((low + (0x80 - 'A') * kEach) ^ (low + (0x7F - 'Z') * kEach)) & ~word & 0x80 * kEach;
  return word | is_capital >> 2;
}

}  // namespace

std::vector<Theme> default_themes() {
  return {{"texture", "TextureFilePath.db2", {"blp"}},
          {"model", "ModelFilePath.db2", {"m2", "wmo", "skin", "anim", "phys", "bone"}}};
}

std::vector<Theme> all_themes() {
  std::vector<Theme> themes = default_themes();
  themes.insert(
      themes.end(),
      {{"sound", "SoundFilePath.db2", {"ogg", "mp3", "wav"}},
       {"lighting", "LightFilePath.db2", {"lit", "lgt", "fogs"}, {"_lgt.wdt", "_fogs.wdt"}},
       {"client-db", "ClientDBFilePath.db2", {"db2", "dbc"}},
       {"map", "MapFilePath.db2", {"adt", "wdt", "wdl", "tex", "occ", "mpv", "wlw", "wlm", "wlq", "pm4", "pd4"}},
       {"model-extras", "ModelExtraFilePath.db2", {"skel", "mdx", "m3", "mtl3lib"}},
       {"shader", "ShaderFilePath.db2", {"bls"}},
       {"interface", "InterfaceFilePath.db2", {"lua", "xml", "toc", "xsd", "ttf"}},
       {"video", "VideoFilePath.db2", {"avi", "sbt", "srt"}}});
  return themes;
}

std::vector<Theme> read_themes(File file) {
  std::vector<Theme> themes;
  for (const auto& [key, node] : parse_toml(file)) {
    if (const toml::table* keys = node.as_table()) {
      themes.push_back(read_theme(key.str(), *keys, file));
    } else if (key != "version") {
      throw Error(location_of(file, node), fmt::format("'{}' stands outside any theme", key.str()),
                  "start each theme with its [name]");
    } else if (node.value<std::int64_t>() != kThemeFileVersion) {
      throw Error(location_of(file, node), fmt::format("expected version {}", kThemeFileVersion),
                  node.is_integer() ? "a newer lode may have written this file" : "write the number without quotes");
    }
  }
  if (themes.empty()) throw Error(file.location(), "has no theme");
  return themes;
}

std::vector<Theme> choose_themes(std::span<const Theme> users, std::span<const std::string> names, bool all) {
  std::vector<Theme> known = all_themes();
  const auto place_of = [&](std::string_view name) {
    const auto found =
        std::ranges::find(known, theme_key(name), [](const Theme& each) { return theme_key(each.name); });
    return static_cast<std::size_t>(found - known.begin());
  };
  std::vector<bool> chosen(known.size() + users.size(), all);
  if (names.empty()) std::fill_n(chosen.begin(), default_themes().size(), true);
  for (Theme theme : users) {
    const std::size_t place = place_of(theme.name);
    if (place == known.size())
      known.push_back({{}, upper(theme.name[0]) + theme.name.substr(theme.name.empty() ? 0 : 1) + "FilePath.db2", {}});
    if (theme.table.empty()) theme.table = known[place].table;
    known[place] = std::move(theme);
    if (names.empty()) chosen[place] = true;
  }
  for (const std::string& list : names) {
    for (const std::string_view name : split(list, ",")) {
      if (place_of(name) == known.size()) {
        throw Error(fmt::format("there is no theme '{}'", name),
                    "it is one of " + join(collect(known, &Theme::name), ", "));
      }
      chosen[place_of(name)] = true;
    }
  }
  std::vector<Theme> themes;
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (chosen[i]) themes.push_back(known[i]);
  }
  return themes;
}

ThemeMatcher::ThemeMatcher(std::span<const Theme> themes) {
  if (themes.empty() || themes.size() > kMaxThemes)
    throw Error(fmt::format("there are {} themes; there may be 1 to {}", themes.size(), kMaxThemes));
  NameMap<std::string> writers;
  for (std::size_t i = 0; i < themes.size(); ++i) {
    const Theme& theme = themes[i];
    if (theme.extensions.size() + theme.suffixes.size() > kMaxEndings)
      throw Error(
          fmt::format("the theme {} has over the limit of {} extensions and suffixes", theme.name, kMaxEndings));
    if (!safe_relative_path(theme.table) || theme.table.find_first_of("/\\") != std::string::npos)
      throw Error(fmt::format("the table of the theme {} must be a file's name, not '{}'", theme.name, theme.table));
    if (const auto [other, is_new] = writers.try_emplace(theme.table, theme.name); !is_new)
      throw Error(fmt::format("the themes {} and {} would both write {}", other->second, theme.name, theme.table));
    for (const std::string& extension : theme.extensions) add('.' + extension, i);
    for (const std::string& suffix : theme.suffixes) add(replace_all(suffix, "\\", "/"), i);
  }
}

void ThemeMatcher::add(std::string_view ending, std::size_t theme) {
  if (ending.empty() || ending.size() > sizeof(std::uint64_t)) {
    long_endings_.emplace_back(ending, ThemeSet{1} << theme);
  } else {
    short_endings_[ending.back() & 31].push_back(
        {last_bytes_of(ending), last_bytes_of(std::string(ending.size(), '\xFF')), ThemeSet{1} << theme});
  }
}

ThemeSet ThemeMatcher::match(std::string_view path) const {
  const std::uint64_t last_bytes = last_bytes_of(path);
  ThemeSet themes = 0;
  for (const ShortEnding& ending : short_endings_[path.back() & 31])
    themes |= (last_bytes & ending.mask) == ending.last_bytes ? ending.theme : 0;
  for (const auto& [ending, theme] : long_endings_) themes |= ends_ignoring_case(path, ending) ? theme : 0;
  return themes;
}

}  // namespace lode::wow
