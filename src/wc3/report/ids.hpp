// A map's ids as named constants, for its script.
#pragma once

#include <string>
#include <vector>

#include "core/table.hpp"
#include "wc3/formats/id_constants.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct IdsRequest {
  std::string map;
  GameChoice game;
  std::string kind;      ///< Empty for all.
  std::string language;  ///< Empty for that of the file's extension.
  bool all = false;      ///< Also the game's objects that the map leaves alone.
};

/// `kind`, `id`, `constant` and `name`.
Table list_ids(const IdsRequest& request, const Workspace& workspace);
/// The text of a source file.
std::string ids_source(const IdsRequest& request, const Workspace& workspace);
/// Writes that file. It replaces only one that lode generated, and keeps the names that it had.
void save_ids(const IdsRequest& request, const Destination& to, const Workspace& workspace);

}  // namespace lode::wc3
