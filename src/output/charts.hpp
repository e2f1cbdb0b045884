// Charts as SVG files that stand alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/writer.hpp"

namespace lode::output {

struct LineChart {
  struct Series {
    std::string name;
    std::vector<double> values;  ///< The y values, at even steps from x = 0 to `width`. The axis starts at 0.
  };

  std::string title, x_label, y_label;
  double width = 0;
  std::vector<Series> series;
  std::string footnote;
};

struct HeatMap {
  struct Square {
    std::optional<double> share;  ///< From 0, red, to 1, blue. Empty is grey.
    std::string text, detail;
  };

  std::string title, subtitle;
  std::vector<std::string> labels;  ///< Of the rows, and of the columns.
  std::vector<std::vector<Square>> squares;
  std::string footnote;
};

void write_svg(Writer& out, const LineChart& chart);
void write_svg(Writer& out, const HeatMap& chart);

}  // namespace lode::output
