// Runs a map's script, in JASS or Lua, on a world. An engine can add natives, and replace lode's.
// docs/wc3/library.md has an example.
#pragma once

#include <map>

#include "lode/wc3/world.hpp"

namespace lode::wc3::sim {

/// Any handle of a script's but a widget or a player, or the number of an enumeration such as `race`. 0 is null.
enum class Handle : std::int32_t { null = 0 };  // NOLINT(performance-enum-size): any number is a handle.

/// A script's `player`. Null is -1.
struct PlayerNumber {
  int number = -1;

  bool operator==(const PlayerNumber&) const = default;
};

/// A script's `code`. Calling it runs that in a thread of its own, which may not sleep, and gives whether it returned
/// true. It may be kept, and does nothing once its host is gone. Null is an empty one.
using Callback = std::function<bool()>;

/// By the type that the native's declaration has. A result may be empty, for null, 0 or nothing.
using ScriptValue = std::variant<std::monostate, std::int32_t, float, bool, std::string, UnitId, ItemId, DestructableId,
                                 PlayerNumber, Handle, Callback>;

/// One call of a native.
class NativeCall {
 public:
  World& world;
  std::vector<ScriptValue> arguments{};

  /// `get<float>(1)`. Throws `std::exception`, which is a fault of the script's thread, for another type or place.
  template <class T>
  const T& get(std::size_t index) const {
    return std::get<T>(arguments.at(index));
  }
  /// Does what lode would have done, with `arguments` as they are now. A `Callback` among them goes as it came.
  virtual ScriptValue call_builtin() = 0;
  /// A new handle of the type that the native returns, for a thing of your own.
  virtual Handle make_handle() = 0;

 protected:
  explicit NativeCall(World& its_world) : world(its_world) {}
  ~NativeCall() = default;
};

/// A `std::exception` that it throws is a fault of the script's thread. So is a result of another type than the
/// declaration has.
using Native = std::function<ScriptValue(NativeCall&)>;

struct ScriptSetup {
  std::map<std::string, Native> natives{};
  /// JASS that declares the natives which common.j lacks: "native Log takes string text returns nothing".
  std::string declarations{};
  /// With common.j and Blizzard.j. The map's own come before these, and the game's after.
  std::shared_ptr<const Source> libraries{};
  /// In place of the map's. It is Lua if its path ends in .lua.
  std::optional<File> script{};
  std::optional<int> players{};  ///< How many of the human slots are filled. Empty: all.
  std::uint32_t seed = 0;
};

struct ScriptMessage {
  double time = 0;
  std::string text;
  std::uint32_t players = 0;  ///< A bit for each who is shown it.
};

/// What ended a thread early. The script goes on, as in the game. Those of one place and cause count as one.
struct ScriptFault {
  std::string message;
  Location location;
  std::int64_t count = 1;
};

/// For one thread. `World::step` runs the script's timers and triggers.
class ScriptHost {
 public:
  /// Throws `Error` at the script's first mistake, and for a native that nothing declares.
  explicit ScriptHost(const ObjectData& data, ScriptSetup setup = {}, const Diagnostics& diagnostics = {});
  ScriptHost(ScriptHost&&) noexcept;
  ScriptHost& operator=(ScriptHost&&) noexcept;
  ~ScriptHost();

  /// It has no units until the script makes them.
  World& world();

  /// Sets the globals, and runs `config` and `main`. Call it once, after adding your listeners.
  void start();
  /// Runs a function that takes nothing, in a thread that may sleep. Throws `Error` if there is none.
  void call(std::string_view function);
  /// As if that player had typed it.
  void chat(int player, std::string_view text);
  /// Whether the script has ended the game, or run so long that it was stopped.
  bool has_ended() const;

  /// Each gives those since it was last called.
  std::vector<ScriptMessage> take_messages();
  std::vector<ScriptFault> take_faults();

  struct State;  ///< lode's own.

 private:
  std::shared_ptr<State> state_;
};

}  // namespace lode::wc3::sim
