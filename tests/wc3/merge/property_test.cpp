// Seeded edits of every sort, made to a model of the map that also says what a merge must give.
#include <fmt/format.h>

#include <random>

#include "core/text.hpp"
#include "wc3/merge/merging.hpp"

namespace lode::test {
namespace {

constexpr int kRounds = 40;
constexpr std::size_t kThings = 12;

EditorMap crowded_map() {
  EditorMap map;
  for (std::size_t each = 0; each < kThings; ++each) {
    const auto number = static_cast<std::int32_t>(each);
    const float x = 1000.F * static_cast<float>(each);
    map.units.push_back({each % 2 == 0 ? "hpik" : "hsli", x, 0, number});
    map.doodads.push_back({"LTlt", x, 500, number});
    map.regions.push_back({fmt::format("R{}", each), x, 0, number});
    map.imports.push_back(fmt::format("i{}.blp", each));
    map.triggers.push_back({fmt::format("T{}", each), number, {}, each % 2 == 0 ? "" : fmt::format("// t{}", each)});
  }
  return map;
}

/// It touches only what belongs to its `subject`, and gives it a `value` from 1.
struct Step {
  std::size_t sort;
  std::size_t subject;
  int value;

  void operator()(EditorMap& map) const {
    const float x = 1000.F * static_cast<float>(subject);
    const auto is_it = [&](const MadeThing& thing) { return thing.x == x; };
    const auto named = [&](char letter) {
      return [name = fmt::format("{}{}", letter, subject)](const auto& each) { return each.name == name; };
    };
    const auto next = [](const auto& things, auto number) {
      return std::invoke(number, std::ranges::max(things, {}, number)) + 1;
    };
    const std::array<std::function<void()>, kSorts> edits{
        [&] { std::ranges::find_if(map.units, is_it)->owner = value; },
        [&] { std::ranges::find_if(map.units, is_it)->y = static_cast<float>(10 * value); },
        [&] { map.units.push_back({"nbog", x + 1, static_cast<float>(value), next(map.units, &MadeThing::serial)}); },
        [&] {
          value % 2 == 0 ? void(std::erase_if(map.doodads, is_it))
                         : void(std::ranges::find_if(map.doodads, is_it)->life = value);
        },
        [&] { std::ranges::find_if(map.regions, named('R'))->south = static_cast<float>(value); },
        [&] {
          map.regions.push_back(
              {fmt::format("N{}", subject), x + 1, static_cast<float>(value), next(map.regions, &MadeRegion::serial)});
        },
        [&] { map.imports.push_back(fmt::format("n{}-{}.blp", subject, value)); },
        [&] { map.corners[static_cast<int>(subject)].height = value; },
        [&] {
          MadeTrigger& trigger = *std::ranges::find_if(map.triggers, named('T'));
          trigger.text.empty() ? void(trigger.kills = {fmt::format("V{}", value)})
                               : void(trigger.text += fmt::format(" v{}", value));
        },
        [&] {
          map.triggers.push_back({fmt::format("N{}", subject),
                                  next(map.triggers, &MadeTrigger::id),
                                  {},
                                  fmt::format("// n{} {}", subject, value)});
        }};
    edits.at(sort)();
  }

  static constexpr std::size_t kSorts = 10;
};

class MergeProperty : public ::testing::Test, protected ThreeMaps {
 protected:
  /// No two have one sort and subject.
  std::vector<Step> random_steps(std::size_t count) {
    std::vector<Step> steps;
    while (steps.size() < count) {
      const Step step{random_() % Step::kSorts, random_() % kThings, static_cast<int>(1 + random_() % 50)};
      if (std::ranges::none_of(
              steps, [&](const Step& other) { return other.sort == step.sort && other.subject == step.subject; }))
        steps.push_back(step);
    }
    return steps;
  }

  /// As an editor saves it, which may list the doodads and imports otherwise.
  EditorMap saved(std::span<const Step> steps) {
    EditorMap map = base = crowded_map();
    for (const Step& step : steps) step(map);
    map.saves += static_cast<std::int32_t>(random_() % 9);
    if (random_() % 2 == 0) return map;
    std::ranges::reverse(map.imports);
    std::ranges::rotate(map.doodads, map.doodads.begin() + static_cast<std::ptrdiff_t>(random_() % map.doodads.size()));
    for (std::int32_t serial = 0; MadeThing & doodad : map.doodads) doodad.serial = serial++;
    return map;
  }

  std::mt19937 random_{20020703};
};

TEST_F(MergeProperty, WithAnUnchangedSideItGivesTheOther) {
  for (int round = 0; round < kRounds; ++round) {
    const EditorMap changed = saved(random_steps(6));
    ours = round % 2 == 0 ? base : changed;
    theirs = round % 2 == 0 ? changed : base;
    ASSERT_THAT(merge(), IsEmpty());
    EXPECT_THAT(merged.stale_scripts, IsEmpty());
    for (const auto& [path, bytes] : changed.files())
      ASSERT_EQ(member(path.c_str()), bytes) << path << ", round " << round;
  }
}

TEST_F(MergeProperty, DisjointEditsAllArriveWhicheverSideIsOurs) {
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Step> steps = random_steps(12);
    const EditorMap expected = saved(steps);
    ours = saved(std::span(steps).first(6));
    theirs = saved(std::span(steps).last(6));
    for (int turn = 0; turn < 2; ++turn, std::swap(ours, theirs)) {
      ASSERT_THAT(merge(), IsEmpty()) << round;
      ASSERT_THAT(differences_from(expected), IsEmpty()) << round;
      const auto serials = collect(units_in(member("war3mapUnits.doo")), &MadeThing::serial);
      EXPECT_THAT(std::set(serials.begin(), serials.end()), SizeIs(expected.units.size()));
      // Two edits to one unit meet in one line of the script, which then says that it lacks some.
      if (join(merged.stale_scripts, "").find("lacks") != std::string::npos) continue;
      EXPECT_THAT(split(member("war3map.j"), "\n"), SizeIs(split(expected.member("war3map.j"), "\n").size())) << round;
    }
  }
}

TEST_F(MergeProperty, NoEditVanishesWithoutAConflict) {
  for (int round = 0; round < kRounds; ++round) {
    std::vector<Step> steps = random_steps(7);
    ours = saved(std::span(steps).first(4));
    std::vector<Step> their_steps(steps.begin() + 3, steps.end());
    ++their_steps.front().value;
    theirs = saved(their_steps);
    // Two new units or imports that differ are both wanted. Every other pair is a conflict, in which ours stays.
    const bool are_both_kept = their_steps.front().sort == 2 || their_steps.front().sort == 6;
    if (are_both_kept) steps.push_back(their_steps.front());
    const EditorMap expected = saved(steps);
    ASSERT_THAT(merge(), SizeIs(are_both_kept ? 0 : 1)) << round;
    ASSERT_THAT(differences_from(expected), IsEmpty()) << round;
  }
}

}  // namespace
}  // namespace lode::test
