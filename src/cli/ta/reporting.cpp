#include "cli/ta/reporting.hpp"

#include <fmt/core.h>

namespace lode::cli {

void write_members(Json& json, const ta::Mention& feature) {
  json.key("name").value(feature.name);
  json.key("x").value(feature.anchor.x);
  json.key("z").value(feature.anchor.z);
  json.key("index").value(feature.index);
  json.key("listed_in").value(feature.listed_in);
}

void write_cause(Json& json, const ta::Removal& removal) {
  json.key("reason").value(to_string(removal.reason));
  if (removal.other) json.key("other").object([&] { write_members(json, *removal.other); }, JsonLayout::one_line);
  if (!removal.cell) return;
  json.key("cell").object(
      [&] {
        json.key("x").value(removal.cell->x);
        json.key("z").value(removal.cell->z);
      },
      JsonLayout::one_line);
}

void write_members(Json& json, const ta::Summary& summary) {
  json.key("schema").value(summary.schema);
  json.key("type").value(summary.type);
  json.key("width").value(summary.width);
  json.key("height").value(summary.height);
  json.key("candidates").value(summary.candidates());
  json.key("from_tnt").value(summary.from_tnt);
  json.key("from_ota").value(summary.from_ota);
  json.key("kept").value(summary.kept);
  json.key("deposits").value(summary.deposits);
  json.key("vents").value(summary.vents);
  json.key("complete").value(summary.complete);
  json.key("undefined").objects(summary.undefined, [&](const ta::UndefinedName& each) {
    json.key("name").value(each.name);
    json.key("uses").value(each.uses);
  });
}

StyledText layout_title(const ta::Layout& layout) {
  const std::string type = layout.type().empty() ? "" : " (" + layout.type() + ')';
  return {{layout.map->name, Style::strong}, {fmt::format(", schema {}{}", layout.schema, type)}};
}

Span role_span(ta::Role role) {
  const Style style = role <= ta::Role::vent ? Style::error : role == ta::Role::unknown ? Style::warning : Style::faint;
  return {std::string(to_string(role)), style};
}

void warn_if_undefined(const ta::Layout& layout, const Diagnostics& diagnostics) {
  if (layout.undefined.empty()) return;
  std::vector<std::string> names;
  names.reserve(layout.undefined.size());
  for (const ta::UndefinedName& each : layout.undefined) names.push_back(each.name);
  diagnostics.warn(
      layout.map->location(),
      fmt::format("the result is incomplete, and the game would stop: nothing defines {}", some_of(names, 10)));
}

}  // namespace lode::cli
