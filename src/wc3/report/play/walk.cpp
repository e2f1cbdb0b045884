#include "wc3/report/play/walk.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/report/play/figures.hpp"
#include "wc3/rules/stats.hpp"
#include "wc3/sim/abilities.hpp"

namespace lode::wc3 {
namespace {

constexpr float kUsualRadius = 31;
constexpr float kUsualSpeed = 270;
/// A building stands this way unless it is turned.
constexpr float kBuildingFacing = 270;

Walker choose_walker(const Catalogue& catalogue, const std::string& id) {
  const Rules& rules = catalogue.constants().rules;
  if (id.empty()) return {{}, "A foot soldier", Mover::of(MoveType::foot, kUsualRadius, rules), kUsualSpeed};
  const UnitType& type = catalogue.unit(id);
  if (type.is_building()) throw Error(type.title() + " is a building, so it goes nowhere");
  const Stats stats = compute_stats(catalogue.constants(), type, 1, innate_bonuses(catalogue, type));
  return {type.id(), type.name, Mover::of(type.rows->data.move_type, stats.radius, rules), stats.speed};
}

}  // namespace

std::string Walker::description() const {
  return fmt::format("{0} ({1} x {1} cells, speed {2})", name, mover.side, short_number(speed, 1));
}

std::optional<double> Walker::seconds_for(double length) const {
  return speed > 0 ? std::optional(length / speed) : std::nullopt;
}

std::string Walker::describe_length(double length) const {
  const auto seconds = seconds_for(length);
  return fmt::format("{:.0f}", length) + (seconds ? fmt::format(" ({:.1f} s)", *seconds) : "");
}

void write_members(Json& json, const Walker& walker) {
  json.members({{"unit", walker.unit}, {"size", walker.mover.side}, {"speed", figure(walker.speed)}});
}

std::string describe_point(Point point) { return short_number(point.x, 0) + ',' + short_number(point.y, 0); }

WalkedMap::WalkedMap(const WalkRequest& request, const Workspace& workspace)
    : catalogue(open_data(request.map, request.game, workspace), workspace.diagnostics()),
      landscape(catalogue.data(), workspace.diagnostics()),
      survey(catalogue, landscape),
      walker(choose_walker(catalogue, request.unit)) {
  for (const std::string& site : request.buildings) {
    const std::size_t at = site.rfind('@');
    if (at == std::string::npos) throw Error(fmt::format("expected a building as ID@X,Y, found '{}'", site));
    const UnitType& type = catalogue.unit(site.substr(0, at));
    if (!type.is_building()) throw Error(type.title() + " is not a building, so it cannot be built");
    const Point point = landscape.parse_point(site.substr(at + 1));
    if (!survey.is_buildable(type, point, kBuildingFacing))
      workspace.diagnostics().warn({}, fmt::format("the game would not let {} be built there", site));
    survey.build(type, point, kBuildingFacing);
  }
  landscape.footprints().warn(workspace.diagnostics());
}

Point WalkedMap::parse_start(const std::string& text, const Workspace& workspace) {
  const Point asked = landscape.parse_point(text);
  const auto start = navigator.nearest_pathable(asked, walker.mover);
  if (!start) throw Error(walker.description() + " can stand nowhere on this map");
  if (*start != asked)
    workspace.note(fmt::format("it cannot stand at {}, so it sets out from {}", text, describe_point(*start)));
  return *start;
}

Image WalkedMap::finish(MapPicture picture, const std::string& summary) const {
  const Map& map = catalogue.data().map();
  std::string title = map.info() ? plain_text(catalogue.data().text(map.info()->name)) : "";
  // The picture's font has only ASCII.
  if (title.empty() || std::ranges::any_of(title, [](char c) { return c < ' '; }))
    title = to_text(to_path(map.files()->name()).filename());
  return std::move(picture).finish(title, walker.description() + ": " + summary);
}

}  // namespace lode::wc3
