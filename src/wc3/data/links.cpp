#include "wc3/data/links.hpp"

#include "core/text.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {

std::span<const ObjectKind> only(ObjectKind kind) { return {&kObjectKinds.at(static_cast<std::size_t>(kind)), 1}; }

std::span<const ObjectKind> kinds_named_by(const Field& field) {
  static constexpr std::array kTechs{ObjectKind::unit, ObjectKind::upgrade};
  const std::string_view type = field.editor_type;
  if (type == "abilityList" || type == "heroAbilityList" || type == "abilCode" || type == "abilitySkinList")
    return only(ObjectKind::ability);
  if (type == "unitList" || type == "unitCode") return only(ObjectKind::unit);
  if (type == "itemList") return only(ObjectKind::item);
  if (type == "upgradeList" || type == "upgradeCode") return only(ObjectKind::upgrade);
  if (type == "buffList" || type == "effectList") return only(ObjectKind::buff);
  if (type == "techList") return kTechs;
  // What an upgrade's effect acts on. The metadata calls it a string.
  static constexpr std::array kTargets{ObjectKind::ability, ObjectKind::unit};
  if (field.column.size() == 5 && field.column.starts_with("code") && is_digit(field.column[4])) return kTargets;
  return {};
}

bool may_share_id(ObjectKind a, ObjectKind b) {
  const auto is_scenery = [](ObjectKind kind) {
    return kind == ObjectKind::destructable || kind == ObjectKind::doodad;
  };
  return is_scenery(a) != is_scenery(b);
}

std::vector<std::string_view> ids_in(std::string_view list) {
  std::vector<std::string_view> ids = split(list, ",");
  std::erase_if(ids, is_blank_cell);
  return ids;
}

const Object* find_among(const ObjectData& data, std::span<const ObjectKind> kinds, Rawcode id) {
  for (const ObjectKind kind : kinds) {
    if (const Object* object = data.find(kind, id)) return object;
  }
  return nullptr;
}

bool is_tech_group(const ObjectData& data, Rawcode id) {
  const std::string name = to_string(id);
  return !data.store().inputs.profile.find(name, "DependencyOr").empty() ||
         (name.starts_with("TWN") && is_digit(name.back()));
}

std::vector<const Object*> listed_in(const ObjectData& data, const Object& object, std::string_view column,
                                     std::int32_t level) {
  std::vector<const Object*> objects;
  const Field* field = object.record().field_by_column(column);
  if (field == nullptr) return objects;
  const std::string list = object.value(*field, level).text();
  for (const std::string_view id : ids_in(list)) {
    if (const Object* listed = find_among(data, kinds_named_by(*field), Rawcode::from_bytes(id)))
      objects.push_back(listed);
  }
  return objects;
}

}  // namespace lode::wc3
