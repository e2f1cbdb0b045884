#pragma once

#include "site/stories.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/rules/catalogue.hpp"

namespace lode::site {

/// A slider has a step for each of this many levels, and as many more spread up to the highest.
inline constexpr std::int32_t kLevelsOnSlider = 100;

/// The members `levels` and `stats`: each number of a hero at each step of the slider, and what it is made of.
void write_hero_levels(Json& json, Stories& stories, wc3::Explainer& explainer, const wc3::Catalogue& catalogue,
                       const wc3::UnitType& hero);

}  // namespace lode::site
