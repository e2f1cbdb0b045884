#include "lode/wc3/rows.hpp"

#include <fmt/format.h>

#include <functional>
#include <mutex>

#include "core/numbers.hpp"
#include "core/parallel.hpp"
#include "core/ranges.hpp"
#include "lode/wc3/own_rows.hpp"
#include "wc3/data/choice_numbers.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/row_schema.hpp"

namespace lode::wc3 {
namespace {

using detail::kNames;
using detail::RowColumn;

constexpr std::size_t kFewestDataSlots = 9;

/// A member as the accessors give it.
struct Reading {
  Value number;
  std::string text;
};

Reading reading(const Value& value) { return {value, value.text()}; }

template <class Member>
Reading encode(const Member& member) {
  if constexpr (std::is_enum_v<Member>) {
    return {{static_cast<std::int32_t>(member)}, std::string(kNames<Member>[static_cast<std::size_t>(member)])};
  } else if constexpr (std::is_same_v<Member, bool>) {
    return reading({member ? 1 : 0});
  } else if constexpr (std::is_same_v<Member, Rawcode>) {
    return {{static_cast<std::int32_t>(member.number())}, to_string(member)};
  } else if constexpr (std::is_same_v<Member, std::vector<Rawcode>>) {
    const auto ids = collect(member, [](Rawcode id) { return to_string(id); });
    return reading({join(ids, ",")});
  } else if constexpr (std::is_same_v<Member, std::vector<std::int32_t>>) {
    return reading({join(collect(member, [](std::int32_t number) { return std::to_string(number); }), ",")});
  } else if constexpr (std::is_same_v<Member, std::vector<std::string>>) {
    return reading({join(member, ",")});
  } else {
    return reading({member});
  }
}

/// One of a unit's tables, or one weapon's part of it.
template <class Row>
struct Part {
  std::span<const RowColumn<Row>> columns;
  char number = '#';
  std::string_view column_ending{};

  Rawcode code(const RowColumn<Row>& column) const {
    return Rawcode::from_bytes(replace_all(column.code.bytes(), "#", {&number, 1}));
  }
};

/// Calls `visit` with each part, and with a function from a unit to its row.
template <class Visit>
void for_each_unit_part(Visit visit) {
  visit(Part<UnitBalance>{detail::kBalanceColumns}, [](auto& unit) -> auto& { return unit.balance; });
  visit(Part<UnitData>{detail::kDataColumns}, [](auto& unit) -> auto& { return unit.data; });
  visit(Part<UnitUi>{detail::kUiColumns}, [](auto& unit) -> auto& { return unit.ui; });
  visit(Part<UnitWeapons>{detail::kWeaponsColumns}, [](auto& unit) -> auto& { return unit.weapons; });
  visit(Part<UnitAbilities>{detail::kAbilitiesColumns}, [](auto& unit) -> auto& { return unit.abilities; });
  visit(Part<UnitProfile>{detail::kProfileColumns}, [](auto& unit) -> auto& { return unit.profile; });
  for (const std::size_t i : {0U, 1U}) {
    const char number = i == 0 ? '1' : '2';
    visit(Part<Weapon>{detail::kWeaponColumns, number, i == 0 ? "1" : "2"},
          [i](auto& unit) -> auto& { return unit.weapons.weapons[i]; });
    visit(Part<Missile>{detail::kMissileColumns, number, i == 0 ? "" : "2"},
          [i](auto& unit) -> auto& { return unit.profile.missiles[i]; });
  }
}

template <class Row>
void fill(Row& row, const Part<Row>& part, const Object& object, std::int32_t level = 1) {
  const detail::Record& record = object.record();
  for (const RowColumn<Row>& column : part.columns) {
    const Field* field = record.field_by_column(std::string(column.column).append(part.column_ending));
    // Without metadata, an edit is known by its code alone.
    const Field* coded = record.schema->by_code(part.code(column));
    const bool is_loose_edit =
        coded != nullptr && !record.schema->facts(*coded).in_metadata && object.is_edited(*coded, level);
    if (is_loose_edit && (field == nullptr || !field->is_computed)) field = coded;
    if (field != nullptr)
      std::visit([&](auto member) { detail::decode(object.value(*field, level), row.*member); }, column.member);
  }
}

UnitRows make_unit(const Object& object) {
  UnitRows unit;
  unit.id = object.id();
  unit.base = object.base();
  unit.is_hero = detail::is_hero_id(object.id());
  for_each_unit_part([&](const auto& part, auto row_of) { fill(row_of(unit), part, object); });
  return unit;
}

AbilityData make_ability(const Object& object) {
  AbilityData ability;
  ability.id = object.id();
  ability.base = object.base();
  ability.code = object.record().behaviour;
  ability.levels = object.levels();
  fill(ability, {detail::kAbilityColumns}, object);

  // A slot counts whether or not the editor offers it for this ability.
  std::vector<const Field*> slots;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    const std::string column = std::string("Data") + letter;
    const Field* own = object.record().field_by_column(column);
    const auto any = object.record().schema->by_column(column);
    slots.push_back(own != nullptr ? own : any.empty() ? nullptr : any.front());
  }
  while (slots.size() > kFewestDataSlots && slots.back() == nullptr) slots.pop_back();

