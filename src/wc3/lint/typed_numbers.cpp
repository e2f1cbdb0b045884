// Numbers that are typed into a tooltip, and that its fields have left behind.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/tooltip.hpp"
#include "wc3/data/value.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

struct Typed {
  double value;
  std::string before;  ///< On its line, in lower case, like the next.
  std::string after;
};

std::vector<Typed> numbers_in(const std::string& tooltip) {
  constexpr std::size_t kNear = 40;
  std::string text = tooltip;
  for (const Quote& quote : quotes_in(tooltip)) text = replace_all(text, quote.whole, "?");
  const std::string plain = lower(plain_text(replace_all(text, "|n", "\n")));
  std::vector<Typed> numbers;
  for (const std::string_view line : split(plain, "\r\n")) {
    for (std::size_t at = line.find_first_of("0123456789"); at != std::string_view::npos;) {
      std::string digits = at > 0 && line[at - 1] == '.' && (at == 1 || line[at - 2] == ' ') ? "0." : "";
      std::size_t end = at;
      const auto is_digit_at = [&](std::size_t place) { return place < line.size() && is_digit(line[place]); };
      for (; is_digit_at(end) || (is_digit_at(end + 1) && (line[end] == '.' || line[end] == ',')); ++end) {
        const bool groups_thousands = line[end] == ',' && is_digit_at(end + 3) && is_digit_at(end + 2);
        if (!groups_thousands) digits += line[end] == ',' ? '.' : line[end];
      }
      if (const auto value = parse_real(digits)) {
        const std::size_t start = at - std::min(at, kNear);
        numbers.push_back(
            {*value, std::string(trim(line.substr(start, at - start))), std::string(trim(line.substr(end, kNear)))});
      }
      at = line.find_first_of("0123456789", end);
    }
  }
  return numbers;
}

/// People round, and write a fraction as a percentage.
bool stands_for(double typed, double value) {
  const auto is_near = [&](double shown) {
    return std::abs(typed - shown) < (typed == std::floor(typed) && shown >= 10 ? 1 : 0.051);
  };
  return is_near(std::abs(value)) || is_near(std::abs(value) * 100) || (value > 1 && is_near((value - 1) * 100));
}

bool mentions(const std::vector<Typed>& numbers, double value) {
  return std::ranges::any_of(numbers, [&](const Typed& each) { return stands_for(each.value, value); });
}

/// Words that say which value a number is. In a phrase, # is the number, ^ starts the line and $ ends the clause.
struct Topic {
  ObjectKind kind;         ///< Of the object that has the tooltip. An item's value is the sum of its abilities'.
  std::string_view field;  ///< A code.
  std::string_view phrases;
};

constexpr std::string_view kCooldown =
    "cooldown #|cooldown of #|# second cooldown|# seconds cooldown|# sec cooldown|ерезарядка #|冷却时间 #|冷却 #";
constexpr auto kTopics = std::to_array<Topic>({
    {ObjectKind::ability, "acdn", kCooldown},
    {ObjectKind::ability, "amcs", "^mana cost #|^manacost #|^costs # mana$"},
    {ObjectKind::ability, "aran", "^cast range #|^casting range #"},
    {ObjectKind::item, "Istr", "+# strength$|^strength +#|strength by #|strength of the hero by #"},
    {ObjectKind::item, "Iagi", "+# agility$|^agility +#|agility by #|agility of the hero by #"},
    {ObjectKind::item, "Iint", "+# intelligence$|^intelligence +#|intelligence by #|intelligence of the hero by #"},
    {ObjectKind::item, "Iatt", "+# damage$|+# attack damage$|^damage +#|attack damage of the hero by #"},
    {ObjectKind::item, "Idef", "+# armor$|^armor +#|armor of the hero by #"},
    {ObjectKind::item, "Ilif", "+# health$|+# hp$|+# hit points$|+# life$|hit points of the hero by #"},
    {ObjectKind::unit, "uhpm", "^hit points #|^health #|^hp #"},
    {ObjectKind::unit, "ua1r", "^range #|^attack range #"},
});
constexpr std::string_view kDamage = "deals # damage|dealing # damage|causes # damage|causing # damage|^damage #";

bool fits(const Typed& number, std::string_view phrase) {
  const auto is_unit = [&](std::string_view unit) { return number.after.starts_with(unit); };
  // Such a number is a share, a term of a sum, or in another unit than the field.
  if (std::ranges::any_of(std::to_array<std::string_view>({"%", "+", "x", "*", "k", "min", "hour", "ми", "分"}),
                          is_unit))
    return false;
  const auto bare = [](std::string_view text) {
    std::string words = replace_all(replace_all(text, "：", ""), "+ ", "+");
    std::erase_if(words, [](char c) { return c == ':' || c == '-' || c == '[' || c == ']' || c == '(' || c == '='; });
    return std::string(trim(replace_all(words, "  ", " ")));
  };
  const std::string_view after = std::string_view(number.after).substr(0, number.after.find_first_of(".,;)"));
  const std::size_t mark = phrase.find('#');
  return ('^' + bare(number.before)).ends_with(trim(phrase.substr(0, mark))) &&
         (bare(after) + '$').starts_with(trim(phrase.substr(mark + 1)));
}

