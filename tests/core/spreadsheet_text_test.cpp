#include "core/spreadsheet_text.hpp"

#include "core/code_page.hpp"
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

std::string converted(const std::string& bytes, std::string_view encoding) {
  File file;
  file.path = "a.csv";
  file.bytes = bytes;
  convert_code_page(file, encoding);
  return file.bytes;
}

// The bytes are what Python's codecs give.
TEST(CodePage, IsConvertedUnlessAMarkSaysOtherwise) {
  EXPECT_EQ(converted("\xD1\xF2\xF0\xE0\xE6 1", "cp1251"), "Страж 1");
  EXPECT_EQ(converted("\xA3\x80", "Windows-1250"), "Ł€");
  EXPECT_EQ(converted("\xB2\xBD\xB1\xF8", "cp936"), "步兵");
  EXPECT_EQ(converted("\xF9\xEC", "cp1255"), "של");
  EXPECT_EQ(converted("", "cp1251"), "");
  EXPECT_EQ(converted("Ł", "utf-8"), "Ł");
  EXPECT_EQ(converted("\uFEFFŁ", "cp1251"), "\uFEFFŁ");
  EXPECT_THAT([] { converted("a\xB2", "cp936"); }, ThrowsMessage<Error>(HasSubstr("a.csv: cannot be read as cp936")));
  EXPECT_THAT([] { converted("a", "cp1215"); }, ThrowsMessage<Error>(HasSubstr("no encoding 'cp1215'")));
}

}  // namespace
}  // namespace lode::test
