// Ids that name nothing, and objects that nothing names.
#include <fmt/format.h>
#include <map>

#include "core/ranges.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

std::string kind_names(std::span<const ObjectKind> kinds) {
  const auto names = collect(kinds, [](ObjectKind kind) { return std::string(wc3::to_string(kind)); });
  return join(names, " or ");
}

/// An object that the id may have been meant for: the same in another case, or of another kind.
std::string near_miss(const ObjectData& data, const Use& use) {
  if (const Object* other = find_among(data, kObjectKinds, use.id))
    return fmt::format("{} is of the kind {}; ", describe(*other), wc3::to_string(other->kind()));
  const std::string bytes = use.id.bytes();
  for (unsigned cases = 0; cases < 16; ++cases) {
    std::string respelt = bytes;
    for (std::size_t i = 0; i < 4; ++i) respelt[i] = (cases >> i & 1) != 0 ? upper(bytes[i]) : lower(bytes[i]);
    if (const Object* other = find_among(data, use.kinds, Rawcode::from_bytes(respelt)))
      return fmt::format("did you mean {}? Otherwise ", describe(*other));
  }
  return {};
}

/// Whether the map wrote the field, on an object that matters.
bool counts(const Inspection& map, const Use& use) {
  if (!map.is_own(use.origin) || !use.user->is_complete()) return false;
  return use.user->kind() == ObjectKind::misc ? map.changes.has_changed(*use.user, *use.field, 1)
                                              : map.is_in_play(*use.user);
}

/// Whether the id is valid without an object: a group such as TWN1 ("any town hall"), or a mere label.
bool may_dangle(const Inspection& map, const Use& use) {
  const Field& field = *use.field;
  if (field.editor_type == "techList") return is_tech_group(map.data, use.id);
  return field.column == "cooldownID" || field.editor_type == "abilitySkinList" || field.editor_type == "string";
}

Fault missing_fault(const Inspection& map, const Use& use) {
  const std::string id = wc3::to_string(use.id);
  const std::string kinds = kind_names(use.kinds);
  std::string message = use.user != nullptr
                            ? fmt::format("{} names the {} {}, which does not exist", use.field->label, kinds, id)
                            : fmt::format("the {} {} does not exist ({})", kinds, id, how(use));
  const char* fix = is_digit(use.id.bytes()[1]) ? "remove the id, or restore the object"
                                                : "remove the id, unless it is of a newer patch than the game";
  return {use.user, use.field, use.origin, id, std::move(message), near_miss(map.data, use) + fix};
}

/// `fault` is one of `count` about one kind. A large count suggests a lost file, and is reported as one finding.
void report_among(Inspection& map, Fault fault, std::size_t count, const std::string& kind) {
  constexpr std::size_t kMostSlips = 200;
  if (count <= kMostSlips) return map.report(std::move(fault));
  fault.fix = fmt::format("there are {} like it, so the map seems to have lost a file of {} data; get a whole copy",
                          count, kind);
  map.report(std::move(fault), kind);
}

}  // namespace

void missing_objects(Inspection& map) {
  // The game's own data names objects that it lacks, and copies inherit those.
  std::unordered_set<Rawcode> missing_in_game;
  const UseIndex of_game(map.changes.game_alone());
  for (const Use& use : of_game.all()) {
    if (use.target == nullptr) missing_in_game.insert(use.id);
  }
  const bool build_makes_objects = map.index.sources().makes_objects();
  std::map<std::string, std::vector<const Use*>> by_kind;
  for (const Use& use : map.index.all()) {
    if (use.target != nullptr || use.via == Via::base || use.via == Via::tooltip || !map.knows(use.kinds)) continue;
    if (use.user != nullptr && (!counts(map, use) || missing_in_game.contains(use.id) || may_dangle(map, use)))
      continue;
    // A build may make objects of its own, though seldom under an id such as the editor gives.
    if (use.in_sources && use.id.bytes()[1] != '0') continue;
    if (build_makes_objects && map.index.sources_name(use.id)) continue;
    by_kind[kind_names(use.kinds)].push_back(&use);
  }
  for (const auto& [kinds, uses] : by_kind) {
    for (const Use* use : uses) report_among(map, missing_fault(map, *use), uses.size(), kinds);
  }
}

void unreadable_members(Inspection& map) {
  for (const auto& [path, problem] : map.index.unread()) {
    // Only the editor reads the placed units, and protectors damage that file on purpose.
    map.report({.subject = path,
                .message = fmt::format("{} cannot be read, so it is not checked: {}", path, problem),
                .fix = "restore it from an earlier copy of the map",
                .severity = path == "war3mapUnits.doo" ? Severity::note : Severity::error});
  }
}

void unknown_bases(Inspection& map) {
  for (const ObjectKind kind : kObjectKinds) {
    if (!map.knows(only(kind))) continue;
    const auto count =
        static_cast<std::size_t>(std::ranges::count(map.data.objects(kind), false, &Object::is_complete));
    for (const Object& object : map.data.objects(kind)) {
      const std::string base = wc3::to_string(object.base());
      // The game has a few buffs only in its profiles.
      if (object.is_complete() ||
          (kind == ObjectKind::buff && map.changes.game_alone().store().inputs.profile.section(base) != nullptr))
        continue;
      report_among(map,
                   {&object, nullptr, object.record().listed_at, base,
                    fmt::format("it is {} of {}, which no table has", object.is_custom() ? "a copy" : "an edit", base),
                    "check that the game is as new as the map; else make the object again from a base that exists"},
                   count, std::string(wc3::to_string(kind)));
    }
  }
}

void unreached_objects(Inspection& map) {
  if (!map.index.knows_the_start()) return;
  // A stock object that lists a new one may be in use in ways that no file shows, such as a computer player's.
  std::vector<const Object*> roots = starting_objects(map.data, map.index);
  roots.push_back(&map.data.constants());
  std::vector<const Object*> made;
  for (const Object* object : select(map.data)) {
    const File* file = object->record().listed_at.file;
    const bool is_shared = file != nullptr && map.data.store().is_campaign_file(*file);
    const bool is_made = object->is_custom() || (map.knows(only(object->kind())) && map.changes.is_new(*object));
    (is_made && !is_shared ? made : roots).push_back(object);
  }
  if (!map.knows(only(ObjectKind::unit))) return;
  const ObjectSet reached = referred_from(map.index, std::move(roots));
  for (const Object* object : made) {
    if (reached.contains(object)) continue;
    map.report({.object = object,
                .origin = detail::first_origin(object->record()),
                .message = "nothing that is placed, named by the script or part of the game leads to it",
                .fix = "remove it, unless the script computes its id"});
  }
}

}  // namespace lode::wc3::lint
