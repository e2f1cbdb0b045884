#include <fmt/core.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/target.hpp"
#include "core/text.hpp"
#include "wc3/data/lookup.hpp"

namespace lode::cli {
namespace {

constexpr std::int32_t kMostLevelsPrinted = 1'000'000;

/// An id with a field's code needs the tables of only one kind, which halves the work. Anything else needs them all.
wc3::ObjectData open_what_is_needed(const ReadArguments& arguments, Console& console) {
  if (const auto kind = kind_of_code(arguments.field); kind && wc3::Rawcode::parse(arguments.id)) {
    auto data = wc3::open_data(arguments.map, arguments.game, console, {*kind});
    if (find_by_code(data, arguments) != nullptr) return data;
  }
  return wc3::open_data(arguments.map, arguments.game, console);
}

}  // namespace

Exit get(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = open_what_is_needed(arguments, console);
  const wc3::Object& object = find_owner(data, arguments);
  const Target target = find_target(object, arguments.field, arguments.level, console);
  const bool every_level = target.field->has_levels && !target.level;
  if (every_level && object.levels() > kMostLevelsPrinted) {
    throw Error(fmt::format("{} has {} levels, and at most {} are printed", wc3::describe(object), object.levels(),
                            kMostLevelsPrinted),
                "pick one with --level");
  }
  if (!every_level) require_known(target, target.level.value_or(1));
  if (every_level && !object.is_complete())
    console.note("only the map's edits are known, so a level that it does not set is left blank");
  const std::string second = target.field->column + '2';
  if (const wc3::Field* rest = target.field->has_levels ? nullptr : object.find_field(second);
      rest != nullptr && rest->column == second && equal_ignoring_case(arguments.field, target.field->column)) {
    console.note(fmt::format("{} has a second part, {}", target.field->column, second));
  }
  const auto for_each_value = [&](const auto& use) {
    for (std::int32_t i = 0; i < (every_level ? object.levels() : 1); ++i) {
      use(wc3::cell_of(object, *target.field, target.level.value_or(i + 1), arguments.references()));
    }
  };
  // Several levels must stay a line each.
  const auto as_text = [&](output::Terminal& out) {
    const bool several = every_level && object.levels() > 1;
    for_each_value(
        [&](const Cell& value) { out.value(several ? output::on_one_line(to_string(value)) : to_string(value)); });
  };
  const auto as_json = [&](Json& json) {
    json.object([&] {
      identify(json, object);
      json.key("field").value(target.field->key());
      json.key("level").value(target.level);
      const auto values = [&] { for_each_value([&](const Cell& value) { json.value(value); }); };
      json.key("value");
      every_level ? json.array(values, JsonLayout::one_line) : values();
    });
  };
  console.report(arguments.report, as_text, as_json);
  return Exit::success;
}

}  // namespace lode::cli
