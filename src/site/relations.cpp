#include "site/relations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "wc3/data/links.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/store.hpp"

namespace lode::site {
namespace {

using wc3::Use;

/// What a link through a column is called on the page of the user, and on that of the target.
struct Relation {
  std::string_view column;
  std::string_view forwards;
  std::string_view backwards;
};

/// In the order shown. The last stands for any other field.
constexpr auto kRelations = std::to_array<Relation>({
    {"heroAbilList", "Skills", "Learnt by"},
    {"abilList", "Abilities", "Used by"},
    {"Trains", "Trains", "Trained at"},
    {"Builds", "Builds", "Built by"},
    {"Researches", "Researches", "Researched at"},
    {"Sellunits", "Hires out", "Hired at"},
    {"Sellitems", "Sells", "Sold at"},
    {"Makeitems", "Makes", "Made at"},
    {"Upgrade", "Upgrades to", "Upgraded from"},
    {"Requires", "Requires", "Required by"},
    {"upgrades", "Improved by", "Improves"},
    {"", "Uses", "Used by"},
});

/// Null if a page does not show it as a link.
const Relation* relation_of(const Use& use) {
  if (use.via != wc3::Via::field || use.target == nullptr || use.target == use.user) return nullptr;
  if (!takes_effect(*use.user, *use.field)) return nullptr;
  const std::string_view column = tier_of(*use.field) ? "Requires" : std::string_view(use.field->column);
  const auto found = std::ranges::find(kRelations, column, &Relation::column);
  return found != kRelations.end() ? &*found : brings(use) ? &kRelations.back() : nullptr;
}

/// What an object needs at one step: at a level of an upgrade, or to be a player's second hero.
struct Requirements {
  std::string step;  ///< "level 2", "2nd hero". Empty if the object has only one.
  std::vector<wc3::Listed> listed;
};

std::string ordinal(std::int32_t number) {
  return fmt::format("{}{}", number, number == 1 ? "st" : number == 2 ? "nd" : number == 3 ? "rd" : "th");
}

std::vector<Requirements> requirements_of(const Contents& contents, const wc3::Object& object) {
  const wc3::detail::Record& record = object.record();
  const wc3::Field* first = record.field_by_column("Requires");
  if (first == nullptr) return {};
  const auto listed = [&](const wc3::Field& field, std::int32_t level) {
    const wc3::Field* amounts = &field == first ? record.field_by_column("Requiresamount") : nullptr;
    return contents.wording.listed(field, object.value(field, level).text(),
                                   amounts != nullptr ? object.value(*amounts, level).text() : "");
  };
  std::vector<Requirements> steps;
  if (first->has_levels && object.levels() > 1) {
    std::vector<std::int32_t> levels = wc3::detail::distinct_levels(record);
    std::erase_if(levels, [&](std::int32_t level) { return level > object.levels(); });
    for (std::size_t i = 0; i < levels.size(); ++i) {
      const std::int32_t last = i + 1 < levels.size() ? levels[i + 1] - 1 : object.levels();
      steps.push_back({last > levels[i] ? fmt::format("levels {}–{}", levels[i], last) : fmt::format("level {}", last),
                       listed(*first, levels[i])});
    }
    return steps;
  }
  const wc3::Field* field = first;
  for (std::int32_t tier = 1; field != nullptr && takes_effect(object, *field); ++tier) {
    steps.push_back({ordinal(tier) + (wc3::detail::is_hero_id(object.id()) ? " hero" : " one"), listed(*field, 1)});
    field = record.field_by_column(fmt::format("Requires{}", tier));
  }
  if (std::all_of(steps.begin() + 1, steps.end(), [](const Requirements& each) { return each.listed.empty(); }))
    steps.front().step.clear();
  return steps;
}

class RelationWriter {
 public:
  RelationWriter(const Contents& contents, const wc3::Object& object) : contents_(contents), object_(object) {}

