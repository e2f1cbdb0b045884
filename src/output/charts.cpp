#include "output/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/image.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "output/xml.hpp"

namespace lode::output {
namespace {

constexpr double kChartMargin = 24;
constexpr double kLineHeight = 16;
/// A generous guess for 12-pixel text, since an SVG cannot measure its own.
constexpr double kLetterWidth = 7;
constexpr std::string_view kFaintInk = R"(fill="#667085")";
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr auto kSeriesColours =
    std::to_array<std::string_view>({"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222"});
constexpr auto kSeriesDashes = std::to_array<std::string_view>({"none", "7 4", "2 3"});

double guessed_width(std::string_view text) { return kLetterWidth * static_cast<double>(display_width(text)); }

std::vector<std::string> wrapped(std::string_view text, double width) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, " ")) {
    if (lines.empty() || guessed_width(lines.back()) + guessed_width(word) > width * 1.1) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

void put_text(Writer& out, double x, double y, std::string_view text, std::string_view attributes = "") {
  out << fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes, xml_text(text));
}

/// All but the closing tag. The footnote goes below `height`.
void open_chart(Writer& out, double width, double height, std::string_view title, std::string_view footnote) {
  width = std::max(width, 1.4 * guessed_width(title) + 2 * kChartMargin);
  const std::vector<std::string> notes = wrapped(footnote, width - 2 * kChartMargin);
  out << fmt::format(
             R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )",
             width, height + kLineHeight * static_cast<double>(notes.size()) + 8)
      << R"(font-family="Segoe UI, Helvetica, Arial, sans-serif" font-size="12" fill="#1d2939">)" << "\n<title>"
      << xml_text(title) << "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
  put_text(out, kChartMargin, 32, title, R"(font-size="17" font-weight="600")");
  for (std::size_t i = 0; i < notes.size(); ++i)
    put_text(out, kChartMargin, height + kLineHeight * static_cast<double>(i) + 4, notes[i],
             R"(fill="#667085" font-size="11")");
}

/// 1, 2 or 5 times a power of ten, which cuts `span` into at most eight parts.
double tick_step(double span) {
  for (double power = 0.001;; power *= 10) {
    for (const double factor : {1.0, 2.0, 5.0}) {
      if (span <= 8 * factor * power) return factor * power;
    }
  }
}

std::string stroke_of(std::size_t series) {
  return fmt::format(R"(fill="none" stroke-width="2" stroke-linejoin="round" stroke="{}" stroke-dasharray="{}")",
                     kSeriesColours[series % kSeriesColours.size()],
                     kSeriesDashes[series / kSeriesColours.size() % kSeriesDashes.size()]);
}

Colour heat_colour(std::optional<double> share) {
  constexpr Colour kEven{247, 247, 247};
  if (!share) return {208, 213, 221};
  return blend(kEven, *share < 0.5 ? Colour{202, 70, 62} : Colour{44, 114, 178},
               whole_part(std::abs(*share - 0.5) * 200));
}

}  // namespace

