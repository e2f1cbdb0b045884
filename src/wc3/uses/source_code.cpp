#include "wc3/uses/source_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/formats/generated_ids.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kHeadBytes = 200;

/// Null for the game alone, and for a map that is not on disk.
std::shared_ptr<const MapStore> store_on_disk(const Map& map) {
  auto store = std::dynamic_pointer_cast<const MapStore>(map.files() ? map.files() : map.campaign());
  return store && !store->place().empty() ? store : nullptr;
}

/// The folder that holds `path`, written as briefly as `path` is.
fs::path folder_above(const fs::path& path) { return without_last_slash((path / "..").lexically_normal()); }

/// The folders that a toolchain whose settings lie in `folder` compiles. None if there are no such settings.
std::vector<fs::path> toolchain_folders(const fs::path& folder) {
  for (const std::string& name : folder_entries(folder)) {
    if (name == "wurst.build") return {folder / "wurst"};
    if (name == "tsconfig.json") return {folder / "src"};
    if (name.ends_with(".sln") || name.ends_with(".slnx")) return {folder};
  }
  return {};
}

struct SourceFolders {
  fs::path project{};
  std::vector<fs::path> folders{};
  bool are_guessed = false;
};

std::optional<fs::path> settings_file_above(const fs::path& map) {
  return nearest_settings_file(is_folder(map) ? map : folder_above(map));
}

SourceFolders choose_source_folders(const fs::path& map) {
  if (const auto file = settings_file_above(map)) {
    const Settings settings = Settings::read(*file, "wc3", {}, {});
    for (const fs::path& folder : settings.paths("sources")) {
      if (!is_folder(folder) && !is_file(folder))
        throw Error({.file = to_text(*file)}, fmt::format("'sources' names {}, which is not there", to_text(folder)));
    }
    if (settings.has("sources")) return {folder_above(*file), settings.paths("sources")};
  }
  // The map lies at the top of its project, or in a folder such as maps/.
  const fs::path beside = is_lni_project(map) ? map : folder_above(map);
  for (const fs::path& folder : {beside, folder_above(beside)}) {
    if (auto folders = toolchain_folders(folder); !folders.empty()) return {folder, std::move(folders), true};
    if (folder == beside && is_folder(folder / "src")) return {folder, {folder / "src"}, true};
  }
  return {};
}

std::optional<Syntax> syntax_of_source(const fs::path& path, bool is_named_itself, bool is_guessed) {
  const std::string extension = extension_of(path);
  if (const auto syntax = syntax_of(extension)) return syntax;
  if (is_named_itself) return extension == ".ini" ? Syntax::lua : Syntax::braces;
  // A build may make objects of its JSON, but a folder that nobody named may hold any amount of that.
  return extension == ".json" && !is_guessed ? std::optional(Syntax::braces) : std::nullopt;
}

bool is_generated(const File& file) {
  // War3Net's and WCSharp's generator writes Constants.cs.
  return file.bytes.substr(0, kHeadBytes).find(kGeneratedIdsMark) != std::string::npos ||
         file.path.ends_with("Constants.cs");
}

/// The name that the line at `offset` declares: the word before its first `=` or `:`.
std::string_view constant_at(std::string_view text, std::size_t offset) {
  // A script may be all on one line.
  constexpr std::size_t kLongestDeclaration = 200;
  const std::string_view before = text.substr(0, offset).substr(offset - std::min(offset, kLongestDeclaration));
  const std::string_view head = before.substr(before.find_last_of("\r\n") + 1);
  const std::string_view left = trim(head.substr(0, head.find_first_of("=:")));
  const bool is_declaration = left.size() < trim(head).size() && head.find("==") == std::string_view::npos;
  return !is_declaration ? std::string_view() : left.substr(left.find_last_of(" \t.") + 1);
}

}  // namespace

bool SourceCode::makes_objects() const {
  return std::ranges::any_of(
      files, [](const SourceFile& each) { return each.file.bytes.find("compiletime") != std::string::npos; });
}

std::optional<Syntax> syntax_of(std::string_view path) {
  using enum Syntax;
  constexpr auto kSyntaxes = std::to_array<std::pair<std::string_view, Syntax>>({{".j", jass},
                                                                                 {".ai", jass},
                                                                                 {".vj", jass},
                                                                                 {".zn", jass},
                                                                                 {".wurst", jass},
                                                                                 {".jurst", jass},
                                                                                 {".lua", lua},
                                                                                 {".ts", braces},
                                                                                 {".tsx", braces},
                                                                                 {".mts", braces},
                                                                                 {".js", braces},
                                                                                 {".cs", braces},
                                                                                 {".lml", outline}});
  const auto found =
      std::ranges::find_if(kSyntaxes, [&](const auto& row) { return ends_ignoring_case(path, row.first); });
  return found != kSyntaxes.end() ? std::optional(found->second) : std::nullopt;
}

