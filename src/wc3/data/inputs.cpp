#include "wc3/data/inputs.hpp"

#include <deque>
#include <functional>

#include "archive/mpq/locales.hpp"
#include "core/encoding.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/value.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3::detail {
namespace {

/// Files to read and parse, each a task of its own that fills one pointer.
class Plan {
 public:
  void add(std::function<void(const Diagnostics&)> task) { tasks_.push_back(std::move(task)); }

  /// `from` is a `Source` or `Layers`.
  template <class Parsed, class From, class Pointer>
  void read_text(const From& from, std::string_view path, Pointer& result) {
    tasks_.emplace_back([&from, path, &result](const Diagnostics& diagnostics) {
      auto file = from.read_at_most(path, kMaxDataFileBytes);
      if (!file) return;
      if constexpr (std::is_constructible_v<Parsed, File>) {
        result = std::make_unique<const Parsed>(prepare_text(std::move(*file), diagnostics));
      } else {
        result = std::make_unique<const Parsed>(prepare_text(std::move(*file), diagnostics), diagnostics);
      }
    });
  }

  /// `store` is null for a campaign.
  void read_edits(const Layers& from, const MapStore* store, std::deque<std::unique_ptr<const EditFile>>& results) {
    const bool in_campaign = store == nullptr;
    for (const bool is_skin : {false, true}) {
      for (const ObjectKind kind : kObjectKinds) {
        tasks_.emplace_back([&from, store, in_campaign, is_skin, kind,
                             &result = results.emplace_back()](const Diagnostics&) {
          auto file = from.read_at_most(object_file_name(kind, in_campaign, is_skin), kMaxDataFileBytes);
          if (!file) return;
          if (const ObjectLines* lines = in_campaign ? nullptr : store->object_lines(file->path)) {
            result = std::make_unique<const EditFile>(EditFile{lines->file, kind, false, false, lines->content, true});
            return;
          }
          ObjectFile content = read_object_file(*file, kind);
          result = std::make_unique<const EditFile>(
              EditFile{std::move(*file), kind, in_campaign, is_skin, std::move(content)});
        });
      }
    }
  }

  void run(unsigned threads, const Diagnostics& diagnostics) const {
    parallel_for(tasks_.size(), threads, diagnostics, [&](std::size_t i, const Diagnostics& own) { tasks_[i](own); });
  }

 private:
  std::vector<std::function<void(const Diagnostics&)>> tasks_;
};

// Results wait in deques because a task holds a reference to its element while more are added.
using ProfileFiles = std::deque<std::unique_ptr<const ProfileFile>>;

template <class T>
std::vector<T> those_found(std::deque<T>& results) {
  std::vector<T> found;
  for (T& result : results) {
    if (result) found.push_back(std::move(result));
  }
  return found;
}

}  // namespace

File prepare_text(File file, const Diagnostics& diagnostics) {
  if (convert_utf16(file)) diagnostics.warn(file.location(), "this file is UTF-16; save it as UTF-8 for the game");
  return file;
}

Profile read_profile(const Layers& layers, const std::vector<std::string>& paths, const Diagnostics& diagnostics) {
  std::vector<std::unique_ptr<const ProfileFile>> files;
  for (const std::string& path : paths) {
    if (auto file = layers.read_at_most(path, kMaxDataFileBytes))
      files.push_back(std::make_unique<const ProfileFile>(prepare_text(std::move(*file), diagnostics)));
  }
  return Profile(std::move(files));
}

Layers layers_of(const std::shared_ptr<const Source>& files, const Options& options) {
  Layers layers;
  if (!files) return layers;
  const std::string graphics = '_' + graphics_of(options) + ".w3mod";
  const std::string language = "_Locales/" + options.locale + ".w3mod";
  const bool has_graphics = !options.map_root_only && (options.hd || options.de);
  const bool has_language = !options.map_root_only && !options.locale.empty();
  if (has_graphics && has_language) layers.add({files, graphics + '/' + language});
  if (has_graphics) layers.add({files, graphics});
  if (has_language) layers.add({files, language});
  if (!options.locale.empty()) layers.add({files, mpq::locale_folder(options.locale)});
  layers.add({files});
  return layers;
}

