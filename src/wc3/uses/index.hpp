// Every place where a map refers to an object: fields, tooltips, placed objects, the script and its sources.
//
// This folder answers what refers to what, and what can come into play. It only reads, and may use data/ and formats/.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/formats/doo.hpp"
#include "wc3/uses/source_code.hpp"

namespace lode::wc3 {

enum class Via : std::uint8_t { field, tooltip, base, placed, carried, dropped, taught, script };

/// The enumerator's own name.
std::string_view to_string(Via via);

struct Use {
  Via via;
  Rawcode id;
  const Object* target = nullptr;       ///< Null if no object has the id.
  std::span<const ObjectKind> kinds{};  ///< What it may name.
  Origin origin{};
  const Object* user = nullptr;  ///< For a field, a tooltip and a base.
  const Field* field = nullptr;
  std::vector<std::int32_t> levels{};  ///< For a field with levels. A level left out repeats the one before.
  std::size_t count = 1;               ///< How many are placed. `origin` is that of the first.
  bool by_human = false;               ///< Whether a human player owns one that is placed.
  std::string_view function{};         ///< For a use in the script: the function that it is in.
  std::string_view call{};             ///< And the call that it is an argument of.
  bool in_sources = false;             ///< Whether that is not the main script, but its sources or another script.
  std::vector<Rawcode> holders{};      ///< The types of the placed things that carry, drop or know it.
};

/// For people: "Units Trained (utra)", "placed 3 times", "CreateUnit in SpawnWave".
std::string how(const Use& use);

/// Whether a player gets the target through the user: it trains, builds, sells, researches or turns into it.
bool offers(const Use& use);

/// Whether the target comes into play with the user. False for a requirement, a filter or a quote in a tooltip.
bool brings(const Use& use);

/// What an id in a script may name: any kind, unless it is the argument of a function that is known to need one.
std::span<const ObjectKind> kinds_named_by(const ScriptId& id);

class UseIndex {
 public:
  /// A file that cannot be read is left out, with a warning.
  explicit UseIndex(const ObjectData& data, const Diagnostics& diagnostics = {})
      : UseIndex(data, find_source_code(data.map()), diagnostics) {}
  UseIndex(const ObjectData& data, SourceCode sources, const Diagnostics& diagnostics);

  /// Uses by objects come first, grouped by user. An unknown id in the script counts only where a call needs an object.
  std::span<const Use> all() const { return uses_; }
  std::span<const Use* const> of(const Object& target) const;
  std::span<const Use> by(const Object& user) const;

  /// JASS or Lua. Null if the map has none.
  const File* script() const { return script_; }
  /// With the map's other scripts, such as those of computer players.
  const SourceCode& sources() const { return sources_; }
  /// Whether the script or its sources have this text.
  bool code_has(std::string_view text) const;
  bool sources_name(Rawcode id) const { return in_sources_.contains(id); }
  /// Whether the map has a script or placed units, which say what it uses.
  bool knows_the_start() const { return script_ != nullptr || has_placed_units_; }

  struct Unread {
    std::string path;
    std::string problem;
  };
  /// The files that were left out.
  std::span<const Unread> unread() const { return unread_; }

 private:
  void with_file(const Diagnostics& diagnostics, std::string_view path, const std::function<void(const File&)>& add);
  void add_scripts(const Diagnostics& diagnostics);
  void add_object(const Object& user, const std::vector<bool>& refers);
  void add_field(const Object& user, const Field& field, std::int32_t level, std::size_t first);
  void add_placed(const File& file, bool are_units);
  void add_script_id(const File& file, const ScriptId& found);

  ObjectData data_;
  SourceCode sources_;
  std::unordered_set<Rawcode> in_sources_;
  std::vector<std::unique_ptr<const File>> files_;
  const File* script_ = nullptr;
  bool has_placed_units_ = false;
  std::vector<Unread> unread_;
  std::vector<Use> uses_;
  std::unordered_map<const Object*, std::vector<const Use*>> by_target_;
  std::unordered_map<const Object*, std::pair<std::size_t, std::size_t>> by_user_;
};

using ObjectSet = std::unordered_set<const Object*>;

/// What is there without a player's doing: whatever is placed or named by the script, a melee game's first units, and
/// the items that a script may draw at random.
std::vector<const Object*> starting_objects(const ObjectData& data, const UseIndex& index);

/// `roots`, and all that their fields and tooltips refer to, however indirectly.
ObjectSet referred_from(const UseIndex& index, std::vector<const Object*> roots);

/// `roots`, and all that they bring into play.
ObjectSet reached_from(const UseIndex& index, std::vector<const Object*> roots);

}  // namespace lode::wc3
