#include <fmt/format.h>

#include "site/figures.hpp"
#include "site/relations.hpp"
#include "site/scripts.hpp"
#include "wc3/report/card.hpp"

namespace lode::site {
namespace {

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

class PageWriter {
 public:
  PageWriter(const Contents& contents, Json& json, wc3::Explainer& explainer)
      : contents_(contents), json_(json), explainer_(explainer), stories_(json, explainer, contents.hidden) {}

  void write(std::span<const wc3::Object* const> objects) {
    json_.key("objects").objects(objects, [&](const wc3::Object* object) { write_object(*object); });
    stories_.finish();
  }

 private:
  void write_object(const wc3::Object& object) {
    const wc3::Card card = make_card(contents_.changes, object, wc3::CardFields::usual, wc3::References::looked_up);
    json_.key("id").value(object.id());
    if (const auto base = contents_.place_of(card.base)) json_.key("base").value(*base);
    json_.members({{"levels", card.levels}, {"lastLevel", object.levels()}});
    json_.key("tooltips").array([&] {
      for (const TooltipColumns& columns : kTooltips) write_tooltips(object, columns, card.levels);
    });
    write_relations(json_, contents_, object);
    json_.key("cells").array([&] {
      for (const Figure& figure : figures_of(contents_, object)) write_story_of(object, figure);
    });
    json_.key("sections").objects(card.sections, [&](const wc3::CardSection& section) {
      json_.key("heading").value(section.heading);
      json_.key("rows").array([&] {
        for (const wc3::CardField& entry : section.fields) write_rows(object, entry, card.levels);
      });
    });
    const wc3::UnitType* type = unit_type_of(contents_.catalogue, object);
    if (type != nullptr && type->is_hero())
      json_.key("hero").object([&] { write_hero_levels(json_, stories_, explainer_, contents_.catalogue, *type); });
  }

  void write_story_of(const wc3::Object& object, const Figure& figure) {
    if (figure.field != nullptr) return stories_.write(explainer_.explain(object, *figure.field));
    if (figure.formula.empty()) return json_.null();
    stories_.write(explain_formula(figure.formula, figure.weapon, contents_.data, object, explainer_));
  }

  void write_tooltips(const wc3::Object& object, const TooltipColumns& columns, std::span<const std::int32_t> levels) {
    const wc3::Field* title = object.record().field_by_column(columns.title);
    const wc3::Field* body = object.record().field_by_column(columns.body);
    const bool has_levels = (title != nullptr && title->has_levels) || (body != nullptr && body->has_levels);
    std::array<std::string, 2> before;
    for (const std::int32_t level : levels) {
      const auto text = [&](const wc3::Field* field) {
        const std::string stored = field != nullptr ? object.value(*field, level).text() : "";
        return wc3::is_blank_cell(stored) ? "" : contents_.wording.markup(stored);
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

  /// `[field, [value, ...]]`, and another row for the value that is computed from it.
  void write_rows(const wc3::Object& object, const wc3::CardField& entry, std::span<const std::int32_t> levels) {
    if (!entry.is_changed() && !takes_effect(object, *entry.field)) return;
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
        write_value(contents_.wording.text(*entry.field, entry.values[i].value), entry.values[i].changed,
                    explainer_.explain(object, *entry.field, levels[i]));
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
