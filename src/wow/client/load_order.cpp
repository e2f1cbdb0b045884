#include "wow/client/load_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/workspace.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

/// After the numbered patches and the updates, the strongest first. `@` is the locale.
constexpr auto kFixedArchives = std::to_array<std::string_view>(
    {"patch", "@/patch-@", "@/lichking-locale-@", "@/expansion-locale-@", "@/locale-@", "@/lichking-speech-@",
     "@/expansion-speech-@", "@/speech-@", "lichking", "expansion", "common-2", "common", "dbc", "misc"});
/// Each is followed by a build's number. For one build the first is the strongest.
constexpr auto kUpdateStarts = std::to_array<std::string_view>({"@/wow-update-@-", "wow-update-base-", "wow-update-"});
/// 4.3.2 put all earlier updates into its base archives.
constexpr std::uint32_t kFirstUpdateOfNewBase = 15211;

bool is_archive_name(std::string_view name) { return ends_ignoring_case(name, ".mpq"); }

/// 0 unless `stem` is an update's. The higher is the stronger.
std::uint64_t update_rank(std::string_view stem, const std::string& locale) {
  for (std::size_t i = 0; i < kUpdateStarts.size(); ++i) {
    const std::string start = replace_all(kUpdateStarts[i], "@", locale);
    const auto build = stem.starts_with(start) ? parse_integer<std::uint32_t>(stem.substr(start.size())) : std::nullopt;
    if (build) return (std::uint64_t{*build} + 1) * kUpdateStarts.size() - i - 1;
  }
  return 0;
}

std::string configured_locale(const fs::path& data) {
  const auto folder = find_entry(fs::absolute(data / "..").lexically_normal(), "WTF");
  const auto config = folder ? find_entry(*folder, "Config.wtf") : std::nullopt;
  const std::string text = config ? read_file(*config).bytes : "";
  for (const std::string_view line : split(text, "\r\n")) {
    if (const auto words = split(line, " \""); words.size() == 3 && equal_ignoring_case(words[1], "locale"))
      return std::string(words[2]);
  }
  return {};
}

}  // namespace

std::optional<fs::path> find_data_folder(const fs::path& path) {
  const auto has_archives = [](const fs::path& folder) {
    return std::ranges::any_of(folder_entries(folder), is_archive_name);
  };
  const bool is_data =
      equal_ignoring_case(to_text(without_last_slash(fs::absolute(path).lexically_normal()).filename()), "Data");
  const std::optional<fs::path> data = is_data ? path : find_entry(path, "Data");
  if (!data) return std::nullopt;
  const auto is_locale_with_archives = [&](const std::string& name) {
    return is_locale_name(name) && has_archives(*data / name);
  };
  return has_archives(*data) || std::ranges::any_of(folder_entries(*data), is_locale_with_archives) ? data
                                                                                                    : std::nullopt;
}

bool is_locale_name(std::string_view name) {
  constexpr std::string_view kLocales = " enus engb encn entw kokr frfr dede zhcn zhtw eses esmx ruru ptbr ptpt itit ";
  return name.size() == 4 && kLocales.find(' ' + lower(name) + ' ') != std::string_view::npos;
}

std::string choose_locale(const fs::path& data, const std::string& wanted) {
  std::vector<std::string> installed = folder_entries(data);
  std::erase_if(installed, [&](const std::string& name) {
    return !is_locale_name(name) || std::ranges::none_of(folder_entries(data / name), is_archive_name);
  });
  if (installed.empty()) return {};
  if (installed.size() == 1 && wanted.empty()) return installed.front();
  const std::string name = wanted.empty() ? configured_locale(data) : wanted;
  const auto found =
      std::ranges::find_if(installed, [&](const std::string& each) { return equal_ignoring_case(each, name); });
  if (found != installed.end()) return *found;
  throw OptionError(
      {.source = to_text(data)},
      (wanted.empty() ? "has several languages: " : "has no " + wanted + ", only ") + join(installed, ", "),
      "say which the client runs in", "locale");
}

bool is_numbered_patch(std::string_view file_name, std::string_view locale) {
  const std::string start = locale.empty() ? "patch-" : fmt::format("patch-{}-", locale);
  return file_name.size() == start.size() + 5 && starts_ignoring_case(file_name, start) && is_archive_name(file_name);
}

LoadOrder load_order(std::vector<std::string> archives, std::string_view locale_name) {
  const std::string locale = lower(locale_name);
  const auto stem_of = [](const std::string& path) { return lower(path.substr(0, path.size() - 4)); };
  const bool has_new_base = std::ranges::any_of(archives, [&](const std::string& path) {
    return update_rank(stem_of(path), locale) / kUpdateStarts.size() >= kFirstUpdateOfNewBase;
  });
  // The group, and the strength within it. The higher wins, and numbered patches go by their whole path.
  const auto strength_of = [&](const std::string& path) -> std::pair<int, std::uint64_t> {
    const std::string stem = stem_of(path);
    if (is_numbered_patch(path) ||
        (stem.starts_with(locale + '/') && is_numbered_patch(path.substr(locale.size() + 1), locale)))
      return {3, 0};
    if (const std::uint64_t rank = update_rank(stem, locale); rank > 0)
      return {has_new_base && rank / kUpdateStarts.size() < kFirstUpdateOfNewBase ? 0 : 2, rank};
    const auto fixed =
        std::ranges::find(kFixedArchives, stem, [&](std::string_view each) { return replace_all(each, "@", locale); });
    return {fixed != kFixedArchives.end() ? 1 : 0, kFixedArchives.end() - fixed};
  };
  std::ranges::sort(archives, std::greater(),
                    [&](const std::string& path) { return std::pair(strength_of(path), lower(path)); });
  LoadOrder order;
  for (std::string& path : archives)
    (strength_of(path).first > 0 ? order.loaded : order.ignored).push_back(std::move(path));
  return order;
}

std::vector<std::string> archives_in(const fs::path& data, const std::string& locale) {
  std::vector<std::string> paths = folder_entries(data);
  for (const std::string& name : locale.empty() ? std::vector<std::string>() : folder_entries(data / locale))
    paths.push_back(locale + '/' + name);
  std::erase_if(paths, [](const std::string& path) { return !is_archive_name(path); });
  return paths;
}

std::vector<std::string> stock_archives(const fs::path& data, const std::string& locale) {
  std::vector<std::string> archives = load_order(archives_in(data, locale), locale).loaded;
  // The game's own numbered patches are 2, and in 3.x also 3.
  const char last_own = find_entry(data, "lichking.MPQ") ? '3' : '2';
  std::erase_if(archives, [&](const std::string& path) {
    const std::string name = to_text(to_path(path).filename());
    return (is_numbered_patch(name) || is_numbered_patch(name, locale)) && name[name.size() - 5] > last_own;
  });
  return archives;
}

}  // namespace lode::wow
