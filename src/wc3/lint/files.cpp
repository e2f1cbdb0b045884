// Art that is named and not there, and art that is there and not named.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/numbers.hpp"
#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/data/store.hpp"
#include "wc3/lint/checks.hpp"
#include "wc3/store/store.hpp"
#include "wc3/uses/games_art.hpp"

namespace lode::wc3::lint {
namespace {

std::string file_name_key(std::string_view path) { return lower(last_part(art_stem(path))); }

std::string_view noun_for(ArtSort sort) {
  constexpr auto kNouns =
      std::to_array<std::string_view>({"model", "model", "texture", "icon", "particle effect", "sound"});
  return kNouns.at(static_cast<std::size_t>(sort));
}

class MissingFiles {
 public:
  explicit MissingFiles(Inspection& map)
      : map_(map), game_(map.changes.game_alone()), own_(own_layers(map.data.map())) {
    for (const Member& import : map.art().imports()) by_name_.emplace(file_name_key(import.path), &import);
  }

  void check(const ArtUse& use) {
    if (use.user != nullptr && !map_.is_in_play(*use.user)) return;
    if (!use.is_imported && !is_meant_to_be_nothing(use.art) && game_.lacks(use.art)) {
      const std::string who = use.field != nullptr ? use.field->label
                              : !use.model.empty() ? "the model " + use.model
                              : !use.sound.empty() ? use.sound
                                                   : "the script";
      report(use, use.art,
             fmt::format("{} names the {} {}, which neither the map nor the game has", who, noun_for(use.art.sort),
                         use.art.path));
    }
    if (!use.is_imported || use.art.sort != ArtSort::icon || !shows_its_icon(map_, *use.user, *use.field)) return;
    // Makers show a dark icon on purpose, for a button that does nothing.
    if (starts_ignoring_case(last_part(use.art.path), "DIS")) return;
    const Art twin{disabled_twin(use.art.path), ArtSort::texture};
    const auto is_there = [&](const std::string& path) { return !own_.holders(path).empty(); };
    if (std::ranges::none_of(paths_tried(twin), is_there) && !game_.has(twin)) {
      report(use, twin,
             fmt::format(
                 "the icon {} has no twin {}.blp, so its button is green while it is disabled or the game is paused",
                 use.art.path, twin.path),
             true);
    }
  }

 private:
  static bool shows_its_icon(const Inspection& map, const Object& object, const Field& field) {
    if (field.column == "Unart" && map.cards.model(object, "Unart") == nullptr) return false;
    if (field.column == "ResearchArt" && !detail::column_value(object, "hero").boolean()) return false;
    if (object.kind() == ObjectKind::ability)
      return detail::column_value(object, "hero").boolean() ||
             (map.cards.has_button(object) && !detail::column_value(object, "item").boolean());
    const auto uses = map.index.of(object);
    return object.kind() != ObjectKind::unit || detail::is_hero_id(object.id()) ||
           std::ranges::any_of(uses, [](const Use* use) { return offers(*use); });
  }

  bool is_given_by_script(const Object& object) const {
    return std::ranges::any_of(map_.index.of(object),
                               [](const Use* use) { return use->call.find("Add") != std::string_view::npos; });
  }

  /// A build may import any file of the project.
  bool is_in_project(const Art& art) {
    if (!in_project_) {
      in_project_.emplace();
      for (const std::string& path : files_of_project(map_.index.sources(), map_.data.map())) {
        if (art_sort_of(path)) in_project_->insert(file_name_key(path));
      }
    }
    return in_project_->contains(file_name_key(art.path));
  }

  /// The only import of that name and sort, under another path. Null if there is no such one.
  const Member* misplaced(const Art& art) const {
    const auto sort = art_sort_of(paths_tried(art).front());
    std::vector<const Member*> found;
    for (auto [each, end] = by_name_.equal_range(file_name_key(art.path)); each != end; ++each) {
      if (art_sort_of(each->second->path) == sort) found.push_back(each->second);
    }
    return found.size() == 1 && found.front()->path.find(".w3mod/") == std::string::npos ? found.front() : nullptr;
  }

  void report(const ArtUse& use, const Art& art, std::string message, bool is_twin = false) {
    if (is_in_project(art)) return;
    const std::string key = path_key(art_stem(art.path));
    Fault fault{use.user, use.field, use.origin, key, std::move(message), "import it under that path, or name another"};
    // An ability may be there only to lend its icon to a frame.
    if (is_twin && map_.index.script() != nullptr && !map_.is_shown(*use.user) && !is_given_by_script(*use.user))
      fault.severity = Severity::note;
    if (is_twin) fault.fix = "import a darkened copy of the icon under that path";
    if (const Member* import = misplaced(art)) {
      const std::string path = replace_all(import->path, "/", "\\");
      const std::string extension = import->path.substr(art_stem(import->path).size());
      if (use.field != nullptr && !is_twin && !use.field->editor_type.starts_with("shadow")) {
        fault.fix = fmt::format("name {}, which the map has", path);
        fault.mend = ReplaceText{use.user->kind(), use.user->id(), use.field->code, art.path, path};
      } else {
        fault.fix = fmt::format("give the import {} that path", path);
        fault.mend = PlaceFile{import->path, replace_all(art_stem(art.path), "\\", "/") + extension,
                               map_.art().is_used_where_it_is(*import)};
      }
    }
    use.user != nullptr ? map_.report_seen(std::move(fault), key) : map_.report(std::move(fault), key);
  }

  Inspection& map_;
  const GamesArt game_;
  const Layers own_;
  std::multimap<std::string, const Member*> by_name_;
  std::optional<std::set<std::string>> in_project_;
};

}  // namespace

void missing_files(Inspection& map) {
  if (store_of(map.data.map().files())->is_only_objects() || map.art().uses().empty()) return;
  MissingFiles files(map);
  for (const ArtUse& use : map.art().uses()) files.check(use);
}

void unused_imports(Inspection& map) {
  // Without its code, what a map uses is not known.
  if (map.index.script() == nullptr && map.index.sources().files.empty()) return;
  std::vector<Member> unused = map.art().imports();
  std::erase_if(unused, [&](const Member& import) {
    const bool is_editors = last_part(import.path) == import.path && starts_ignoring_case(import.path, "war3map");
    return is_editors || map.art().may_be_used(import);
  });
  if (unused.empty()) return;
  const GamesArt game(map.changes.game_alone());
  std::ranges::stable_sort(unused, std::greater(), &Member::size);
  for (const Member& import : unused) {
    // Otherwise it may take the place of a file of the game's.
    if (!game.lacks({std::string(without_overlay(import.path)), art_sort_of(import.path).value_or(ArtSort::texture)}))
      continue;
    map.report(
        {.origin = {&map.keep({map.data.map().files()->name(), import.path, {}})},
         .subject = path_key(import.path),
         .message = fmt::format("nothing in use names the import {} ({})", import.path, format_size(import.size)),
         .fix = "remove it, unless the script puts its path together",
         .size = import.size});
  }
}

}  // namespace lode::wc3::lint
