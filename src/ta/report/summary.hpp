// A layout's totals and losers as plain data, which outlives the map.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "ta/data/layout.hpp"

namespace lode::ta {

inline constexpr std::array kReasons{Reason::replaced, Reason::blocked, Reason::off_map, Reason::void_cell,
                                     Reason::undefined};

struct Mention {
  std::size_t index = 0;  ///< In the order of placement, from 0.
  std::string name;
  Position anchor;
  std::string listed_in;  ///< "tnt", or its section in the OTA.
};

Mention mention(const Layout& layout, std::size_t candidate);

struct Removal {
  Mention feature;
  Role role = Role::scenery;
  Reason reason = Reason::undefined;
  std::optional<Mention> other{};
  std::optional<Position> cell{};
};

Removal removal(const Layout& layout, const Loss& loss);

/// What follows the reason in a sentence: "by Metal at 4,4, in cell 6,5".
std::string circumstances(const Removal& removal);

struct Summary {
  std::size_t schema = 0;
  std::string type;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::size_t from_tnt = 0;
  std::size_t from_ota = 0;
  std::size_t kept = 0;
  std::size_t deposits = 0;  ///< Among those kept. Touching deposits of one cell and one value count as one.
  std::size_t vents = 0;
  bool complete = true;
  std::vector<UndefinedName> undefined{};
  std::vector<Removal> removed{};

  std::size_t candidates() const { return from_tnt + from_ota; }
  std::size_t count(Reason reason) const;
};

Summary summarise(const Layout& layout);

/// The candidates whose footprint covers `cell`, kept or not, in order. One with no footprint covers its anchor.
std::vector<std::size_t> candidates_at(const Layout& layout, Position cell);

std::string to_string(Position cell);

}  // namespace lode::ta
