#include "wc3/data/field_guide.hpp"

#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/trigger_data.hpp"

namespace lode::wc3 {
namespace {

// For game data older than 1.33, which does not say: the skin file has art, text and sound, except for these.
constexpr auto kSkinExceptions = std::to_array<Rawcode>(
    {"bflo", "buch", "boch", "bflh", "bmis", "bmas", "bcpr", "brad", "bfra", "bfvi", "bptx", "bptd", "bgse",
     "amsp", "amho", "aord", "aoru", "aoro", "aorf", "ausk", "fmsp", "fmho", "uma1", "uma2", "ua1m", "ua2m",
     "udtm", "ulos", "uori", "uprw", "uocc", "urun", "utco", "uuch", "uwal", "ucbs", "ucpt", "uabs", "uhas"});

}  // namespace

FieldNote note_of(const ObjectData& data, ObjectKind kind, const Field& field) {
  const detail::FieldFacts& facts = data.store().kinds[kind].schema->facts(field);
  const StoredType real = field.editor_type == "real" ? StoredType::real : StoredType::unreal;
  const StoredType type = field.type == ValueType::integer ? StoredType::integer
                          : field.type == ValueType::real  ? real
                                                           : StoredType::text;
  const bool is_exception = std::ranges::find(kSkinExceptions, field.code) != kSkinExceptions.end();
  const bool usually_in_skin = kind != ObjectKind::doodad && facts.is_cosmetic != is_exception;
  return {field.label, type, field.has_levels, facts.data_pointer, facts.in_skin.value_or(usually_in_skin)};
}

UnpackSettings unpack_settings(const ObjectData& data) {
  const auto guide = [data](ObjectKind kind, Rawcode code) -> std::optional<FieldNote> {
    const detail::Schema& schema = *data.store().kinds[kind].schema;
    const Field* field = schema.by_code(code);
    if (field == nullptr || !schema.facts(*field).in_metadata) return std::nullopt;
    return note_of(data, kind, *field);
  };
  const auto title = [data](ObjectKind kind, Rawcode id) {
    const Object* object = data.find(kind, id);
    return object != nullptr ? plain_text(object->name()) : "";
  };
  return {{}, guide, title, [data] { return trigger_data_of(data.game(), data.options()); }};
}

}  // namespace lode::wc3
