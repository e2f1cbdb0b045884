// A map from above, with north at the top.
#pragma once

#include <functional>
#include <string>

#include "core/image.hpp"
#include "wc3/path/survey.hpp"

namespace lode::wc3 {

class MapPicture {
 public:
  /// Draws the terrain and the footprints. Borrows the survey.
  explicit MapPicture(const Survey& survey);

  /// Colours what the mover covers from each cell for which `colour` gives one. The terrain shows through.
  void tint(const Mover& mover, const std::function<std::optional<Colour>(GridCell)>& colour);
  void draw_route(std::span<const Point> route, Colour colour);
  void mark(Point point, const std::string& label, Colour colour);
  void add_to_legend(std::string label, Colour colour);

  /// Marks the starts, and adds a heading, a scale and the legend.
  Image finish(const std::string& title, const std::string& subtitle) &&;

 private:
  struct Mark {
    Pixel at;
    std::string label;
    Colour colour;
  };

  Pixel pixel_at(Point point) const;
  Box box_of(GridCell cell) const;
  void draw_ground();
  void draw_stamp(const Stamp& stamp, Colour colour, std::string_view label);
  void draw_marks();
  void draw_scale(Image& page, Pixel right_end) const;

  const Survey& survey_;
  CellBox shown_;
  int scale_;
  Image image_;
  std::vector<Mark> marks_;
  std::vector<std::pair<std::string, Colour>> legend_;
};

/// The colour for a distance, from 0 for the nearest to 1 for the farthest.
Colour distance_colour(double share);

}  // namespace lode::wc3
