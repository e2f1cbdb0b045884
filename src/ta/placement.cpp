#include "lode/ta/placement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "lode/error.hpp"

namespace lode::ta {
namespace {

struct Footprint {
  Position anchor;
  std::int32_t width;
  std::int32_t height;
};

Footprint footprint_of(const Candidate& candidate, const Definition& definition, const Rules& rules) {
  Footprint footprint{candidate.position, std::max(definition.footprint_x, 0), std::max(definition.footprint_z, 0)};
  if (rules.centred_models && definition.model && candidate.listed_in == ListedIn::ota) {
    constexpr std::int32_t kLowest = std::numeric_limits<std::int32_t>::min() + kMaxFootprint;
    footprint.anchor = {std::max(candidate.position.x, kLowest) - footprint.width / 2,
                        std::max(candidate.position.z, kLowest) - footprint.height / 2};
  }
  return footprint;
}

bool fits(const Grid& grid, const Footprint& footprint) {
  const auto [x, z] = footprint.anchor;
  return x >= 0 && z >= 0 && x <= grid.width - std::max(footprint.width, 1) &&
         z <= grid.height - std::max(footprint.height, 1);
}

void check_limits(const Grid& grid, std::span<const Candidate> candidates, std::span<const Definition> definitions) {
  if (std::min(grid.width, grid.height) < 0 || std::max(grid.width, grid.height) > kMaxGridSide) {
    throw Error(
        fmt::format("the grid is {} x {} cells; a side may have 0 to {}", grid.width, grid.height, kMaxGridSide));
  }
  std::uint64_t cells = 0;
  for (const Candidate& candidate : candidates) {
    if (candidate.definition && *candidate.definition >= definitions.size()) {
      throw Error(fmt::format("a candidate has definition {}, of {}", *candidate.definition, definitions.size()));
    }
    const Definition used = candidate.definition ? definitions[*candidate.definition] : Definition{};
    if (std::max(used.footprint_x, used.footprint_z) > kMaxFootprint) {
      throw Error(fmt::format("a footprint is {} x {} cells, over the limit of {} a side", used.footprint_x,
                              used.footprint_z, kMaxFootprint));
    }
    cells += static_cast<std::uint64_t>(std::max(used.footprint_x, 1) * std::max(used.footprint_z, 1));
  }
  if (cells > kMaxCellsWalked) {
    throw Error(fmt::format("the footprints cover {} cells in all, over the limit of {}", cells, kMaxCellsWalked));
  }
}

/// Records which feature last claimed each cell. A removed feature's cells are not cleared: it simply stops counting.
class Board {
 public:
  Board(const Grid& grid, std::size_t candidates, const Rules& rules)
      : width_(static_cast<std::size_t>(grid.width)),
        owners_(width_ * static_cast<std::size_t>(grid.height), kNobody),
        states_(candidates, State::absent) {
    if (!rules.void_cells) return;
    for (const Position cell : grid.voids) {
      if (fits(grid, {cell, 1, 1})) owners_[index_of(cell)] = kVoid;
    }
  }

  /// Removes the destructible features under `footprint`, until something stops it. Adds each loser to `lost`.
  bool clear_way(std::size_t candidate, const Footprint& footprint, std::vector<Loss>& lost) {
    for (Position cell = footprint.anchor; cell.z < footprint.anchor.z + footprint.height; ++cell.z) {
      for (cell.x = footprint.anchor.x; cell.x < footprint.anchor.x + footprint.width; ++cell.x) {
        const std::uint32_t owner = owners_[index_of(cell)];
        if (owner == kVoid) {
          lost.push_back({candidate, Reason::void_cell, std::nullopt, cell});
          return false;
        }
        if (owner == kNobody || states_[owner] == State::absent) continue;
        if (states_[owner] == State::indestructible) {
          lost.push_back({candidate, Reason::blocked, owner, cell});
          return false;
        }
        lost.push_back({owner, Reason::replaced, candidate, cell});
        states_[owner] = State::absent;
      }
    }
    return true;
  }

  void claim(std::size_t candidate, const Footprint& footprint, bool indestructible) {
    states_[candidate] = indestructible ? State::indestructible : State::destructible;
    for (Position row = footprint.anchor; row.z < footprint.anchor.z + footprint.height; ++row.z) {
      std::fill_n(&owners_[index_of(row)], footprint.width, static_cast<std::uint32_t>(candidate));
    }
  }

  bool stands(std::size_t candidate) const { return states_[candidate] != State::absent; }

 private:
  enum class State : std::uint8_t { absent, destructible, indestructible };
  // `kMaxCellsWalked` keeps every candidate's index below these.
  static constexpr std::uint32_t kNobody = 0xFFFFFFFF;
  static constexpr std::uint32_t kVoid = 0xFFFFFFFE;

  std::size_t index_of(Position cell) const {
    return static_cast<std::size_t>(cell.z) * width_ + static_cast<std::size_t>(cell.x);
  }

  std::size_t width_;
  std::vector<std::uint32_t> owners_;
  std::vector<State> states_;
};

}  // namespace

std::string_view to_string(Reason reason) {
  constexpr auto kNames = std::to_array<std::string_view>({"replaced", "blocked", "off-map", "void", "undefined"});
  return kNames.at(static_cast<std::size_t>(reason));
}

Placement place(const Grid& grid, std::span<const Candidate> candidates, std::span<const Definition> definitions,
                const Rules& rules) {
  check_limits(grid, candidates, definitions);
  Board board(grid, candidates.size(), rules);
  Placement result;
  result.anchors.reserve(candidates.size());
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    const Candidate& candidate = candidates[index];
    const Definition definition = candidate.definition ? definitions[*candidate.definition] : Definition{};
    const Footprint footprint = footprint_of(candidate, definition, rules);
    result.anchors.push_back(footprint.anchor);
    if (!candidate.definition) {
      result.lost.push_back({index, Reason::undefined});
      result.complete = false;
    } else if (!fits(grid, footprint)) {
      result.lost.push_back({index, Reason::off_map});
    } else if (board.clear_way(index, footprint, result.lost)) {
      board.claim(index, footprint, definition.indestructible);
    }
  }
  result.kept.reserve(candidates.size() - result.lost.size());
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (board.stands(index)) result.kept.push_back(index);
  }
  std::ranges::sort(result.lost, {}, &Loss::candidate);
  return result;
}

}  // namespace lode::ta
