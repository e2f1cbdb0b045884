// A made-up storage that CascLib has read, and real pieces of World of Warcraft's.
#include "archive/casc/blte.hpp"
#include "archive/casc/storage.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "wc3/report/listing.hpp"

namespace lode::test {
namespace {

TEST_F(Corpus, TheStorageHasTheFilesThatCascLibExtracts) {
  const casc::Storage storage(casc::find_build(wc3_corpus("casc/install/_retail_"), "w3").value());
  std::vector<std::string> found{"path\tsize\tsha256"};
  for (const Member& member : storage.list())
    found.push_back(member.path + '\t' + std::to_string(member.size) + '\t' + sha256(storage.read(member.path)->bytes));
  const std::string expected = replace_all(read_file(wc3_corpus("casc/expected.tsv")).bytes, ":", "/");
  EXPECT_THAT(found, AllOf(SizeIs(94), ::testing::UnorderedElementsAreArray(split(expected, "\r\n"))));
}

TEST_F(Corpus, EveryValueOfTheStorageEqualsThatOfItsExtraction) {
  const auto lines = [](const char* game) {
    wc3::ListRequest request;
    request.map = "stock";
    request.game.games = {to_text(wc3_corpus(game))};
    return gathered([&](Writer& out) { export_objects(request, false, Workspace()).write_lines(out, false); });
  };
  const std::string stored = lines("casc/install");
  EXPECT_THAT(stored, HasSubstr("\"Footman\""));
  EXPECT_TRUE(stored == lines("stock/1.32-enUS-casc"));
}

TEST_F(Corpus, RealPiecesOfAStorageAreRead) {
  const auto real = [](const char* name) { return read_file(wc3_corpus("casc/real") / name); };
  EXPECT_EQ(casc::choose_build(real("build.info"), "wow", false).version, "7.2.0.23911");
  const casc::ManifestList listed = casc::read_build_config(real("build-config.txt"));
  ASSERT_EQ(listed.top.size, 14'641U);
  std::vector<std::string> names;
  std::size_t nested = 0;
  casc::Manifest({"", "root", casc::decode_blte(real("tvfs-root.blte").bytes, listed.top.key, listed.top.size)})
      .walk("", [&](const std::string& name, const std::vector<casc::Span>& spans) {
        names.push_back(name + ' ' + std::to_string(spans.front().size));
        nested += listed.sizes.count(spans.front().key);
      });
  ASSERT_THAT(names, SizeIs(239));
  EXPECT_EQ(names[0] + ", " + names[1], ".root 6595256, 000000020000 867");
  EXPECT_EQ(nested, 238U);
}

}  // namespace
}  // namespace lode::test