  void write(Json& json) && {
    std::array<std::vector<const wc3::Object*>, kRelations.size()> users;
    std::array<std::vector<const wc3::Object*>, kRelations.size()> targets;
    const auto number = [](const Relation* relation) { return static_cast<std::size_t>(relation - kRelations.data()); };
    for (const Use* use : contents_.index.of(object_)) {
      if (const Relation* relation = relation_of(*use)) users.at(number(relation)).push_back(use->user);
    }
    for (const Use& use : contents_.index.by(object_)) {
      if (const Relation* relation = relation_of(use)) targets.at(number(relation)).push_back(use.target);
    }
    for (std::size_t i = 0; i < kRelations.size(); ++i) {
      const Relation& relation = kRelations[i];
      users[i].erase(std::unique(users[i].begin(), users[i].end()), users[i].end());
      if (relation.column == "Requires") {
        add_requirements(relation, users[i]);
        continue;
      }
      for (const wc3::Object* user : users[i]) add(relation.backwards, user);
      for (const wc3::Object* target : targets[i]) add(relation.forwards, target);
    }
    for (const Use* use : contents_.index.of(object_)) {
      if (use->via == wc3::Via::base) add("Copies", use->user);
    }
    json.key("inMap").values(places_in_map());
    json.key("links").objects(groups_, [&](const Group& group) {
      json.key("label").value(group.label);
      json.key("to").array([&] {
        for (const Link& link : group.links) write_link(json, link);
      });
    });
  }

 private:
  struct Link {
    std::optional<std::size_t> place;
    std::string text;  ///< A remark, or the name of what has no page.
  };
  struct Group {
    std::string label;
    std::vector<Link> links{};
  };

  static void write_link(Json& json, const Link& link) {
    if (!link.place) return json.value(link.text);
    if (link.text.empty()) return json.value(*link.place);
    json.array([&] {
      json.value(*link.place);
      json.value(link.text);
    });
  }

  std::vector<Link>& links(std::string_view label) {
    const auto group = std::ranges::find(groups_, label, &Group::label);
    return (group != groups_.end() ? *group : groups_.emplace_back(Group{std::string(label)})).links;
  }

  void add(std::string_view label, const wc3::Object* other, std::string remark = {}) {
    if (const auto place = contents_.place_of(other)) links(label).push_back({place, std::move(remark)});
  }

  void add_requirements(const Relation& relation, std::span<const wc3::Object* const> users) {
    for (const auto& [step, listed] : requirements_of(contents_, object_)) {
      const std::string label =
          step.empty() ? std::string(relation.forwards) : fmt::format("{} ({})", relation.forwards, step);
      for (const wc3::Listed& each : listed) {
        if (each.object != nullptr) add(label, each.object, each.amount);
        if (each.object == nullptr)
          links(label).push_back({std::nullopt, std::string(trim(each.name + ' ' + each.amount))});
      }
    }
    for (const wc3::Object* user : users) {
      std::vector<std::string> steps;
      for (const auto& [step, listed] : requirements_of(contents_, *user)) {
        if (std::ranges::count(listed, &object_, &wc3::Listed::object) > 0) steps.push_back(step);
      }
      if (!steps.empty()) add(relation.backwards, user, some_of(steps, 3));
    }
  }

  std::vector<std::string> places_in_map() const {
    std::vector<std::string> places;
    std::size_t in_script = 0;
    for (const Use* use : contents_.index.of(object_)) {
      if (use->user != nullptr) continue;
      // Only the count of a script's mentions is published.
      use->via == wc3::Via::script ? void(++in_script) : places.push_back(how(*use));
    }
    if (in_script > 0) places.push_back("named by the script in " + counted(in_script, "place"));
    return places;
  }

  const Contents& contents_;
  const wc3::Object& object_;
  std::vector<Group> groups_;
};

}  // namespace

void write_relations(Json& json, const Contents& contents, const wc3::Object& object) {
  RelationWriter(contents, object).write(json);
}

}  // namespace lode::site
