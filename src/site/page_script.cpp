#include <fmt/format.h>

#include "site/scripts.hpp"
#include "wc3/report/card.hpp"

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
    {"Trains", "Trains", "Trained at"},
    {"Builds", "Builds", "Built by"},
    {"Researches", "Researches", "Researched at"},
    {"Sellunits", "Hires out", "Hired at"},
    {"Sellitems", "Sells", "Sold at"},
    {"Makeitems", "Makes", "Made at"},
    {"Upgrade", "Upgrades to", "Upgraded from"},
    {"Requires", "Requires", "Required by"},
    {"heroAbilList", "Skills", "Learnt by"},
    {"abilList", "Abilities", "Used by"},
    {"upgrades", "Improved by", "Improves"},
    {"", "Uses", "Used by"},
});

/// The heading and the text of each tooltip that an object can have.
struct TooltipColumns {
  std::string_view label;
  std::string_view title;
  std::string_view body;
};

constexpr auto kTooltips = std::to_array<TooltipColumns>({
    {"", "Tip", "Ubertip"},
    {"", "Bufftip", "Buffubertip"},
    {"To turn off", "Untip", "Unubertip"},
    {"To learn", "Researchtip", "Researchubertip"},
});

/// Its place in `kRelations`, if a page shows it as a link.
std::optional<std::size_t> relation_of(const Use& use) {
  if (use.via != wc3::Via::field || use.target == nullptr || use.target == use.user) return std::nullopt;
  if (use.field->column == "cooldownID") return std::nullopt;
  // A hero has further lists, Requires1 and so on, for a player's later heroes.
  const std::string_view column =
      use.field->column.starts_with("Requires") ? "Requires" : std::string_view(use.field->column);
  constexpr std::size_t kOther = kRelations.size() - 1;
  for (std::size_t i = 0; i < kOther; ++i) {
    if (kRelations[i].column == column) return i;
  }
  return brings(use) ? std::optional(kOther) : std::nullopt;
}

class PageWriter {
 public:
  PageWriter(const Contents& contents, Json& json, wc3::Explainer& explainer)
      : contents_(contents), json_(json), explainer_(explainer), stories_(json, explainer) {}

  void write(std::span<const wc3::Object* const> objects) {
    json_.key("objects").objects(objects, [&](const wc3::Object* object) { write_object(*object); });
    stories_.finish();
  }

 private:
  void write_object(const wc3::Object& object) {
    const wc3::Card card = make_card(contents_.changes, object, wc3::CardFields::usual, wc3::References::looked_up);
    json_.key("id").value(object.id());
    if (card.base != nullptr) json_.key("base").value(contents_.places.at(card.base));
    json_.members({{"levels", card.levels}, {"lastLevel", object.levels()}});
    json_.key("tooltips").array([&] {
      for (const TooltipColumns& columns : kTooltips) write_tooltips(object, columns, card.levels);
    });
    write_links(object);
    json_.key("cells").array([&] {
      for (const TableColumn& column : table_columns(object.kind())) {
        const wc3::Field* field = table_field(object, column);
        field != nullptr ? stories_.write(explainer_.explain(object, *field)) : json_.null();
      }
    });
    json_.key("sections").objects(card.sections, [&](const wc3::CardSection& section) {
      json_.key("heading").value(section.heading);
      json_.key("rows").array([&] {
        for (const wc3::CardField& entry : section.fields) write_rows(object, entry, card.levels);
      });
    });
    const wc3::UnitType* type = object.kind() == wc3::ObjectKind::unit && object.is_complete()
                                    ? contents_.catalogue.find_unit(object.id())
                                    : nullptr;
    if (type != nullptr && type->is_hero())
      json_.key("hero").object([&] { write_hero_levels(json_, stories_, explainer_, contents_.catalogue, *type); });
  }

