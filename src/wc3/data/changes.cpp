#include "wc3/data/changes.hpp"

#include <utility>

#include "wc3/data/resolve.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {
namespace {

bool has_own_tables(const detail::Store& store) {
  const auto constants = store.inputs.constants.files();
  const auto own_constants =
      std::ranges::count_if(constants, [&](const auto& file) { return store.is_own_file(file->file()); });
  return std::cmp_greater(store.own_files.size(), own_constants);
}

}  // namespace

ObjectData resolve_like(const ObjectData& data, const Map& map) {
  Options options = data.options();
  options.data_set = data.data_set().data_set;
  return ObjectData::resolve(data.game(), map, options);
}

Changes::Changes(const ObjectData& data)
    : data_(data),
      game_alone_(data.map().files() || data.map().campaign() ? resolve_like(data, {}) : data),
      has_own_tables_(has_own_tables(data.store())) {}

const Object* Changes::stock(const Object& object) const {
  return game_alone_.find(object.kind(), object.record().row_id);
}

std::optional<Value> Changes::original(const Object& object, const Field& field, std::int32_t level) const {
  const Object* base = stock(object);
  const Field* twin = base != nullptr ? base->find_field(field.key()) : nullptr;
  if (twin == nullptr) return std::nullopt;
  return base->value(*twin, level);
}

bool Changes::has_changed(const Object& object, const Field& field, std::int32_t level) const {
  if (object.is_edited(field, level)) return true;
  // Without tables of its own a map changes a value by an edit, or by repeating one at a higher level.
  const detail::Record& record = object.record();
  const bool follows_edits = !has_own_tables_ && !field.is_computed && object.kind() != ObjectKind::misc;
  if (follows_edits && record.highest_edit(record.schema->facts(field).slot) == 0) return false;
  const Value value = object.value(field, level);
  const auto before = original(object, field, level);
  return before ? !same_value(value, *before) : !same_value(value, {unset_value(field.type)});
}

bool Changes::is_new(const Object& object) const {
  return object.is_custom() || (object.is_complete() && game_alone_.find(object.kind(), object.id()) == nullptr);
}

bool Changes::can_tell_if_new(const Object& object) const {
  return object.is_custom() || !object.is_complete() || !game_alone_.objects(object.kind()).empty();
}

bool Changes::has_changed(const Object& object) const {
  const detail::Record& record = object.record();
  if (is_new(object) || !record.edits.empty()) return true;
  if (!has_own_tables_ && object.kind() != ObjectKind::misc) return false;
  const std::vector<std::int32_t> levels = detail::distinct_levels(record);
  return std::ranges::any_of(object.fields(), [&](const Field* field) {
    // A changed constant moves every hero's computed values, but the heroes themselves are untouched.
    if (field->is_computed) return false;
    return std::ranges::any_of(levels, [&](std::int32_t level) {
      return level <= (field->has_levels ? object.levels() : 1) && has_changed(object, *field, level);
    });
  });
}

}  // namespace lode::wc3
