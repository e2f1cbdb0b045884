#include "core/reader.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class WorkbookTarget : public ProgramTest {
 protected:
  Outcome export_over(const std::string& bytes, bool is_forced = false) const {
    write({{"a.xlsx", bytes}});
    std::vector<std::string> words{"wc3", "export", "demo", "-o", "a.xlsx"};
    if (is_forced) words.emplace_back("--force");
    return lode(words);
  }

  void expect_kept(const std::string& bytes) const {
    const Outcome result = export_over(bytes);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("a.xlsx: was last saved by another program"), HasSubstr("--force")));
    EXPECT_TRUE(read("a.xlsx") == bytes);
    EXPECT_EQ(export_over(bytes, true).status, 0);
    EXPECT_FALSE(read("a.xlsx") == bytes);
  }
};

TEST_F(WorkbookTarget, IsReplacedWhileUntouched) {
  EXPECT_EQ(export_over("").status, 0);
  EXPECT_EQ(export_over(read("a.xlsx")).status, 0);
}

TEST_F(WorkbookTarget, TheSealIsTheCommentOfTheZip) {
  export_over("");
  const std::string zip = read("a.xlsx");
  const std::string end = zip.substr(zip.rfind("PK\5\6"));
  EXPECT_EQ(end.size(), 22U + load_u16(end.substr(20)));
  EXPECT_THAT(end.substr(22), StartsWith("lode1-"));
}

TEST_F(WorkbookTarget, IsKeptIfItChangedUnderItsSeal) {
  export_over("");
  std::string zip = read("a.xlsx");
  zip[zip.size() / 2] ^= 1;
  expect_kept(zip);
}

TEST_F(WorkbookTarget, IsKeptIfItHasNoSeal) {
  expect_kept(read_file(to_path(LODE_ROOT) / "tests/stored/0.1.0/exports/result.xlsx").bytes);
}

TEST_F(WorkbookTarget, IsKeptIfItIsCutShort) {
  export_over("");
  const std::string zip = read("a.xlsx");
  for (const std::size_t size : {std::size_t{4}, zip.size() - 1}) expect_kept(zip.substr(0, size));
}

}  // namespace
}  // namespace lode::test
