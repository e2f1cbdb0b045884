#include "wc3/data/lookup.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "core/unicode.hpp"
#include "core/workspace.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kMostCandidatesShown = 10;

bool is_listed(const std::vector<const Field*>& fields, const Field* field) {
  return std::ranges::find(fields, field) != fields.end();
}

/// Tries `name` as a code, then a column, then a label. Only a label can fit several fields.
std::vector<const Field*> matching_fields(const Object& object, std::string_view name) {
  const detail::Record& record = object.record();
  const auto code = Rawcode::parse(name);
  const Field* by_code = code ? record.schema->by_code(*code) : nullptr;
  if (by_code != nullptr && object.is_complete() && record.has_by_default(*by_code)) return {by_code};

  std::vector<const Field*> fields = object.fields();
  if (is_listed(fields, by_code)) return {by_code};
  const Field* by_column = record.field_by_column(name);
  if (by_column != nullptr && (object.is_complete() || is_listed(fields, by_column))) return {by_column};
  std::erase_if(fields, [&](const Field* field) {
    return !equal_ignoring_case(field->label, name) &&
           !equal_ignoring_case(field->category + " - " + field->label, name) &&
           !(equal_ignoring_case(field->column, name) && field->column != field->key());
  });
  return fields;
}

std::string field_hint(const Object& object, std::string_view name) {
  if (!object.is_complete()) {
    return fmt::format("no table has '{}', so only the fields that the map edits are known",
                       to_string(object.record().row_id));
  }
  if (name == "udfc") return "the computed armour is asked for as realdef";
  Suggestions nearest(name);
  for (const Field* field : object.fields()) {
    const std::string shown =
        field->label == field->key() ? field->key() : fmt::format("{} ({})", field->key(), field->label);
    for (const std::string& each : {field->key(), field->column, field->label}) nearest.consider(each, shown);
  }
  return nearest.hint();
}

std::vector<const Object*> objects_named(const ObjectData& data, std::optional<ObjectKind> kind,
                                         std::string_view name) {
  const std::string wanted = fold_case(trim(name));
  std::vector<const Object*> found = select(data, {kind});
  std::erase_if(found, [&](const Object* object) { return fold_case(trim(plain_text(object->name()))) != wanted; });
  return found;
}

[[noreturn]] void fail_unknown(const ObjectData& data, std::string_view typed, std::optional<ObjectKind> kind) {
  Suggestions nearest(typed);
  for (const ObjectKind each_kind : detail::kAllKinds) {
    for (const Object& object : data.objects(each_kind)) {
      const std::string id = to_string(object.id());
      if (kind && kind != each_kind) {
        if (id == typed) nearest.consider(id, fmt::format("the {} {}", to_string(each_kind), describe(object)));
        continue;
      }
      nearest.consider(id, describe(object));
      nearest.consider(plain_text(object.name()), describe(object));
    }
  }
  std::string hint = nearest.hint();
  if (hint.empty() && data.game().empty()) hint = "with no game data, only the objects that the map edits are known";
  throw Error(fmt::format("no {} has the id or name '{}'", kind ? to_string(*kind) : "object", typed), hint);
}

[[noreturn]] void fail_ambiguous(std::string_view typed, std::span<const Object* const> found) {
  const auto same_kind = [&](const Object* object) { return object->kind() == found.front()->kind(); };
  std::string candidates;
  for (const Object* object : found.first(std::min(found.size(), kMostCandidatesShown)))
    candidates += fmt::format("  {} {}\n", to_string(object->kind()), describe(*object));
  if (found.size() > kMostCandidatesShown)
    candidates += fmt::format("  and {} more\n", found.size() - kMostCandidatesShown);
  const std::string problem = fmt::format("'{}' fits {} objects", typed, found.size());
  if (std::ranges::all_of(found, same_kind)) throw Error(problem, "it could be\n" + candidates + "give the id");
  throw OptionError({}, problem, "it could be\n" + candidates + "give the id, or the kind", "kind");
}

}  // namespace

std::string describe(const Object& object) {
  const std::string name = plain_text(object.name());
  return name.empty() ? to_string(object.id()) : fmt::format("{} ({})", to_string(object.id()), name);
}

const Field* Object::find_field(std::string_view name) const {
  const auto found = matching_fields(*this, name);
  return found.size() == 1 ? found.front() : nullptr;
}

const Field& Object::field(std::string_view name) const {
  const auto found = matching_fields(*this, name);
  if (found.size() == 1) return *found.front();
  if (found.empty()) throw Error(fmt::format("{} has no field '{}'", describe(*this), name), field_hint(*this, name));
  std::string hint = "give the code:";
  for (const Field* each : found) hint += fmt::format("\n  {} ({} - {})", each->key(), each->category, each->label);
  throw Error(fmt::format("'{}' is the label of {} fields of {}", name, found.size(), describe(*this)), hint);
}

std::optional<FieldAndLevel> find_field_and_level(const Object& object, std::string_view name) {
  const auto column = detail::split_level(name);
  const Field* field = column ? object.record().field_by_column(column->name) : nullptr;
  // Labels are not searched here: none looks like a column with a level, and tooltips quote thousands of those.
  const bool is_column = field != nullptr && field->has_levels && name.size() > 4 && object.is_complete();
  if (!is_column) {
    if (const Field* named = object.find_field(name)) return FieldAndLevel{named, std::nullopt};
    field = column ? object.find_field(column->name) : nullptr;
  }
  if (!column || field == nullptr || !field->has_levels || !equal_ignoring_case(field->column, column->name))
    return std::nullopt;
  // Level 2 of `Requires` is the key `Requires1`.
  const bool counts_from_zero = object.record().schema->slot(*field).pick == detail::Pick::key_per_level;
  return FieldAndLevel{field, counts_from_zero && column->level < INT32_MAX ? column->level + 1 : column->level};
}

FieldAndLevel field_and_level(const Object& object, std::string_view name) {
  if (const auto found = find_field_and_level(object, name)) return *found;
  return {&object.field(name), std::nullopt};
}

const Object& ObjectData::object(std::string_view id_or_name, std::optional<ObjectKind> kind) const {
  if (equal_ignoring_case(id_or_name, "Misc") && kind.value_or(ObjectKind::misc) == ObjectKind::misc)
    return constants();
  const std::span<const ObjectKind> kinds = kind ? std::span<const ObjectKind>(&*kind, 1) : kObjectKinds;
  std::vector<const Object*> found;
  if (const auto id = Rawcode::parse(id_or_name)) {
    for (const ObjectKind each : kinds) {
      if (const Object* object = find(each, *id)) found.push_back(object);
    }
  }
  if (found.empty() && !trim(id_or_name).empty()) found = objects_named(*this, kind, id_or_name);
  if (found.empty()) fail_unknown(*this, id_or_name, kind);
  if (found.size() > 1) fail_ambiguous(id_or_name, found);
  return *found.front();
}

}  // namespace lode::wc3