SourceCode find_source_code(const Map& map) {
  SourceCode code;
  const auto store = store_on_disk(map);
  if (!store) return code;
  const fs::path top = is_lni_project(store->place()) ? store->place() : folder_above(store->place());
  // Those of a w3x2lni project's folders that are the map's members are read as such.
  const auto is_member = [&](const fs::path& path) {
    const std::string key = path_key(to_text(path.lexically_relative(top)));
    return store->is(kLniForm) && (key.starts_with("scripts/") || key.starts_with("map/"));
  };
  std::set<fs::path> seen;
  const auto add = [&](const fs::path& folder, bool is_guessed) {
    for (const fs::path& path : files_below(folder.lexically_normal(), store->place())) {
      const auto syntax = syntax_of_source(path, path == folder.lexically_normal(), is_guessed);
      if (!syntax || is_member(path) || !seen.insert(path).second) continue;
      File file{{}, to_text(path), read_file(path).bytes};
      // If a rename saves it, its compiler must still know it for Unicode.
      if (convert_utf16(file)) file.bytes.insert(0, kByteOrderMark);
      // A baseline of lint names the very objects that nothing else does.
      if (file.bytes.substr(0, kHeadBytes).find("\"findings\":") != std::string::npos) continue;
      code.files.push_back({std::move(file), *syntax, is_guessed});
    }
  };
  // What w3x2lni keeps as text, and lode makes no whole member of.
  if (store->is(kLniForm)) {
    for (const char* part : {"trigger", "table/w3i.ini", "table/txt.ini"}) add(top / part, false);
  }
  const SourceFolders chosen = choose_source_folders(without_last_slash(store->place()));
  code.project = chosen.project;
  for (const fs::path& folder : chosen.folders) add(folder, chosen.are_guessed);
  return code;
}

std::optional<fs::path> settings_file_of(const Map& map) {
  const auto store = store_on_disk(map);
  return store ? settings_file_above(without_last_slash(store->place())) : std::nullopt;
}

std::vector<std::string> files_of_project(const SourceCode& code, const Map& map) {
  std::vector<std::string> paths;
  const auto store = store_on_disk(map);
  if (!store || code.project.empty()) return paths;
  for (const fs::path& path : files_below(code.project, store->place()))
    paths.push_back(to_text(path.lexically_relative(code.project)));
  return paths;
}

IdleConstants::IdleConstants(const SourceCode& sources) {
  for (const SourceFile& source : sources.files) {
    for (std::size_t at = 0; at < source.file.bytes.size(); ++at) {
      const std::string_view word = word_at(source.file.bytes, at);
      if (std::ranges::any_of(word, is_upper)) ++mentions_[word];
      at += word.size();
    }
  }
}

bool IdleConstants::has(const File& file, std::size_t offset) const {
  const auto found = mentions_.find(constant_at(file.bytes, offset));
  return found != mentions_.end() && found->second == 1;
}

IdFinder::IdFinder(const SourceCode& sources) {
  for (const auto& [file, syntax, is_guessed] : sources.files) {
    for (const ScriptId& found : is_generated(file) ? script_ids(file.bytes, syntax) : std::vector<ScriptId>()) {
      if (const std::string_view name = constant_at(file.bytes, found.offset); !name.empty())
        constants_.emplace(name, found.id);
    }
  }
}

std::vector<ScriptId> IdFinder::ids_in(std::string_view code, Syntax syntax) const {
  std::vector<ScriptId> ids = script_ids(code, syntax);
  if (constants_.empty()) return ids;
  std::set<const char*> declared;
  std::erase_if(ids, [&](const ScriptId& found) {
    const std::string_view name = constant_at(code, found.offset);
    return constants_.contains(name) && declared.insert(name.data()).second;
  });
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view word = word_at(code, at);
    for (auto [each, end] = constants_.equal_range(word); each != end && !declared.contains(word.data()); ++each)
      ids.push_back({each->second, static_cast<std::uint32_t>(at)});
    at += word.size();
  }
  return ids;
}

}  // namespace lode::wc3
