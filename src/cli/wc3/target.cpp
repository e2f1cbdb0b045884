#include "cli/wc3/target.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/report/selection.hpp"

namespace lode::cli {

std::optional<wc3::ObjectKind> kind_of_code(std::string_view field) {
  constexpr std::string_view kFirstLetters = "uiafgbd";  // In the order of `ObjectKind`.
  if (field.size() != 4) return std::nullopt;
  if (is_upper(field[0]) && is_digit(field[3])) return wc3::ObjectKind::ability;
  const std::size_t index = kFirstLetters.find(field[0]);
  return index < kFirstLetters.size() ? std::optional(wc3::kObjectKinds.at(index)) : std::nullopt;
}

const wc3::Object* find_by_code(const wc3::ObjectData& data, const ReadArguments& arguments) {
  const auto id = wc3::Rawcode::parse(arguments.id);
  const auto kind = kind_of_code(arguments.field);
  const wc3::Object* object =
      id && kind && wc3::parse_kind(arguments.kind).value_or(*kind) == kind ? data.find(*kind, *id) : nullptr;
  return object != nullptr && std::ranges::count(object->fields(), arguments.field, &wc3::Field::key) > 0 ? object
                                                                                                          : nullptr;
}

const wc3::Object& find_owner(const wc3::ObjectData& data, const ReadArguments& arguments) {
  const wc3::Object* object = find_by_code(data, arguments);
  // Units and items share their codes, so only --kind can choose between those.
  const bool is_settled = object != nullptr && (data.find(wc3::ObjectKind::unit, object->id()) == nullptr ||
                                                data.find(wc3::ObjectKind::item, object->id()) == nullptr);
  return is_settled ? *object : data.object(arguments.id, wc3::parse_kind(arguments.kind));
}

Target find_target(const wc3::Object& object, std::string_view field, std::optional<std::int32_t> level,
                   Console& console) {
  const wc3::FieldAndLevel named = wc3::field_and_level(object, field);
  if (!named.field->has_levels) {
    // Object files store 0 as the level of such a field, and every object has a level 1.
    if (level.value_or(0) != 0 && level != 1)
      throw Error(fmt::format("{} has no levels, so --level does not apply", named.field->key()));
    return {&object, named.field, std::nullopt};
  }
  if (level && named.level && level != named.level) {
    throw Error(fmt::format("'{}' names level {}, but --level is {}", field, *named.level, *level));
  }
  if (!level) level = named.level;
  if (level.value_or(1) < 1) throw Error(fmt::format("{} has levels, and they count from 1", named.field->key()));
  if (level > object.levels()) {
    console.note(fmt::format("{} has {}, so level {} is not used in play", wc3::describe(object),
                             counted(static_cast<std::size_t>(object.levels()), "level"), level.value_or(1)));
  }
  return {&object, named.field, level};
}

void require_known(const Target& target, std::int32_t level) {
  if (wc3::is_known(*target.object, *target.field, level)) return;
  throw Error(fmt::format("the map does not set {} of {} at level {}, and no game data gives it", target.field->key(),
                          wc3::describe(*target.object), level));
}

void identify(Json& json, const wc3::Object& object) {
  json.key("kind").value(to_string(object.kind()));
  json.key("id").value(to_string(object.id()));
}

}  // namespace lode::cli
