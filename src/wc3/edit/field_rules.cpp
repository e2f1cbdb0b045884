#include "wc3/edit/field_rules.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>

#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

enum class Takes : std::uint8_t {
  one,
  list,
  flags,  ///< The choices are the numbers of bits.
};

struct ChoiceType {
  std::string_view editor_type;
  Takes takes;
  std::string_view usual;        ///< For a copy of the game without the editor's file, as extractions often are.
  std::string_view also_read{};  ///< What the game reads though the editor does not offer it.
};

// Sounds, shadows and lightning have lists in the editor too, but a map may import its own.
constexpr auto kChoiceTypes = std::to_array<ChoiceType>({
    {"aiBuffer", Takes::one, "townhall resource factory buffer"},
    {"armorType", Takes::one, "Flesh Metal Wood Ethereal Stone"},
    {"attackBits", Takes::one, "0 1 2 3"},
    {"attackType", Takes::one, "normal pierce siege spells chaos magic hero", "none unknown"},
    {"attributeType", Takes::one, "STR AGI INT", "none unknown"},
    {"channelFlags", Takes::flags, "0 1 2 3 4"},
    {"channelType", Takes::one, "0 1 2 3"},
    {"deathType", Takes::one, "0 1 2 3"},
    {"defenseType", Takes::one, "small medium large fort normal hero divine none", "unknown"},
    {"defenseTypeInt", Takes::one, "0 1 2 3 4 5 6 7"},
    {"detectionType", Takes::one, "0 1 2 3"},
    {"fullFlags", Takes::one, "0 1 2 3"},
    {"interactionFlags", Takes::flags, "0 1 2"},
    {"itemClass", Takes::one, "Permanent Charged PowerUp Artifact Purchasable Campaign Miscellaneous"},
    {"morphFlags", Takes::flags, "0 1 2 3 4"},
    {"moveType", Takes::one, "foot horse fly hover float amph", "none unknown"},
    {"pathingListPrevent", Takes::list, "blighted unbuildable unflyable unwalkable unamph unfloat"},
    {"pathingListRequire", Takes::list, "blighted unbuildable unflyable unwalkable unamph unfloat"},
    {"pickFlags", Takes::flags, "0 1 2 3"},
    {"regenType", Takes::one, "none always blight day night", "unknown"},
    {"silenceFlags", Takes::flags, "0 1 2 3"},
    {"spellDetail", Takes::one, "0 1 2"},
    {"stackFlags", Takes::flags, "0 1 2 3"},
    {"targetList", Takes::list,
     "air alive allies ancient bridge dead debris decoration enemies friend ground hero invulnerable item mechanical "
     "neutral nonancient none nonhero nonsapper notself organic player sapper self structure terrain tree vulnerable "
     "wall ward",
     "aliv alli ally debr deco enem enemy frie grou invu mech neut nonh nots orga play stru terr vuln"},
    {"targetType", Takes::one, "ground air structure ward"},
    {"teamColor", Takes::one, "-1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"},
    {"techAvail", Takes::one, "-1 1"},
    {"unitClass", Takes::list,
     "ancient giant mechanical neutral peon sapper standon summoned tauren townhall tree undead ward"},
    {"unitRace", Takes::one, "human orc undead nightelf demon creeps critters other commoner naga unknown"},
    {"upgradeClass", Takes::one, "armor artillery melee ranged caster"},
    {"upgradeEffect", Takes::one,
     "radl rarm rart rasd rasr ratc ratd ratr rats ratt ratx raud rauv rent renw rhpo rhpr rhpx rlev rlum rman rmim "
     "rmin rmnr rmnx rmov rmvx rrai rroo rsig rspi rspp rtma ruro"},
    {"versionFlags", Takes::flags, "0 1"},
    {"weaponType", Takes::one, "normal instant missile msplash mbounce mline artillery aline", "none unknown"},
});

constexpr auto kNumberListTypes =
    std::to_array<std::string_view>({"intList", "unrealList", "attackTable", "defenseTable"});

std::vector<std::string> words_in(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  return {words.begin(), words.end()};
}

