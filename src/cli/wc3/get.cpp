#include <fmt/core.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/target.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/value.hpp"

namespace lode::cli {
namespace {

constexpr std::int32_t kMostLevelsPrinted = 1'000'000;

}  // namespace

Exit get(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = open_data(arguments.map, arguments.game, console);
  const wc3::Object& object = data.object(arguments.id, parse_kind(arguments.kind));
  const Target target = find_target(object, arguments.field, arguments.level, console);
  const bool every_level = target.field->has_levels && !target.level;
  if (every_level && object.levels() > kMostLevelsPrinted) {
    throw Error(fmt::format("{} has {} levels, and at most {} are printed", wc3::describe(object), object.levels(),
                            kMostLevelsPrinted),
                "pick one with --level");
  }
  const auto for_each_value = [&](const auto& use) {
    for (std::int32_t i = 0; i < (every_level ? object.levels() : 1); ++i) {
      use(wc3::value_of(object, *target.field, target.level.value_or(i + 1), arguments.references()));
    }
  };
  // The value goes out byte for byte, but several levels must stay a line each.
  const auto as_bytes = [&](output::Writer& out) {
    const bool several = every_level && object.levels() > 1;
    for_each_value(
        [&](const wc3::Value& value) { out << (several ? output::on_one_line(value.text()) : value.text()) << '\n'; });
  };
  const auto as_json = [&](output::Json& json) {
    json.object([&] {
      identify(json, object);
      json.key("field").value(target.field->key());
      json.key("level").value(target.level);
      const auto values = [&] {
        for_each_value([&](wc3::Value value) { json.value(wc3::to_cell(std::move(value))); });
      };
      json.key("value");
      every_level ? json.array(values, output::JsonLayout::one_line) : values();
    });
  };
  console.report(arguments.report, [&](output::Terminal& out) { as_bytes(out.writer()); }, as_json);
  return Exit::success;
}

}  // namespace lode::cli
