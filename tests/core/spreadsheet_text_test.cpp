#include "core/spreadsheet_text.hpp"

#include "support/testing.hpp"

namespace lode::test {
namespace {

TEST(SpreadsheetText, ErrorsAreKnownInEveryLanguage) {
  for (const char* error :
       {"#VALUE!",   "#DIV/0!", "#N/A",       "#GETTING_DATA", "#WERT!",    "#NV",    "#ÜBERLAUF!",        "#¡VALOR!",
        "#¿NOMBRE?", "#ЗНАЧ!",  "#Н/Д",       "#ДЕЛ/0!",       "#HIÁNYZIK", "#YOK",   "#NENÍ_K_DISPOZICI", "#ERROR!",
        "########",  "Err:502", "Fehler:508", "Ошибка:522",    "Err :502",  " #REF! "})
    EXPECT_TRUE(is_formula_error(error)) << error;
  for (const char* text : {"#1", "#1 Fan", "#FF0000", "#Hero", "#", "Cost:500", "Range: 525", "12:505", "NAME?"})
    EXPECT_FALSE(is_formula_error(text)) << text;
}

TEST(SpreadsheetText, LostLettersAreToldFromQuestions) {
  for (const char* lost : {"??????", "?", "?? ????", "Train ???? (5)", "?ucznik", "Zo?nierz", "W\uFFFDchter"})
    EXPECT_TRUE(has_lost_letters(lost, "Archer")) << lost;
  for (const char* typed : {"Who goes there?", "What??", "Qui va là ?", "Что?", "Archer (?)", "1? 2?"})
    EXPECT_FALSE(has_lost_letters(typed, "Archer")) << typed;
  EXPECT_TRUE(has_lost_letters("Strza?", "Strzał"));
  EXPECT_FALSE(has_lost_letters("Deals ??? damage to all", "Deals ??? damage"));
}

TEST(SpreadsheetText, MisreadUtf8IsToldFromAccents) {
  EXPECT_TRUE(is_misread_utf8("WÃ¤chter"));
  for (const char* text : {"Wächter", "Guard", "Страж", "SÃO"}) EXPECT_FALSE(is_misread_utf8(text)) << text;
}

}  // namespace
}  // namespace lode::test
