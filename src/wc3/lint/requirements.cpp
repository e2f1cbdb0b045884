// Requirements that no play can meet.
#include <fmt/format.h>

#include "core/numbers.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

bool is_first_requirement(const Use& use) {
  return use.via == Via::field && use.field->column == "Requires" && use.target != nullptr &&
         (use.levels.empty() || use.levels.front() == 1);
}

/// Which objects a player can come to have.
class Attainable {
 public:
  /// Whatever `givers` offer can be had once its requirements are, even if they themselves never are.
  Attainable(const ObjectData& data, const UseIndex& index, const std::vector<const Object*>& givers) : index_(index) {
    gained_ = starting_objects(data, index);
    for (const Object* giver : givers) take_from(*giver);
    while (!gained_.empty()) {
      const Object* object = gained_.back();
      gained_.pop_back();
      if (!met_.insert(object).second) continue;
      for (const Use* use : index.of(*object)) {
        if (use->via == Via::field && use->field->column == "DependencyOr") gained_.push_back(use->user);
        if (!is_first_requirement(*use)) continue;
        const auto entry = waiting_.find(use->user);
        if (entry != waiting_.end() && --entry->second == 0) gained_.push_back(use->user);
      }
      take_from(*object);
    }
  }

  bool is_met(const Object& object) const { return met_.contains(&object); }
  /// Whether something that a player can have offers it.
  bool is_offered(const Object& object) const { return waiting_.contains(&object); }

  /// Whether `object` cannot be had until `goal` is, directly or through other unmet requirements.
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
  void take_from(const Object& giver) {
    for (const Use& use : index_.by(giver)) {
      if (!brings(use) || waiting_.contains(use.target)) continue;
      const auto is_open = [&](const Use& need) { return is_first_requirement(need) && !is_met(*need.target); };
      const std::ptrdiff_t open = offers(use) ? std::ranges::count_if(index_.by(*use.target), is_open) : 0;
      if ((waiting_[use.target] = open) == 0) gained_.push_back(use.target);
    }
  }

  const UseIndex& index_;
  ObjectSet met_;
  std::vector<const Object*> gained_;
  /// For each object on offer, how many of its requirements are still unmet.
  std::unordered_map<const Object*, std::ptrdiff_t> waiting_;
};

std::size_t count_offers(const UseIndex& index, const Object& object) {
  return static_cast<std::size_t>(std::ranges::count_if(index.of(object), [](const Use* use) { return offers(*use); }));
}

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

std::optional<Obstacle> obstacle_to(const Use& use, const Attainable& attainable, bool has_offers = false) {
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
    return Obstacle{
        fmt::format("which nothing {}{}, and the script does not name", has_offers ? "that a player can have " : "",
                    is_upgrade ? "researches" : "builds, trains, sells or places"),
        "offer it somewhere, or remove the requirement"};
  if (!attainable.waits_for(needed, *use.user)) return std::nullopt;
  return Obstacle{&needed == use.user ? "which is itself" : "which in turn waits for this",
                  "remove one requirement of the circle"};
}

/// Whether a player comes across the requirement: in a menu, or on an ability's button.
bool is_in_the_way(const Inspection& map, const Use& use) {
  const Object& user = *use.user;
  if (!map.is_in_play(user) || map.is_switched(user)) return false;
  if (user.kind() == ObjectKind::ability) {
    const Value checks = detail::column_value(user, "checkDep");
    if (checks.origin.file != nullptr && !checks.boolean()) return false;
  }
  if (map.changes.has_changed(user, *use.field, use.levels.empty() ? 1 : use.levels.front()) &&
      map.changes.stock(user) != nullptr)
    return true;
  // Otherwise the requirement is the game's own, and the map removed what met it. Only `Requires` counts, since a
  // hero's other lists just limit how many heroes a player has.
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
  const Attainable in_game(game, game_index, select(game));
  std::vector<const Object*> givers = select(map.data);
  const Attainable loosely(map.data, map.index, givers);
  // A script may make the map's own objects under computed ids, so those that nothing offers still count as givers.
  std::erase_if(givers, [&](const Object* object) {
    return !map.changes.is_new(*object) ||
           std::ranges::any_of(map.index.of(*object), [](const Use* use) { return brings(*use); });
  });
  const Attainable strictly(map.data, map.index, givers);
  // With no script, only a melee map says how it starts.
  const auto& info = map.data.map().info();
  if (map.index.script() == nullptr && info && !info->is_melee() && !map.index.knows_the_start()) return;
  for (const Use& use : map.index.all()) {
    if (use.via != Via::field || use.field->editor_type != "techList" || use.target == nullptr) continue;
    if (!use.target->is_complete()) continue;
    // A map may give a player only some of the game's buildings. It is suspect only if it removed the offer.
    const Object* before = game.find(use.target->kind(), use.target->id());
    const std::size_t offer_count = count_offers(map.index, *use.target);
    const bool is_maps_doing = before == nullptr || offer_count < count_offers(game_index, *before);
    const auto obstacle =
        obstacle_to(use, is_maps_doing && map.index.script() != nullptr ? strictly : loosely, offer_count > 0);
    if (!obstacle || !is_in_the_way(map, use)) continue;
    const Object* stock = map.changes.stock(*use.user);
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
