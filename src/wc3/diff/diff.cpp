#include "wc3/diff/diff.hpp"

#include "wc3/data/resolve.hpp"
#include "wc3/data/value.hpp"
#include "wc3/edit/sheet.hpp"

namespace lode::wc3 {
namespace {

/// Whether an object with no edits must be the same on both sides.
bool have_same_tables(const detail::Store& a, const detail::Store& b) {
  const auto tables = [](const detail::Store& store) {
    std::vector<const File*> files = store.inputs.layered_files();
    for (const auto& constants : store.inputs.constants.files()) std::erase(files, &constants->file());
    return files;
  };
  const auto is_same = [&](const File* x, const File* y) {
    return !a.is_own_file(*x) && !b.is_own_file(*y) && x->path == y->path && x->bytes == y->bytes;
  };
  return a.data_set.data_set == b.data_set.data_set && std::ranges::equal(tables(a), tables(b), is_same);
}

/// The levels that either side has or edits. Of a huge count, only those at which a value can change.
std::vector<std::int32_t> levels_to_compare(const Object& a, const Object& b) {
  const std::int32_t count = std::max(a.levels(), b.levels());
  std::vector<std::int32_t> levels;
  for (std::int32_t level = 1; level <= (count <= kLevelsAlwaysListed ? count : 1); ++level) levels.push_back(level);
  for (const Object* object : {&a, &b}) {
    if (count <= kLevelsAlwaysListed) break;
    for (const std::int32_t level : detail::distinct_levels(object->record())) levels.push_back(std::min(level, count));
  }
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  return levels;
}

/// One field, as each side has it. Either may be null.
struct FieldPair {
  const Field* before;
  const Field* after;
};

const Field* counterpart(const Object& object, const Field& field) {
  const detail::Schema& schema = *object.record().schema;
  const Field* same_code = field.code ? schema.by_code(field.code) : nullptr;
  return same_code != nullptr ? same_code : object.record().field_by_column(field.column);
}

std::vector<FieldPair> pair_fields(const Object& a, const Object& b) {
  const std::vector<SheetField> ours = sheet_fields(a, 1);
  const std::vector<SheetField> theirs = sheet_fields(b, 1);
  std::vector<FieldPair> pairs;
  pairs.reserve(theirs.size());
  for (const SheetField& each : theirs) {
    if (!each.field->is_computed) pairs.push_back({counterpart(a, *each.field), each.field});
  }
  if (std::ranges::equal(ours, theirs, {}, &SheetField::column, &SheetField::column)) return pairs;
  for (const SheetField& each : ours) {
    if (std::ranges::find(theirs, each.column, &SheetField::column) == theirs.end() && !each.field->is_computed)
      pairs.push_back({each.field, counterpart(b, *each.field)});
  }
  return pairs;
}

std::optional<Value> known_value(const Object& object, const Field* field, std::int32_t level) {
  if (field == nullptr) return std::nullopt;
  Value value = object.value(*field, level);
  if (value.origin.file == nullptr && !is_known(object, *field, level)) return std::nullopt;
  return value;
}

bool mean_the_same(const std::optional<Value>& a, const std::optional<Value>& b) {
  // A field that only one patch has, and that nothing sets, is no change.
  if (!a || !b) return (a ? a : b).value_or(Value{}).origin.file == nullptr;
  if (same_value(*a, *b)) return true;
  return a->is_text() && b->is_text() && (sheet_text(*a) == sheet_text(*b) || (a->text() + b->text() == "_"));
}

/// Edits above the level count are compared too: they are work that someone may mean to use.
void add_edited_levels(const Object& object, const Field* field, std::int32_t count,
                       std::vector<std::int32_t>& levels) {
  if (field == nullptr) return;
  for (const detail::Edit& edit : object.record().edits_of(object.record().schema->facts(*field).slot)) {
    if (edit.level > count && std::ranges::find(levels, edit.level) == levels.end()) levels.push_back(edit.level);
  }
}

std::vector<Change> compare(const Object& a, const Object& b) {
  const std::vector<std::int32_t> usual = levels_to_compare(a, b);
  std::vector<Change> changes;
  std::vector<std::int32_t> levels;
  for (const auto& [old_field, new_field] : pair_fields(a, b)) {
    const Field* field = new_field != nullptr ? new_field : old_field;
    levels.assign(usual.begin(), field->has_levels ? usual.end() : usual.begin() + 1);
    if (field->has_levels) {
      add_edited_levels(a, old_field, std::max(a.levels(), b.levels()), levels);
      add_edited_levels(b, new_field, std::max(a.levels(), b.levels()), levels);
    }
    for (const std::int32_t level : levels) {
      auto before = known_value(a, old_field, level);
      auto after = known_value(b, new_field, level);
      if (mean_the_same(before, after)) continue;
      const bool is_reset = before && a.is_edited(*old_field, level) && !(after && b.is_edited(*new_field, level));
      changes.push_back({field, field->has_levels ? level : 0, std::move(before), std::move(after), is_reset});
    }
  }
  return changes;
}

/// Whether it is just edits to an id that no table has. That does not count as an added or removed object.
bool is_only_edits(const Object& object) { return !object.is_custom() && !object.is_complete(); }

/// If so, and the tables and the constants are the same too, no value needs comparing.
bool is_edited_alike(const ObjectData& before, const Object& a, const ObjectData& after, const Object& b) {
  const auto is_same = [&](const detail::Edit& x, const detail::Edit& y) {
    const auto* text = std::get_if<std::string>(&x.stored->value);
    return x.stored->field == y.stored->field && x.level == y.level && x.stored->value == y.stored->value &&
           x.stored->data_pointer == y.stored->data_pointer &&
           (text == nullptr || before.text(*text) == after.text(*text));
  };
  const detail::Record &x = a.record(), &y = b.record();
  return x.base == y.base && x.row_id == y.row_id && x.is_complete && y.is_complete && !x.inherits_edits &&
         !y.inherits_edits && std::ranges::equal(x.edits, y.edits, is_same);
}

/// What both sides' objects stand on.
struct Footing {
  bool same_tables;
  bool same_throughout;  ///< In the rules and the constants too.
};

void diff_kind(const ObjectData& before, const ObjectData& after, ObjectKind kind, Footing footing,
               std::vector<ObjectDiff>& out) {
  const auto is_untouched = [](const Object& object) { return !object.is_custom() && object.record().edits.empty(); };
  for (const Object& b : after.objects(kind)) {
    const Object* a = before.find(kind, b.id());
    if (a != nullptr && footing.same_tables && kind != ObjectKind::misc && is_untouched(*a) && is_untouched(b))
      continue;
    if (a != nullptr && footing.same_throughout && is_edited_alike(before, *a, after, b)) continue;
    ObjectDiff each{a == nullptr && is_only_edits(b) ? &b : a, &b,
                    a != nullptr ? compare(*a, b) : compare(Object(detail::without_edits(b.record())), b)};
    if (each.before == nullptr || each.before->base() != b.base() || !each.changes.empty())
      out.push_back(std::move(each));
  }
  for (const Object& a : before.objects(kind)) {
    if (after.find(kind, a.id()) != nullptr) continue;
    const detail::Record bare = detail::without_edits(a.record());
    ObjectDiff each = is_only_edits(a) ? ObjectDiff{&a, &a, compare(a, Object(bare))} : ObjectDiff{&a, nullptr};
    if (each.after == nullptr || !each.changes.empty()) out.push_back(std::move(each));
  }
}

}  // namespace

std::string_view to_string(DiffStatus status) {
  return status == DiffStatus::added ? "added" : status == DiffStatus::removed ? "removed" : "changed";
}

ObjectDiff diff(const Object& before, const Object& after) { return {&before, &after, compare(before, after)}; }

std::vector<ObjectDiff> diff(const ObjectData& before, const ObjectData& after) {
  const bool same_tables = have_same_tables(before.store(), after.store());
  const Footing footing{same_tables, same_tables && before.rules() == after.rules() &&
                                         compare(before.constants(), after.constants()).empty()};
  std::vector<ObjectDiff> out;
  for (const ObjectKind kind : detail::kAllKinds) diff_kind(before, after, kind, footing, out);
  return out;
}

}  // namespace lode::wc3
