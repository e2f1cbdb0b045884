// Cases made from other tools' bug reports. The corpus has a command for each, which exits with 0 if lode is right.
#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class BugReport : public ProgramTest, public ::testing::WithParamInterface<std::string> {};

TEST_P(BugReport, DoesNotApply) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  const auto corpus = std::filesystem::absolute(corpus_root());
  if (!is_file(corpus / "reports/check.tsv")) GTEST_SKIP() << "there is no corpus";
  const std::string checks = read_file(corpus / "reports/check.tsv").bytes;
  const std::size_t row = checks.find('\n' + GetParam() + '\t');
  ASSERT_NE(row, std::string::npos);
  const std::size_t start = checks.find('\t', row) + 1;
  write_files(path(""), files_in(corpus / "reports" / GetParam()));
  make_folder(path("scratch"));
  const Outcome outcome = run({"env", "LODE=" + to_text(program_path()), "CORPUS=" + to_text(corpus),
                               "STOCK=" + to_text(corpus / "wc3/stock"), "TMP=" + to_text(path("scratch")), "bash",
                               "-c", checks.substr(start, checks.find('\n', start) - start)});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

INSTANTIATE_TEST_SUITE_P(Corpus, BugReport,
                         ::testing::Values("doodads-v13", "map-hd-folder", "map-locales-folder", "mpq-code-page-names",
                                           "mpq-forward-slash", "mpq-locale-only", "mpq-patch3-members",
                                           "mpq-placeholder-name", "mpq-spaced-name", "mpq-two-locales",
                                           "object-bundle-w3o", "units-v13", "w3i-v39", "wdb2", "wdc5",
                                           "listfile-removal"),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

}  // namespace
}  // namespace lode::test
