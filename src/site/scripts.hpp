// The site's data. web/types.d.ts describes each as the pages read it.
#pragma once

#include <string>
#include <vector>

#include "site/contents.hpp"
#include "wc3/data/explain.hpp"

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

}  // namespace lode::site
