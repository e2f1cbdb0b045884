// The site's data. web/types.d.ts describes each as the pages read it.
#pragma once

#include <string>
#include <vector>

#include "site/contents.hpp"
#include "site/stories.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/rules/catalogue.hpp"

namespace lode::site {

/// The files that the index points to. An empty name means that there is none.
struct Extras {
  std::vector<std::string> icons{};  ///< For each object.
  std::string preview{};
  std::string terrain{};
  std::string since{};  ///< The name of the older map.
};

/// What every page needs: the map, and a row for each object.
std::string index_script(const Contents& contents, const Extras& extras);

/// The details of `kObjectsPerPage` objects.
std::string page_script(const Contents& contents, std::size_t page, wc3::Explainer& explainer);

std::string damage_script(const Contents& contents);

std::string notes_script(const Contents& contents, const wc3::ObjectData& before);

/// A slider has a step for each of this many levels, and as many more spread up to the highest.
inline constexpr std::int32_t kLevelsOnSlider = 100;

/// The members `levels` and `stats`: each number of a hero at each step of the slider, and what it is made of.
void write_hero_levels(Json& json, Stories& stories, wc3::Explainer& explainer, const wc3::Catalogue& catalogue,
                       const wc3::UnitType& hero);

}  // namespace lode::site