void write_svg(Writer& out, const LineChart& chart) {
  constexpr double kLeft = 76;
  constexpr double kTop = 64;
  constexpr double kWidth = 680;
  constexpr double kHeight = 340;
  double highest = 1;
  double legend_width = 0;
  for (const LineChart::Series& series : chart.series) {
    for (const double value : series.values) highest = std::max(highest, value);
    legend_width = std::max(legend_width, guessed_width(series.name));
  }
  const double y_step = tick_step(highest);
  const double y_span = std::ceil(highest / y_step) * y_step;
  const double x_span = std::max(chart.width, 0.001);
  const double x_step = tick_step(x_span);
  const double legend_height = 20 * static_cast<double>(chart.series.size());
  open_chart(out, kLeft + kWidth + 56 + legend_width + kChartMargin, kTop + std::max(kHeight + 64, legend_height + 16),
             chart.title, chart.footnote);

  for (int tick = 0; tick * y_step <= y_span * 1.0001; ++tick) {
    const double y = kTop + kHeight * (1 - tick * y_step / y_span);
    out << fmt::format("<path d=\"M{} {:.1f}h{}\" stroke=\"{}\"/>\n", kLeft, y, kWidth,
                       tick == 0 ? "#667085" : "#e4e7ec");
    put_text(out, kLeft - 8, y + 4, format_real(rounded(tick * y_step)), R"(text-anchor="end" fill="#667085")");
  }
  for (int tick = 0; tick * x_step <= x_span * 1.0001; ++tick)
    put_text(out, kLeft + kWidth * tick * x_step / x_span, kTop + kHeight + 18, format_real(rounded(tick * x_step)),
             R"(text-anchor="middle" fill="#667085")");
  put_text(out, kLeft + kWidth / 2, kTop + kHeight + 38, chart.x_label, R"(text-anchor="middle")");
  put_text(out, kLeft - 8, kTop - 12, chart.y_label, R"(text-anchor="end")");

  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    const std::vector<double>& values = chart.series[index].values;
    out << "<polyline " << stroke_of(index) << " points=\"";
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (i > 0 && i + 1 < values.size() && values[i - 1] == values[i] && values[i] == values[i + 1]) continue;
      out << fmt::format(
          "{:.1f},{:.1f} ",
          kLeft + kWidth * static_cast<double>(i) / std::max(static_cast<double>(values.size()) - 1, 1.0),
          kTop + kHeight * (1 - values[i] / y_span));
    }
    const double y = kTop + 20 * static_cast<double>(index);
    out << fmt::format("\"/>\n<path d=\"M{} {:.1f}h24\" {}/>\n", kLeft + kWidth + 24, y, stroke_of(index));
    put_text(out, kLeft + kWidth + 56, y + 4, chart.series[index].name);
  }
  out << "</svg>\n";
}

void write_svg(Writer& out, const HeatMap& chart) {
  constexpr double kWidth = 68;
  constexpr double kHeight = 46;
  double label_width = 0;
  for (const std::string& label : chart.labels) label_width = std::max(label_width, guessed_width(label));
  const double left = kChartMargin + label_width + 10;
  const double top = 80 + label_width * 0.6;
  const auto count = static_cast<double>(chart.labels.size());
  const double width = std::max(left + count * kWidth + std::max(label_width * 0.85 - kWidth / 2, 0.0),
                                kChartMargin + guessed_width(chart.subtitle));
  open_chart(out, width + kChartMargin, top + count * kHeight + kChartMargin, chart.title, chart.footnote);
  put_text(out, kChartMargin, 52, chart.subtitle, kFaintInk);

  for (std::size_t row = 0; row < chart.labels.size(); ++row) {
    const double y = top + kHeight * static_cast<double>(row);
    const double heading_x = left + kWidth * (static_cast<double>(row) + 0.4);
    put_text(out, left - 10, y + kHeight / 2 + 3, chart.labels[row], R"(text-anchor="end")");
    put_text(out, heading_x, top - 8, chart.labels[row],
             fmt::format("transform=\"rotate(-35 {:.1f} {:.1f})\"", heading_x, top - 8));
    for (std::size_t column = 0; column < chart.labels.size(); ++column) {
      const HeatMap::Square& square = chart.squares[row][column];
      const double x = left + kWidth * static_cast<double>(column);
      const Colour colour = heat_colour(square.share);
      out << fmt::format(
          "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{}\" height=\"{}\" rx=\"3\" fill=\"#{:02x}{:02x}{:02x}\"/>\n", x, y,
          kWidth - 2, kHeight - 2, colour.red, colour.green, colour.blue);
      const std::string ink = fmt::format(R"(text-anchor="middle" fill="{}")",
                                          std::abs(square.share.value_or(0.5) - 0.5) > 0.38 ? "#fff" : "#1d2939");
      put_text(out, x + kWidth / 2 - 1, y + 20, square.text, ink + R"( font-size="14" font-weight="600")");
      put_text(out, x + kWidth / 2 - 1, y + 35, square.detail, ink + R"( font-size="10")");
    }
  }
  out << "</svg>\n";
}

}  // namespace lode::output
