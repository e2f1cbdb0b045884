#include "wc3/refactor/copy_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include <functional>
#include <utility>
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/tooltip.hpp"
#include "wc3/data/value.hpp"
#include "wc3/refactor/rewriter.hpp"

namespace lode::wc3 {
namespace {

/// Whether a copy of one of the game's objects can stand in for it. A copy of a building meets no requirement, one of
/// an upgrade improves no other unit, and the game knows Locust by its id.
bool may_be_replaced(const Use& use) {
  const ObjectKind kind = use.target->kind();
  const bool is_summoned = kind == ObjectKind::unit && use.user->kind() == ObjectKind::ability;
  return brings(use) && use.id != Rawcode("Aloc") &&
         (kind == ObjectKind::ability || kind == ObjectKind::buff || is_summoned);
}

/// `text` with what `replacement` gives for each of `parts`, which point into it.
std::string with_parts_replaced(std::string_view text, const std::vector<std::string_view>& parts,
                                const std::function<std::string(std::string_view)>& replacement) {
  std::string result;
  const char* done = text.data();
  for (const std::string_view part : parts) {
    result.append(done, part.data()).append(replacement(part));
    done = part.data() + part.size();
  }
  return result.append(done, text.data() + text.size());
}

}  // namespace

std::string_view to_string(CopyOutcome outcome) {
  constexpr auto kNames = std::to_array<std::string_view>({"added", "renumbered", "edited", "reused"});
  return kNames.at(static_cast<std::size_t>(outcome));
}

CopyPlan::CopyPlan(const ObjectData& from, std::span<const Object* const> wanted, const ObjectData& into,
                   ArtCopier& art, const Diagnostics& diagnostics)
    : from_(from),
      into_(into),
      art_(art),
      index_(from, {}, {}),
      changes_of_source_(from),
      changes_of_map_(into),
      ids_(into, diagnostics) {
  gather(wanted, diagnostics);
  find_equals();
  give_ids();
}

void CopyPlan::gather(std::span<const Object* const> wanted, const Diagnostics& diagnostics) {
  const auto add = [&](const Object* object, const Object* needed_by) {
    if (places_.try_emplace(object, objects_.size()).second) objects_.push_back({object, needed_by});
  };
  for (const Object* object : wanted) add(object, nullptr);
  std::vector<const Object*> referred_to;
  for (std::size_t next = 0; next < objects_.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
    for (const Use& use : index_.by(*objects_[next].object)) {
      if (use.target == nullptr || use.via == Via::base) continue;
      const bool is_lacking = into_.find(use.target->kind(), use.id) == nullptr;
      if (is_lacking || changes_of_source_.is_new(*use.target) || may_be_replaced(use)) {
        add(use.target, use.user);
      } else if (use.via == Via::field && use.field->column != "cooldownID") {
        referred_to.push_back(use.target);
      }
    }
  }
  std::set<std::string> left_behind;
  for (const Object* object : ObjectSet(referred_to.begin(), referred_to.end())) {
    if (!places_.contains(object) && changes_of_source_.has_changed(*object)) left_behind.insert(describe(*object));
  }
  if (left_behind.empty()) return;
  diagnostics.warn({}, fmt::format("the copies refer to {}, whose changes in the source were not copied; "
                                   "name them to copy them too",
                                   some_of(std::vector(left_behind.begin(), left_behind.end()))));
}

/// The one that it is most likely to be comes last.
std::vector<const Object*> CopyPlan::possible_equals(const Object& object) {
  const Object* namesake = into_.find(object.kind(), object.id());
  std::vector<const Object*> found;
  // An earlier copy may have got another id.
  if (!ids_.is_free(object.kind(), object.id())) {
    const std::string name = object.name();
    for (const Object& other : into_.objects(object.kind())) {
      if (other.is_custom() && &other != namesake && other.name() == name) found.push_back(&other);
    }
  }
  std::ranges::reverse(found);
  if (namesake != nullptr) found.push_back(namesake);
  return found;
}

/// What neither map has changed differs at most by their data sets, and the map's own balance then holds.
bool CopyPlan::are_both_stock(const Object& object, const Object& other) const {
  return !changes_of_source_.has_changed(object) && !changes_of_map_.has_changed(other);
}

bool CopyPlan::differs_beyond_ids(const Object& object, const Object& other) const {
  const bool is_unit = object.kind() == ObjectKind::unit;
  if (object.record().behaviour != other.record().behaviour ||
      (is_unit && detail::is_hero_id(object.id()) != detail::is_hero_id(other.id())))
    return true;
  if (are_both_stock(object, other)) return false;
  bool differs = false;
  for_each_difference(object, other, [&](const Field& field, std::int32_t level, const Value&) {
    differs = kinds_named_by(field).empty() && quotes_in(other.value(field, level).text()).empty();
    return !differs;
  });
  return differs;
}

bool CopyPlan::equals(const Object& object, const Object& other) const {
  if (are_both_stock(object, other)) {
    return std::ranges::all_of(index_.by(object), [&](const Use& use) {
      return use.via != Via::field || carried_id(use.kinds, use.id) == use.id;
    });
  }
  bool is_equal = true;
  for_each_difference(object, other, [&](const Field&, std::int32_t, const Value&) { return is_equal = false; });
  return is_equal;
}

/// One of the game's that is asked for by name gets its values, where that loses no work.
bool CopyPlan::may_edit(const CopiedObject& copied) const {
  const Object* stock = into_.find(copied.object->kind(), copied.object->id());
  return copied.needed_by == nullptr && stock != nullptr && !changes_of_source_.is_new(*copied.object) &&
         !changes_of_map_.has_changed(*stock);
}

/// Drops each candidate that, where the object refers to another, refers to none of that one's candidates.
void CopyPlan::rule_out_by_references(std::vector<std::vector<const Object*>>& candidates) const {
  const auto follows = [&](const Object* candidate, const Use& use) {
    if (use.via != Via::field || !use.field->code || !places_.contains(use.target)) return true;
    const std::vector<const Object*>& targets = candidates[places_.at(use.target)];
    if (are_both_stock(*use.user, *candidate)) return std::ranges::count(targets, use.id, &Object::id) > 0;
    const Field* field = candidate->record().schema->by_code(use.field->code);
    if (field == nullptr) return true;
    const std::string list = candidate->value(*field, use.levels.empty() ? 1 : use.levels.front()).text();
    return std::ranges::any_of(ids_in(list), [&](std::string_view id) {
      return std::ranges::count(targets, Rawcode::from_bytes(id), &Object::id) > 0;
    });
  };
  for (bool has_dropped = true; std::exchange(has_dropped, false);) {
    for (std::size_t place = objects_.size(); place-- > 0;) {
      if (may_edit(objects_[place])) continue;
      std::vector<const Object*> left = candidates[place];
      has_dropped |=
          std::erase_if(left, [&](const Object* candidate) {
            return !std::ranges::all_of(index_.by(*objects_[place].object), std::bind_front(follows, candidate));
          }) > 0;
      candidates[place] = std::move(left);
    }
  }
}

/// Objects refer to each other, also in circles. So each is first taken to have its equal, and loses it when a value
/// differs, which may be the id of one that has lost its own.
void CopyPlan::find_equals() {
  std::vector<std::vector<const Object*>> candidates;
  ObjectSet taken;  // Two objects must not become one.
  for (const CopiedObject& copied : objects_) {
    std::vector<const Object*>& found = candidates.emplace_back(possible_equals(*copied.object));
    // Objects of one name are often steps of one thing, and their other values tell them apart before any id is known.
    if (!may_edit(copied))
      std::erase_if(found, [&](const Object* other) { return differs_beyond_ids(*copied.object, *other); });
  }
  rule_out_by_references(candidates);
  for (std::size_t place = 0; place < objects_.size(); ++place) {
    if (!candidates[place].empty() && candidates[place].back()->id() == objects_[place].object->id())
      taken.insert(candidates[place].back());
  }
  const auto take_next = [&](std::size_t place) {
    std::vector<const Object*>& left = candidates[place];
    while (!left.empty() && left.back()->id() != objects_[place].object->id() && !taken.insert(left.back()).second)
      left.pop_back();
    objects_[place].new_id = left.empty() ? Rawcode() : left.back()->id();
  };
  std::set<std::size_t> open;
  for (std::size_t place = 0; place < objects_.size(); ++place) {
    take_next(place);
    open.insert(place);
  }
  while (!open.empty()) {
    // The last are needed by the first, so they are settled first.
    const std::size_t place = open.extract(std::prev(open.end())).value();
    CopiedObject& copied = objects_[place];
    if (candidates[place].empty() || equals(*copied.object, *candidates[place].back())) continue;
    if (may_edit(copied)) {
      copied.outcome = CopyOutcome::edited;
      continue;
    }
    taken.erase(candidates[place].back());
    candidates[place].pop_back();
    take_next(place);
    open.insert(place);
    for (const Use* use : index_.of(*copied.object)) {
      if (places_.contains(use->user)) open.insert(places_.at(use->user));
    }
  }
}

void CopyPlan::give_ids() {
  // An id that names nothing in the source must not come to name a copy.
  for (const CopiedObject& copied : objects_) {
    for (const Use& use : index_.by(*copied.object)) {
      if (use.target == nullptr) ids_.reserve(use.id);
    }
  }
  for (CopiedObject& copied : objects_) {
    if (copied.new_id || !ids_.is_free(copied.object->kind(), copied.object->id())) continue;
    copied.new_id = copied.object->id();
    copied.outcome = CopyOutcome::added;
  }
  for (const CopiedObject& copied : objects_) ids_.reserve(copied.object->id());
  for (CopiedObject& copied : objects_) {
    if (copied.new_id) continue;
    copied.new_id = ids_.take_like(*copied.object);
    copied.outcome = CopyOutcome::renumbered;
  }
}

bool CopyPlan::is_notable(const CopiedObject& copied) const {
  return copied.needed_by == nullptr || copied.outcome != CopyOutcome::reused || copied.new_id != copied.object->id() ||
         changes_of_source_.has_changed(*copied.object);
}

Rawcode CopyPlan::carried_id(std::span<const ObjectKind> kinds, Rawcode id) const {
  const auto found = places_.find(find_among(from_, kinds, id));
  return found != places_.end() ? objects_[found->second].new_id : id;
}

Value CopyPlan::carried_value(const Object& object, const Field& field, std::int32_t level) const {
  Value value = object.value(field, level);
  if (!value.is_text()) return value;
  const std::string text = value.text();
  const auto kinds = kinds_named_by(field);
  const auto new_id = [&](std::string_view old) {
    const Rawcode id = carried_id(kinds.empty() ? kKindsInPlay : kinds, Rawcode::from_bytes(old));
    return id == Rawcode::from_bytes(old) ? std::string(old) : id.bytes();
  };
  if (trigger_string_number(text)) {
    value.data = std::string();  // Its string is missing, and the map's string of that number is another text.
  } else if (!kinds.empty()) {
    value.data = with_parts_replaced(text, ids_in(text), [&](std::string_view old) {
      // What names nothing in the source must not come to name one of the map's own objects.
      const Object* namesake = find_among(into_, kinds, Rawcode::from_bytes(old));
      const bool is_stray = namesake != nullptr && changes_of_map_.is_new(*namesake) && field.column != "cooldownID" &&
                            find_among(from_, kinds, namesake->id()) == nullptr;
      return is_stray ? "_" : new_id(old);
    });
  } else if (!names_art(field)) {
    std::vector<std::string_view> quoted;
    for (const Quote& quote : quotes_in(text)) quoted.push_back(split(quote.whole, "<,:").front());
    value.data = with_parts_replaced(text, quoted, new_id);
  } else if (from_.store().is_of_map(value.origin)) {
    value.data = with_parts_replaced(text, art_elements(field, text), [&](std::string_view element) {
      const auto art = art_named(object.kind(), field, element);
      return art ? art_.bring(*art, element) : std::string(element);
    });
  }
  return value;
}

void CopyPlan::for_each_difference(const Object& object, const Object& other,
                                   const std::function<bool(const Field&, std::int32_t, Value)>& visit) const {
  std::set<Rawcode> codes;
  for (const Object* each : {&object, &other}) {
    for (const Field* field : each->fields()) {
      if (field->code && field->code != kCompilersMark) codes.insert(field->code);
    }
  }
  const std::int32_t levels = std::min(object.levels(), std::max(listed_levels(object), listed_levels(other)));
  for (const Rawcode code : codes) {
    const Field* ours = object.record().schema->by_code(code);
    const Field* theirs = other.record().schema->by_code(code);
    if (ours == nullptr || theirs == nullptr) continue;
    for (std::int32_t level = 1; level <= (ours->has_levels ? levels : 1); ++level) {
      Value value = carried_value(object, *ours, level);
      if (!same_value(value, other.value(*theirs, level)) && !visit(*theirs, level, std::move(value))) return;
    }
  }
}

}  // namespace lode::wc3
