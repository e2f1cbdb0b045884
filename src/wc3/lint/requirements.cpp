// Requirements that no play can meet.
#include <fmt/core.h>

#include "core/numbers.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

bool is_first_requirement(const Use& use) {
  return use.via == Via::field && use.field->column == "Requires" && use.target != nullptr &&
         (use.levels.empty() || use.levels.front() == 1);
}

/// Which units and upgrades a player can come to have. It asks only that something offers each, not that a player can
/// have that too, since a script may make it under a computed id.
class Attainable {
 public:
  Attainable(const ObjectData& data, const UseIndex& index) : index_(index) {
    std::vector<const Object*> gained = starting_objects(data, index);
    std::unordered_map<const Object*, std::ptrdiff_t> waiting;
    for (const ObjectKind kind : {ObjectKind::unit, ObjectKind::upgrade}) {
      for (const Object& object : data.objects(kind)) {
        if (!is_offered(object)) continue;
        if ((waiting[&object] = std::ranges::count_if(index.by(object), is_first_requirement)) == 0)
          gained.push_back(&object);
      }
    }
    while (!gained.empty()) {
      const Object* object = gained.back();
      gained.pop_back();
      if (!met_.insert(object).second) continue;
      for (const Use* use : index.of(*object)) {
        if (use->via == Via::field && use->field->column == "DependencyOr") gained.push_back(use->user);
        if (!is_first_requirement(*use)) continue;
        const auto entry = waiting.find(use->user);
        if (entry != waiting.end() && --entry->second == 0) gained.push_back(use->user);
      }
    }
  }

  bool is_met(const Object& object) const { return met_.contains(&object); }
  bool is_offered(const Object& object) const {
    return std::ranges::any_of(index_.of(object), [](const Use* use) { return offers(*use); });
  }

  /// Whether `object`, which is not met, waits for `goal` through others that are not.
  bool waits_for(const Object& object, const Object& goal) const {
    // A longer circle is reported at none of its members, which keeps the time linear.
    constexpr std::size_t kLongestCircle = 200;
    std::vector<const Object*> open{&object};
    ObjectSet seen;
    while (!open.empty() && seen.size() < kLongestCircle) {
      const Object* next = open.back();
      open.pop_back();
      if (next == &goal) return true;
      if (is_met(*next) || !seen.insert(next).second) continue;
      for (const Use& use : index_.by(*next)) {
        if (is_first_requirement(use)) open.push_back(use.target);
      }
    }
    return false;
  }

 private:
  const UseIndex& index_;
  ObjectSet met_;
};

/// How many of the target, or which level of it, is asked for at `level`.
std::int32_t amount_of(const Use& use, std::int32_t level) {
  const Field* amounts =
      use.field->column == "Requires" ? use.user->record().field_by_column("Requiresamount") : nullptr;
  if (amounts == nullptr) return 1;
  const std::string ids = use.user->value(*use.field, level).text();
  const std::string numbers = use.user->value(*amounts, level).text();
  const std::vector<std::string_view> listed = ids_in(ids);
  const auto place = static_cast<std::size_t>(std::ranges::find(listed, use.id, Rawcode::from_bytes) - listed.begin());
  const std::vector<std::string_view> parts = split(numbers, ",");
  return place < parts.size() ? parse_integer<std::int32_t>(parts[place]).value_or(1) : 1;
}

struct Obstacle {
  std::string reason;
  std::string fix;
};

std::optional<Obstacle> obstacle_to(const Use& use, const Attainable& attainable) {
  const Object& needed = *use.target;
  const bool is_upgrade = needed.kind() == ObjectKind::upgrade;
  for (const std::int32_t level : use.levels.empty() ? std::vector{1} : use.levels) {
    const std::int32_t amount = amount_of(use, level);
    if (amount < 1) return std::nullopt;
    if (is_upgrade && amount > needed.levels())
      return Obstacle{fmt::format("at level {}, and that has {}", amount,
                                  counted(static_cast<std::size_t>(needed.levels()), "level")),
                      "ask for a lower level, or give the upgrade more"};
    if (is_upgrade && &needed == use.user && level > 1 && amount >= level)
      return Obstacle{fmt::format("at level {} for its own level {}", amount, level), "ask for a lower level"};
  }
  if (attainable.is_met(needed)) return std::nullopt;
  if (!attainable.is_offered(needed))
    return Obstacle{fmt::format("which nothing {}, and the script does not name",
                                is_upgrade ? "researches" : "builds, trains, sells or places"),
                    "offer it somewhere, or remove the requirement"};
  if (!attainable.waits_for(needed, *use.user)) return std::nullopt;
  return Obstacle{&needed == use.user ? "which is itself" : "which in turn waits for this",
                  "remove one requirement of the circle"};
}

/// Whether a player meets the requirement: in a menu, or on an ability's button.
bool is_in_the_way(const Inspection& map, const Use& use) {
  const Object& user = *use.user;
  if (!map.is_in_play(user) || map.is_switched(user)) return false;
  if (user.kind() == ObjectKind::ability) {
    const Value checks = detail::column_value(user, "checkDep");
    if (checks.origin.file != nullptr && !checks.boolean()) return false;
  }
  if (map.changes.has_changed(user, *use.field, use.levels.empty() ? 1 : use.levels.front()) &&
      map.stock(user) != nullptr)
    return true;
  // The game's own requirement, whose object the map took away. A hero's further ones only limit how many a player has.
  return use.field->column == "Requires" && std::ranges::any_of(map.index.of(user), [&](const Use* way) {
           return way->via == Via::field && way->user->kind() == ObjectKind::unit && map.is_reached(*way->user) &&
                  (offers(*way) || way->field->column == "abilList") && map.is_commanded(*way->user) &&
                  map.is_owned(*way->user);
         });
}

}  // namespace

void unmet_requirements(Inspection& map) {
  const ObjectData& game = map.changes.game_alone();
  const UseIndex game_index(game);
  const Attainable in_game(game, game_index);
  const Attainable in_map(map.data, map.index);
  for (const Use& use : map.index.all()) {
    if (use.via != Via::field || use.field->editor_type != "techList" || use.target == nullptr) continue;
    const auto obstacle = use.target->is_complete() ? obstacle_to(use, in_map) : std::nullopt;
    if (!obstacle || !is_in_the_way(map, use)) continue;
    const Object* stock = map.stock(*use.user);
    const auto was_unmet = [&](const Use& old) {
      return old.id == use.id && old.via == Via::field && old.field->editor_type == "techList" &&
             old.target != nullptr && obstacle_to(old, in_game);
    };
    if (stock != nullptr && std::ranges::any_of(game_index.by(*stock), was_unmet)) continue;
    map.report({use.user, use.field, use.origin, wc3::to_string(use.id),
                fmt::format("it requires {}, {}", describe(*use.target), obstacle->reason), obstacle->fix},
               wc3::to_string(use.id) + obstacle->reason);
  }
}

}  // namespace lode::wc3::lint
