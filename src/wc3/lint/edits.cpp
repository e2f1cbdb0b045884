// Edits that do nothing, or not what they seem to.
#include <fmt/format.h>

#include <cmath>

#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

using detail::Edit;

void for_each_edited(const Inspection& map, const std::function<void(const Object&, std::span<const Edit>)>& check) {
  for (const Object* object : select(map.data)) {
    if (object->is_complete() && object->record().schema->has_metadata()) check(*object, object->record().edits);
  }
}

Fault fault_of(const Object& object, const Edit& edit, std::string message, std::string fix,
               std::optional<Severity> severity = {}) {
  return {&object, edit.field, edit.origin(), {}, std::move(message), std::move(fix), severity};
}

const char* type_in_words(ValueType type) {
  return type == ValueType::text ? "text" : type == ValueType::real ? "a real" : "an integer";
}

std::string titled(const Field& field) { return fmt::format("{} ({})", field.label, field.key()); }

/// Whether the edits above the count are only looks, text and the base's values, or the maker chose that count.
bool are_idle(const Object& object, const Object& stock, std::span<const Edit> edits,
              const std::function<bool(const Edit&)>& is_above) {
  if (object.kind() == ObjectKind::doodad || object.levels() != stock.levels()) return true;
  return std::ranges::all_of(edits, [&](const Edit& edit) {
    const Field* same = stock.record().schema->by_code(edit.field->code);
    return !is_above(edit) || object.record().schema->facts(*edit.field).is_cosmetic ||
           (same != nullptr && same_value({edit.stored->value}, stock.value(*same, edit.level)));
  });
}

}  // namespace

void edits_above_levels(Inspection& map) {
  for_each_edited(map, [&](const Object& object, std::span<const Edit> edits) {
    // The editor fills a new level with copies, and optimisers pad every level. Neither loses anything.
    const auto is_above = [&](const Edit& edit) {
      if (edit.level <= object.levels()) return false;
      const Value value = object.value(*edit.field, edit.level);
      return !is_blank_cell(value.text()) && value.text() != "0" &&
             !same_value(value, object.value(*edit.field, object.levels()));
    };
    const auto first = std::ranges::find_if(edits, is_above);
    if (first == edits.end()) return;
    const auto others = static_cast<std::size_t>(std::ranges::count_if(edits, is_above)) - 1;
    // The editor keeps whole levels that were taken away, and optimisers keep those too. A slip is an edit or two,
    // or the one next level of an object whose count was never touched.
    const Object* stock = map.changes.stock(object);
    const bool is_next_level =
        stock != nullptr && stock->levels() == object.levels() &&
        std::ranges::all_of(edits, [&](const Edit& edit) { return edit.level - 1 <= object.levels(); });
    const bool is_leftover =
        stock == nullptr || (others > 2 && !is_next_level) || are_idle(object, *stock, edits, is_above);
    const std::string noun = object.kind() == ObjectKind::doodad ? "variation" : "level";
    std::string message = fmt::format("{} is edited at {} {}, but it has {}", first->field->label, noun, first->level,
                                      counted(static_cast<std::size_t>(object.levels()), noun));
    if (others > 0) message += fmt::format("; {} {} lost too", counted(others, "more edit"), others > 1 ? "are" : "is");
    map.report(
        fault_of(object, *first, std::move(message), fmt::format("raise the count of {}s, or reset these edits", noun),
                 is_leftover ? std::optional(Severity::note) : std::nullopt),
        is_leftover ? "leftovers" : "");
  });
}

void foreign_fields(Inspection& map) {
  for_each_edited(map, [&](const Object& object, std::span<const Edit> edits) {
    const detail::Record& record = object.record();
    for (const Edit& edit : edits) {
      const Field& field = *edit.field;
      if (field.code == kCompilersMark || record.has_by_default(field)) continue;
      if (!record.schema->facts(field).in_metadata) {
        map.report({&object, &field, edit.origin(), field.key(), "the game has no field " + field.key(),
                    "check that the game is as new as the map; else reset it"},
                   field.key());
        continue;
      }
      const Field* same_column = record.field_by_column(field.column);
      const bool lands = same_column != nullptr && record.has_by_default(*same_column);
      map.report(
          fault_of(object, edit,
                   fmt::format("{} is no field of {}, so the edit {}", titled(field), wc3::to_string(record.row_id),
                               lands ? "sets " + titled(*same_column) : "does nothing"),
                   lands ? fmt::format("if that is meant, edit {} instead", same_column->key()) : "reset it",
                   lands && !field.column.starts_with("Data") && same_column->editor_type == field.editor_type &&
                           object.record().schema->facts(field).is_cosmetic
                       ? std::optional(Severity::note)
                       : std::nullopt));
    }
  });
}

void wrong_types(Inspection& map) {
  for_each_edited(map, [&](const Object& object, std::span<const Edit> edits) {
    for (const Edit& edit : edits) {
      const Field& field = *edit.field;
      const Value value{edit.stored->value};
      const ValueType stored = value.is_text()                             ? ValueType::text
                               : std::holds_alternative<float>(value.data) ? ValueType::real
                                                                           : ValueType::integer;
      if (stored == field.type || !object.record().schema->facts(field).in_metadata) continue;
      const bool are_numbers = stored != ValueType::text && field.type != ValueType::text;
      const bool is_whole = value.real() == std::trunc(value.real());
      Fault fault = fault_of(object, edit,
                             fmt::format("{} takes {}, but the edit stores {}, '{}'", field.label,
                                         type_in_words(field.type), type_in_words(stored), value.text().substr(0, 40)),
                             "set the value again, with the editor or lode wc3 set",
                             are_numbers ? std::optional(is_whole ? Severity::note : Severity::warning) : std::nullopt);
      if (are_numbers && (is_whole || field.type == ValueType::real))
        fault.mend = Retype{object.kind(), object.id(), field.code};
      map.report(std::move(fault));
    }
  });
}

}  // namespace lode::wc3::lint
