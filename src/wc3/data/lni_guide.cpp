#include "wc3/data/lni_guide.hpp"

#include <fmt/format.h>

#include "wc3/data/field_guide.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

/// The column, but fields that share a profile key are numbered: `Buttonpos_1` and `Buttonpos_2`.
std::string lni_key(const detail::Schema& schema, const Field& field) {
  const detail::Slot& slot = schema.slot(field);
  const auto shares_key = [&](const Field* other) { return schema.slot(*other).element > 0; };
  const bool is_shared =
      slot.storage == detail::Storage::profile && std::ranges::any_of(schema.by_column(slot.name + '2'), shares_key);
  return is_shared ? fmt::format("{}_{}", slot.name, slot.element + 1) : slot.name;
}

LniField to_lni_field(const ObjectData& stock, ObjectKind kind, const Field& field) {
  FieldNote note = note_of(stock, kind, field);
  return {lni_key(*stock.store().kinds[kind].schema, field),
          std::move(note.label),
          field.code,
          note.type,
          note.has_levels,
          note.data_pointer};
}

std::optional<LniField> editors_field(const ObjectData& stock, ObjectKind kind, const Field* field) {
  if (field == nullptr || !stock.store().kinds[kind].schema->facts(*field).in_metadata) return std::nullopt;
  return to_lni_field(stock, kind, *field);
}

const Field* field_of_lni_key(const ObjectData& stock, ObjectKind kind, Rawcode base, std::string_view key) {
  std::string column(key);
  if (key.ends_with("_1") || key.ends_with("_2")) column.replace(key.size() - 2, 2, key.back() == '2' ? "2" : "");
  // A base that this game lacks still has the fields that all objects have.
  const detail::Record unknown{.schema = stock.store().kinds[kind].schema.get()};
  const Object* object = stock.find(kind, base);
  return (object != nullptr ? object->record() : unknown).field_by_column(column);
}

}  // namespace

LniGuide lni_guide(const ObjectData& stock) {
  const auto by_key = [stock](ObjectKind kind, Rawcode base, std::string_view key) {
    const auto field = editors_field(stock, kind, field_of_lni_key(stock, kind, base, key));
    return field && equal_ignoring_case(field->key, key) ? field : std::nullopt;
  };
  const auto by_code = [stock](ObjectKind kind, Rawcode code) {
    return editors_field(stock, kind, stock.store().kinds[kind].schema->by_code(code));
  };
  const auto constant = [stock](std::string_view section, std::string_view key) {
    const auto fields = stock.store().kinds[ObjectKind::misc].schema->by_column(
        section == "Misc" ? std::string(key) : fmt::format("{}.{}", section, key));
    return fields.empty() ? std::nullopt : std::optional(to_lni_field(stock, ObjectKind::misc, *fields.front()));
  };
  return {by_key, by_code, constant};
}

}  // namespace lode::wc3
