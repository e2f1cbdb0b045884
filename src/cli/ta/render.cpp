#include <fmt/core.h>

#include "cli/ta/open.hpp"
#include "cli/ta/reporting.hpp"
#include "core/files.hpp"
#include "output/png.hpp"
#include "output/save.hpp"
#include "ta/report/picture.hpp"

namespace lode::cli {
namespace {

std::optional<ta::Palette> choose_palette(const TaArguments& arguments, const OpenTaMap& open, Console& console) {
  if (arguments.heights || !open.map.tnt) return std::nullopt;
  if (!arguments.palette.empty()) return ta::read_palette(read_file(to_path(arguments.palette)));
  if (const auto file = open.input.install.layers().read(ta::kPalettePath)) return ta::read_palette(*file);
  console.note(fmt::format("the game has no {}, so the ground is shaded by height", ta::kPalettePath));
  return std::nullopt;
}

void check_range(const char* flag, const std::optional<std::int32_t>& value, std::int32_t most) {
  if (value && (*value < 1 || *value > most)) throw Error(fmt::format("{} must be 1 to {}", flag, most));
}

}  // namespace

Exit ta_render(const TaArguments& arguments, Console& console) {
  const auto target = to_path(arguments.report.output);
  output::format_of(target, std::array{output::Format::png});
  check_range("--scale", arguments.scale, ta::kMaxScale);
  check_range("--radius", arguments.radius, ta::kMaxGridSide);
  if (arguments.radius && arguments.cell.empty()) throw Error("--radius needs --around X,Z");

  const OpenTaMap open(arguments, console);
  const ta::Layout layout = open.lay_out(arguments, console);
  warn_if_undefined(layout, console.diagnostics());
  ta::PictureOptions options{.palette = choose_palette(arguments, open, console), .scale = arguments.scale};
  if (!arguments.cell.empty()) options.around = parse_cell(arguments.cell, layout);
  options.radius = arguments.radius.value_or(options.radius);
  const Image image = draw_layout(layout, options);
  console.save(arguments.report.output, output::Format::png, [&](Writer& out) { output::write_png(out, image); });
  console.note(fmt::format("wrote {}, {} x {} pixels", arguments.report.output, image.width(), image.height()));
  return Exit::success;
}

}  // namespace lode::cli
