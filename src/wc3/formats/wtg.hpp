// The trigger editor's tree (war3map.wtg): categories, triggers, comments and variables.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "lode/source.hpp"
#include "wc3/formats/trigger_actions.hpp"

namespace lode::wc3 {

inline constexpr const char* kTriggersMember = "war3map.wtg";

/// The file stores two to the power of this.
enum class TriggerSort : std::uint8_t { map, library, category, trigger, comment, script, variable };

struct TriggerItem {
  TriggerSort sort = TriggerSort::trigger;
  std::int32_t id = 0;       ///< Before patch 1.31 only a category has one.
  std::int32_t parent = -1;  ///< And only a trigger has this.
  std::string name{};
  std::int32_t is_comment = 0;
  std::int32_t is_expanded = 0;

  // Of a trigger, a comment and a script.
  std::string description{};
  std::int32_t is_enabled = 0;
  std::int32_t is_text = 0;
  std::int32_t starts_off = 0;
  std::int32_t runs_at_start = 0;
  std::string actions = std::string(4, '\0');  ///< As they are stored, with their count.

  bool is_folder() const { return sort <= TriggerSort::category; }
  bool is_trigger() const { return !is_folder() && sort != TriggerSort::variable; }
};

struct TriggerVariable {
  std::string name{};
  std::string type{};
  std::int32_t is_global = 1;
  std::int32_t is_array = 0;
  std::int32_t size = 0;
  std::int32_t has_value = 0;
  std::string value{};
  std::int32_t id = 0;  ///< From patch 1.31, like the next. It then has an item too.
  std::int32_t parent = -1;
};

/// What is read is written back byte for byte.
struct Triggers {
  /// How many ids of one sort the editor has given out, and which of them are free again.
  struct Tally {
    std::int32_t issued = 0;
    std::vector<std::int32_t> deleted{};
  };

  std::uint32_t edition = 0;  ///< From patch 1.31, and in its tests, a number before the version. 0 for none.
  std::int32_t version = 7;
  std::array<Tally, 8> tallies{};  ///< By sort, where there is an edition.
  std::int32_t game_version = 0;
  std::vector<TriggerVariable> variables{};
  std::vector<TriggerItem> items{};  ///< With no edition: the categories, and then the triggers.
  std::string trailing{};
};

Triggers read_triggers(const File& file, const TriggerData& data);
std::string write_triggers(const Triggers& triggers);

}  // namespace lode::wc3
