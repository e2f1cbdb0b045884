#include "lode/wc3/object_data.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/formats/map_files.hpp"

namespace lode::wc3 {
namespace {

using detail::Store;

Layers stack_layers(const Store& store, const Diagnostics& diagnostics) {
  Layers layers = detail::layers_of(store.map.files(), store.options);
  const Layers of_campaign = detail::layers_of(store.map.campaign(), store.options);
  for (const Layer& layer : of_campaign.all()) layers.add(layer);
  const Layers of_game = store.game.layers(store.data_set.data_set, store.options, diagnostics);
  for (const Layer& layer : of_game.all()) layers.add(layer);
  return layers;
}

/// The data set's layers go last. Their copies of the metadata are older than the root's, and lack its newest fields.
Layers stack_metadata_layers(const Store& store) {
  const std::string folder = lower(data_set_folder(store.data_set.data_set, store.options.edition));
  Layers layers;
  for (const bool of_data_set : {false, true}) {
    for (const Layer& layer : store.layers.all()) {
      if ((lower(layer.folder).find(folder) != std::string::npos) == of_data_set) layers.add(layer);
    }
  }
  return layers;
}

void report_missing_data(const Store& store, const Diagnostics& diagnostics) {
  if (store.game.empty()) {
    diagnostics.warn(
        {}, "with no game data only the map's own values are known: no stock objects, inherited values or labels");
    return;
  }
  std::vector<std::string> missing;
  for (const ObjectKind kind : kObjectKinds) {
    if (!detail::is_wanted(store.options, kind)) continue;
    const KindFiles& files = files_of(kind);
    if (!store.inputs.metadata[kind] && kind != ObjectKind::item) missing.emplace_back(files.metadata);
    for (std::size_t i = 0; i < files.tables.size(); ++i) {
      if (!store.inputs.tables[kind][i]) missing.emplace_back(files.tables[i].path);
    }
  }
  if (!missing.empty())
    diagnostics.warn({}, fmt::format("the game data is incomplete: it has no {}", some_of(missing, 3)));
}

}  // namespace

struct Dictionary::State {
  std::shared_ptr<const Store> store;
  Profile profile;
};

Dictionary Dictionary::parse(File file, const Diagnostics& diagnostics) {
  const std::string path = file.path.empty() ? "profile.txt" : file.path;
  Layers layers;
  layers.add({memory_source(file.source, {{path, std::move(file.bytes)}})});
  Dictionary dictionary = ObjectData::resolve(Game()).dictionary({});
  dictionary.state_ =
      std::make_shared<const State>(State{dictionary.state_->store, detail::read_profile(layers, {path}, diagnostics)});
  return dictionary;
}

std::vector<std::string_view> Dictionary::sections() const {
  std::vector<std::string_view> names;
  if (!state_) return names;
  NameMap<bool, std::string_view> seen;
  for (const auto& file : state_->profile.files()) {
    for (const ProfileFile::Part& part : file->parts()) {
      if (seen.try_emplace(part.name).second) names.push_back(part.name);
    }
  }
  return names;
}

std::optional<Value> Dictionary::find(std::string_view section, std::string_view key) const {
  if (!state_) return std::nullopt;
  const Store& store = *state_->store;
  const detail::KeyList list(state_->profile.find(section, key), store.suffixes, detail::Repeats::first_wins);
  if (list.first() == nullptr) return std::nullopt;
  Value value = list.whole(ValueType::text);
  if (const auto found = store.look_up(value.text(), value.origin.file)) value.data = std::string(found->text);
  return value;
}

struct RawTable::State {
  State(File file, const Diagnostics& diagnostics) : slk(std::move(file), diagnostics) {
    for (const Slk::Row& row : slk.rows()) {
      if (rows.insert_or_assign(row.key, &row).second) keys.push_back(row.key);
    }
  }

  Slk slk;
  std::unordered_map<std::string_view, const Slk::Row*> rows;
  std::vector<std::string_view> keys;
};

std::span<const std::string_view> RawTable::keys() const { return state_->keys; }

std::optional<Value> RawTable::find(std::string_view key, std::string_view column) const {
  const auto row = state_->rows.find(key);
  const Slk& slk = state_->slk;
  const auto cell = row != state_->rows.end() ? slk.cell(*row->second, slk.column(column)) : std::nullopt;
  if (!cell) return std::nullopt;
  return Value{std::string(*cell), origin_of(slk.file(), *cell)};
}

std::optional<RawTable> ObjectData::table(std::string_view path, const Diagnostics& diagnostics) const {
  auto file = layers().read_at_most(path, detail::kMaxDataFileBytes);
  return file ? std::optional(RawTable::parse(std::move(*file), diagnostics)) : std::nullopt;
}

RawTable RawTable::parse(File file, const Diagnostics& diagnostics) {
  check_file_size(file.location(), file.bytes.size(), detail::kMaxDataFileBytes);
  return RawTable(std::make_shared<const State>(detail::prepare_text(std::move(file), diagnostics), diagnostics));
}

ObjectData ObjectData::resolve(const Game& game, const Map& map, const Options& options,
                               const Diagnostics& diagnostics) {
  auto store = std::make_shared<Store>();
  store->game = game;
  store->map = map;
  store->options = options;
  store->data_set = choose_data_set(map, options);
  store->suffixes = detail::SuffixRanks(store->data_set.data_set, options);
  store->layers = stack_layers(*store, diagnostics);
  store->metadata_layers = stack_metadata_layers(*store);
  store->inputs = detail::load_inputs(store->layers, store->metadata_layers, map, options, diagnostics);
  for (const File* file : store->inputs.layered_files()) {
    if (store->is_of_map(*file)) store->own_files.insert(file);
  }
  report_missing_data(*store, diagnostics);
  parallel_for(store->kinds.all.size(), options.threads, diagnostics, [&](std::size_t kind, const Diagnostics& own) {
    detail::assemble(*store, static_cast<ObjectKind>(kind), own);
  });
  return ObjectData(std::move(store));
}

std::span<const Object> ObjectData::objects(ObjectKind kind) const { return store_->kinds[kind].objects; }

const Object* ObjectData::find(ObjectKind kind, Rawcode id) const {
  const detail::KindStore& of_kind = store_->kinds[kind];
  const auto found = of_kind.index.find(id);
  return found == of_kind.index.end() ? nullptr : &of_kind.objects[found->second];
}

const Object& ObjectData::constants() const { return store_->constants(); }

std::string ObjectData::text(std::string_view reference) const {
  const auto found = store_->look_up(reference, nullptr);
  return std::string(found ? found->text : reference);
}

Dictionary ObjectData::dictionary(const std::vector<std::string>& paths, const Diagnostics& diagnostics) const {
  Dictionary dictionary;
  dictionary.state_ = std::make_shared<const Dictionary::State>(
      Dictionary::State{store_, detail::read_profile(layers(), paths, diagnostics)});
  return dictionary;
}

const Game& ObjectData::game() const { return store_->game; }
const Map& ObjectData::map() const { return store_->map; }
const Options& ObjectData::options() const { return store_->options; }
const DataSetChoice& ObjectData::data_set() const { return store_->data_set; }
const Layers& ObjectData::layers() const { return store_->layers; }

}  // namespace lode::wc3
