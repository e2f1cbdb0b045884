#include "site/site.hpp"

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <set>

#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/numbers.hpp"
#include "core/parallel.hpp"
#include "core/source.hpp"
#include "site/pictures.hpp"
#include "site/scripts.hpp"
#include "site/stories.hpp"

namespace lode {
std::span<const EmbeddedFile> web_files();
}

namespace lode::site {
namespace {

/// Lists the files of the site, so that the next one knows which are its own.
constexpr std::string_view kFileList = ".lode-site";

/// A line of that list, with a number after it, for a site that hides objects. It cannot say which.
constexpr std::string_view kHidingRules = "# rules of hiding: ";

struct Site {
  FileChanges files;
  std::size_t hiding_rules;
};

using Picture = std::optional<std::string>;

std::vector<std::string> add_icons(const Contents& contents, FileChanges& files, const Diagnostics& diagnostics) {
  std::vector<std::string> icons;  // For each object, its icon's path and in the end its file's name.
  std::vector<std::string> paths;
  std::map<std::string, std::string> names;
  for (const wc3::Object* object : contents.objects) {
    const std::string& path = icons.emplace_back(icon_path(*object));
    if (!path.empty() && names.try_emplace(path).second) paths.push_back(path);
  }
  std::vector<Picture> pictures(paths.size());
  parallel_for(paths.size(), contents.data.options().threads, diagnostics,
               [&](std::size_t i, const Diagnostics& own) { pictures[i] = icon_png(contents.data, paths[i], own); });
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (!pictures[i]) continue;
    // Named after its path, so that a new icon does not rename the others in a site that is kept in git.
    std::string& name = names[paths[i]];
    std::uint32_t hash = hash_ignoring_case(paths[i]);
    do name = fmt::format("icons/{:08x}.png", hash++);
    while (files.contains(name));
    files[name] = std::move(pictures[i]);
  }
  for (std::string& icon : icons) icon = names[icon];
  return icons;
}

/// Its title, where that tells the versions apart, or else its file's name.
std::string name_of_older(const wc3::ObjectData& before, const Contents& contents) {
  if (!before.map().files()) return "the game";
  const auto title = [&](const wc3::ObjectData& data) {
    return contents.wording.plain(data.map().info() ? data.text(data.map().info()->name) : "");
  };
  const bool tells_apart = !title(before).empty() && title(before) != title(contents.data);
  return tells_apart ? title(before) : std::string(public_name(before.map().files()->name()));
}

/// `before` is null if there are to be no patch notes.
Site build(const wc3::ObjectData& data, const wc3::ObjectData* before, const wc3::Hiding& hiding,
           const Workspace& workspace) {
  const Diagnostics& diagnostics = workspace.diagnostics();
  std::optional<wc3::Catalogue> catalogue;
  std::optional<wc3::UseIndex> index;
  std::optional<wc3::Changes> changes;
  parallel_for(3, data.options().threads, diagnostics, [&](std::size_t i, const Diagnostics& own) {
    if (i == 0) catalogue.emplace(data, own);
    if (i == 1) index.emplace(data, own);
    if (i == 2) changes.emplace(data);
  });
  const wc3::Hidden hidden = find_hidden(hiding, {data, *index}, before, workspace);
  const Contents contents(*changes, *index, *catalogue, hidden);
  FileChanges files{{".nojekyll", ""}};
  for (const EmbeddedFile& file : web_files()) {
    if (!file.path.ends_with(".ts")) files[std::string(file.path)] = file.bytes;
  }
  Extras extras{.icons = add_icons(contents, files, diagnostics)};
  if (before != nullptr) extras.since = name_of_older(*before, contents);

  // Each thread takes jobs until none is left, and keeps one explainer, which has read the shadowed files.
  using Job = std::function<std::string(wc3::Explainer&, const Diagnostics&)>;
  // The index tells which pictures there are, so one job makes all three. No other job touches `files` or warns.
  const auto add_picture = [&](const std::string& name, Picture picture) {
    if (!picture) return std::string();
    files[name] = std::move(picture);
    return name;
  };
  const auto pictures_and_index = [&](wc3::Explainer&, const Diagnostics& own) {
    extras.terrain = add_picture("terrain.png", terrain_png(contents.catalogue, hidden, own));
    extras.preview = add_picture("preview.png", preview_png(data, own));
    return index_script(contents, extras);
  };
  std::vector<std::pair<std::string, Job>> jobs{
      {"data/index.js", pictures_and_index},
      {"data/damage.js", [&](auto&, auto&) { return damage_script(contents); }},
  };
  if (before != nullptr)
    jobs.emplace_back("data/notes.js", [&](auto&, auto&) { return notes_script(contents, *before); });
  for (std::size_t page = 0; page * kObjectsPerPage < contents.objects.size(); ++page)
    jobs.emplace_back(fmt::format("data/{}.js", page),
                      [&, page](wc3::Explainer& explainer, auto&) { return page_script(contents, page, explainer); });
  std::vector<std::string> results(jobs.size());
  std::atomic<std::size_t> next = 0;
  const unsigned threads = usable_threads(data.options().threads);
  parallel_for(threads, threads, diagnostics, [&](std::size_t, const Diagnostics& own) {
    wc3::Explainer explainer;
    for (std::size_t i = next++; i < jobs.size(); i = next++) results[i] = jobs[i].second(explainer, own);
  });
  for (std::size_t i = 0; i < jobs.size(); ++i) files[jobs[i].first] = std::move(results[i]);
  return {std::move(files), hidden.empty() ? 0 : hidden.rules()};
}

void publish(const Destination& to, Site site) {
  FileChanges& files = site.files;
  const std::filesystem::path& folder = to.path;
  FolderUpdate update(to);
  const Inspection inspection;
  const auto list = folder / kFileList;
  const std::string listed = is_file(list) ? read_file(list).bytes : "";
  const std::vector<std::string_view> earlier = split(listed, "\r\n");
  const std::set<std::string_view> own(earlier.begin(), earlier.end());
  const bool hid_objects = !earlier.empty() && earlier.front().starts_with(kHidingRules);
  if (hid_objects && parse_integer<std::size_t>(earlier.front().substr(kHidingRules.size())) > site.hiding_rules &&
      !to.is_forced)
    throw Refusal({.file = to_text(folder)},
                  "holds a site that was told to hide more than this one, which may show a secret",
                  "say again what to hide, or keep that under [wc3.publish] in lode.toml");
  std::string names = site.hiding_rules > 0 ? fmt::format("{}{}\n", kHidingRules, site.hiding_rules) : "";
  for (const auto& [name, bytes] : files) {
    const auto target = folder / to_path(name);
    if (!to.is_forced && !own.contains(name) && is_file(target) && read_file(target).bytes != bytes)
      throw Refusal({.file = to_text(target)}, "is already there, and is not part of a site that lode made",
                    "choose another folder, or move the file");
    names += name + '\n';
  }
  for (const std::string_view name : own) {
    const bool is_generated =
        name.starts_with("data/") || name.starts_with("icons/") || name == "terrain.png" || name == "preview.png";
    if (is_generated) files.try_emplace(std::string(name));
  }
  files[std::string(kFileList)] = names;
  update.apply(files);
  update.commit();
}

}  // namespace

void publish_site(const SiteRequest& request, const Workspace& workspace) {
  if (request.folder.empty()) throw OptionError({}, "the site has no folder", "name the one to write into", "output");
  // An edited copy of the demo needs the demo's game too.
  wc3::Setup setup = wc3::set_up(request.since == kDemo ? request.since : request.map, request.game, workspace);
  const wc3::ObjectData data = wc3::resolve(request.map, setup, workspace);
  std::optional<wc3::ObjectData> before;
  if (!request.since.empty()) {
    const wc3::Map old = wc3::open_map(request.since, setup, workspace);
    if (!old.info()) setup.options.data_set = data.data_set().data_set;
    before = wc3::ObjectData::resolve(setup.game, old, setup.options, workspace.diagnostics());
  }
  const Destination to = workspace.destination(request.folder);
  publish(to, build(data, before ? &*before : nullptr, request.hiding, workspace));
  workspace.note(fmt::format("open {} in a browser, or publish the folder as it is", to_text(to.path / "index.html")));
}

}  // namespace lode::site
