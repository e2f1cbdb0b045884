#include "wc3/uses/things.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "core/source.hpp"
#include "wc3/data/locator.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/trigger_data.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

/// Equal for the spellings of a path that the game takes for one file: a field says .mdl for an .mdx.
std::string asset_key(std::string_view path) {
  std::string key = path_key(replace_all(trim(path), "\\\\", "\\"));
  const std::size_t dot = key.rfind('.');
  constexpr auto kInterchangeable = std::to_array<std::string_view>({".mdl", ".mdx", ".blp", ".tga", ".dds"});
  if (dot != std::string::npos && std::ranges::count(kInterchangeable, std::string_view(key).substr(dot)) > 0)
    key.resize(dot);
  return key.starts_with("war3mapimported/") ? key.substr(key.find('/') + 1) : key;
}

class ThingUseFinder {
 public:
  ThingUseFinder(const ObjectData& data, const ThingView& thing, const Diagnostics& diagnostics)
      : data_(data), map_(*data.map().files()), thing_(thing), names_(script_names(thing)), diagnostics_(diagnostics) {
    if (thing.kind().identity == Identity::path) asset_ = asset_key(thing.text("path"));
  }

  std::vector<ThingUse> run() && {
    if (!asset_.empty()) search_objects();
    if (!asset_.empty()) search_imports();
    for (const ThingFormat* format : {&map_info_format(), &sounds_format(), &regions_format(), &placed_units_format()})
      with_member(format->member, [&](const File& file) { search_things(file, *format); });
    with_member(kTriggersMember, [&](const File& file) { search_triggers(file); });
    for (const char* member : kScriptMembers)
      with_member(member, [&](const File& file) { search_text(file, "script"); });
    for (const char* member : {"war3mapSkin.txt", "war3mapMisc.txt"})
      with_member(member, [&](const File& file) { search_text(file, "text"); });
    return std::move(uses_);
  }

 private:
  void with_member(std::string_view member, const std::function<void(const File&)>& search) const {
    try {
      if (const auto file = map_.read(member)) search(*file);
    } catch (const Error& error) {
      diagnostics_.warn(error.location(), problem_of(error) + "; the uses in it are not known");
    }
  }

  bool is_named_in(std::string_view text) const {
    bool is_found = false;
    for_each_script_name(text, [&](std::string_view name) { is_found |= std::ranges::count(names_, name) > 0; });
    return is_found || (!asset_.empty() && std::ranges::any_of(split(text, "\",=\n"), [&](std::string_view part) {
             return asset_key(part) == asset_;
           }));
  }

  void search_objects() {
    Locator locator;
    for (const Object* object : select(data_)) {
      for (const detail::Edit& edit : object->record().edits) {
        const auto* text = std::get_if<std::string>(&edit.stored->value);
        if (text != nullptr && is_named_in(*text))
          uses_.push_back({"field", fmt::format("{} ({})", edit.field->label, edit.field->key()),
                           locator.locate(edit.origin()).value_or(Location{}), object});
      }
    }
  }

  /// A model names its textures, and a frame's definition its art.
  void search_imports() {
    constexpr auto kEndings = std::to_array<std::string_view>({".mdx", ".mdl", ".fdf", ".toc", ".slk", ".txt"});
    for (const Member& member : map_.list()) {
      const auto has_ending = [&](std::string_view ending) { return ends_ignoring_case(member.path, ending); };
      if (std::ranges::none_of(kEndings, has_ending) ||
          (starts_ignoring_case(member.path, "war3map") && member.path.find('/') == std::string::npos))
        continue;
      with_member(member.path, [&](const File& file) {
        if (is_named_in(replace_all(file.bytes, {"\0", 1}, "\n")) &&
            !equal_ignoring_case(asset_key(member.path), asset_))
          uses_.push_back({"import", "named in " + member.path, file.location()});
      });
    }
  }

