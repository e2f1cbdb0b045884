#include "wc3/store/archive.hpp"

#include <random>

#include "archive/mpq/block.hpp"
#include "archive/mpq/cipher.hpp"
#include "archive/mpq/writer.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/reader.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

std::string long_text() {
  std::string text;
  for (int i = 0; i < 3000; ++i) text += std::to_string(i * i) + ',';
  return text;
}

class Mpq : public ::testing::Test {
 protected:
  void make(const Packing& packing = {}) {
    pack(path(), {{"war3map.w3u", long_text()}, {"Art/Secret.mdx", "model"}, {"war3map.j", ""}}, packing);
    whole_ = read_file(path()).bytes;
  }
  /// The archive with `bytes` written over it at `offset`.
  void damage(std::size_t offset, const std::string& bytes) const {
    std::filesystem::remove(path());  // Writing over a file waits for the disk.
    write_file(path(), std::string(whole_).replace(offset, bytes.size(), bytes));
  }

  std::filesystem::path path() const { return folder_.path() / "map.w3x"; }
  const std::string& whole() const { return whole_; }
  std::shared_ptr<const mpq::Archive> open(const Diagnostics& diagnostics = {}) const {
    return wc3::open_archive(path(), diagnostics);
  }

  /// "right", "wrong", or the first complaint.
  std::string outcome() const {
    Warnings warnings;
    std::optional<File> file;
    std::string error = error_of([&] { file = open(warnings.sink())->read("war3map.w3u"); });
    if (error != "no error") return error;
    if (file && file->bytes == long_text()) return "right";
    return warnings.all().empty() ? "wrong" : warnings.all().front();
  }

 private:
  TemporaryFolder folder_;
  std::string whole_;
};

TEST_F(Mpq, ReadsMembersByAnySpelling) {
  make({.prefix = "HM3W" + std::string(1020, '\0')});
  const auto archive = open();
  EXPECT_EQ(archive->prefix().size(), 1024U);
  EXPECT_EQ(archive->read("ART\\secret.MDX").value().bytes, "model");
  EXPECT_EQ(archive->read("war3map.j").value().bytes, "");
  EXPECT_FALSE(archive->read("war3map.w3a"));
}

TEST_F(Mpq, WithoutAListfileKnownNamesAreFoundAndTheRestStillRead) {
  make({.listfile = false});
  const auto archive = open();
  const std::vector<Member> members = archive->list();
  ASSERT_THAT(members, SizeIs(3));
  EXPECT_FALSE(members[0].named);
  EXPECT_EQ(archive->read(members[0].path).value().bytes, "model");
  EXPECT_EQ(members[1].path + ' ' + members[2].path, "war3map.j war3map.w3u");
}

TEST_F(Mpq, EveryWayOfPackingReadsAlike) {
  for (unsigned choices = 0; choices < 16; ++choices) {
    make({.is_encrypted = (choices & 1) != 0,
          .methods = (choices & 2) != 0 ? 0x10U : 0x02U,
          .is_one_piece = (choices & 4) != 0,
          .has_sector_checksums = (choices & 8) != 0});
    EXPECT_EQ(outcome(), "right") << choices;
    EXPECT_EQ(open()->read("Art/Secret.mdx").value().bytes, "model") << choices;
  }
}

TEST_F(Mpq, EveryFormatAndCodecIsRead) {
  for (const std::uint32_t format : {1U, 2U, 3U, 4U}) {
    // None, zlib, PKWARE, bzip2, and sparse with zlib.
    for (const std::uint32_t methods : {0x00U, 0x02U, 0x08U, 0x10U, 0x22U}) {
      make({.is_encrypted = true, .methods = methods, .format = format});
      EXPECT_EQ(outcome(), "right") << format << ' ' << methods;
      EXPECT_EQ(open()->header().format, format);
      EXPECT_THAT(open()->list(), SizeIs(4));
    }
  }
}

TEST_F(Mpq, TheKeyOfAMemberWithNoNameIsFound) {
  const std::string sound = "RIFF" + i32(12) + "WAVE and all";
  for (const auto& [methods, bytes] : {std::pair(0x02U, long_text()), {0U, sound}}) {
    pack(path(), {{"Secret.wav", bytes}}, {.listfile = false, .is_encrypted = true, .methods = methods});
    EXPECT_EQ(open()->read("File00000000.xxx").value().bytes, bytes);
  }
}

