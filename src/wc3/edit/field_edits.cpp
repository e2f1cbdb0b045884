#include "wc3/edit/field_edits.hpp"

#include <algorithm>
#include <utility>

#include "wc3/data/field_guide.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

/// Version 1 has a code for each variation of a doodad.
Rawcode variation_code(Rawcode first, std::int32_t level) {
  return Rawcode(first.number() + static_cast<std::uint32_t>(level - 1));
}

void settle_type(FieldEdit& edit) {
  const Value value{edit.value};
  const bool wants_real = edit.type == StoredType::real || edit.type == StoredType::unreal;
  if (value.is_text()) {
    edit.type = StoredType::text;
  } else if (wants_real) {
    edit.value = value.real();
  } else if (same_value(value, {value.integer()})) {
    edit.type = StoredType::integer;
    edit.value = value.integer();
  } else {
    edit.type = StoredType::real;
  }
}

}  // namespace

EditFilter edits_to(const EditedFiles& files, const ObjectData& data, ObjectKind kind, const Field& field,
                    std::optional<std::int32_t> level) {
  const detail::Schema& schema = *data.store().kinds[kind].schema;
  const bool codes_have_levels = field.has_levels && !stores_levels(kind, files.version(kind));
  return [&schema, &field, level, codes_have_levels](const FieldEdit& edit) {
    if (codes_have_levels)
      return level ? edit.field == variation_code(field.code, *level)
                   : edit.field.number() >> 8 == field.code.number() >> 8;
    const Field* other = schema.by_code(edit.field);
    const bool same_slot = other != nullptr && schema.facts(*other).slot == schema.facts(field).slot;
    return same_slot && (!field.has_levels || !level || std::max(edit.level, 1) == *level);
  };
}

void put_value(EditedFiles& files, const ObjectData& data, const ObjectName& object, const Field& field,
               ValueData value, std::int32_t level) {
  const FieldNote note = note_of(data, object.kind, field);
  FieldEdit edit{field.code, note.type, field.has_levels ? level : 0, note.data_pointer, std::move(value)};
  settle_type(edit);
  if (field.has_levels && !stores_levels(object.kind, files.version(object.kind))) {
    if (level > 9) throw Error("a doodad file of version 1 holds at most 9 variations");
    edit.field = variation_code(field.code, std::exchange(edit.level, 0));
  }
  files.put(object, std::move(edit), note.in_skin, edits_to(files, data, object.kind, field, level));
}

}  // namespace lode::wc3