/// One level of one tooltip.
class TooltipCheck {
 public:
  TooltipCheck(Inspection& map, const Object& object, const Field& field, std::int32_t level)
      : map_(map), object_(object), field_(field), level_(level), tooltip_(object.value(field, level)) {
    if (map.is_own(tooltip_.origin)) numbers_ = numbers_in(tooltip_.text());
  }

  void run() {
    if (numbers_.empty()) return;
    for (const Topic& topic : kTopics) {
      if (topic.kind == object_.kind()) check_topic(topic);
    }
    // A trigger does what the tooltip says, and its ability's own numbers then mean little.
    if (object_.kind() == ObjectKind::ability && !is_triggered()) check_data();
  }

 private:
  bool is_triggered() const {
    return std::ranges::count(map_.index.of(object_), Via::script, &Use::via) > 0 || !map_.index.knows_the_start();
  }

  static const Field* field_of(const Object& object, Rawcode code) {
    const Field* field = object.record().schema->by_code(code);
    return field != nullptr && object.record().has_by_default(*field) ? field : nullptr;
  }

  void check_topic(const Topic& topic) {
    if (object_.kind() == ObjectKind::unit && detail::is_hero_id(object_.id())) return;
    // The range is then that of an ability.
    if (const Field* attacks = field_of(object_, "uaen");
        topic.field == "ua1r" && attacks != nullptr && object_.value(*attacks).integer() != 1)
      return;
    const Field* named = nullptr;
    double sum = 0;
    for (const Object* owner :
         object_.kind() == ObjectKind::item ? listed_in(map_.data, object_, "abilList") : std::vector{&object_}) {
      if (const Field* field = field_of(*owner, Rawcode::from_bytes(topic.field))) {
        // The game's own number may be of another patch than the map is played on.
        if (map_.is_own(owner->value(*field, level_).origin)) named = field;
        sum += exact_number(owner->value(*field, level_));
      }
    }
    if (named != nullptr) check_phrases(topic.phrases, *named, sum);
  }

  void check_phrases(std::string_view phrases, const Field& field, double value) {
    // With next to nothing in the field, a trigger or the need for mana supplies the number.
    if (value <= (field.code == Rawcode("acdn") ? 1 : 0) || mentions(numbers_, value)) return;
    for (const Typed& number : numbers_) {
      if (std::ranges::any_of(split(phrases, "|"), [&](std::string_view phrase) { return fits(number, phrase); }))
        return report(number.value, field, value);
    }
  }

  void check_data() {
    std::vector<const Field*> data;
    std::ranges::copy_if(object_.fields(), std::back_inserter(data), [](const Field* field) {
      return field->has_levels && field->code && (field->type == ValueType::integer || field->type == ValueType::real);
    });
    const auto value_of = [&](const Field* field) { return exact_number(object_.value(*field, level_)); };
    std::erase_if(numbers_,
                  [&](const Typed& number) { return number.after.starts_with('/') || number.before.ends_with('/'); });
    const auto is_a_value = [&](double typed) {
      return std::ranges::any_of(data, [&](const Field* field) { return stands_for(typed, value_of(field)); });
    };
    for (const Field* field : data) {
      const double value = value_of(field);
      if (value <= 0 || mentions(numbers_, value) || !field->column.starts_with("Data")) continue;
      if (field->label == "Damage" || field->label == "Damage Amount") check_phrases(kDamage, *field, value);
      // In any language, the number that the base has.
      constexpr double kLeastTelling = 20;
      const double was = exact_number(map_.changes.original(object_, *field, level_).value_or(Value{}));
      if (was >= kLeastTelling && !is_a_value(was) && std::ranges::any_of(numbers_, [&](const Typed& each) {
            return each.value == was && !each.after.starts_with('%');
          }))
        report(was, *field, value);
    }
  }

  void report(double typed, const Field& field, double value) {
    const std::string level = field_.has_levels && object_.levels() > 1 ? fmt::format(" at level {}", level_) : "";
    const std::string label = object_.kind() == ObjectKind::item ? "its abilities' " + field.label : field.label;
    map_.report_seen({&object_, &field_, tooltip_.origin, field.key(),
                      fmt::format("{}{} says {}, but {} ({}) is {}", field_.label, level, format_real(typed), label,
                                  field.key(), format_real(rounded(value))),
                      object_.kind() == ObjectKind::item
                          ? "correct the tooltip or the ability"
                          : fmt::format("correct the field, or write <{},{}{}> so that the tooltip follows it",
                                        wc3::to_string(object_.id()), field.column,
                                        field.has_levels ? std::to_string(level_) : "")});
  }

  Inspection& map_;
  const Object& object_;
  const Field& field_;
  std::int32_t level_;
  Value tooltip_;
  std::vector<Typed> numbers_;
};

}  // namespace

void stale_numbers(Inspection& map) {
  for (const Object* object : select(map.data)) {
    if (object->kind() > ObjectKind::ability) continue;
    const Field* tooltip = object->record().field_by_column("Ubertip");
    if (tooltip == nullptr || !map.is_read(*object, *tooltip)) continue;
    std::string before;
    for (std::int32_t level = 1; level <= (tooltip->has_levels ? listed_levels(*object) : 1); ++level) {
      // A level that only repeats the text before it was not written for its own numbers.
      if (std::string text = object->value(*tooltip, level).text(); std::exchange(before, text) != text)
        TooltipCheck(map, *object, *tooltip, level).run();
    }
  }
}

}  // namespace lode::wc3::lint
