#include "wc3/uses/games_art.hpp"

#include <algorithm>
#include <map>

#include "core/source.hpp"
#include "wc3/data/selection.hpp"

namespace lode::wc3 {

GamesArt::GamesArt(const ObjectData& game) : layers_(game.layers()) {
  // An extraction may have icons and no models, and a mod a few of each, so several are tried.
  constexpr std::size_t kSamples = 8;
  std::map<ArtSort, std::pair<std::size_t, std::size_t>> tried_and_found;
  for (const Object* object : select(game)) {
    for (const Field* field : object->fields()) {
      const std::string value = names_art(*field) ? object->value(*field).text() : "";
      for (const std::string_view element : art_elements(*field, value)) {
        const auto art = art_named(object->kind(), *field, element);
        if (!art) continue;
        named_.insert(path_key(art_stem(art->path)));
        if (art->sort == ArtSort::icon) named_.insert(path_key(disabled_twin(art->path)));
        auto& [tried, found] = tried_and_found[art->sort];
        if (tried++ < kSamples && has_file(*art)) ++found;
      }
    }
  }
  for (const auto& [sort, counts] : tried_and_found) {
    if (2 * counts.second > std::min(counts.first, kSamples)) at_hand_.insert(sort);
  }
  if (at_hand_.contains(ArtSort::icon) && at_hand_.contains(ArtSort::model)) {
    at_hand_.insert({ArtSort::texture, ArtSort::particles});
  } else {
    at_hand_.erase(ArtSort::texture);
  }
  if (has_file({"Sound/Interface/Error", ArtSort::sound})) at_hand_.insert(ArtSort::sound);
}

bool GamesArt::has_file(const Art& art) const {
  return std::ranges::any_of(paths_tried(art), [&](const std::string& path) { return !layers_.holders(path).empty(); });
}

bool GamesArt::has(const Art& art) const { return named_.contains(path_key(art_stem(art.path))) || has_file(art); }

bool GamesArt::lacks(const Art& art) const {
  return !has(art) && (at_hand_.contains(art.sort) || !is_in_games_folders(art.path));
}

}  // namespace lode::wc3
