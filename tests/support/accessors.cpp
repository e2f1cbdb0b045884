#include "support/accessors.hpp"

#include <cmath>
#include <map>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "lode/wc3/rows.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using wc3::Field;
using wc3::Rawcode;
using wc3::Rows;
using wc3::Value;

using Numbers = std::map<std::string, std::int32_t>;

// From rows.hpp for its enums, and from common.j for the rest.
const std::map<std::string, Numbers> kChoicesByType{
    {"defenseType",
     {{"small", 0}, {"medium", 1}, {"large", 2}, {"fort", 3}, {"normal", 4}, {"hero", 5}, {"divine", 6}, {"none", 7}}},
    {"attackType",
     {{"normal", 1}, {"pierce", 2}, {"siege", 3}, {"spells", 4}, {"chaos", 5}, {"magic", 6}, {"hero", 7}}},
    {"weaponType",
     {{"normal", 1},
      {"instant", 2},
      {"missile", 3},
      {"msplash", 4},
      {"mbounce", 5},
      {"mline", 6},
      {"artillery", 7},
      {"aline", 8}}},
    {"moveType", {{"foot", 1}, {"horse", 2}, {"fly", 3}, {"hover", 4}, {"float", 5}, {"amph", 6}}},
    {"regenType", {{"none", 0}, {"always", 1}, {"blight", 2}, {"day", 3}, {"night", 4}}},
    {"attributeType", {{"str", 1}, {"agi", 2}, {"int", 3}}},
    {"armorType", {{"flesh", 1}, {"metal", 2}, {"wood", 3}, {"ethereal", 4}, {"stone", 5}}},
    {"unitRace",
     {{"human", 1},
      {"orc", 2},
      {"undead", 3},
      {"nightelf", 4},
      {"demon", 5},
      {"other", 7},
      {"creeps", 8},
      {"commoner", 9},
      {"critters", 10},
      {"naga", 11}}},
    {"combatSound",
     {{"metallightchop", 1},
      {"metalmediumchop", 2},
      {"metalheavychop", 3},
      {"metallightslice", 4},
      {"metalmediumslice", 5},
      {"metalheavyslice", 6},
      {"metalmediumbash", 7},
      {"metalheavybash", 8},
      {"woodlightbash", 14},
      {"woodmediumbash", 15},
      {"woodheavybash", 16},
      {"axemediumchop", 22},
      {"rockheavybash", 23}}},
    {"unitClass",
     {{"giant", 1},
      {"undead", 2},
      {"summoned", 4},
      {"mechanical", 8},
      {"peon", 16},
      {"sapper", 32},
      {"townhall", 64},
      {"ancient", 128},
      {"neutral", 256},
      {"ward", 512},
      {"standon", 1024},
      {"tauren", 2048}}},
    {"targetList",
     {{"none", 1},
      {"ground", 2},
      {"air", 4},
      {"structure", 8},
      {"ward", 16},
      {"item", 32},
      {"tree", 64},
      {"wall", 128},
      {"debris", 256},
      {"decoration", 512},
      {"bridge", 1024}}},
    {"pathingListPrevent",
     {{"unwalkable", 2}, {"unflyable", 4}, {"unbuildable", 8}, {"blighted", 32}, {"unfloat", 64}, {"unamph", 128}}},
};

const Numbers* choices_of(const Field& field) {
  const auto found =
      kChoicesByType.find(field.editor_type == "pathingListRequire" ? "pathingListPrevent" : field.editor_type);
  return found != kChoicesByType.end() ? &found->second : nullptr;
}

/// In lower case, without the tables' marks for an empty cell.
std::vector<std::string> words_in(const std::string& text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ",")) {
    if (word != "_" && word != "-") words.push_back(lower(word));
  }
  return words;
}

void check_number(const Rows& rows, Rawcode id, const Field& field, const Value& value) {
  EXPECT_EQ(rows.unit_integer(id, field.code), value.integer());
  EXPECT_EQ(rows.unit_boolean(id, field.code), value.boolean());
  // The game cuts a fraction in an integer field.
  const float real = rows.unit_real(id, field.code);
  EXPECT_TRUE(real == value.real() || (field.type == wc3::ValueType::integer && real == std::trunc(value.real())))
      << real;
  EXPECT_EQ(to_float(parse_real(rows.unit_string(id, field.code)).value_or(-1e9)), real);
}

/// Returns false for a text with none of the known words, which has no number to check.
bool check_choice(const Rows& rows, Rawcode id, const Field& field, const std::string& text, const Numbers& numbers) {
  std::optional<std::int32_t> expected;
  for (const std::string& word : words_in(text)) {
    if (numbers.contains(word)) expected = expected.value_or(0) | numbers.at(word);
  }
  if (!expected) return false;
  EXPECT_EQ(rows.unit_integer(id, field.code), *expected) << text;
  EXPECT_EQ(rows.unit_real(id, field.code), static_cast<float>(*expected));
  EXPECT_EQ(rows.unit_boolean(id, field.code), *expected != 0);
  EXPECT_EQ(words_in(rows.unit_string(id, field.code)), words_in(text));
  return true;
}

/// Text has no number, and whoever asks for one is told so.
void check_text(const Rows& rows, Rawcode id, const Field& field, const std::string& text, const Warnings& warnings) {
  EXPECT_EQ(words_in(rows.unit_string(id, field.code)), words_in(text));
  if (words_in(text).empty() || parse_real(text)) return;
  if (field.editor_type == "abilCode") {
    EXPECT_EQ(rows.unit_integer(id, field.code), static_cast<std::int32_t>(Rawcode::from_bytes(text).number()));
    return;
  }
  EXPECT_EQ(rows.unit_integer(id, field.code), 0);
  const std::string start = "'" + field.key() + "' holds text";
  EXPECT_TRUE(std::ranges::any_of(warnings.all(), [&](const std::string& each) { return each.starts_with(start); }));
}

}  // namespace

std::size_t check_accessors(const wc3::ObjectData& data) {
  Warnings warnings;
  const Rows rows(data, warnings.sink());
  std::size_t checked = 0;
  for (const wc3::Object& unit : data.objects(wc3::ObjectKind::unit)) {
    for (const Field* field : unit.fields()) {
      // The accessors give these two with a hero's attributes.
      if (!field->code || field->is_computed || field->code == "uhpm" || field->code == "umpm") continue;
      SCOPED_TRACE(to_string(unit.id()) + ' ' + field->key());
      const Value value = unit.value(*field);
      if (!value.is_text()) {
        check_number(rows, unit.id(), *field, value);
      } else if (const Numbers* numbers = choices_of(*field)) {
        if (!check_choice(rows, unit.id(), *field, value.text(), *numbers)) continue;
      } else {
        check_text(rows, unit.id(), *field, value.text(), warnings);
      }
      ++checked;
    }
    if (testing::Test::HasFailure()) break;
  }
  return checked;
}

}  // namespace lode::test
