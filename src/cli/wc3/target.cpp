#include "cli/wc3/target.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/report/selection.hpp"

namespace lode::cli {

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

void identify(output::Json& json, const wc3::Object& object) {
  json.key("kind").value(to_string(object.kind()));
  json.key("id").value(to_string(object.id()));
}

}  // namespace lode::cli
