// The user's copy of Warcraft III, and the choices that decide which of its files apply.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"
#include "lode/wc3/map.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

/// Reign of Chaos hides the `War3x*` archives and uses the `V0` data sets. The Frozen Throne uses `V1`.
enum class Edition : std::uint8_t { roc, tft };

/// Melee maps follow each patch's balance. Custom maps get older tables, so that a patch does not upset them.
enum class DataSet : std::uint8_t { custom, melee };

std::string_view to_string(Edition edition);
std::string_view to_string(DataSet data_set);

/// Where engines disagree. The defaults are the game's.
struct Rules {
  /// Whether a custom object starts from its base as the map edited it, not as the tables have it.
  bool inherit_base_edits = false;
  /// Whether any `gameDataSet` but 0 and 1 means melee. In the game only 2 does, and -1 means "not set".
  bool other_data_sets_mean_melee = false;
  /// Whether negative armour follows `DefenseArmor`, with fractions and no floor. The game has 0.94, whole points and
  /// -20.
  bool smooth_negative_armor = false;
  /// Whether an attack deals at least 1. In the game one that rolls less than 1 deals what it rolled.
  bool attacks_deal_at_least_one = false;
  /// Whether a trigger's damage skips the table and armour.
  bool trigger_damage_is_direct = false;
  /// Whether a unit needs its collision radius, rounded up to cells, on every side. The game has four size classes.
  bool size_is_radius_in_cells = false;

  static constexpr Rules game() { return {}; }
  static constexpr Rules openrealm() {
    return {.inherit_base_edits = true,
            .other_data_sets_mean_melee = true,
            .smooth_negative_armor = true,
            .attacks_deal_at_least_one = true,
            .trigger_damage_is_direct = true,
            .size_is_radius_in_cells = true};
  }

  bool operator==(const Rules&) const = default;
};

struct Options {
  Edition edition = Edition::tft;
  std::optional<DataSet> data_set{};  ///< Empty: as the map says, and melee with no map.
  std::string locale{};               ///< Such as "deDE". Empty: Battle.net's choice, else English, else the first.
  bool hd = false;                    ///< Reforged graphics: `_hd.w3mod` and `:hd` keys.
  bool plain_keys = false;            ///< Ignore profile keys with a suffix (`:sd`, `:custom,V1`).
  Rules rules{};
  unsigned threads = 0;  ///< For loading. 0 is one a core, up to 8. The result is the same for any number.
  /// Empty for all. Otherwise loading is faster, and the other kinds have no objects. Units and items come together.
  /// It is for looking values up: an `Editor`, tooltips and the rules need every kind.
  std::vector<ObjectKind> kinds{};
  bool de = false;  ///< The graphics of patch 3.0, in place of `hd`: `_de.w3mod` and `:de` keys.
  /// Pass over a map's own `_Locales` and `_hd.w3mod`. Set it for an `Editor`, which changes the files at the map's
  /// root.
  bool map_root_only = false;
};

struct DataSetChoice {
  DataSet data_set;
  std::string reason;  ///< For people, such as "war3map.w3i has gameDataSet 1".
};

DataSetChoice choose_data_set(const Map& map, const Options& options);

namespace detail {
struct Install;
}

/// Cheap to copy. A `Game` with nothing added is valid: a map's own edits can still be read.
class Game {
 public:
  Game() = default;
  explicit Game(const std::filesystem::path& path, const Diagnostics& diagnostics = {}) { add(path, diagnostics); }

  /// Puts game data on top of what is there: a Battle.net install, a classic one with its MPQs, a folder extracted
  /// from CASC, a plain folder of tables, or one MPQ. Throws `Error`, saying what to do, for anything else.
  void add(const std::filesystem::path& path, const Diagnostics& diagnostics = {});
  /// The same for files laid out as a plain folder of tables.
  void add(std::shared_ptr<const Source> files);

  bool empty() const { return installs_.empty(); }

  /// For each thing added, from the top: its data set's layers, then its root's. `options.data_set` is not read.
  Layers layers(DataSet data_set, const Options& options, const Diagnostics& diagnostics = {}) const;

 private:
  std::vector<std::shared_ptr<const detail::Install>> installs_;  // The top one first.
};

}  // namespace lode::wc3
