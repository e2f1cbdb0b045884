#include "output/xml.hpp"

#include "support/testing.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;

TEST(Xml, TextHoldsOnlyWhatXmlAllows) {
  EXPECT_EQ(output::xml_text("a\0b\x1B\xEF\xBF\xBE\xEF\xBF\xBF\xFF<\n"s), "a b \uFFFD\uFFFD\uFFFD&lt;\n");
}

TEST(Xml, AWorkbookEscapesWhatXmlWouldLose) {
  EXPECT_EQ(output::workbook_text("\1\0Round\r\n\t\xEF\xBF\xBE\xEF\xBF\xBF\xFF桥"s),
            "_x0001__x0000_Round_x000D_\n\t_xFFFE__xFFFF_\uFFFD桥");
}

TEST(Xml, AWorkbookKeepsTextThatLooksLikeAnEscape) {
  EXPECT_EQ(output::workbook_text("_x0041_"), "_x005F_x0041_");
  EXPECT_EQ(output::workbook_text("_x00e9_x0042_"), "_x005F_x00e9_x005F_x0042_");
  EXPECT_EQ(output::workbook_text("_x0041\1"), "_x005F_x0041_x0001_");
  EXPECT_EQ(output::workbook_text("a_x004G_ _x0041"), "a_x004G_ _x0041");
}

}  // namespace
}  // namespace lode::test