  void search_things(const File& file, const ThingFormat& format) {
    const ThingList list = std::move(read_things(file, format).lists.front());
    if (list.kind.name == thing_.kind().name) return;
    std::size_t offset = list.offset;
    for (const Thing& bytes : list.things) {
      const ThingView other(list.kind, bytes);
      for (const Property& property : list.kind.properties) {
        const bool leads_here =
            property.name == "waygate" && thing_.kind().name == "region" && other.integer("waygate") == thing_.serial();
        if (leads_here ||
            (property.type == PropertyType::text && property.copies.empty() && is_named_in(other.text(property.name))))
          uses_.push_back({std::string(list.kind.name), fmt::format("{} of {}", property.name, label_of(other, 0)),
                           file.byte_at(offset)});
      }
      offset += bytes.size();
    }
  }

  void search_triggers(const File& file) {
    const TriggerData functions = trigger_data_of(data_.game(), data_.options());
    const auto text = map_.read(kCustomTextMember);
    const TriggerTree tree = TriggerTree::read(file, text ? &*text : nullptr, functions);
    for (const Thing& bytes : tree.things()) {
      const ThingView trigger(trigger_kind(), bytes);
      if (is_named_in(tree.outline(trigger, functions)) || is_named_in(trigger.text("text")))
        uses_.push_back({"trigger", label_of(trigger, 0), file.location()});
    }
  }

  void search_text(const File& file, const char* via) {
    Lines lines(file.bytes);
    constexpr auto kMakers = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"region", "CreateRegions"}, {"camera", "CreateCameras"}, {"sound", "InitSounds"}});
    std::size_t number = 0;
    std::string_view function;
    for (std::string_view line; lines.next(line);) {
      ++number;
      if (line.starts_with("function ")) function = word_at(line, line.find(' ') + 1);
      const bool only_makes_it = std::ranges::count(kMakers, std::pair(thing_.kind().name, function)) > 0;
      if (!only_makes_it && !is_declaration_of_editor(line) && is_named_in(line))
        uses_.push_back({via, std::string(trim(line)), {file.source, file.path, number}});
    }
  }

  const ObjectData& data_;
  const Source& map_;
  const ThingView& thing_;
  std::vector<std::string> names_;
  std::string asset_;
  const Diagnostics& diagnostics_;
  std::vector<ThingUse> uses_;
};

bool is_called(const ThingView& thing, std::string_view name, bool is_kind_given) {
  if (thing.kind().identity == Identity::path) return asset_key(thing.text("path")) == asset_key(name);
  if (name.starts_with("gg_") && std::ranges::count(script_names(thing), name) > 0) return true;
  if (thing.kind().identity == Identity::placed && !is_kind_given) return false;
  const std::string key = key_text(thing, 0);
  return equal_ignoring_case(key, name) || equal_ignoring_case(key, "gg_snd_" + std::string(name));
}

std::string kind_name_of(const ThingFormat* format) { return std::string(format->kinds({}).front().name); }

}  // namespace

std::vector<std::string> thing_kind_names() { return collect(listed_formats(), kind_name_of); }

std::optional<ThingUses> find_thing_uses(const ObjectData& data, std::string_view name, std::string_view kind,
                                         const Diagnostics& diagnostics) {
  std::optional<ThingUses> found;
  for (const ThingFormat* format : listed_formats()) {
    if (!data.map().files() || (!kind.empty() && kind != kind_name_of(format))) continue;
    std::optional<ThingList> list;
    try {
      if (const auto file = data.map().files()->read(format->member))
        list = std::move(read_things(*file, *format).lists.front());
    } catch (const Error&) {
      if (!kind.empty()) throw;
    }
    if (!list) continue;
    const auto match = std::ranges::find_if(
        list->things, [&](const Thing& each) { return is_called(ThingView(list->kind, each), name, !kind.empty()); });
    if (match == list->things.end()) continue;
    const ThingView thing(list->kind, *match);
    if (found)
      throw Error(fmt::format("'{}' is both a {} and a {}", name, found->kind, list->kind.name), "name the kind");
    found = {std::string(list->kind.name), key_text(thing, 0), label_of(thing, 0),
             ThingUseFinder(data, thing, diagnostics).run()};
  }
  return found;
}

}  // namespace lode::wc3
