#include "fuzz/targets.hpp"
#include "support/paths.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

TEST(Fuzz, EveryTargetAcceptsItsSeeds) {
  ASSERT_FALSE(fuzz::targets().empty());
  for (const fuzz::Target& target : fuzz::targets()) {
    const std::vector<std::string> seeds = target.seeds();
    EXPECT_THAT(seeds, Not(IsEmpty())) << target.name;
    for (const std::string& seed : seeds)
      EXPECT_EQ(error_of([&] { target.run({"", "seed", seed}); }), "no error") << target.name;
  }
}

// A file is named after its target and its fault: slk-huge-row.
TEST(Fuzz, NoEarlierFaultIsBack) {
  const std::vector<fuzz::Target> targets = fuzz::targets();
  const Files inputs = files_in(project_root() / "fuzz/regressions");
  ASSERT_THAT(inputs, Not(IsEmpty()));
  for (const auto& [name, bytes] : inputs) {
    const auto target = std::ranges::find(targets, name.substr(0, name.find('-')), &fuzz::Target::name);
    ASSERT_NE(target, targets.end()) << name;
    EXPECT_NO_THROW(feed(*target, bytes)) << name;
  }
}

}  // namespace
}  // namespace lode::test