TEST_F(Mpq, ANameIsFoundAsItWasHashed) {
  const Files files{{" spaced.mdx ", "1"}, {"a/b\\c.blp", "2"}, {"art/reed.blp", "3"}, {"\xCD\xBC.txt", "4"}};
  pack(path(), files, {.keeps_slashes = true});
  const auto archive = open();
  EXPECT_THAT(archive->list(), SizeIs(files.size() + 1)) << "with the (listfile)";
  EXPECT_TRUE(std::ranges::all_of(archive->list(), &Member::named));
  for (const auto& [name, bytes] : files) EXPECT_EQ(archive->read(path_key(name)).value().bytes, bytes);
}

TEST_F(Mpq, ARealNameBeatsAStandIn) {
  write_file(path(), mpq::create(*memory_source("a", {{"a.txt", "first"}, {"File00000000.xxx", "named"}}), {}));
  EXPECT_EQ(open()->read("File00000000.xxx").value().bytes, "named");
}

TEST_F(Mpq, EachFurtherLanguageIsAFolder) {
  pack(path(), {{"war3map.wts", "Wache"}, {"war3map.wts", "Guard"}, {"war3map.w3u", "Korean"}},
       {.locales = {{0, 0x407}, {2, 0x412}}});
  const auto archive = open();
  EXPECT_EQ(archive->read("war3map.wts").value().bytes, "Guard");
  EXPECT_EQ(archive->read("(locale deDE)/war3map.wts").value().bytes, "Wache");
  EXPECT_EQ(archive->read("war3map.w3u").value().bytes, "Korean");
  EXPECT_THAT(archive->list(), SizeIs(4));
}

TEST_F(Mpq, ADecoyHeaderIsPassedOver) {
  make({.prefix = ("MPQ\x1A" + i32(64) + std::string(504, '\x7F')).replace(14, 1, "\3")});
  EXPECT_EQ(outcome(), "right");
}

TEST_F(Mpq, AMemberOverTheCallersLimitIsRefusedBeforeItIsUnpacked) {
  make();
  EXPECT_EQ(open()->read_at_most("war3map.w3u", long_text().size()).value().bytes, long_text());
  damage(100, "damage");
  EXPECT_THAT(error_of([&] { open()->read_at_most("war3map.w3u", 1000); }),
              HasSubstr("war3map.w3u: is over the limit of 1000 bytes"));
}

TEST_F(Mpq, ASectorThatClaimsLzmaDoesNotAbort) {
  for (const bool is_one_piece : {false, true}) {
    make({.is_one_piece = is_one_piece});
    const std::size_t method = 32 + (is_one_piece ? 0 : load_u32(whole().substr(32)));
    ASSERT_EQ(whole()[method], '\x02');
    damage(method, "\x12");
    EXPECT_THAT(outcome(), HasSubstr("the member is damaged"));
  }
}

TEST_F(Mpq, AProtectorsHeaderIsReadAsTheGameReadsIt) {
  make();
  damage(4, "SPAZZLER\x01");
  EXPECT_EQ(outcome(), "right");
  EXPECT_TRUE(open()->header().is_falsified);
}

TEST_F(Mpq, AnImpossibleSectorShiftIsRefused) {
  make();
  for (const char shift : {'\x10', '\x17', '\x3F', '\xFF'}) {
    damage(14, std::string(1, shift));
    EXPECT_THAT(outcome(), HasSubstr("map.w3x, byte 14: the archive's sector shift is"));
  }
}

TEST_F(Mpq, NoTruncationPassesForAnArchiveWithoutTheMember) {
  make();
  ASSERT_EQ(outcome(), "right");
  for (std::size_t cut = 1; cut < whole().size(); cut += cut < 200 ? 5 : 997) {
    write_file(path(), whole().substr(0, whole().size() - cut));
    EXPECT_THAT(outcome(), HasSubstr("map.w3x")) << cut;
  }
}

