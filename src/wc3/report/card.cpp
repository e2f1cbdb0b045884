#include "wc3/report/card.hpp"

#include "wc3/data/links.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {
namespace {

// Up to this many levels each get a column, even if they repeat.
constexpr std::int32_t kLevelsAlwaysShown = 10;

// What people look for first. Other headings follow in the order of the metadata.
constexpr auto kLeadingFields =
    std::to_array<std::string_view>({"Name", "Bufftip", "HP", "DataA", "effect1", "Cool", "dmgplus1", "spd"});

bool is_empty(const Value& value) { return value.is_text() && std::get<std::string>(value.data).empty(); }

class CardMaker {
 public:
  CardMaker(const Changes& changes, const Object& object, CardFields which, References references)
      : data_(changes.data()),
        object_(object),
        schema_(*object.record().schema),
        which_(which),
        references_(references),
        changes_(changes) {}

  Card make() && {
    card_.levels = shown_levels();
    std::vector<std::pair<std::string_view, const Field*>> fields;
    for (const Field* field : object_.fields()) {
      if (!field->is_computed) fields.emplace_back(schema_.facts(*field).sort, field);
    }
    std::ranges::stable_sort(fields, {}, &decltype(fields)::value_type::first);
    for (const std::string_view column : kLeadingFields) {
      if (const Field* field = object_.record().field_by_column(column)) section(field->category);
    }
    for (const auto& [order, field] : fields) {
      CardField entry = describe(*field);
      if (is_wanted(entry)) section(field->category).fields.push_back(std::move(entry));
    }
    std::erase_if(card_.sections, [](const CardSection& each) { return each.fields.empty(); });
    return std::move(card_);
  }

 private:
  std::vector<std::int32_t> shown_levels() const {
    std::vector<std::int32_t> levels;
    for (std::int32_t level = 1; level <= std::min(object_.levels(), kLevelsAlwaysShown); ++level)
      levels.push_back(level);
    for (const std::int32_t level : detail::distinct_levels(object_.record())) {
      if (level > kLevelsAlwaysShown && level <= object_.levels()) levels.push_back(level);
    }
    return levels;
  }

  CardSection& section(std::string_view category) {
    const std::string_view heading = category.empty() ? "Other" : category;
    const auto found = std::ranges::find(card_.sections, heading, &CardSection::heading);
    return found != card_.sections.end() ? *found : card_.sections.emplace_back(CardSection{std::string(heading)});
  }

  CardField describe(const Field& field) const {
    CardField entry{&field};
    entry.values.reserve(field.has_levels ? card_.levels.size() : 1);
    for (const std::int32_t level : card_.levels) {
      entry.values.push_back(describe(field, level));
      if (!field.has_levels) break;
    }
    for (const detail::Formula& formula : detail::kFormulas) {
      if (object_.kind() != ObjectKind::unit || field.column != formula.base) continue;
      entry.computed = object_.find_field(formula.column);
      if (entry.computed != nullptr) entry.computed_value = object_.value(*entry.computed);
    }
    return entry;
  }

  CardValue describe(const Field& field, std::int32_t level) const {
    if (!is_known(object_, field, level)) return {{"?"}, {{"?", Style::faint}}};
    CardValue result{value_of(object_, field, level, references_), {}, changes_.has_changed(object_, field, level)};
    if (result.changed) result.original = changes_.original(object_, field, level);
    if (references_ == References::raw) {
      result.shown = {{result.value.text()}};
      return result;
    }
    if (auto* text = std::get_if<std::string>(&result.value.data)) {
      *text = data_.expand_tooltip(*text);
      result.shown = render(field, *text);
    } else {
      result.shown.push_back({result.value.text()});
    }
    return result;
  }

