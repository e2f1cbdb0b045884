#include "cli/wow/open.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "wow/tables/dbd.hpp"

namespace lode::cli {

Settings wow_settings(Console& console) {
  return Settings::load("wow", std::to_array<std::string_view>({"build", "dbd", "listfile"}), console.diagnostics());
}

std::unique_ptr<const wow::TableReader> open_client_table(const ClientTableArguments& arguments, Console& console) {
  const Settings settings = wow_settings(console);
  wow::DefinitionChoice choice{to_path(arguments.dbd), std::nullopt, arguments.table};
  if (const auto paths = settings.paths("dbd"); choice.dbd.empty() && !paths.empty()) choice.dbd = paths.back();
  if (const std::string build = !arguments.build.empty() ? arguments.build : settings.text("build").value_or("");
      !build.empty()) {
    choice.build = wow::parse_build(build);
    if (!choice.build)
      throw Error(fmt::format("expected a build of four numbers, such as 3.3.5.12340, found '{}'", build));
  }
  std::unique_ptr<const wow::TableReader> table;
  try {
    table = std::make_unique<wow::TableReader>(to_path(arguments.file), choice, console.diagnostics());
  } catch (const wow::BuildNeeded& error) {
    throw Error(error.what(), std::string(trim(error.hint() + "\ngive the client's version with --build")));
  }
  if (!table->schema().has_types)
    console.note(
        "a table holds no names or types, so strings and floats show as integers; name a definition with --dbd");
  return table;
}

void write_row(Json& json, std::span<const wow::Field> fields, std::span<const wow::Value> values) {
  const auto write_value = [&](const wow::Value& value) {
    if (const auto* real = std::get_if<float>(&value)) return json.real(*real);
    if (const auto* text = std::get_if<std::string_view>(&value)) return json.value(*text);
    if (const auto* large = std::get_if<std::uint64_t>(&value)) return json.value(*large);
    json.value(std::get<std::int64_t>(value));
  };
  json.object(
      [&] {
        for (const wow::Field& field : fields) {
          const auto write_all = [&] {
            std::ranges::for_each(values.subspan(field.first_value, field.length), write_value);
          };
          json.key(field.name);
          field.is_array ? json.array(write_all) : write_all();
        }
      },
      JsonLayout::one_line);
}

}  // namespace lode::cli