TEST_F(Mpq, ADamagedByteNeverGivesAWrongMemberInSilence) {
  make();
  ASSERT_EQ(outcome(), "right");
  std::mt19937 random(7);
  std::vector<std::size_t> wrong;
  for (std::size_t offset = 0; offset < whole().size();
       offset += offset < 64 || offset + 400 > whole().size() ? 1 : 61) {
    damage(offset, std::string(1, static_cast<char>(whole()[offset] ^ static_cast<char>(1 + random() % 255))));
    if (outcome() == "wrong") wrong.push_back(offset);
  }
  EXPECT_THAT(wrong, IsEmpty()) << "of " << whole().size();
}

TEST_F(Mpq, AHashTableOfTheWrongSizeDoesNotHideMembers) {
  make();
  ASSERT_EQ(outcome(), "right");
  for (const std::int32_t entries : {1, 2, 3, 4, 64, 4096}) {
    damage(24, i32(entries));
    EXPECT_NE(outcome(), "wrong") << entries;
  }
}

TEST_F(Mpq, AHugeBlockCountCostsNothing) {
  make();
  damage(28, i32(0x0FFFFFFF));
  EXPECT_EQ(outcome(), "right");
}

TEST_F(Mpq, AMemberInOnePieceCannotClaimMoreThanItCouldHold) {
  const mpq::Block block{0, 64, 1'000'000'000, mpq::Block::exists | mpq::Block::compressed | mpq::Block::one_piece};
  EXPECT_THAT(error_of([&] { mpq::unpack_block(std::string(64, '\2'), {}, block, "a", {}); }),
              HasSubstr("claims more bytes than its packed form can hold"));
}

TEST_F(Mpq, ASignatureWithNoDataDoesNotAbort) {
  make();
  // A fifth block of zeros, and every free hash entry pointed at it.
  std::string bytes = whole() + std::string(16, '\0');
  const std::span<char> hashes =
      std::span(bytes).subspan(load_u32(bytes.substr(16)), load_u32(bytes.substr(24)) * std::size_t{16});
  const std::span<char> blocks = std::span(bytes).subspan(load_u32(bytes.substr(20)));
  mpq::decrypt(blocks, mpq::key_of("(block table)"));
  std::ranges::fill(blocks.last(16), '\0');
  mpq::encrypt(blocks, mpq::key_of("(block table)"));
  mpq::decrypt(hashes, mpq::key_of("(hash table)"));
  const mpq::NameHash name = mpq::name_hash("(signature)");
  const std::string entry =
      i32(static_cast<std::int32_t>(name.first)) + i32(static_cast<std::int32_t>(name.second)) + i32(0) + i32(4);
  for (std::size_t at = 0; at < hashes.size(); at += 16) {
    if (hashes[at + 15] == '\xFF') std::ranges::copy(entry, &hashes[at]);
  }
  mpq::encrypt(hashes, mpq::key_of("(hash table)"));
  write_file(path(), bytes.replace(28, 4, i32(5)).replace(8, 4, i32(static_cast<std::int32_t>(bytes.size()))));
  EXPECT_EQ(outcome(), "right");
}

TEST_F(Mpq, RewritingKeepsADamagedMemberAsItIs) {
  make();
  // The first member follows the header. Its first sector is made to start three bytes late.
  damage(32, i32(static_cast<std::int32_t>(load_u32(whole().substr(32)) + 3)));
  ASSERT_THAT(outcome(), HasSubstr("the member is damaged"));
  const std::string rewritten = mpq::rewrite(*open(), {{"war3map.j", "new"}}, {});
  write_file(path(), rewritten);  // Windows replaces the archive only once it is closed.
  EXPECT_EQ(open()->read("war3map.j").value().bytes, "new");
  EXPECT_EQ(open()->read("Art/Secret.mdx").value().bytes, "model");
  EXPECT_THAT(outcome(), HasSubstr("the member is damaged"));
}

TEST_F(Mpq, ThreadsReadAtOnce) {
  make();
  const auto archive = open();
  std::vector<std::string> read(16);
  parallel_for(read.size(), 4, {},
               [&](std::size_t i, const Diagnostics&) { read[i] = archive->read("war3map.w3u").value().bytes; });
  EXPECT_THAT(read, ::testing::Each(long_text()));
}

}  // namespace
}  // namespace lode::test
