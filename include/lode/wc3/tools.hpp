// What the commands diff, merge, lint and uses do, and what a map places. Each result owns its text.
// docs/wc3/library.md has an example.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lode/overwrite.hpp"
#include "lode/wc3/object_data.hpp"
#include "lode/wc3/point.hpp"

namespace lode::wc3::tools {

enum class Status : std::uint8_t { added, removed, changed };

struct FieldChange {
  std::string field;       ///< `Field::key`, or the name of a thing's property.
  std::int32_t level = 0;  ///< 0 for a field without levels.
  /// Each is empty where its side has no value.
  std::optional<std::string> before{}, after{};
};

struct ObjectChange {
  ObjectKind kind;
  Rawcode id;
  Status status;
  std::vector<FieldChange> fields{};  ///< Of an added object, against its base.
};

/// Within a member: a placed unit, a region, a trigger, a stretch of terrain.
struct ThingChange {
  std::string member, kind, key;
  Status status;
  std::string summary;  ///< "region Spawn moved".
  std::vector<FieldChange> fields{};
};

struct MemberChange {
  std::string path;
  Status status;
};

struct Difference {
  std::vector<ObjectChange> objects{};
  std::vector<ThingChange> things{};
  std::vector<MemberChange> members{};

  bool empty() const { return objects.empty() && things.empty() && members.empty(); }
};

/// By meaning, so that what the editor has only renumbered or reordered is no difference.
Difference diff(const ObjectData& before, const ObjectData& after, const Diagnostics& diagnostics = {});

struct Conflict {
  std::optional<ObjectKind> kind;  ///< Empty for all but an object.
  std::string id;                  ///< Of the object or the thing, or the member's name.
  std::string field;               ///< Empty for a whole one.
  std::int32_t level = 0;
  std::string problem;
  std::optional<std::string> base, ours, theirs;
};

/// Our map, with what they changed since `base`. In a conflict ours stays. Cheap to copy.
class Merge {
 public:
  Merge(const Map& base, const ObjectData& ours, const Map& theirs, const Diagnostics& diagnostics = {});

  const std::vector<Conflict>& conflicts() const;
  /// Whether the map must be saved once in the editor before it is played, since its script may not match it.
  bool needs_editor() const;
  Map map() const;
  /// As `Editor::save` does.
  void save(const std::filesystem::path& path, Overwrite overwrite = Overwrite::safely) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

enum class Severity : std::uint8_t { error, warning, note };

struct Finding {
  std::string rule;  ///< As docs/wc3/lint.md names it.
  Severity severity;
  std::optional<ObjectKind> kind;  ///< Empty, as is `id`, if it is about no object.
  std::string id, field, message, fix;
  std::optional<Location> origin;
};

/// By every rule, the gravest first. It reads no lode.toml.
std::vector<Finding> lint(const ObjectData& data, const Diagnostics& diagnostics = {});

struct Use {
  std::string via;  ///< "field", "tooltip", "base", "placed", "carried", "dropped", "taught" or "script".
  std::string how;  ///< For people: "Units Trained (utra)", "CreateUnit in SpawnWave".
  std::optional<ObjectKind> user_kind;  ///< Empty unless an object is the user.
  Rawcode user;
  std::string field;
  Location location;
};

/// An index of every place where a map refers to an object. Cheap to copy.
class Uses {
 public:
  explicit Uses(const ObjectData& data, const Diagnostics& diagnostics = {});

  /// Also of an id that no object has.
  std::vector<Use> of(ObjectKind kind, Rawcode id) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// A unit, an item, a doodad or a destructable, as the editor placed it.
struct Placed {
  Rawcode type;
  Rawcode skin{};  ///< 0 before patch 1.32.
  Point position{};
  float z = 0;
  float facing = 0;  ///< Degrees.
  std::array<float, 3> scale{1, 1, 1};
  std::int32_t variation = 0;
  std::optional<std::int32_t> life_percent{};  ///< Empty if it has its type's, as is `mana`.
  std::vector<Rawcode> drops{};

  // Of a unit.
  std::int32_t owner = 0;
  std::optional<std::int32_t> mana{};
  std::int32_t gold = 0, hero_level = 1;
  std::vector<Rawcode> items{}, abilities{};
};

struct Region {
  std::string name;
  Point south_west, north_east;
  Rawcode weather;
  std::string sound;
};

struct Camera {
  std::string name;
  Point target;
  float z_offset, rotation, angle_of_attack, distance, roll, field_of_view, far_clipping;
};

struct PlacedThings {
  std::vector<Placed> units{};    ///< With the items, and as 'sloc' each player's start.
  std::vector<Placed> doodads{};  ///< With the destructables.
  std::vector<Region> regions{};
  std::vector<Camera> cameras{};
};

/// A list is empty if the map lacks its file, as a protected one may. Throws `Error` for one that cannot be read.
PlacedThings placed_things(const Map& map);

}  // namespace lode::wc3::tools
