#include "lode/wc3/tools.hpp"

#include "core/ranges.hpp"
#include "wc3/data/locator.hpp"
#include "wc3/diff/diff.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/lint/lint.hpp"
#include "wc3/merge/merge.hpp"
#include "wc3/store/store.hpp"
#include "wc3/uses/index.hpp"

namespace lode::wc3::tools {
namespace {

Status status_of(DiffStatus status) {
  return status == DiffStatus::added     ? Status::added
         : status == DiffStatus::removed ? Status::removed
                                         : Status::changed;
}

std::optional<std::string> spelt(const std::optional<Value>& value) {
  return value ? std::optional(value->text()) : std::nullopt;
}

std::optional<std::string> spelt(const Cell& cell) {
  return std::holds_alternative<std::monostate>(cell) ? std::nullopt : std::optional(lode::to_string(cell));
}

}  // namespace

Difference diff(const ObjectData& before, const ObjectData& after, const Diagnostics& diagnostics) {
  const std::vector<ObjectDiff> objects = wc3::diff(before, after);
  const MembersDiff members = diff_members(before, after, objects, diagnostics);
  Difference difference;
  for (const ObjectDiff& object : objects) {
    difference.objects.push_back({object.object().kind(), object.object().id(), status_of(object.status())});
    for (const Change& change : object.changes)
      difference.objects.back().fields.push_back(
          {change.field->key(), change.level, spelt(change.before), spelt(change.after)});
  }
  for (const DiffEntry& entry : members.entries) {
    difference.things.push_back({entry.member, entry.kind, entry.key, status_of(entry.status), entry.summary});
    for (const ValueChange& change : entry.changes)
      difference.things.back().fields.push_back(
          {std::string(change.field), 0, spelt(change.before), spelt(change.after)});
  }
  for (const MemberDiff& member : members.members)
    difference.members.push_back({member.path, status_of(member.status)});
  return difference;
}

struct Merge::State {
  ObjectData ours;
  Merged merged;
  std::vector<Conflict> conflicts;
  Diagnostics diagnostics;
};

Merge::Merge(const Map& base, const ObjectData& ours, const Map& theirs, const Diagnostics& diagnostics) {
  for (const Map* side : {&base, &ours.map(), &theirs}) {
    if (!side->files() && !side->campaign()) throw Error("each side of a merge must be a map");
  }
  store_of(edited_source(theirs))->check_complete(diagnostics);
  Merged merged = merge(base, ours.map(), theirs,
                        {ours.game(), ours.options(), store_of(edited_source(ours.map()))->is(kLooseFileForm)});
  auto conflicts = collect(merged.conflicts, [](const wc3::Conflict& each) {
    return Conflict{each.kind, each.id, each.field, each.level, each.problem, each.base, each.ours, each.theirs};
  });
  state_ = std::make_shared<const State>(State{ours, std::move(merged), std::move(conflicts), diagnostics});
}

const std::vector<Conflict>& Merge::conflicts() const { return state_->conflicts; }
bool Merge::needs_editor() const { return !state_->merged.stale_scripts.empty(); }
Map Merge::map() const { return changed_map(state_->ours.map(), state_->merged.changes); }

void Merge::save(const std::filesystem::path& path, Overwrite overwrite) const {
  save_map(state_->ours, state_->merged.changes, {path, overwrite == Overwrite::anything}, state_->diagnostics,
           state_->merged.header);
}

std::vector<Finding> lint(const ObjectData& data, const Diagnostics& diagnostics) {
  return collect(wc3::lint::inspect(data, {}, diagnostics).findings, [](const wc3::lint::Finding& each) {
    const Severity severity = each.severity == wc3::lint::Severity::error     ? Severity::error
                              : each.severity == wc3::lint::Severity::warning ? Severity::warning
                                                                              : Severity::note;
    return Finding{std::string(each.rule), severity, each.kind,  each.id, each.field,
                   each.message,           each.fix, each.origin};
  });
}

struct Uses::State {
  State(const ObjectData& resolved, const Diagnostics& diagnostics) : data(resolved), index(resolved, diagnostics) {}

  ObjectData data;
  UseIndex index;
};

Uses::Uses(const ObjectData& data, const Diagnostics& diagnostics)
    : state_(std::make_shared<const State>(data, diagnostics)) {}

std::vector<Use> Uses::of(ObjectKind kind, Rawcode id) const {
  Locator locator;
  std::vector<Use> uses;
  const auto add = [&](const wc3::Use& use) {
    uses.push_back({std::string(to_string(use.via)), how(use),
                    use.user != nullptr ? std::optional(use.user->kind()) : std::nullopt,
                    use.user != nullptr ? use.user->id() : Rawcode(), use.field != nullptr ? use.field->key() : "",
                    locator.locate(use.origin).value_or(Location{})});
  };
  if (const Object* object = state_->data.find(kind, id)) {
    for (const wc3::Use* use : state_->index.of(*object)) add(*use);
    return uses;
  }
  for (const wc3::Use& use : state_->index.all()) {
    if (use.target == nullptr && use.id == id && std::ranges::count(use.kinds, kind) > 0) add(use);
  }
  return uses;
}

}  // namespace lode::wc3::tools
