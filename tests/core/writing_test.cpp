#include "core/writing.hpp"

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

namespace fs = std::filesystem;

FileKind notes() { return kind_with_signature("a note", "note"); }

TEST(PendingFile, LeavesTheOldFileWholeUntilCommitted) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "out.txt";
  write_file(path, "note 1");
  PendingFile({path}, notes()).write("abandoned");
  EXPECT_EQ(files_in(folder.path()), (Files{{"out.txt", "note 1"}}));
  lode::write_file({path}, notes(), "note 2");
  EXPECT_EQ(files_in(folder.path()), (Files{{"out.txt", "note 2"}}));
}

TEST(PendingFile, NamesTheTargetWhenItCannotWrite) {
  const TemporaryFolder folder;
  EXPECT_THAT(error_of([&] { write_file(folder.path() / "no" / "out.txt", ""); }),
              HasSubstr("no/out.txt: cannot be written"));
}

TEST(PendingFile, ReplacesAnEmptyFileButNoOtherKind) {
  const TemporaryFolder folder;
  write_files(folder.path(), {{"empty", ""}, {"letter", "Dear"}});
  lode::write_file({folder.path() / "empty"}, notes(), "note");
  EXPECT_THROW(lode::write_file({folder.path() / "letter"}, notes(), "note"), Refusal);
  EXPECT_EQ(files_in(folder.path()), (Files{{"empty", "note"}, {"letter", "Dear"}}));
}

TEST(PendingFile, SparesAReadOnlyFileEvenByForce) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "out.txt";
  write_file(path, "note");
  fs::permissions(path, fs::perms::owner_read);
  EXPECT_THAT(error_of([&] { write_file(path, ""); }), HasSubstr("it is read-only"));
  fs::permissions(path, fs::perms::owner_all);
}

TEST(FolderUpdate, ChangesNothingUntilCommitted) {
  const TemporaryFolder folder;
  const Files old{{"a", "1"}, {"b", "2"}};
  write_files(folder.path(), old);
  const FileChanges changes{{"a", "3"}, {"b", std::nullopt}, {"c/d", "4"}};
  FolderUpdate({folder.path()}).apply(changes);
  EXPECT_EQ(files_in(folder.path()), old);
  update_folder({folder.path()}, changes);
  EXPECT_EQ(files_in(folder.path()), (Files{{"a", "3"}, {"c/d", "4"}}));
}

TEST(FolderUpdate, LeavesNoFolderThatItMadeInVain) {
  const TemporaryFolder folder;
  {
    FolderUpdate update({folder.path() / "new"});
    update.write("a", "1");
    ASSERT_TRUE(is_folder(folder.path() / "new"));
  }
  EXPECT_THAT(folder_entries(folder.path()), IsEmpty());
}

TEST(FolderUpdate, WritesNeitherThroughALinkNorIntoARepository) {
  const TemporaryFolder inside;
  const TemporaryFolder outside;
  const auto failure = [&](const std::string& name) {
    return error_of([&] { update_folder({inside.path(), true}, {{name, ""}}); });
  };
  EXPECT_THAT(failure("../a.txt"), HasSubstr("could lead out"));
  EXPECT_THAT(failure(".GIT/hooks/pre-commit"), HasSubstr("nothing is written into .GIT"));
  std::error_code error;
  fs::create_directory_symlink(outside.path(), inside.path() / "Units", error);
  if (error) GTEST_SKIP() << "links cannot be made here";
  EXPECT_THAT(failure("Units/a.txt"), HasSubstr("is a link"));
  EXPECT_THAT(folder_entries(outside.path()), IsEmpty());
}

/// An update that was killed after it had replaced "a", and before it replaced "b c" and removed "d".
Files half_done() {
  return {{".lode-update.tmp/plan", "lode update 1\n+ " + digest_of("old a") + " a\n+ " + digest_of("old b") +
                                        " b%20c\n- " + digest_of("old d") + " d\n"},
          {".lode-update.tmp/new/b c", "new b"},
          {"a", "new a"},
          {"b c", "old b"},
          {"d", "old d"}};
}

TEST(FinishUpdate, MakesTheRestOfAChange) {
  const TemporaryFolder folder;
  write_files(folder.path(), half_done());
  finish_update(folder.path());
  EXPECT_EQ(files_in(folder.path()), (Files{{"a", "new a"}, {"b c", "new b"}}));
}

TEST(FinishUpdate, SparesAFileThatWasEditedSince) {
  const TemporaryFolder folder;
  write_files(folder.path(), half_done());
  write_file(folder.path() / "d", "edited");
  const Files before = files_in(folder.path());
  EXPECT_THAT(error_of([&] { finish_update(folder.path()); }), HasSubstr("d: has changed since an update"));
  EXPECT_EQ(files_in(folder.path()), before);
}

}  // namespace
}  // namespace lode::test