/// What the game's editor offers for a type, from lines such as `03=nightelf,LABEL`.
std::vector<std::string> offered_by_editor(const detail::Store& store, const ChoiceType& type) {
  const Profile::Section* section = store.editor_choices().section(type.editor_type);
  if (section == nullptr) return words_in(type.usual);
  std::vector<std::string> values;
  std::vector<ProfileEntry> entries(section->entries().begin(), section->entries().end());
  std::ranges::sort(entries, {}, &ProfileEntry::order);
  for (const ProfileEntry& entry : entries) {
    if (parse_integer<std::uint32_t>(entry.key()) && !entry.elements.empty())
      values.emplace_back(entry.elements.front());
  }
  return values;
}

bool holds_word(const Object& object, const Field& field, std::string_view word) {
  const auto has_it = [&](std::int32_t level) {
    if (!object.record().has_by_default(field) && !object.is_edited(field, level)) return false;
    // The editor keeps some choices, such as an upgrade's effect, among the map's strings.
    const std::string text = object.raw_value(field, level).text() + ',' + object.value(field, level).text();
    return std::ranges::any_of(split(text, ","),
                               [&](std::string_view each) { return equal_ignoring_case(each, word); });
  };
  if (!field.has_levels) return has_it(1);
  return std::ranges::any_of(detail::distinct_levels(object.record()), has_it);
}

/// Whether any object has `word` in a field of this type. Real tables and maps go beyond the editor's lists.
bool is_in_use(const detail::Store& store, std::string_view editor_type, std::string_view word) {
  for (const detail::KindStore& kind : store.kinds.all) {
    for (const Field& field : kind.schema->fields()) {
      const auto has_it = [&](const Object& object) { return holds_word(object, field, word); };
      if (field.editor_type == editor_type && std::ranges::any_of(kind.objects, has_it)) return true;
    }
  }
  return false;
}

std::string checked_words(const detail::Store& store, const Field& field, const ChoiceType& type,
                          const std::string& text) {
  const bool is_list = type.takes == Takes::list;
  const std::vector<std::string> offered = offered_by_editor(store, type);
  std::vector<std::string> known = words_in(type.also_read);
  known.insert(known.end(), offered.begin(), offered.end());
  std::vector<std::string> words;
  for (const std::string_view word : is_list ? split(text, ",") : std::vector{trim(text)}) {
    const auto same = std::ranges::find_if(known, [&](const auto& each) { return equal_ignoring_case(each, word); });
    if (same == known.end() && !is_blank_cell(word) && !is_in_use(store, type.editor_type, word)) {
      Suggestions nearest(word);
      for (const std::string& each : offered) nearest.consider(each);
      throw Error(fmt::format("{} cannot {} '{}'; it is {} of {}", field.key(), is_list ? "hold" : "be", word,
                              is_list ? "a list" : "one", join(offered, ", ")),
                  field.type == ValueType::text ? nearest.hint() : "");
    }
    // The tables spell a list's words in either case, so those stay as they are.
    words.emplace_back(same != known.end() && !is_list ? std::string_view(*same) : word);
  }
  return join(words, ",");
}

std::string checked_flags(const detail::Store& store, const Field& field, const ChoiceType& type,
                          const std::string& text) {
  std::uint32_t all = 0;
  for (const std::string& bit : offered_by_editor(store, type))
    all |= 1U << (parse_integer<std::uint32_t>(bit).value_or(0) % 32);
  const auto flags = parse_integer<std::uint32_t>(text);
  if ((flags && (*flags & ~all) == 0) || is_in_use(store, field.editor_type, text)) return text;
  throw Error(fmt::format("{} cannot be {}; it is a sum of flags, from 0 to {}", field.key(), text, all));
}

std::string checked_elements(const detail::Store& store, const Field& field, const std::string& text,
                             std::string_view what, const auto& fits) {
  for (const std::string_view word : ids_in(text)) {
    if (!fits(word) && !is_in_use(store, field.editor_type, word))
      throw Error(fmt::format("{} cannot hold '{}'; it takes {}, with commas between them", field.key(), word, what));
  }
  return text;
}

