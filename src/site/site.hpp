// A map's objects as a static site: the fixed files of web/, and data beside them.
//
// Pages are made in the browser, and an object's link is a fragment, `#/unit/hfoo`. So no file is named after an id,
// and a site of thousands of objects is a hundred files.
#pragma once

#include <filesystem>

#include "core/source.hpp"
#include "core/writing.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::site {

/// `before`, which may be null, is an older version of the map, for patch notes.
FileChanges build(const wc3::ObjectData& data, const wc3::ObjectData* before, const Diagnostics& diagnostics);

/// Writes `files`, and removes what an earlier site left there. Throws `Error` rather than replace any other file.
void publish(const Destination& to, FileChanges files);

}  // namespace lode::site
