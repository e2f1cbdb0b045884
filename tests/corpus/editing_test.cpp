#include "archive/mpq/archive.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "lode/wc3/editor.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/text_form.hpp"
#include "wc3/diff/diff.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/store/archive.hpp"

namespace lode::test {
namespace {

using namespace wc3;

Files named_members(const Source& source) {
  Files members;
  for (const Member& member : source.list()) {
    if (member.named && !mpq::is_bookkeeping(member.path))
      members.emplace_back(path_key(member.path), source.read(member.path).value().bytes);
  }
  return members;
}

TEST_F(Corpus, EachTypedArtFieldHasItsCodeAndTheGamesType) {
  const ObjectData data = ObjectData::resolve(corpus_game("1.27.1-enUS"), Map());
  const Object& blizzard = data.object("AHbz");
  std::string codes;
  const auto check = [&]<class T>(TypedField<T> typed) {
    const Field& field = blizzard.field(to_string(typed.code));
    codes += field.key() + ' ';
    EXPECT_EQ(field.type, (std::is_same_v<T, double> ? ValueType::real
                           : std::is_integral_v<T>   ? ValueType::integer
                                                     : ValueType::text))
        << field.key();
    EXPECT_EQ(field.editor_type == "bool", (std::is_same_v<T, bool>)) << field.key();
  };
  using namespace ability_art;
  std::apply([&](auto... each) { (check(each), ...); },
             std::tuple(kAnimations, kButtonX, kButtonY, kOffButtonX, kOffButtonY, kResearchButtonX, kResearchButtonY,
                        kEffect, kAreaEffect, kCasterEffect, kCasterAttach, kCasterAttach1, kCasterAttachCount,
                        kSpecialEffect, kSpecialAttach, kTargetEffect, kTargetAttach0, kTargetAttach1, kTargetAttach2,
                        kTargetAttach3, kTargetAttach4, kTargetAttach5, kTargetAttachCount, kIcon, kOffIcon,
                        kResearchIcon, kLightning, kMissileArc, kMissileArt, kMissileHoming, kMissileSpeed));
  EXPECT_EQ(codes,
            "aani abpx abpy aubx auby arpx arpy aeat aaea acat acap aca1 acac asat aspt atat ata0 ata1 ata2 ata3 ata4 "
            "ata5 atac aart auar arar alig amac amat amho amsp ");
}

TEST_F(Corpus, EveryMapAndObjectFileGoesThroughTextUnchanged) {
  std::size_t done = 0;
  for (const std::string folder : {"maps/", "objmods/", "cases/"}) {
    for (const std::string& name : folder_entries(wc3_corpus(folder))) {
      if (name.ends_with(".md") || name.ends_with(".tsv")) continue;
      const auto source = edited_source(Map::open(wc3_corpus(folder + name)));
      const Files members = named_members(*source);
      EXPECT_THAT(members, Not(IsEmpty())) << name;
      EXPECT_TRUE(through_text(*source) == members) << name;
      ++done;
    }
  }
  EXPECT_EQ(done, 33U + 21 + 13);
}

std::multiset<std::string> members_but_units(const Source& source) {
  std::multiset<std::string> members;
  for (const Member& member : source.list()) {
    if (!mpq::is_bookkeeping(member.path) && !lower(member.path).ends_with(".w3u"))
      members.insert((member.named ? path_key(member.path) : "") + source.read(member.path).value().bytes);
  }
  return members;
}

TEST_F(Corpus, OneEditToEachMapChangesThatAndNothingElse) {
  const Game game = corpus_game("1.27.1-enUS");
  std::size_t archives = 0;
  for (const std::string& name : corpus_maps()) {
    SCOPED_TRACE(name);
    const TemporaryFolder folder;
    const auto before = ObjectData::resolve(game, Map::open(wc3_corpus("maps/" + name)));
    Editor editor(before);
    editor.edit(before.object("hfoo")).set("ugol", 777);
    editor.save(folder.path() / name);
    const auto after = ObjectData::resolve(game, Map::open(folder.path() / name));
    const auto objects = diff(before, after);
    ASSERT_EQ(objects.size(), 1U);
    ASSERT_EQ(objects[0].changes.size(), 1U);
    EXPECT_EQ(objects[0].changes[0].field->key() + objects[0].changes[0].after.value().text(), "ugol777");
    const auto old_files = edited_source(before.map());
    const auto new_files = edited_source(after.map());
    const auto others = members_but_units(*old_files);
    EXPECT_THAT(others, Not(IsEmpty()));
    EXPECT_TRUE(others == members_but_units(*new_files));
    if (const auto* archive = store_of(old_files)->archive()) {
      EXPECT_EQ(store_of(new_files)->header(), archive->prefix());
      ++archives;
    }
  }
  EXPECT_EQ(archives, 31U) << "all but the two folders";
}

using Peer = ProgramTest;

TEST_F(Peer, ReadsAnEditBack) {
  const auto viewer = project_root() / "build/node/node_modules/mdx-m3-viewer";
  if (!is_folder(viewer) || !is_folder(wc3_corpus(""))) GTEST_SKIP() << "needs the corpus, and scripts/install-peer";
  for (const auto& [name, version] :
       {std::pair("v18-warchasers.w3m", "1"), {"v25-forest-defense-signed.w3x", "2"}, {"v26-justice.w3x", "2"}}) {
    prepare({"wc3", "set", to_text(wc3_corpus("maps") / name), "hfoo", "ua1c=2.5", "-o", "a.w3x", "--game",
             to_text(wc3_corpus("stock/1.27.1-enUS"))});
    const Outcome result =
        run({"node", to_text(project_root() / "tests/corpus/read_back.js"), to_text(viewer), "a.w3x", "hfoo", "ua1c"});
    EXPECT_EQ(result.out, std::string("version ") + version + ": 2.5\n") << name << result.err;
  }
}

}  // namespace
}  // namespace lode::test