  void write_tooltips(const wc3::Object& object, const TooltipColumns& columns, std::span<const std::int32_t> levels) {
    const wc3::Field* title = object.record().field_by_column(columns.title);
    const wc3::Field* body = object.record().field_by_column(columns.body);
    const bool has_levels = (title != nullptr && title->has_levels) || (body != nullptr && body->has_levels);
    std::array<std::string, 2> before;
    for (const std::int32_t level : levels) {
      const auto text = [&](const wc3::Field* field) {
        const std::string stored = field != nullptr ? object.value(*field, level).text() : "";
        return wc3::is_blank_cell(stored) ? "" : contents_.data.expand_tooltip(stored);
      };
      // The game writes the level that would be learnt for `%d`.
      const std::array now{replace_all(text(title), "%d", "1"), text(body)};
      if (now == std::exchange(before, now)) continue;
      json_.object([&] {
        json_.key("label").value(
            has_levels && levels.size() > 1
                ? fmt::format("{}{}evel {}", columns.label, columns.label.empty() ? "L" : ", l", level)
                : std::string(columns.label));
        write_rich(json_.key("title"), now[0]);
        write_rich(json_.key("body"), now[1]);
      });
    }
  }

  void write_links(const wc3::Object& object) {
    std::vector<std::pair<std::string_view, std::vector<std::size_t>>> groups;
    std::vector<std::string> in_map;
    const auto link = [&](std::string_view label, const wc3::Object* other) {
      auto group = std::ranges::find(groups, label, &decltype(groups)::value_type::first);
      if (group == groups.end()) group = groups.insert(group, {label, {}});
      group->second.push_back(contents_.places.at(other));
    };
    std::array<std::vector<const wc3::Object*>, kRelations.size()> users;
    std::array<std::vector<const wc3::Object*>, kRelations.size()> targets;
    for (const Use* use : contents_.index.of(object)) {
      if (const auto relation = relation_of(*use)) users.at(*relation).push_back(use->user);
    }
    for (const Use& use : contents_.index.by(object)) {
      if (const auto relation = relation_of(use)) targets.at(*relation).push_back(use.target);
    }
    for (std::size_t i = 0; i < kRelations.size(); ++i) {
      for (const wc3::Object* user : users[i]) link(kRelations[i].backwards, user);
      for (const wc3::Object* target : targets[i]) link(kRelations[i].forwards, target);
    }
    std::size_t in_script = 0;
    for (const Use* use : contents_.index.of(object)) {
      if (use->via == wc3::Via::base) link("Copies", use->user);
      if (use->via == wc3::Via::script) ++in_script;
      if (use->user == nullptr && use->via != wc3::Via::script) in_map.push_back(how(*use));
    }
    if (in_script > 0) in_map.push_back("named by the script in " + counted(in_script, "place"));
    json_.key("inMap").values(in_map);
    json_.key("links").objects(
        groups, [&](const auto& group) { json_.members({{"label", group.first}, {"to", group.second}}); });
  }

  /// `[field, [value, ...]]`, and another row for the value that is computed from it.
  void write_rows(const wc3::Object& object, const wc3::CardField& entry, std::span<const std::int32_t> levels) {
    const auto write_row = [&](const wc3::Field& field, const auto& write_values) {
      json_.array([&] {
        json_.value(field.index);
        json_.array(write_values);
      });
    };
    write_row(*entry.field, [&] {
      for (std::size_t i = 0; i < entry.values.size(); ++i) {
        // Most levels of a long ability only repeat the one before.
        if (i > 0 && entry.values[i].value.origin == entry.values[i - 1].value.origin &&
            entry.values[i].value.data == entry.values[i - 1].value.data) {
          json_.value(0);
          continue;
        }
        std::string shown;
        for (const Span& span : entry.values[i].shown) shown += span.text;
        write_value(shown, entry.values[i].changed, explainer_.explain(object, *entry.field, levels[i]));
      }
    });
    if (entry.computed == nullptr || !wc3::detail::is_hero_id(object.id())) return;
    write_row(*entry.computed, [&] {
      write_value(entry.computed_value.text(), contents_.changes.has_changed(object, *entry.computed, 1),
                  explainer_.explain(object, *entry.computed));
    });
  }

  void write_value(std::string_view shown, bool is_changed, const wc3::Explanation& story) {
    json_.array([&] {
      stories_.write_text(shown);
      json_.value(is_changed ? 1 : 0);
      stories_.write(story);
    });
  }

  const Contents& contents_;
  Json& json_;
  wc3::Explainer& explainer_;
  Stories stories_;
};

}  // namespace

std::string page_script(const Contents& contents, std::size_t page, wc3::Explainer& explainer) {
  const auto rest = std::span(contents.objects).subspan(page * kObjectsPerPage);
  return data_script(std::to_string(page), [&](Json& json) {
    PageWriter(contents, json, explainer).write(rest.first(std::min(rest.size(), kObjectsPerPage)));
  });
}

}  // namespace lode::site
