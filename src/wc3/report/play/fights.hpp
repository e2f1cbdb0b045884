// Fights as results: a duel, and a matrix of duels.
//
// This folder has a request, a function and a report for each question about the game's rules. It opens a map, and
// leaves the work to rules/, path/ and balance/. It prints nothing and writes no file.
#pragma once

#include "core/json.hpp"
#include "core/workspace.hpp"
#include "wc3/balance/duel.hpp"
#include "wc3/data/open.hpp"

namespace lode::wc3 {

inline constexpr std::int32_t kUsualMatrixRuns = 100;

/// What a duel and a matrix have in common. What is left empty has the default of `Duel`.
struct FightRequest {
  std::string map;
  GameChoice game;
  std::optional<std::int32_t> runs;
  std::optional<std::uint32_t> seed;
  std::optional<float> gap;
  std::optional<double> hour, seconds;
  bool has_no_spells = false;        ///< Heroes learn only what is named, and nobody casts but for autocasts.
  std::vector<std::string> allowed;  ///< The names of the doubts to accept.
};

struct DuelRequest : FightRequest {
  struct Side {
    std::string army;   ///< As for `parse_army`.
    std::string place;  ///< As for `Landscape::parse_point`. Empty for open ground.
    std::vector<std::string> upgrades, items, skills;
  };

  std::array<Side, 2> sides;
  bool has_placed_units = false;
};

struct DuelReport : DuelResult {
  struct Learnt {
    Rawcode hero, id;
    std::string name;
    std::int32_t rank;
    std::string hero_name;
  };

  std::uint32_t seed = 1;
  Caveats caveats;
  std::array<std::vector<Learnt>, 2> skills;
  std::vector<Omissions::Entry> not_cast{};  ///< The spells that the policy has no use for.
};

DuelReport report_duel(const DuelRequest& request, const Workspace& workspace, ProgressSink& progress);
void write_members(Json& json, const DuelReport& report);

struct MatrixRequest : FightRequest {
  std::vector<std::string> contenders, upgrades;
  bool at_equal_cost = false;
};

struct MatrixReport {
  struct Contender {
    std::string id;  ///< As the request has it.
    std::string name;
  };
  struct Pairing : DuelResult {
    std::optional<double> share;        ///< The row's share of the wins, with a draw as half. Empty if all were draws.
    std::vector<std::string> in_doubt;  ///< The names of the doubts about these two armies.
  };

  bool at_equal_cost = false;
  std::vector<Contender> contenders;
  std::vector<std::vector<Pairing>> pairings;  ///< By row, then by column.
  Caveats caveats;

  /// A row for each pairing.
  Table table() const;
};

MatrixReport report_matrix(const MatrixRequest& request, const Workspace& workspace, ProgressSink& progress);
void write_members(Json& json, const MatrixReport& report);

}  // namespace lode::wc3
