// What `path` and `reach` have in common.
#pragma once

#include "cli/wc3/play/shared.hpp"
#include "wc3/path/picture.hpp"

namespace lode::cli {

/// A map with its footprints baked, and who is to walk on it.
class Surveyed {
 public:
  Surveyed(const PathArguments& arguments, Console& console);

  /// Notes it if the unit cannot stand there, unless it is a start.
  wc3::Point parse_start(const std::string& text, Console& console);
  /// Empty for a unit that cannot move.
  std::optional<double> seconds_for(double length) const;
  /// "6144 (22.8 s)".
  std::string describe_length(double length) const;
  /// The members `unit`, `size` and `speed`.
  void write_walker(Json& json) const;
  void save_picture(wc3::MapPicture picture, const std::string& subtitle, const ReportFlags& flags,
                    const Console& console) const;

  wc3::Catalogue catalogue;
  wc3::Landscape landscape;
  wc3::Survey survey;
  const wc3::UnitType* unit = nullptr;
  wc3::Mover mover;
  float speed = 0;
  std::string walker;  ///< For people: "Knight (3 x 3 cells, speed 350)".
};

std::string describe_point(wc3::Point point);
void write_point(Json& json, wc3::Point point);
/// Whether `-o` names a picture.
bool wants_png(const ReportFlags& flags);

}  // namespace lode::cli