bool is_wanted(const Options& options, ObjectKind kind) {
  const auto is_listed = [&](ObjectKind each) { return std::ranges::count(options.kinds, each) > 0; };
  // Units and items share their metadata, and in Reign of Chaos an object file, so neither comes without the other.
  const bool is_twin =
      kind == ObjectKind::unit ? is_listed(ObjectKind::item) : kind == ObjectKind::item && is_listed(ObjectKind::unit);
  return options.kinds.empty() || kind == ObjectKind::misc || is_listed(kind) || is_twin;
}

Inputs load_inputs(const Layers& layers, const Layers& metadata_layers, const Map& map, const Options& options,
                   const Diagnostics& diagnostics) {
  Inputs inputs;
  const Layers campaign_files = layers_of(map.campaign(), options);
  const Layers map_files = layers_of(map.files(), options);
  const auto store = store_of(map.files());
  Plan plan;
  std::deque<std::unique_ptr<const EditFile>> edit_files;
  ProfileFiles profile;
  ProfileFiles constants;

  plan.add([&](const Diagnostics& own) {
    inputs.editor_strings = read_profile(layers, {kEditorStringFiles.begin(), kEditorStringFiles.end()}, own);
    inputs.editor_strings.find("WorldEditStrings", "");  // Every label needs it, so parse it beside the tables.
  });
  if (map.campaign()) {
    plan.read_edits(campaign_files, nullptr, edit_files);
    plan.read_text<TriggerStrings>(campaign_files, "war3campaign.wts", inputs.campaign_strings);
  }
  if (map.files()) {
    plan.read_edits(map_files, store.get(), edit_files);
    plan.read_text<TriggerStrings>(map_files, "war3map.wts", inputs.map_strings);
    plan.read_text<ProfileFile>(map_files, "war3mapMisc.txt", constants.emplace_back());
  }
  if (map.campaign()) plan.read_text<ProfileFile>(campaign_files, "war3campaignMisc.txt", constants.emplace_back());

  for (const ObjectKind kind : kAllKinds) {
    if (!is_wanted(options, kind)) continue;
    const KindFiles& files = files_of(kind);
    for (std::size_t i = 0; i < files.tables.size(); ++i) {
      plan.read_text<Slk>(layers, files.tables[i].path, inputs.tables[kind][i]);
    }
    if (kind != ObjectKind::item) plan.read_text<Slk>(metadata_layers, files.metadata, inputs.metadata[kind]);
  }
  for (const auto& path : profile_files()) plan.read_text<ProfileFile>(layers, path, profile.emplace_back());
  for (const auto path : kConstantFiles) plan.read_text<ProfileFile>(layers, path, constants.emplace_back());
  plan.run(options.threads, diagnostics);

  inputs.metadata[ObjectKind::item] = inputs.metadata[ObjectKind::unit];
  inputs.edit_files = those_found(edit_files);
  if (map.files() && constants.front()) warn_of_typing_slips(constants.front()->file(), diagnostics);
  inputs.constants = Profile(those_found(constants));
  inputs.profile = Profile(those_found(profile));
  return inputs;
}

std::vector<const File*> Inputs::layered_files() const {
  std::vector<const File*> files;
  for (const ObjectKind kind : kAllKinds) {
    for (const auto& table : tables[kind]) {
      if (table) files.push_back(&table->file());
    }
    if (metadata[kind] && kind != ObjectKind::item) files.push_back(&metadata[kind]->file());
  }
  for (const Profile* dictionary : {&profile, &constants, &editor_strings}) {
    for (const auto& file : dictionary->files()) files.push_back(&file->file());
  }
  return files;
}

std::optional<FoundText> Inputs::editor_string(std::string_view name) const {
  constexpr int kLongestChainOfNames = 8;
  std::optional<FoundText> found;
  for (int hops = 0; hops < kLongestChainOfNames && starts_ignoring_case(name, "WESTRING_"); ++hops) {
    const auto entries = editor_strings.find("WorldEditStrings", trim(name));
    if (entries.empty()) break;
    name = entries.front().whole_value();
    if (name.size() >= 2 && name.front() == '"' && name.back() == '"') name = name.substr(1, name.size() - 2);
    found = {name, origin_of(*entries.front().file, name)};
  }
  return found;
}

}  // namespace lode::wc3::detail
