#include "cli/wc3/play/surveyed.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "output/png.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {
namespace {

// Without --unit: a foot soldier of the usual size and speed.
constexpr float kUsualRadius = 31;
constexpr float kUsualSpeed = 270;
/// A building stands this way unless it is turned.
constexpr float kBuildingFacing = 270;

}  // namespace

Surveyed::Surveyed(const PathArguments& arguments, Console& console)
    : catalogue(wc3::open_data(arguments.map, arguments.game, console), console.diagnostics()),
      landscape(catalogue.data(), console.diagnostics()),
      survey(catalogue, landscape),
      mover(wc3::Mover::of(wc3::MoveType::foot, kUsualRadius, catalogue.constants().rules)),
      speed(kUsualSpeed) {
  if (!arguments.unit.empty()) {
    unit = &catalogue.unit(arguments.unit);
    if (unit->is_building())
      throw Error(fmt::format("{} ({}) is a building, so it goes nowhere", to_string(unit->id()), unit->name));
    const wc3::Stats stats = compute_stats(catalogue.constants(), *unit, 1, unit->abilities.bonuses);
    mover = wc3::Mover::of(unit->rows->data.move_type, stats.radius, catalogue.constants().rules);
    speed = stats.speed;
  }
  walker = fmt::format("{} ({} x {} cells, speed {})", unit != nullptr ? unit->name : "A foot soldier", mover.side,
                       mover.side, short_number(speed, 1));
  for (const std::string& site : arguments.buildings) {
    const std::size_t at = site.rfind('@');
    if (at == std::string::npos) throw Error(fmt::format("--build expects ID@X,Y, found '{}'", site));
    const wc3::UnitType& type = catalogue.unit(site.substr(0, at));
    if (!type.is_building())
      throw Error(fmt::format("--build takes a building, and {} ({}) is none", to_string(type.id()), type.name));
    const wc3::Point point = landscape.parse_point(site.substr(at + 1));
    if (!survey.is_buildable(type, point, kBuildingFacing))
      console.diagnostics().warn({}, fmt::format("the game would not let {} be built there", site));
    survey.build(type, point, kBuildingFacing);
  }
  landscape.footprints().warn(console.diagnostics());
}

wc3::Point Surveyed::parse_start(const std::string& text, Console& console) {
  const wc3::Point asked = landscape.parse_point(text);
  const auto start = survey.ground.navigator.nearest_pathable(asked, mover);
  if (!start) throw Error(fmt::format("{} can stand nowhere on this map", walker));
  if (*start != asked)
    console.note(fmt::format("it cannot stand at {}, so it sets out from {}", text, describe_point(*start)));
  return *start;
}

std::optional<double> Surveyed::seconds_for(double length) const {
  return speed > 0 ? std::optional(length / speed) : std::nullopt;
}

std::string Surveyed::describe_length(double length) const {
  const auto seconds = seconds_for(length);
  return fmt::format("{:.0f}", length) + (seconds ? fmt::format(" ({:.1f} s)", *seconds) : "");
}

void Surveyed::write_walker(Json& json) const {
  json.key("unit").value(unit != nullptr ? std::optional(to_string(unit->id())) : std::nullopt);
  json.key("size").value(mover.side);
  json.key("speed").value(figure(speed));
}

void Surveyed::save_picture(wc3::MapPicture picture, const std::string& subtitle, const ReportFlags& flags,
                            const Console& console) const {
  const wc3::Map& map = catalogue.data().map();
  std::string title = map.info() ? wc3::plain_text(catalogue.data().text(map.info()->name)) : "";
  // The picture's font has only ASCII.
  if (title.empty() || std::ranges::any_of(title, [](char c) { return c < ' '; }))
    title = to_text(to_path(map.files()->name()).filename());
  const Image image = std::move(picture).finish(title, subtitle);
  console.save(flags.output, output::Format::png, [&](Writer& out) { output::write_png(out, image); });
}

std::string describe_point(wc3::Point point) { return short_number(point.x, 0) + ',' + short_number(point.y, 0); }

void write_point(Json& json, wc3::Point point) { json.values(std::array{figure(point.x), figure(point.y)}); }

bool wants_png(const ReportFlags& flags) {
  using output::Format;
  return !flags.output.empty() &&
         output::format_of(to_path(flags.output), std::array{Format::png, Format::json, Format::text}) == Format::png;
}

}  // namespace lode::cli
