// lode's reader of archives against StormLib's, on every archive under the corpus's folder.
#include <set>

#include "archive/mpq/writer.hpp"
#include "corpus/corpus.hpp"
#include "support/paths.hpp"
#include "support/storm.hpp"
#include "wc3/store/archive.hpp"

namespace lode::test {
namespace {

std::vector<std::filesystem::path> corpus_archives() {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_root() / "wc3")) {
    const std::string extension = extension_of(entry.path());
    if (entry.is_regular_file() &&
        (extension == ".w3x" || extension == ".w3m" || extension == ".w3n" || extension == ".mpq"))
      paths.push_back(entry.path());
  }
  return paths;
}

std::optional<std::string> bytes_or_nothing(const Source& archive, const std::string& path) {
  std::optional<std::string> bytes;
  error_of([&] { bytes = archive.read(path).value().bytes; });
  return bytes;
}

/// Returns how many members both could read by name, leaving out the bookkeeping that an edit may drop.
std::size_t compare_with_storm(const mpq::Archive& ours, const StormArchive& theirs) {
  std::multiset<std::optional<std::string>> found;
  std::size_t count = 0;
  for (const mpq::Entry& entry : ours.entries()) {
    const auto bytes = bytes_or_nothing(ours, entry.path);
    found.insert(bytes);
    if (entry.stored_name.empty()) continue;
    if (bytes && !mpq::is_bookkeeping(entry.path)) ++count;
    EXPECT_TRUE(bytes == theirs.read(entry.stored_name, entry.hash.audience)) << entry.path;
  }
  // Stand-ins for lost names differ, so these are matched by their bytes.
  const auto listed = theirs.names_by_size();
  EXPECT_THAT(listed, Not(IsEmpty()));
  for (const auto& [size, name] : listed) {
    const auto bytes = theirs.read(name);
    EXPECT_TRUE(!bytes || found.contains(bytes)) << name << " of " << size << " bytes";
  }
  return count;
}

TEST_F(Corpus, EveryArchiveReadsAsStormLibReadsItBeforeAndAfterAnEdit) {
  const TemporaryFolder folder;
  std::size_t members = 0;
  const auto paths = corpus_archives();
  for (const auto& path : paths) {
    SCOPED_TRACE(path);
    const auto archive = wc3::open_archive(path, {});
    ASSERT_TRUE(StormArchive(path).is_open());
    const std::size_t compared = compare_with_storm(*archive, StormArchive(path));
    EXPECT_GT(compared, 0U);
    members += compared;

    const auto edited = folder.path() / path.filename();
    write_file(edited,
               mpq::rewrite(*archive, {{"war3map.w3u", "edited"}, {"war3map.wai", "added"}}, archive->prefix()));
    const StormArchive theirs(edited);
    EXPECT_EQ(theirs.read("war3map.wai"), "added");
    EXPECT_GT(compare_with_storm(*wc3::open_archive(edited, {}), theirs), compared) << "with the added one";
  }
  EXPECT_GE(paths.size(), 34U);
  RecordProperty("members", static_cast<int>(members));
}

}  // namespace
}  // namespace lode::test
