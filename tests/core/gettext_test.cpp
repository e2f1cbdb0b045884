#include "core/gettext.hpp"

#include "core/text.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

PoFile po_of(const std::string& text) { return read_po({"", "de.po", text}); }

TEST(Gettext, ReadsWhatEditorsSave) {
  const PoFile po = po_of("\xEF\xBB\xBF" + replace_all(R"(# Ours
msgid ""
msgstr ""
"Language: de\n"

# ask Ann
#. a note
#: war3map.w3u
#, fuzzy, no-c-format
#| msgctxt "old"
#| msgid ""
#| "Pi"
#| "ke"
msgctxt "unit"
msgid ""
"Pike"  "man\n"
msgstr "\"Pik\"\t\\\303\244\x41"
msgid "a"
msgid_plural "as"
msgstr[0] "b"
msgstr[1] "bs"

#~| msgid "Old"
#~ msgid "Gone"
#~ msgstr ""
#~ "Weg")",
                                                       "\n", "\r\n"));
  EXPECT_EQ(po.field("language"), "de");
  ASSERT_THAT(po.entries, SizeIs(3));
  const PoEntry& first = po.entries[0];
  EXPECT_EQ(first.context, "unit");
  EXPECT_EQ(first.text, "Pikeman\n");
  EXPECT_EQ(first.translation, "\"Pik\"\t\\äA");
  EXPECT_EQ(first.previous_text, "Pike");
  EXPECT_EQ(first.line, 17U);
  EXPECT_TRUE(first.is_fuzzy && !first.is_obsolete);
  EXPECT_THAT(first.comments, ElementsAre("ask Ann"));
  EXPECT_THAT(first.flags, ElementsAre("no-c-format"));
  EXPECT_THAT(po.entries[1].plural_translations, ElementsAre("bs"));
  EXPECT_TRUE(po.entries[2].is_obsolete && !po.entries[2].is_fuzzy);
  EXPECT_EQ(po.entries[2].translation, "Weg");
}

TEST(Gettext, NamesTheLineOfAMistake) {
  for (const auto& [text, problem] :
       Files{{"msgid \"a\"\nmsgstr \"b\n", "de.po, line 2: a quote that opens here is not closed"},
             {"msgid \"a\"\nmsgstr \"say \"b\"\"\n", "line 2: expected msgctxt or msgid, found 'b'"},
             {"msgid \"a\"\nmsgstr \"c:\\dir\"\n", "line 2: '\\d' is no escape"},
             {"msgid \"a\"\nmsgstr „b“\n", "line 2: expected a text in straight quotes"},
             {"msgid \"a\"\nmsgstr \"\\0\"\n", "line 2: a text cannot hold"},
             {"msgid \"a\"\nmsgstr \"\"\n<<<<<<< HEAD\n", "line 3: expected msgctxt or msgid, found '<<<<<<<'"},
             {"msgid \"a\"\n", "the file ends before"},
             {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n",
              "line 4: this text and context are translated at line 2"},
             {"msgid \"a\"\nmsgstr \"\xE4\"\n", "UTF-8"}}) {
    EXPECT_THAT(error_of([&bytes = text] { po_of(bytes); }), HasSubstr(problem));
  }
}

TEST(Gettext, AMergeLosesNoTranslation) {
  const PoFile old = po_of(R"(
# ask Ann
msgctxt "same" msgid "Pike" msgstr "Pike!"
msgctxt "reworded" msgid "Old" msgstr "Alt"
msgctxt "from" msgid "Moved" msgstr "Bewegt"
msgctxt "gone" msgid "Untranslated" msgstr ""
#~ msgctxt "back" msgid "Again" msgstr "Wieder"
#~ msgctxt "same" msgid "Pike" msgstr "Spiess"
)");
  const PoFile fresh = po_of(R"(
msgctxt "same" msgid "Pike" msgstr ""
msgctxt "reworded" msgid "New" msgstr ""
msgctxt "to" msgid "Moved" msgstr ""
msgctxt "back" msgid "Again" msgstr ""
)");
  const std::string merged = write_po(merge_po(fresh, old));
  EXPECT_EQ(merged, R"(msgid ""
msgstr ""

# ask Ann
# Once translated as: Spiess
msgctxt "same"
msgid "Pike"
msgstr "Pike!"

#, fuzzy
#| msgid "Old"
msgctxt "reworded"
msgid "New"
msgstr "Alt"

#, fuzzy
msgctxt "to"
msgid "Moved"
msgstr "Bewegt"

msgctxt "back"
msgid "Again"
msgstr "Wieder"

#~ msgctxt "reworded"
#~ msgid "Old"
#~ msgstr "Alt"

#~ msgctxt "from"
#~ msgid "Moved"
#~ msgstr "Bewegt"
)");
  EXPECT_EQ(write_po(merge_po(fresh, po_of(merged))), merged);
}

}  // namespace
}  // namespace lode::test
