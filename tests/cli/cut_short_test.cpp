// Each kind of writer is killed, and finds the disk full, at many of its calls to the system. strace does both.
#include <fmt/format.h>

#include <map>

#include "core/folder_update.hpp"
#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/writers.hpp"
#include "wc3/store/archive.hpp"

namespace lode::test {
namespace {

struct Replacement {
  std::string name;
  std::string first;   ///< Writes the old version into the folder "to".
  std::string second;  ///< Replaces it.
};

void PrintTo(const Replacement& replacement, std::ostream* out) { *out << replacement.second; }

class CutShort : public WithEverySample, public ::testing::WithParamInterface<Replacement> {
 protected:
  void SetUp() override {
#ifndef __linux__
    GTEST_SKIP() << "strace runs only on Linux";
#endif
    WithEverySample::SetUp();
    make_inputs(GetParam().first + ' ' + GetParam().second);
    write({{"other.csv", "7;a/b.blp\n8;a/b.m2\n"}});
    const Outcome first = lode(words_of("lode " + GetParam().first));
    ASSERT_EQ(first.status, 0) << first.err;
    old_files_ = files_in(path("to"));
    old_ = version();
    const Outcome second = traced({});
    ASSERT_EQ(second.status, 0) << second.err;
    new_ = version();
    ASSERT_NE(old_, new_);
    calls_ = read("calls");
  }

  /// Does `fault` to some of the calls of each kind in `names`: the first few, the last, and ever fewer in between.
  void at_many_calls(const std::vector<std::string>& names, const std::string& fault,
                     const std::function<void(const Outcome&)>& check) {
    for (const std::string& name : names) {
      const auto is_it = [&](std::string_view call) { return call.starts_with(name + '('); };
      const auto count = std::ranges::count_if(split(calls_, "\n"), is_it);
      for (std::ptrdiff_t step = 1; step <= count; step = step == count ? count + 1 : std::min(count, 2 * step)) {
        SCOPED_TRACE(fmt::format("{} at {} number {}", fault, name, step));
        std::filesystem::remove_all(path("to"));
        write_files(path("to"), old_files_);
        check(traced({"-e", fmt::format("inject={}:{}:when={}", name, fault, step)}));
      }
    }
  }

  /// What the next command finds in the folder "to".
  std::map<std::string, std::string> version() const {
    finish_update(path("to/folder"));
    std::map<std::string, std::string> files;
    for (auto& [name, bytes] : files_in(path("to"))) {
      if (name.find(".tmp") == std::string::npos) files[name] = std::move(bytes);
    }
    // An archive is compacted only if there is room, so it counts by its members.
    if (files.erase("a.w3x") > 0) {
      const auto archive = wc3::open_archive(path("to/a.w3x"), {});
      for (const Member& member : archive->list()) files[member.path] = archive->read(member.path).value().bytes;
    }
    return files;
  }

  bool is_old() const { return version() == old_; }
  bool is_new() const { return version() == new_; }

 private:
  Outcome traced(const std::vector<std::string>& options) const {
    std::vector<std::string> words{"strace", "-E", "TMPDIR=.", "-o", "calls"};
    words.insert(words.end(), options.begin(), options.end());
    words.push_back(to_text(program_path()));
    std::ranges::copy(words_of("lode " + GetParam().second + " --quiet"), std::back_inserter(words));
    return run(words);
  }

  Files old_files_;
  std::map<std::string, std::string> old_;
  std::map<std::string, std::string> new_;
  std::string calls_;
};

TEST_P(CutShort, ByAKillLeavesTheOldVersionOrTheNew) {
  int olds = 0;
  at_many_calls({"write", "pwrite64", "fsync", "rename", "unlink"}, "signal=KILL", [&](const Outcome&) {
    EXPECT_TRUE(is_old() || is_new());
    olds += is_old() ? 1 : 0;
  });
  EXPECT_GT(olds, 0);
}

TEST_P(CutShort, ByAFullDiskSaysSoAndLeavesTheOldVersion) {
  int failures = 0;
  at_many_calls({"write", "pwrite64", "fsync", "mkdir"}, "error=ENOSPC", [&](const Outcome& outcome) {
    if (outcome.status == 0 || outcome.err.find("standard output") != std::string::npos) {
      EXPECT_TRUE(is_new());
      return;
    }
    ++failures;
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_TRUE(is_old()) << outcome.err;
    for (const auto& [name, bytes] : files_in(path("to"))) EXPECT_THAT(name, Not(HasSubstr(".tmp")));
  });
  EXPECT_GT(failures, 0);
}

INSTANTIATE_TEST_SUITE_P(
    EveryKindOfWriter, CutShort,
    ::testing::Values(
        Replacement{"report", "wc3 list a.w3x -o to/a.json", "wc3 list b.w3x -o to/a.json"},
        Replacement{"sheet", "wc3 export a.w3x --kind unit -o to/a.csv", "wc3 export b.w3x --kind unit -o to/a.csv"},
        Replacement{"workbook", "wc3 list a.w3x -o to/a.xlsx", "wc3 list b.w3x -o to/a.xlsx"},
        Replacement{"database", "wc3 list a.w3x -o to/a.sqlite", "wc3 list b.w3x -o to/a.sqlite"},
        Replacement{"picture", "ta render demo --around 4,14 -o to/a.png", "ta render demo --around 4,4 -o to/a.png"},
        Replacement{"archive_in_place", "wc3 pack text -o to/a.w3x", "wc3 set to/a.w3x hpik ugol=2 --in-place"},
        Replacement{"new_archive", "wc3 set a.w3x hpik ugol=2 -o to/a.w3x", "wc3 set text hpik ugol=3 -o to/a.w3x"},
        Replacement{"map_folder", "extract a.w3x -o to/folder", "wc3 set to/folder hpik unam=New --in-place"},
        Replacement{"text_in_place", "wc3 unpack a.w3x -o to/folder", "wc3 new to/folder hpik unam=New --in-place"},
        Replacement{"unpacking", "wc3 unpack b.w3x -o to/folder", "wc3 unpack a.w3x -o to/folder"},
        Replacement{"extraction", "extract a.w3x -o to/folder", "extract b.w3x -o to/folder --force"},
        Replacement{"site", "wc3 site b.w3x -o to/folder", "wc3 site a.w3x -o to/folder"},
        Replacement{"path_tables", "wow db2gen --listfile demo --theme model -o to/folder",
                    "wow db2gen --listfile other.csv --theme model -o to/folder"}),
    [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace lode::test
