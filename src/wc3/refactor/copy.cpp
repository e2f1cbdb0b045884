#include "wc3/refactor/copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include <set>
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/field_edits.hpp"
#include "wc3/edit/imports.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/refactor/lost_rows.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// What the copy is made from. An optimiser leaves an object no base, and drops those that its map does not use, but
/// any object that works alike will do, since each value that differs becomes an edit.
Rawcode base_for(const Object& object, const ObjectData& into) {
  const detail::Record& record = object.record();
  if (!object.is_complete()) return object.base();
  const auto is_set = [](const Object& each, std::string_view column) {
    return detail::column_value(each, column).boolean();
  };
  const auto works_alike = [&](const Object* other) {
    if (other == nullptr || other->is_custom() || !other->is_complete()) return false;
    if (object.kind() == ObjectKind::unit)
      return other->id() == record.row_id || (detail::is_hero_id(other->id()) == detail::is_hero_id(object.id()) &&
                                              is_set(*other, "isbldg") == is_set(object, "isbldg"));
    return other->record().behaviour == record.behaviour;
  };
  for (const Rawcode id : {record.row_id, record.behaviour}) {
    if (works_alike(into.find(object.kind(), id))) return id;
  }
  for (const Object& other : into.objects(object.kind())) {
    if (works_alike(&other)) return other.id();
  }
  return {};
}

/// The change that gives an optimised map the abilities that the copies are made from.
FileChanges restore_bases(const CopyPlan& plan, const ObjectData& into) {
  std::set<Rawcode> lost;
  for (const CopiedObject& each : plan.objects()) {
    if (each.outcome == CopyOutcome::reused || each.object->kind() != ObjectKind::ability ||
        base_for(*each.object, into))
      continue;
    const detail::Record& record = each.object->record();
    const Object* stock = plan.game_alone().find(ObjectKind::ability, record.row_id);
    const Rawcode id =
        stock != nullptr && stock->record().behaviour == record.behaviour ? record.row_id : record.behaviour;
    if (into.find(ObjectKind::ability, id) == nullptr) lost.insert(id);
  }
  return restore_abilities(into, plan.game_alone(), lost);
}

void copy_edits(const CopyPlan& plan, const ObjectData& from, const Object& object, const ObjectName& name,
                EditedFiles& files) {
  for (const detail::Edit& edit : object.record().edits) {
    // The Wurst compiler deletes what has its mark, and makes it anew from the code of its own project.
    if (edit.field->code == kCompilersMark) continue;
    if (edit.level > object.levels()) continue;
    Value value = plan.carried_value(object, *edit.field, edit.level);
    if (object.record().schema->facts(*edit.field).in_metadata) {
      put_value(files, from, name, *edit.field, std::move(value.data), edit.level);
    } else {
      FieldEdit stored = *edit.stored;
      if (stored.type == StoredType::text) stored.value = value.text();
      files.put(name, stored, edit.file->is_skin,
                [&](const FieldEdit& old) { return old.field == stored.field && old.level == stored.level; });
    }
  }
}

/// An edit may give an object more levels, or change those above it, so this goes on until nothing differs.
void even_out(const CopyPlan& plan, const ObjectData& into, EditedFiles& files) {
  constexpr int kMostRounds = 4;
  for (int round = 0, edits = 1; edits > 0 && round < kMostRounds; ++round) {
    edits = 0;
    const ObjectData result = resolve_like(into, changed_map(into.map(), files.changes()));
    for (const CopiedObject& copied : plan.objects()) {
      const Object* copy = result.find(copied.object->kind(), copied.new_id);
      if (copied.outcome == CopyOutcome::reused || !copied.object->is_complete() || copy == nullptr) continue;
      plan.for_each_difference(*copied.object, *copy, [&](const Field& field, std::int32_t level, Value value) {
        put_value(files, result, {copy->kind(), copy->id(), copy->base()}, field, std::move(value.data), level);
        return ++edits > 0;
      });
    }
  }
}

void warn_of_translations(const ObjectData& from, std::span<const CopiedObject> objects,
                          const Diagnostics& diagnostics) {
  const auto source = edited_source(from.map());
  if (!source) return;
  const Translations translations(*source, strings_file_name(!from.map().files()));
  const auto is_translated = [&](const detail::Edit& edit) {
    const auto number = string_number_of(*edit.stored);
    return number && translations.numbers().contains(*number);
  };
  if (std::ranges::any_of(objects, [&](const CopiedObject& each) {
        return each.outcome != CopyOutcome::reused && std::ranges::any_of(each.object->record().edits, is_translated);
      }))
    diagnostics.warn({.source = source->name()}, "its other languages are not copied, so the copies have one");
}

}  // namespace

Copied copy(const ObjectData& from, std::span<const Object* const> wanted, const ObjectData& into,
            const Diagnostics& diagnostics) {
  ArtCopier art(from, into);
  const CopyPlan plan(from, wanted, into, art, diagnostics);
  Copied copied{restore_bases(plan, into)};
  const ObjectData whole = copied.changes.empty() ? into : resolve_like(into, changed_map(into.map(), copied.changes));
  EditedFiles files(into.map());
  for (const auto& [object, needed_by, new_id, outcome] : plan.objects()) {
    if (outcome == CopyOutcome::reused) continue;
    // An ability that has just been restored is its own base.
    const bool is_there = whole.find(object->kind(), new_id) != nullptr;
    const ObjectName name{object->kind(), new_id, is_there ? new_id : base_for(*object, whole)};
    if (!name.base) {
      throw Error(fmt::format("the map's own tables have nothing that {} could be a copy of", describe(*object)),
                  "an optimiser dropped it; copy into the map as it was before that");
    }
    files.add(name);
    copy_edits(plan, from, *object, name, files);
  }
  even_out(plan, whole, files);

  copied.changes.merge(files.changes());
  std::ranges::copy_if(plan.objects(), std::back_inserter(copied.objects),
                       [&](const CopiedObject& each) { return plan.is_notable(each); });
  warn_of_translations(from, copied.objects, diagnostics);
  if (!store_of(edited_source(into.map()))->is_only_objects()) {
    copied.files = art.files();
    art.warn(diagnostics);
    copied.changes.merge(with_import_list(into.map(), art.changes()));
  } else if (!art.files().empty()) {
    diagnostics.warn({}, "the result holds only objects, so import these yourself: " +
                             some_of(collect(art.files(), &CopiedFile::path), art.files().size()));
  }
  return copied;
}

}  // namespace lode::wc3
