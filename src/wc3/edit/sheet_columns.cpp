#include "wc3/edit/sheet_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "core/suggest.hpp"
#include "core/text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/selection.hpp"

namespace lode::wc3 {
namespace {

/// The columns in which the map differs from the game.
constexpr std::string_view kChangedPreset = "changed";

struct ColumnPreset {
  std::string_view name;
  std::optional<ObjectKind> kind;  ///< Empty for every kind.
  std::string_view columns;
};

constexpr std::string_view kAbilityFigures =
    "levels Cost Cool Cast Rng Area Dur HeroDur DataA DataB DataC DataD DataE DataF DataG DataH DataI UnitID";
constexpr std::string_view kUpgradeEffects =
    "effect1 base1 mod1 effect2 base2 mod2 effect3 base3 mod3 effect4 base4 mod4";
constexpr std::string_view kUpgradeCosts = "maxlevel goldbase goldmod lumberbase lumbermod timebase timemod";

constexpr auto kColumnPresets = std::to_array<ColumnPreset>({
    {"balance", ObjectKind::unit,
     "level goldcost lumbercost fused bldtm HP realHP regenHP manaN regenMana def defType spd atkType1 dmgplus1 dice1 "
     "sides1 cool1 rangeN1 Primary STR AGI INT STRplus AGIplus INTplus"},
    {"balance", ObjectKind::item, "class Level goldcost lumbercost uses stockMax stockRegen stockStart abilList"},
    {"balance", ObjectKind::ability, kAbilityFigures},
    {"balance", ObjectKind::upgrade, kUpgradeCosts},
    {"balance", ObjectKind::upgrade, kUpgradeEffects},
    {"balance", ObjectKind::destructable, "HP"},
    {"combat", ObjectKind::unit,
     "HP realHP regenHP def realdef defUp defType acquire weapsOn atkType1 dmgplus1 dice1 sides1 cool1 rangeN1 weapTp1 "
     "targs1 atkType2 dmgplus2 dice2 sides2 cool2 rangeN2 weapTp2 targs2"},
    {"combat", ObjectKind::ability, kAbilityFigures},
    {"combat", ObjectKind::ability, "targs BuffID"},
    {"combat", ObjectKind::upgrade, kUpgradeEffects},
    {"costs", ObjectKind::unit, "goldcost lumbercost fused fmade bldtm bountyplus bountydice bountysides points"},
    {"costs", ObjectKind::unit, "stockMax stockRegen stockStart"},
    {"costs", ObjectKind::item, "goldcost lumbercost stockMax stockRegen stockStart"},
    {"costs", ObjectKind::ability, "Cost Cool"},
    {"costs", ObjectKind::upgrade, kUpgradeCosts},
    {"techtree", std::nullopt,
     "Requires Requiresamount DependencyOr reqLevel levelSkip Builds Trains Upgrade Researches Sellunits Sellitems "
     "Makeitems upgrades abilList heroAbilList Requirescount Requires1 Requires2"},
    {"text", std::nullopt,
     "Name EditorName EditorSuffix Propernames Hotkey Tip Ubertip Description Revivetip Awakentip Unhotkey Untip "
     "Unubertip Researchhotkey Researchtip Researchubertip Bufftip Buffubertip Casterupgradename Casterupgradetip"},
    {"looks", std::nullopt,
     "Art Unart ResearchArt Buffart file modelScale scale defScale red green blue colorR colorG colorB Missileart "
     "CasterArt TargetArt EffectArt SpecialArt"},
});

/// The fields that the chosen objects of one kind have between them, in the metadata's order.
struct KindFields {
  std::vector<const Object*> objects;
  std::map<std::uint32_t, const Field*> fields;
};

class ColumnChooser {
 public:
  ColumnChooser(const ObjectData& data, std::span<const Object* const> objects) : data_(data) {
    for (const Object* object : objects) {
      KindFields& kind = kinds_[object->kind()];
      kind.objects.push_back(object);
      for (const Field* field : object->fields()) kind.fields.emplace(field->index, field);
    }
  }

  void add(std::string_view name) {
    if (equal_ignoring_case(name, kChangedPreset)) return add_changed();
    bool is_known_name = false;
    for (const ColumnPreset& preset : kColumnPresets) {
      if (!equal_ignoring_case(name, preset.name)) continue;
      is_known_name = true;
      for (const std::string_view column : split(preset.columns, " "))
        add_where(preset.kind, [&](const Field& field) { return field.column == column; });
    }
    const auto has_key = [&](const Field& field) {
      return equal_ignoring_case(field.column, name) || field.key() == name;
    };
    const auto has_label = [&](const Field& field) { return equal_ignoring_case(field.label, name); };
    if (!is_known_name && !add_where({}, has_key) && !add_where({}, has_label) && !kinds_.empty()) fail_unknown(name);
  }

  ChosenColumns chosen;

 private:
  /// False if no field fits.
  template <class Predicate>
  bool add_where(std::optional<ObjectKind> only, Predicate fits) {
    bool found = false;
    for (const auto& [kind, each] : kinds_) {
      for (const auto& [index, field] : each.fields) {
        if (only.value_or(kind) != kind || !fits(*field)) continue;
        found = true;
        if (std::ranges::count(chosen[kind], field->column) == 0) chosen[kind].push_back(field->column);
      }
    }
    return found;
  }

  void add_changed() {
    const Changes changes(data_);
    std::set<const Field*> changed;
    for (const auto& [kind, each] : kinds_) {
      for (const Object* object : each.objects) {
        if (!changes.has_changed(*object)) continue;
        const std::int32_t levels = listed_levels(*object);
        for (const Field* field : object->fields()) {
          for (std::int32_t level = field->has_levels ? levels : 1; level > 0 && !changed.contains(field); --level) {
            if (changes.has_changed(*object, *field, level)) changed.insert(field);
          }
        }
      }
    }
    add_where({}, [&](const Field& field) { return changed.contains(&field); });
  }

  [[noreturn]] void fail_unknown(std::string_view name) const {
    Suggestions nearest(name);
    std::set<std::string> names;
    for (const std::string& preset : column_presets()) names.insert(preset);
    for (const auto& [kind, each] : kinds_) {
      for (const auto& [index, field] : each.fields) names.insert({field->column, field->key(), field->label});
    }
    for (const std::string& each : names) nearest.consider(each);
    const std::string hint = nearest.hint();
    throw Error(fmt::format("'{}' is no preset, and no field of these objects", name),
                (hint.empty() ? "" : hint + '\n') + "the presets are " + join(column_presets(), ", "));
  }

  const ObjectData& data_;
  std::map<ObjectKind, KindFields> kinds_;
};

}  // namespace

std::vector<std::string> column_presets() {
  std::vector<std::string> names;
  for (const ColumnPreset& preset : kColumnPresets) {
    if (names.empty() || names.back() != preset.name) names.emplace_back(preset.name);
  }
  names.emplace_back(kChangedPreset);
  return names;
}

ChosenColumns choose_columns(const ObjectData& data, std::span<const Object* const> objects,
                             std::span<const std::string> lists) {
  ColumnChooser chooser(data, objects);
  for (const std::string& list : lists) {
    for (const std::string_view name : split(list, ",")) chooser.add(name);
  }
  if (chooser.chosen.empty() && !objects.empty())
    throw Error(fmt::format("'{}' gives these objects no column", join(lists, ",")), "name fields, or another preset");
  return std::move(chooser.chosen);
}

}  // namespace lode::wc3
