// A map's objects as a static site: the fixed files of web/, and data beside them.
//
// Pages are made in the browser, and an object's link is a fragment, `#/unit/hfoo`. So no file is named after an id,
// and a site of thousands of objects is a hundred files.
//
// It shows the results of wc3/report/, and may use any part of that game and of output/.
#pragma once

#include <string>

#include "wc3/data/open.hpp"
#include "wc3/report/players/hiding.hpp"

namespace lode::site {

struct SiteRequest {
  std::string map;
  wc3::GameChoice game;
  std::string folder;
  std::string since;  ///< An older version of the map, for patch notes. May be empty.
  wc3::Hiding hiding;
};

/// Writes the site, and removes what an earlier site left there. Throws `Error` rather than replace any other file.
void publish_site(const SiteRequest& request, const Workspace& workspace);

}  // namespace lode::site
