// A world for tests, with short ways to fill it and watch it.
#pragma once

#include <string>
#include <vector>

#include "support/wc3.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/tech.hpp"

namespace lode::test {

/// The sample game under a map with these unit edits and constants.
wc3::ObjectData edited_sample(const std::vector<Obj>& units, const std::string& constants = "",
                              const wc3::Options& options = {});

/// A map's pathing from rows of cells, north first: `.` ground, `#` cliff, `~` deep water, `X` out of bounds, `b`
/// blight. It has no terrain file, so its centre is 0,0.
std::string pathing_file(const std::vector<std::string>& rows);

class Arena {
 public:
  struct Hit {
    double time;
    wc3::UnitId victim;
    float amount;
  };

  /// On the map's terrain, if it has a war3map.wpm .
  explicit Arena(const wc3::ObjectData& data, const wc3::WorldSetup& setup = {.seed = 1});

  wc3::Unit& add(std::string_view type, int owner = 0, wc3::Point position = {}, float facing = 0);
  /// One that never acts.
  wc3::Unit& add_dummy(std::string_view type, int owner, wc3::Point position);
  wc3::Item& give(wc3::Unit& unit, std::string_view item);
  void research(std::string_view upgrade, std::int32_t level, int owner = 0);
  bool attack(wc3::Unit& unit, const wc3::Unit& target) {
    return give_order(world, unit, {wc3::OrderKind::attack, {}, target.id});
  }
  bool move(wc3::Unit& unit, wc3::Point point) { return give_order(world, unit, {wc3::OrderKind::move, point}); }
  void run(double seconds) { world.run_for(wc3::to_time(seconds)); }

  double now() const { return wc3::to_seconds(world.now()); }
  float life(const wc3::Unit& unit) const { return unit.life.at(world.now()); }
  float mana(const wc3::Unit& unit) const { return unit.mana.at(world.now()); }
  std::vector<float> amounts(const wc3::Unit& victim) const;
  /// Counted from the first swing.
  std::vector<double> hit_times() const;

  wc3::Catalogue catalogue;
  std::unique_ptr<wc3::Landscape> landscape;
  wc3::World world;
  std::vector<double> swings;
  std::vector<Hit> hits;
};

/// Within the notes' tolerance of 1 in 10,000.
testing::Matcher<double> about(double value);

}  // namespace lode::test
