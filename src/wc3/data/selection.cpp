#include "wc3/data/selection.hpp"

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {

std::int32_t listed_levels(const Object& object) {
  if (object.levels() <= kLevelsAlwaysListed) return object.levels();
  return std::min({object.levels(), detail::distinct_levels(object.record()).back(), kMostLevelsListed});
}

bool is_known(const Object& object, const Field& field, std::int32_t level) {
  const detail::Schema& schema = *object.record().schema;
  return (object.is_complete() && schema.slot(field).storage != detail::Storage::edits_only) ||
         object.is_edited(field, level);
}

Cell cell_of(const Object& object, const Field& field, std::int32_t level, References references) {
  Value value = value_of(object, field, level, references);
  return value.origin.file != nullptr || is_known(object, field, level) ? to_cell(std::move(value)) : Cell();
}

void report_unlisted_levels(std::span<const Object* const> objects, const Diagnostics& diagnostics) {
  std::vector<std::string> cut;
  for (const Object* object : objects) {
    if (const std::int32_t listed = listed_levels(*object); listed < object->levels()) {
      cut.push_back(fmt::format("{} ({} of {})", to_string(object->id()), listed, object->levels()));
    }
  }
  if (cut.empty()) return;
  diagnostics.warn({}, fmt::format("levels are listed only until their values stop changing, and at most {}: {}",
                                   kMostLevelsListed, some_of(cut)));
}

std::vector<const Object*> select(const ObjectData& data, const Selection& selection) {
  const std::optional<Changes> changes = selection.changed_only ? std::optional<Changes>(data) : std::nullopt;
  const std::string wanted = fold_case(selection.text);
  const auto holds_text = [&](const std::string& text) { return fold_case(text).find(wanted) != std::string::npos; };
  const auto kinds = selection.kind ? std::span<const ObjectKind>(&*selection.kind, 1) : kObjectKinds;
  std::vector<const Object*> objects;
  for (const ObjectKind kind : kinds) {
    for (const Object& object : data.objects(kind)) {
      const bool matches = wanted.empty() || holds_text(to_string(object.id())) ||
                           holds_text(to_string(object.base())) || holds_text(plain_text(object.name()));
      if (matches && (!changes || changes->has_changed(object))) objects.push_back(&object);
    }
  }
  return objects;
}

std::vector<Column> columns_of(const ObjectData& data, ObjectKind kind) {
  const detail::Schema& schema = *data.store().kinds[kind].schema;
  // In the order of `ValueType`.
  constexpr std::array kTypes{ColumnType::integer, ColumnType::real, ColumnType::text, ColumnType::mixed};
  std::vector<Column> columns;
  NameMap<std::size_t> positions;
  for (const Field& field : schema.fields()) {
    const detail::Listing listing = schema.facts(field).listing;
    if (listing != detail::Listing::all && listing != detail::Listing::specific) continue;
    const ColumnType type = kTypes[static_cast<std::size_t>(field.type)];
    const auto [position, is_new] = positions.try_emplace(field.column, columns.size());
    if (is_new) {
      const bool is_shared = listing == detail::Listing::specific;
      columns.push_back(
          {field.column, type,
           is_shared ? "Its meaning depends on the ability" : fmt::format("{} ({})", field.label, field.key())});
    } else if (columns[position->second].type != type) {
      columns[position->second].type = ColumnType::mixed;
    }
  }
  return columns;
}

}  // namespace lode::wc3
