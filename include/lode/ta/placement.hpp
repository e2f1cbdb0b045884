// Which of a Total Annihilation map's features the game keeps when they overlap. docs/ta/placement.md has the rule.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace lode::ta {

/// A cell of 16 pixels, counted from the top left.
struct Position {
  std::int32_t x = 0;
  std::int32_t z = 0;

  bool operator==(const Position&) const = default;
};

struct Grid {
  std::int32_t width = 0;  ///< In cells, as in the TNT's header.
  std::int32_t height = 0;
  std::vector<Position> voids{};  ///< The cells whose feature word is 0xFFFC.
};

/// What placement needs of a feature's TDF section.
struct Definition {
  std::int32_t footprint_x = 0;  ///< With 0 or less the feature claims no cell.
  std::int32_t footprint_z = 0;
  bool indestructible = false;
  bool model = false;  ///< It has an `object` key.
};

enum class ListedIn : std::uint8_t { tnt, ota };

struct Candidate {
  std::optional<std::size_t> definition;  ///< An index into the definitions. Empty for a name that has none.
  Position position;                      ///< As the file gives it.
  ListedIn listed_in = ListedIn::tnt;
};

/// The default is the game's behaviour.
struct Rules {
  bool void_cells = true;      ///< A void cell stops a feature as an indestructible one does.
  bool centred_models = true;  ///< An OTA gives the centre of a model, not its top left cell.
  bool file_order = true;      ///< For whoever orders the candidates: OTA entries go as written, not by number.

  /// The overlap rule alone.
  static constexpr Rules basic() { return {.void_cells = false, .centred_models = false, .file_order = false}; }
};

enum class Reason : std::uint8_t { replaced, blocked, off_map, void_cell, undefined };

/// "replaced", "blocked", "off-map", "void" or "undefined".
std::string_view to_string(Reason reason);

struct Loss {
  std::size_t candidate = 0;
  Reason reason = Reason::undefined;
  std::optional<std::size_t> other{};  ///< The candidate that replaced or blocked it, which may be lost too.
  std::optional<Position> cell{};      ///< Where the two met, or the void cell.
};

/// Candidates are named by their index, and both lists ascend.
struct Placement {
  std::vector<Position> anchors;  ///< The top left cell of every candidate.
  std::vector<std::size_t> kept;
  std::vector<Loss> lost;
  bool complete = true;  ///< False if a candidate had no definition, so that what it would displace is unknown.
};

inline constexpr std::int32_t kMaxGridSide = 8192;
inline constexpr std::int32_t kMaxFootprint = 256;
/// Of all the footprints together, which bounds the time taken.
inline constexpr std::uint64_t kMaxCellsWalked = std::uint64_t{1} << 30;

/// Places `candidates` in the order given. The game's is the TNT's cells row by row, then one OTA schema's list.
/// Throws `lode::Error` past a limit above, or for an index that `definitions` does not have.
Placement place(const Grid& grid, std::span<const Candidate> candidates, std::span<const Definition> definitions,
                const Rules& rules = {});

}  // namespace lode::ta
