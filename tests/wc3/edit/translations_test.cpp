#include <fmt/format.h>

#include "lode/wc3/editor.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

constexpr const char* kGerman = "_Locales/deDE.w3mod/war3map.wts";
constexpr const char* kEnglish = "_Locales/enUS.w3mod/war3map.wts";

std::string string_entry(int number, const std::string& words) {
  return fmt::format("STRING {}\n// Note\n{{\n{}\n}}\n\n", number, words);
}

Files translated_map(const std::string& script = "") {
  return {{"war3map.w3u", object_file({{"hpik", "", {{"unam", "TRIGSTR_001"}, {"utip", "TRIGSTR_002"}}}})},
          {"war3map.j", script},
          {"war3mapMisc.txt", "[Misc]\nMotto=TRIGSTR_003\n"},
          {"war3map.wts", string_entry(1, "Spear") + string_entry(2, "Train") + string_entry(3, "Hold")},
          {kGerman, string_entry(1, "Speer") + string_entry(3, "Halt") + string_entry(7, "Alt")},
          {kEnglish, string_entry(1, "Spear")}};
}

FileChanges changed_members(const ObjectData& data, const Editor& editor) {
  FileChanges changes;
  const auto after = editor.map().files();
  for (const Member& member : after->list()) {
    const std::string bytes = after->read(member.path).value().bytes;
    if (bytes != data.map().files()->read(member.path).value().bytes) changes[member.path] = bytes;
  }
  return changes;
}

TEST(TranslatedText, KeepsItsReference) {
  const auto data = with_map(translated_map());
  Editor editor(data);
  editor.edit(data.object("hpik")).set("unam", "Pike").set("unam", "Lance");
  editor.edit(data.constants()).set("Motto", "Charge");
  EXPECT_EQ(
      changed_members(data, editor),
      (FileChanges{{"war3map.wts", string_entry(1, "Lance") + string_entry(2, "Train") + string_entry(3, "Charge")},
                   {kEnglish, string_entry(1, "Lance")}}));
}

TEST(TranslatedText, IsOnlyWhatAnotherLanguageHas) {
  const auto data = with_map(translated_map());
  Editor editor(data);
  editor.edit(data.object("hpik")).set("utip", "Hire");
  EXPECT_EQ(changed_members(data, editor),
            (FileChanges{{"war3map.w3u", object_file({{"hpik", "", {{"unam", "TRIGSTR_001"}, {"utip", "Hire"}}}})}}));
}

TEST(TranslatedText, IsNeverAChoice) {
  const auto data = with_map({{"war3map.w3u", object_file({{"hpik", "", {{"urac", "TRIGSTR_001"}}}})},
                              {"war3map.wts", string_entry(1, "human")},
                              {kGerman, string_entry(1, "human")}});
  Editor editor(data);
  editor.edit(data.object("hpik")).set("urac", "orc");
  EXPECT_EQ(changed_members(data, editor),
            (FileChanges{{"war3map.w3u", object_file({{"hpik", "", {{"urac", "orc"}}}})}}));
}

TEST(TranslatedText, ThatOthersUseGetsAStringOfItsOwn) {
  const auto data = with_map(translated_map("call Say(\"TRIGSTR_001\")"));
  Editor editor(data);
  editor.edit(data.object("hpik")).set("unam", "Pike").set("unam", "Lance");
  const auto after = ObjectData::resolve(data.game(), editor.map());
  EXPECT_EQ(after.text("TRIGSTR_001") + get(after, "hpik", "unam"), "SpearLance");
  EXPECT_EQ(after.object("hpik").raw_value(after.object("hpik").field("unam")).text(), "TRIGSTR_008");
  EXPECT_THAT(changed_members(data, editor).at(kGerman).value(),
              AllOf(HasSubstr(string_entry(1, "Speer")), HasSubstr(string_entry(8, "Speer"))));
}

TEST(TranslatedText, GoesAlongWithACopyOfItsObject) {
  Files files = translated_map();
  files.front().second = object_file({{"hpik", "h000", {{"unam", "TRIGSTR_001"}, {"utip", "TRIGSTR_002"}}}});
  const auto data = with_map(files);
  Editor editor(data);
  editor.create(data.object("h000"), "h001");
  const auto after = ObjectData::resolve(data.game(), editor.map());
  const Object& copy = after.object("h001");
  EXPECT_EQ(copy.raw_value(copy.field("unam")).text() + copy.raw_value(copy.field("utip")).text(), "TRIGSTR_008Train");
  EXPECT_EQ(get(after, "h001", "unam"), "Spear");
  EXPECT_THAT(changed_members(data, editor).at(kGerman).value(), HasSubstr(string_entry(8, "Speer")));
}

}  // namespace
}  // namespace lode::test