  StyledText render(const Field& field, std::string_view text) const {
    const auto kinds = kinds_named_by(field);
    if (kinds.empty()) return render_markup(text);
    StyledText spans;
    for (const std::string_view id : split(text, ",")) {
      spans.push_back({(spans.empty() ? "" : ", ") + std::string(id)});
      for (const ObjectKind kind : kinds) {
        const Object* named = id.size() <= 4 ? data_.find(kind, Rawcode::from_bytes(id)) : nullptr;
        const std::string name = named != nullptr ? named->name() : "";
        if (name.empty()) continue;
        spans.push_back({" (" + plain_text(name) + ')', Style::faint});
        break;
      }
    }
    return spans;
  }

  bool is_wanted(const CardField& entry) const {
    const bool computed_changed = entry.computed != nullptr && changes_.has_changed(object_, *entry.computed, 1);
    if (which_ == CardFields::all || computed_changed || entry.is_changed()) return true;
    if (which_ == CardFields::changed) return false;
    if (schema_.facts(*entry.field).for_heroes_only && !detail::is_hero_id(object_.id())) return false;
    const auto says_something = [](const CardValue& each) {
      return each.value.origin.file != nullptr && !each.shown.empty() && !is_empty(each.value);
    };
    return entry.computed != nullptr ||
           (std::ranges::any_of(entry.values, says_something) && !is_of_disabled_weapon(object_, *entry.field));
  }

  const ObjectData& data_;
  const Object& object_;
  const detail::Schema& schema_;
  CardFields which_;
  References references_;
  const Changes& changes_;
  Card card_{&object_, object_.is_custom() ? data_.find(object_.kind(), object_.base()) : nullptr};
};

void write_card_field(Json& json, const CardField& entry, const std::string& heading) {
  const auto per_level = [&](auto part) {
    return [&, part] {
      const auto all = [&] {
        for (const CardValue& each : entry.values) json.value(part(each));
      };
      entry.field->has_levels ? json.array(all) : all();
    };
  };
  json.members({{"code", entry.field->key()},
                {"column", entry.field->column},
                {"label", entry.field->label},
                {"category", heading},
                {"value", per_level([](const CardValue& each) { return to_cell(each.value); })},
                {"changed", per_level([](const CardValue& each) { return each.changed; })},
                {"original", per_level([](const CardValue& each) { return to_cell(each.original); })}});
  if (entry.computed != nullptr) json.key(entry.computed->key()).value(to_cell(entry.computed_value));
}

}  // namespace

bool is_of_disabled_weapon(const Object& object, const Field& field) {
  const std::string code = field.key();
  if (object.kind() != ObjectKind::unit || code.find_first_of("12") == std::string::npos) return false;
  const Field* weapons_on = object.record().field_by_column("weapsOn");
  const Field* dice = object.record().field_by_column("dice1");
  if (weapons_on == nullptr || dice == nullptr || field.category != dice->category) return false;
  const std::int32_t mask = object.value(*weapons_on).integer();
  return ((mask & 1) == 0 && code.find('1') != std::string::npos) ||
         ((mask & 2) == 0 && code.find('2') != std::string::npos);
}

Card make_card(const Changes& changes, const Object& object, CardFields which, References references) {
  return CardMaker(changes, object, which, references).make();
}

bool Card::is_changed() const {
  return std::ranges::any_of(
      sections, [](const CardSection& each) { return std::ranges::any_of(each.fields, &CardField::is_changed); });
}

CardReport show_object(const CardRequest& request, const Workspace& workspace) {
  const ObjectData data = open_data(request.map, request.game, workspace);
  const Object& object = data.object(request.id, parse_kind(request.kind));
  const CardFields which = request.changed_only ? CardFields::changed
                           : request.all        ? CardFields::all
                                                : CardFields::usual;
  return {make_card(Changes(data), object, which, references_for(request.raw)), data};
}

void write_members(Json& json, const Card& card) {
  const auto fields = [&] {
    for (const CardSection& section : card.sections) {
      for (const CardField& entry : section.fields)
        json.object([&] { write_card_field(json, entry, section.heading); }, JsonLayout::one_line);
    }
  };
  write_members(json, *card.object);
  json.members({{"base", card.object->base()}, {"name", card.object->name()}, {"levels", card.levels}});
  json.key("fields").array(fields);
}

}  // namespace lode::wc3