/// An id has four characters. A shorter one counts only if an object has it, or if it just labels a cooldown group.
bool is_id_for(const detail::Store& store, const Field& field, std::string_view word) {
  const auto id = Rawcode::parse(word);
  const auto has_it = [&](ObjectKind kind) { return store.kinds[kind].index.contains(*id); };
  return id && (id->bytes().back() != '\0' || field.column == "cooldownID" ||
                std::ranges::any_of(kinds_named_by(field), has_it));
}

/// `text` as the game spells it. Throws `Error` for a value that the editor does not offer for the field, unless the
/// game's tables or the map already have it in a field of that type. Any text suits a field with no choices.
std::string checked_choice(const Object& object, const Field& field, const std::string& text) {
  const detail::Store& store = *object.record().store;
  const std::string_view type = field.editor_type;
  if (is_blank_cell(text)) return text;
  if (const auto choice = std::ranges::find(kChoiceTypes, type, &ChoiceType::editor_type); choice != kChoiceTypes.end())
    return (choice->takes == Takes::flags ? checked_flags : checked_words)(store, field, *choice, text);
  if (std::ranges::count(kNumberListTypes, type) > 0)
    return checked_elements(store, field, text, "numbers", [](auto word) { return parse_real(word).has_value(); });
  if (type != "string" && !kinds_named_by(field).empty())
    return checked_elements(store, field, text, "ids", [&](auto word) { return is_id_for(store, field, word); });
  return text;
}

std::string text_of(const NewValue& value) {
  if (const auto* integer = std::get_if<std::int32_t>(&value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&value)) return format_real(*real);
  return std::get<std::string>(value);
}

}  // namespace

bool takes_any_text(const Field& field) {
  const std::string_view type = field.editor_type;
  return std::ranges::count(kChoiceTypes, type, &ChoiceType::editor_type) == 0 &&
         std::ranges::count(kNumberListTypes, type) == 0 && kinds_named_by(field).empty();
}

ValueData checked_value(const Object& object, const Field& field, const NewValue& value) {
  const detail::Slot& slot = object.record().schema->slot(field);
  if (field.is_computed)
    throw Error(fmt::format("{} is computed; set {} or the attribute instead", field.key(), slot.formula->base));
  if (!field.code && object.kind() != ObjectKind::misc)
    throw Error(fmt::format("the column {} has no field code, so a map cannot edit it", field.column));
  const std::string text = text_of(value);
  if (object.kind() == ObjectKind::misc && std::ranges::any_of(text, is_line_end))
    throw Error("a constant cannot hold a line break");
  if (text.find('\0') != std::string::npos) throw Error(fmt::format("{} cannot hold a NUL", field.key()));
  if (field.type == ValueType::text || field.type == ValueType::untyped) return checked_choice(object, field, text);

  const bool is_flag = field.editor_type == "bool";
  std::optional<double> number = parse_real(trim(text));
  if (is_flag && (lower(text) == "true" || lower(text) == "false")) number = lower(text) == "true" ? 1 : 0;
  if (field.type == ValueType::real) {
    if (number && std::abs(*number) <= static_cast<double>(std::numeric_limits<float>::max()))
      return static_cast<float>(*number);
    throw Error(fmt::format("{} takes a number, not '{}'", field.key(), text));
  }
  const bool fits = number && *number == std::trunc(*number) && *number >= INT32_MIN && *number <= INT32_MAX;
  if (fits && (!is_flag || *number == 0 || *number == 1)) {
    const auto integer = static_cast<std::int32_t>(*number);
    checked_choice(object, field, std::to_string(integer));
    return integer;
  }
  throw Error(fmt::format("{} takes {}, not '{}'", field.key(), is_flag ? "0 or 1" : "a whole number", text));
}

std::optional<std::string> range_problem(const Object& object, const Field& field, const ValueData& value) {
  const Value checked{value};
  const detail::FieldFacts& facts = object.record().schema->facts(field);
  if (checked.is_text()) return std::nullopt;
  if (facts.least && checked.real() < *facts.least)
    return fmt::format("{} is below the editor's least, {}", checked.text(), format_real(*facts.least));
  if (facts.most && checked.real() > *facts.most)
    return fmt::format("{} is above the editor's most, {}", checked.text(), format_real(*facts.most));
  return std::nullopt;
}

}  // namespace lode::wc3
