// A map's objects as the game sees them: the tables of its data set, with the campaign's and the map's edits on top.
//
//   const auto data = lode::wc3::ObjectData::resolve(Game("Warcraft III"), Map::open("Siege.w3x"));
//   const Object& footman = data.object("hfoo");
//   int life = footman.value("uhpm").integer();
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/game.hpp"
#include "lode/wc3/map.hpp"
#include "lode/wc3/rawcode.hpp"
#include "lode/wc3/value.hpp"

namespace lode::wc3 {

namespace detail {
struct Record;
struct Store;
}  // namespace detail

/// `untyped` is for a field that no metadata describes: what looks like a number is one.
enum class ValueType : std::uint8_t { integer, real, text, untyped };

/// A row of the game's metadata, or a value that has none. Use it by reference: its address identifies it.
struct Field {
  Rawcode code{};             ///< Zero for a computed value (`realHP`) and for a column that the editor does not show.
  std::string column{};       ///< Its name in the tables, without a level: "HP", "DataA". The same in every language.
  std::string label{};        ///< The editor's name for it, in the game's language.
  std::string category{};     ///< The editor's heading for it.
  std::string editor_type{};  ///< The metadata's `type`: "int", "unreal", "abilityList".
  ValueType type = ValueType::untyped;
  bool has_levels = false;  ///< For a doodad, variations.
  bool is_computed = false;
  std::uint32_t index = 0;  ///< Among the fields of its kind.

  /// The code, or the column where there is no code.
  std::string key() const { return code ? to_string(code) : column; }
};

/// One place that sets a value, or would have.
struct Step {
  enum class Role : std::uint8_t {
    sets,        ///< The winner.
    continues,   ///< A repeated profile key, which lengthens the winner's list.
    spells,      ///< The text that the winner's `TRIGSTR_` or `WESTRING_` stands for.
    overridden,  ///< Read, but beaten by a step before it.
    shadowed,    ///< In a file that the game never opens, because a higher layer has one of that name.
    ignored,     ///< Present, but not used for this value. `note` says why.
  };

  Role role;
  Value value;
  Location location;
  std::string note;  ///< For people: the column, key or edit.
};

/// Why a value is what it is.
struct Explanation {
  Value value;
  std::vector<Step> steps;  ///< The winner first. Their values have no `origin`; `location` says where.
  std::vector<std::string> notes;

  /// For a computed value: "HP + StrHitPointBonus * STR", and the story of each name in it.
  std::string formula;
  std::vector<Explanation> inputs;
  std::string name;  ///< Of an input, as the formula has it.
};

/// A unit, ability or other object. Levels count from 1, may pass `levels()`, and mean nothing to a field without them.
class Object {
 public:
  /// For lode's own use.
  explicit Object(const detail::Record& record) : record_(&record) {}

  ObjectKind kind() const;
  Rawcode id() const;
  /// What it was copied from, or its own id.
  Rawcode base() const;
  bool is_custom() const;
  /// False if no table has its base, so that only its edits are known.
  bool is_complete() const;
  /// As the game shows it, with any colour codes.
  std::string name() const;
  /// At least 1. Maps set it as high as a million.
  std::int32_t levels() const;

  /// The fields that the editor gives it, any others that the map edits, and the computed ones.
  std::vector<const Field*> fields() const;
  /// By code, column or label. Null if it has none of that name.
  const Field* find_field(std::string_view name) const;
  /// Throws `Error`, with the nearest names, where `find_field` would give null or `name` is ambiguous.
  const Field& field(std::string_view name) const;

  /// With `TRIGSTR_` and `WESTRING_` references looked up.
  Value value(const Field& field, std::int32_t level = 1) const;
  Value value(std::string_view name, std::int32_t level = 1) const { return value(field(name), level); }
  Value raw_value(const Field& field, std::int32_t level = 1) const;
  /// Whether an object file gives it this value.
  bool is_edited(const Field& field, std::int32_t level = 1) const;

  /// Reads shadowed files again, so it takes milliseconds.
  Explanation explain(const Field& field, std::int32_t level = 1) const;

  /// For lode's own use, like all of `detail`: no promise covers it.
  const detail::Record& record() const { return *record_; }

 private:
  const detail::Record* record_;
};

/// INI files read through the layers, such as UI\war3skins.txt. Cheap to copy.
class Dictionary {
 public:
  /// Of a file that no layer has.
  static Dictionary parse(File file, const Diagnostics& diagnostics = {});

  /// In the order of the files, each once.
  std::vector<std::string_view> sections() const;
  /// The value's elements joined by commas, without quotes. Names ignore case, and the first file with the key wins.
  std::optional<Value> find(std::string_view section, std::string_view key) const;

 private:
  friend class ObjectData;
  struct State;
  std::shared_ptr<const State> state_;
};

/// Any SLK file as it stands, with no edits on top, for decoding into rows of your own. Cheap to copy.
class RawTable {
 public:
  /// Of a file that no layer has.
  static RawTable parse(File file, const Diagnostics& diagnostics = {});

  /// What the first column holds, from the top, each once.
  std::span<const std::string_view> keys() const;
  /// The cell as text. Keys are case-sensitive, and columns are not. Of two rows with one key, the later counts.
  std::optional<Value> find(std::string_view key, std::string_view column) const;

 private:
  friend class ObjectData;
  struct State;
  explicit RawTable(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

/// Immutable, cheap to copy and safe to share between threads. What it hands out lives as long as any copy of it.
class ObjectData {
 public:
  /// Throws `Error` for a file that cannot be read.
  static ObjectData resolve(const Game& game, const Map& map = {}, const Options& options = {},
                            const Diagnostics& diagnostics = {});

  /// In the order of the tables, then of the object files.
  std::span<const Object> objects(ObjectKind kind) const;
  const Object* find(ObjectKind kind, Rawcode id) const;
  /// By rawcode, or else by name. Throws `Error` if none fits, with the nearest matches, or if several do.
  const Object& object(std::string_view id_or_name, std::optional<ObjectKind> kind = std::nullopt) const;
  /// The gameplay constants, with war3mapMisc.txt on top: `constants().value("MaxHeroLevel")`.
  const Object& constants() const;

  /// What a `TRIGSTR_` of the map or a `WESTRING_` stands for. Any other text comes back as it is.
  std::string text(std::string_view reference) const;
  /// Fills in the references of a tooltip, such as `<AHbz,DataA1>`. One that names nothing stays as it is.
  std::string expand_tooltip(std::string_view tooltip) const;
  /// A path that no layer has is skipped.
  Dictionary dictionary(const std::vector<std::string>& paths, const Diagnostics& diagnostics = {}) const;
  /// Empty if no layer has `path`.
  std::optional<RawTable> table(std::string_view path, const Diagnostics& diagnostics = {}) const;

  const Game& game() const;
  const Map& map() const;
  const Options& options() const;
  const Rules& rules() const { return options().rules; }
  const DataSetChoice& data_set() const;
  /// The map, the campaign, the data set and the root.
  const Layers& layers() const;

  /// For lode's own use, like all of `detail`: no promise covers it.
  const detail::Store& store() const { return *store_; }

 private:
  explicit ObjectData(std::shared_ptr<const detail::Store> store) : store_(std::move(store)) {}

  std::shared_ptr<const detail::Store> store_;
};

}  // namespace lode::wc3
