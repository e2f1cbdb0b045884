// One cast on open ground, with nothing else going on, and where each of its numbers came from.
#pragma once

#include "wc3/balance/army.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kLongestTimeline = 2000;

struct Trial {
  enum class Side : std::uint8_t { fitting, enemy, friendly };

  Troop caster;
  const AbilityData* ability = nullptr;
  std::int32_t level = 1;
  Army targets{};                ///< The first is aimed at. They stand in ranks, and do not fight back.
  std::optional<Point> point{};  ///< In place of those. The caster stands at 0,0.
  Side side{};
  std::optional<float> distance{};  ///< Between the caster's centre and the first rank.
  Time limit = std::chrono::seconds(300);
};

/// A value in the tables that a moment depends on.
struct Figure {
  ObjectKind kind;
  Rawcode id;
  std::string column;
  std::optional<std::int32_t> level;
  std::string label;
  Value value;

  bool is_same_cell(const Figure& other) const {
    return id == other.id && column == other.column && level == other.level;
  }
};

struct Moment {
  Time time;
  std::string unit;
  std::string_view event;
  std::string detail{};  ///< The order, buff, type or owner that it is about.
  std::optional<double> amount{};
  std::optional<double> seconds{};  ///< How long a buff or a cooldown lasts.
  std::vector<Figure> figures{};
};

struct Timeline {
  std::string setting;  ///< Who stood where: "3 x Footman, enemies, 400 away".
  std::vector<Moment> moments;
  bool is_cut_short = false;
  Omissions omissions{};
};

/// The caster has the ability whatever its type, and all that it needs but mana. Throws `Error`, with the cause, if it
/// cannot cast.
Timeline try_out(const Catalogue& catalogue, const Trial& trial);

}  // namespace lode::wc3
