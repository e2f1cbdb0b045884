#include "wc3/report/translation.hpp"

#include "core/files.hpp"
#include "corpus/corpus.hpp"

namespace lode::test {
namespace {

using CorpusTranslation = Corpus;

wc3::GameChoice no_game() {
  wc3::GameChoice choice;
  choice.games = {"none"};
  return choice;
}

PoFile texts_of(const std::filesystem::path& map, const std::string& language) {
  return wc3::list_texts({to_text(map), no_game(), language}, Workspace());
}

TEST_F(CorpusTranslation, BlizzardsOwnLanguagesAreRead) {
  const PoEntry name = texts_of(wc3_corpus("maps/v27-goldrush.w3x"), "de").entries.at(0);
  EXPECT_EQ(name.text + ' ' + name.translation, "Gold Rush Goldrausch");
}

TEST_F(CorpusTranslation, EveryTextComesBackAsItWasTranslated) {
  const TemporaryFolder folder;
  for (const std::string name :
       {"v18-warchasers.w3m", "v25-jurassic-park.w3x", "v33-sword-saint.w3m", "campaign-assembled.w3n"}) {
    const std::filesystem::path map = wc3_corpus("maps/" + name);
    PoFile po = texts_of(map, "ja");
    for (PoEntry& entry : po.entries) entry.translation = "訳, \"" + entry.text;
    write_file(folder.path() / "ja.po", write_po(po));
    wc3::TranslateRequest request{
        {to_text(map), no_game(), to_text(folder.path() / name)}, to_text(folder.path() / "ja.po"), {}};
    EXPECT_THAT(wc3::translate_map(request, Workspace()).changes, SizeIs(po.entries.size())) << name;
    const PoFile after = texts_of(folder.path() / name, {});
    EXPECT_TRUE(std::ranges::equal(after.entries, po.entries, {}, &PoEntry::text, &PoEntry::translation)) << name;
  }
}

}  // namespace
}  // namespace lode::test