  for (const std::int32_t number : detail::distinct_levels(object.record())) {
    AbilityLevel& level = ability.from_level[number];
    fill(level, {detail::kAbilityLevelColumns}, object, number);
    level.data.reserve(slots.size());
    for (const Field* slot : slots) level.data.push_back(slot != nullptr ? object.value(*slot, number) : Value{});
  }
  return ability;
}

template <class Row, const auto& kColumns>
Row make_plain(const Object& object) {
  Row row;
  row.id = object.id();
  row.base = object.base();
  fill(row, {kColumns}, object);
  return row;
}

UpgradeData make_upgrade(const Object& object) {
  auto upgrade = make_plain<UpgradeData, detail::kUpgradeColumns>(object);
  upgrade.levels = object.levels();
  for (std::size_t i = 0; i < upgrade.effects.size(); ++i) {
    const std::string number = std::to_string(i + 1);
    fill(upgrade.effects.at(i), {detail::kUpgradeEffectColumns, number.front(), number}, object);
  }
  for (const std::int32_t number : detail::distinct_levels(object.record()))
    fill(upgrade.from_level[number], {detail::kUpgradeLevelColumns}, object, number);
  return upgrade;
}

template <class Row>
std::unordered_map<Rawcode, Row> make_all(std::span<const Object> objects, Row (*make)(const Object&)) {
  std::unordered_map<Rawcode, Row> rows(objects.size());
  for (const Object& object : objects) rows.emplace(object.id(), make(object));
  return rows;
}

template <class Row>
const Row* find_row(const std::unordered_map<Rawcode, Row>& rows, Rawcode id) {
  const auto found = rows.find(id);
  return found == rows.end() ? nullptr : &found->second;
}

/// The rows of a kind that few callers want, made when the first is.
template <class Row>
class LateRows {
 public:
  const Row* find(const ObjectData& data, ObjectKind kind, Row (*make)(const Object&), Rawcode id) const {
    std::call_once(made_, [&] { rows_ = make_all(data.objects(kind), make); });
    return find_row(rows_, id);
  }

 private:
  mutable std::once_flag made_;
  mutable std::unordered_map<Rawcode, Row> rows_;
};

template <class Level>
const Level& level_in(const std::map<std::int32_t, Level>& from_level, Rawcode id, std::int32_t number) {
  const auto after = from_level.upper_bound(number);
  if (after == from_level.begin())
    throw Error(fmt::format("'{}' has no level {}: levels count from 1", to_string(id), number));
  return std::prev(after)->second;
}

}  // namespace

struct Rows::State {
  State(ObjectData resolved, Diagnostics sink) : data(std::move(resolved)), diagnostics(std::move(sink)) {
    parallel_for(3, data.options().threads, {}, [&](std::size_t task, const Diagnostics&) {
      if (task == 0) abilities = make_all(data.objects(ObjectKind::ability), make_ability);
      if (task == 1) units = make_all(data.objects(ObjectKind::unit), make_unit);
      if (task == 2) items = make_all(data.objects(ObjectKind::item), make_plain<ItemData, detail::kItemColumns>);
    });
    for_each_unit_part([&](const auto& part, auto row_of) {
      for (const auto& column : part.columns) {
        if (!column.code) continue;
        accessors[part.code(column)] = [&column, row_of](const UnitRows& unit) {
          return std::visit([&](auto member) { return encode(row_of(unit).*member); }, column.member);
        };
      }
    });
  }

