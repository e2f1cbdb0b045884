// What a path and a reach have in common: a map with its footprints baked, and who walks on it.
#pragma once

#include "core/json.hpp"
#include "wc3/data/open.hpp"
#include "wc3/path/picture.hpp"

namespace lode::wc3 {

struct WalkRequest {
  std::string map;
  GameChoice game;
  std::string from;                    ///< As for `Landscape::parse_point`.
  std::string unit;                    ///< Empty for a foot soldier of the usual size and speed.
  std::vector<std::string> buildings;  ///< To add to the map, each as "ID@POINT".
  bool draws = false;                  ///< Whether the report has a picture.
};

struct Walker {
  std::optional<Rawcode> unit;
  std::string name;
  Mover mover;
  float speed = 0;

  /// "Knight (3 x 3 cells, speed 350)".
  std::string description() const;
  /// Empty for a unit that cannot move.
  std::optional<double> seconds_for(double length) const;
  /// "6144 (22.8 s)".
  std::string describe_length(double length) const;
};

void write_members(Json& json, const Walker& walker);
/// "900,-1100".
std::string describe_point(Point point);

struct WalkedMap {
  WalkedMap(const WalkRequest& request, const Workspace& workspace);

  /// The point that `text` names, or, with a note, the nearest one where the walker can stand.
  Point parse_start(const std::string& text, const Workspace& workspace);
  /// Puts the map's name, the walker and `summary` above the picture.
  Image finish(MapPicture picture, const std::string& summary) const;

  Catalogue catalogue;
  Landscape landscape;
  Survey survey;
  Navigator& navigator = survey.ground.navigator;
  Walker walker;
};

}  // namespace lode::wc3
