// What the rules share about one map, and where their findings go.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "wc3/data/changes.hpp"
#include "wc3/data/locator.hpp"
#include "wc3/lint/command_card.hpp"
#include "wc3/lint/lint.hpp"
#include "wc3/uses/art_index.hpp"

namespace lode::wc3::lint {

/// A finding as a rule states it.
struct Fault {
  const Object* object = nullptr;
  const Field* field = nullptr;
  Origin origin{};
  std::string subject{};
  std::string message;
  std::string fix;
  std::optional<Severity> severity{};  ///< Set if it is milder than the rule's.
  std::optional<std::uint64_t> size{};
  std::optional<Mend> mend{};
};

class Inspection {
 public:
  Inspection(const ObjectData& resolved, const SourceCode& sources, const Diagnostics& sink);

  /// Each finding with its cause, which may be empty.
  using Findings = std::vector<std::pair<std::string, Finding>>;

  Findings run(const Rule& rule);
  /// Of faults with the same object, field and subject, the first counts.
  /// Faults with the same `cause` become one finding, which names the other objects.
  void report(Fault fault, std::string cause = {});
  /// Reports a fault that only shows on the screen. It is just a note if nothing in the map leads to its object.
  void report_seen(Fault fault, std::string cause = {});
  /// Holds a file that a fault may point into.
  const File& keep(File file) { return files_.emplace_back(std::move(file)); }

  /// Whether the game has the tables of these kinds, so that an id which they lack is really missing.
  bool knows(std::span<const ObjectKind> kinds) const;
  /// Whether the map or its campaign holds the file.
  bool is_own(const Origin& origin) const;

  /// Whether the map can reach the object, or has made or changed it and so presumably means to use it.
  bool is_in_play(const Object& object) const { return in_play_.contains(&object); }
  /// Whether the start of the game leads to it. If the start is not known, this is `is_in_play`.
  bool is_reached(const Object& object) const {
    return (index.knows_the_start() ? reached_ : in_play_).contains(&object);
  }
  /// Whether a player gets to see the unit's command card.
  bool is_commanded(const Object& unit) const;
  /// Whether a player can have the unit, and not only buy from it.
  bool is_owned(const Object& unit) const;
  /// Whether a unit that a player commands has the ability, itself or in a book, or nothing at all has it yet.
  bool is_on_a_card(const Object& ability, bool as_skill = false, int books_deep = 0) const;
  /// Whether a player can get to read this tooltip.
  bool is_read(const Object& object, const Field& field) const;
  /// False for an ability or a power-up that only the script hands out, as it does to dummies.
  bool is_shown(const Object& object) const;
  /// Whether the script or an upgrade turns its button on and off, so that it may never stand beside another.
  bool is_switched(const Object& object) const { return switched_.contains(&object); }

  /// It reads every model, so it is made when a rule first asks.
  const ArtIndex& art() { return art_ ? *art_ : art_.emplace(data, index); }

  const ObjectData& data;
  const Diagnostics& diagnostics;
  const UseIndex index;
  const Changes changes;
  const CommandCards cards;       ///< In the map.
  const CommandCards game_cards;  ///< In the game alone.

 private:
  bool may_be_met(const Object& object) const;

  bool is_melee_;
  ObjectSet reached_;
  ObjectSet referred_;
  ObjectSet in_play_;
  ObjectSet switched_;
  std::optional<ArtIndex> art_;
  Locator locator_;
  std::deque<File> files_;
  const Rule* rule_ = nullptr;
  Findings findings_;
  std::set<std::tuple<const Object*, const Field*, std::string>> reported_;
};

}  // namespace lode::wc3::lint