  Reading read(Rawcode id, Rawcode code) const {
    if (const auto accessor = accessors.find(code); accessor != accessors.end()) {
      const UnitRows* unit = find_row(units, id);
      return unit != nullptr ? accessor->second(*unit) : Reading{};
    }
    if (const Field* field = data.store().kinds[ObjectKind::unit].schema->by_code(code)) {
      const Object* unit = data.find(ObjectKind::unit, id);
      return unit != nullptr ? reading(unit->value(*field)) : Reading{};
    }
    warn_once(code, "is no field of units");
    return {};
  }

  Value number(Rawcode id, Rawcode code) const {
    Reading found = read(id, code);
    if (!found.number.is_text() || parse_real(found.text)) return std::move(found.number);
    if (const auto choice = choice_number(code, found.text)) return {*choice};
    if (!is_blank_cell(found.text)) warn_once(code, "holds text that has no number");
    return {};
  }

  void warn_once(Rawcode code, std::string_view problem) const {
    const std::scoped_lock lock(mutex);
    if (reported.insert(code).second)
      diagnostics.warn({}, fmt::format("'{}' {}; it reads as 0", to_string(code), problem));
  }

  ObjectData data;
  Diagnostics diagnostics;
  std::unordered_map<Rawcode, UnitRows> units;
  std::unordered_map<Rawcode, ItemData> items;
  std::unordered_map<Rawcode, AbilityData> abilities;
  LateRows<UpgradeData> upgrades;
  LateRows<BuffData> buffs;
  LateRows<DestructableData> destructables;
  LateRows<DoodadData> doodads;
  std::unordered_map<Rawcode, std::function<Reading(const UnitRows&)>> accessors;
  mutable std::recursive_mutex mutex;  // The sink may itself ask for a value.
  mutable std::unordered_set<Rawcode> reported;
};

const AbilityLevel& AbilityData::level(std::int32_t number) const { return level_in(from_level, id, number); }
const UpgradeLevel& UpgradeData::level(std::int32_t number) const { return level_in(from_level, id, number); }

float AbilityData::data(std::int32_t level, std::int32_t slot) const {
  const std::vector<Value>& slots = this->level(level).data;
  return slot >= 1 && std::cmp_less_equal(slot, slots.size()) ? slots[static_cast<std::size_t>(slot - 1)].real() : 0;
}

Rows::Rows(const ObjectData& data, Diagnostics diagnostics)
    : state_(std::make_shared<State>(data, std::move(diagnostics))) {}

const UnitRows* Rows::unit(Rawcode id) const { return find_row(state_->units, id); }
const ItemData* Rows::item(Rawcode id) const { return find_row(state_->items, id); }
const AbilityData* Rows::ability(Rawcode id) const { return find_row(state_->abilities, id); }

const UpgradeData* Rows::upgrade(Rawcode id) const {
  return state_->upgrades.find(state_->data, ObjectKind::upgrade, make_upgrade, id);
}
const BuffData* Rows::buff(Rawcode id) const {
  return state_->buffs.find(state_->data, ObjectKind::buff, make_plain<BuffData, detail::kBuffColumns>, id);
}
const DestructableData* Rows::destructable(Rawcode id) const {
  return state_->destructables.find(state_->data, ObjectKind::destructable,
                                    make_plain<DestructableData, detail::kDestructableColumns>, id);
}
const DoodadData* Rows::doodad(Rawcode id) const {
  return state_->doodads.find(state_->data, ObjectKind::doodad, make_plain<DoodadData, detail::kDoodadColumns>, id);
}

std::int32_t Rows::unit_integer(Rawcode id, Rawcode code) const { return state_->number(id, code).integer(); }
float Rows::unit_real(Rawcode id, Rawcode code) const { return state_->number(id, code).real(); }
std::string Rows::unit_string(Rawcode id, Rawcode code) const { return state_->read(id, code).text; }

const ObjectData& Rows::data() const { return state_->data; }

std::string model_file(std::string_view name) {
  const std::size_t last_mark = name.find_last_of("./\\");
  const bool has_extension = last_mark != std::string_view::npos && name[last_mark] == '.';
  return std::string(name) + (name.empty() || has_extension ? "" : ".mdx");
}

}  // namespace lode::wc3
