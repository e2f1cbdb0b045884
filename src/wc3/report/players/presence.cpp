#include "wc3/report/players/presence.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {

bool takes_effect(const Object& object, const Field& field) {
  if (object.kind() != ObjectKind::unit) return true;
  if (field.editor_type.ends_with("SkinList") || field.column == "auto") return false;
  if (field.column == "heroAbilList") return detail::is_hero_id(object.id());
  const auto tier = tier_of(field);
  return tier.value_or(0) == 0 || object.record().field_by_column("Requirescount") == nullptr ||
         *tier < detail::column_value(object, "Requirescount").integer();
}

std::optional<std::int32_t> tier_of(const Field& field) {
  constexpr std::string_view kRequires = "Requires";
  if (!field.column.starts_with(kRequires)) return std::nullopt;
  const std::string_view number = std::string_view(field.column).substr(kRequires.size());
  return number.empty() ? 0 : parse_integer<std::int32_t>(number);
}

bool gives(const Use& use) { return brings(use) && takes_effect(*use.user, *use.field); }

ObjectSet given_by(const UseIndex& index, std::vector<const Object*> roots,
                   const std::function<bool(const Object&)>& is_barred) {
  ObjectSet given;
  while (!roots.empty()) {
    const Object* object = roots.back();
    roots.pop_back();
    if (is_barred(*object) || !given.insert(object).second) continue;
    for (const Use& use : index.by(*object)) {
      if (gives(use)) roots.push_back(use.target);
    }
  }
  return given;
}

bool is_placed(const UseIndex& index, const Object& object) {
  return std::ranges::any_of(index.of(object), [](const Use* use) {
    return use->via == Via::placed || use->via == Via::carried || use->via == Via::dropped || use->via == Via::taught;
  });
}

Presence::Presence(const ObjectData& data, const UseIndex& index, const std::function<bool(const Object&)>& is_barred) {
  std::vector<const Object*> certain;
  std::vector<const Object*> pool;
  for (const Object* object : starting_objects(data, index)) {
    const bool is_drawn = object->kind() == ObjectKind::item &&
                          std::ranges::none_of(index.of(*object), [](const Use* use) { return use->user == nullptr; });
    (is_drawn ? pool : certain).push_back(object);
  }
  in_play = given_by(index, std::move(certain), is_barred);
  at_random = given_by(index, std::move(pool),
                       [&](const Object& object) { return in_play.contains(&object) || is_barred(object); });
}

}  // namespace lode::wc3
