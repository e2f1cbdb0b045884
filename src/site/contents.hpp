// What a site shows, and in which order. The scripts name an object by its place in that order.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/json.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/report/players/presence.hpp"
#include "wc3/report/players/wording.hpp"
#include "wc3/rules/catalogue.hpp"
#include "wc3/uses/index.hpp"

namespace lode::site {

/// How many objects' details share one file.
inline constexpr std::size_t kObjectsPerPage = 32;

/// Borrows what it is made from. Immutable, so threads can share it.
struct Contents {
  Contents(const wc3::Changes& of_map, const wc3::UseIndex& uses, const wc3::Catalogue& types,
           const wc3::Hidden& left_out);

  /// Empty for one that is hidden, and for null.
  std::optional<std::size_t> place_of(const wc3::Object* object) const;

  const wc3::ObjectData& data;
  const wc3::Changes& changes;
  const wc3::UseIndex& index;
  const wc3::Catalogue& catalogue;
  const wc3::Hidden& hidden;
  wc3::Wording wording;
  wc3::Presence presence;
  std::vector<const wc3::Object*> objects;  ///< Without the hidden ones.
  std::unordered_map<const wc3::Object*, std::size_t> places;
};

/// A script that hands JSON to the site: `lode.receive("name", ...)`. A page opened from a file cannot fetch JSON.
std::string data_script(std::string_view name, const std::function<void(Json&)>& members);

/// The game's text as a list of parts: a text, or a text and its colour.
void write_rich(Json& json, std::string_view markup);

}  // namespace lode::site
