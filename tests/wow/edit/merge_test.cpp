#include "wow/edit/merge.hpp"

#include <fmt/format.h>

#include <map>
#include <random>
#include <set>

#include "fuzz/wow.hpp"
#include "support/testing.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/text_form.hpp"

namespace lode::test {
namespace {

/// Three numbers for each id. The last is stored as text.
using Model = std::map<int, std::array<int, 3>>;

wow::Draft draft_of(const Model& model, bool has_id = true) {
  std::string text = fmt::format(
      "lode table 1\ntable = T\nformat = WDBC\nfields = 4\n[columns]\nID = int32{}\n"
      "A = int32\nB = int32\nC = string\n",
      has_id ? " id" : "");
  for (const auto& [id, cells] : model)
    text += fmt::format(fmt::runtime(has_id ? "[{}]\n" : "[row]\nID = {}\n"), id) +
            fmt::format("A = {}\nB = {}\nC = '{}'\n", cells[0], cells[1], cells[2]);
  return wow::read_text({"", "T.dbc.txt", text});
}

std::string bytes_of(const Model& model) {
  fuzz::FlatRows rows;
  for (const auto& [id, cells] : model) rows.push_back({id, cells[0], cells[1], std::to_string(cells[2])});
  return fuzz::write_wdbc(4, rows);
}

class TableMerge : public ::testing::Test {
 protected:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

  Model edited(Model model, int edits) {
    for (; edits > 0; --edits) {
      const int id = 1 + below(12);
      below(4) == 0 ? void(model.erase(id)) : void(model[id].at(static_cast<std::size_t>(below(3))) = below(3));
    }
    return model;
  }

  /// The plain rule, by id and cell.
  static Model expected_merge(const Model& base, const Model& ours, const Model& theirs,
                              std::set<std::int64_t>& clashes) {
    Model result;
    for (int id = 1; id <= 12; ++id) {
      const auto row_in = [&](const Model& model) {
        return model.contains(id) ? std::optional(model.at(id)) : std::nullopt;
      };
      const auto old = row_in(base), other = row_in(theirs);
      auto row = row_in(ours);
      if (row && old && other) {
        for (std::size_t i = 0; i < 3; ++i) {
          if (row->at(i) == old->at(i)) row->at(i) = other->at(i);
          if (other->at(i) != old->at(i) && other->at(i) != row->at(i)) clashes.insert(id);
        }
      } else if (row == old) {
        row = other;
      } else if (other != old && other != row) {
        clashes.insert(id);
      }
      if (row) result[id] = *row;
    }
    return result;
  }

  std::mt19937 random_{335};
};

TEST_F(TableMerge, AgreesWithThePlainRuleAndConflictsOnlyWhereItMust) {
  std::size_t clean = 0;
  for (int round = 0; round < 400; ++round) {
    const Model base = edited({}, 15), ours = edited(base, below(8)), theirs = edited(base, below(8));
    std::set<std::int64_t> expected_clashes, clashes;
    const Model expected = expected_merge(base, ours, theirs, expected_clashes);
    wow::MergeFindings findings;
    const wow::Draft merged = merge_tables(draft_of(base), draft_of(ours), draft_of(theirs), findings);
    for (const wow::Conflict& conflict : findings.conflicts) clashes.insert(conflict.key.value_or(-1));
    ASSERT_EQ(clashes, expected_clashes) << round;
    ASSERT_EQ(table_bytes(merged), bytes_of(expected)) << round;
    clean += clashes.empty() ? 1U : 0U;
  }
  EXPECT_THAT(clean, AllOf(testing::Gt(50U), testing::Lt(350U)));
}

TEST_F(TableMerge, OneSidesChangesComeThroughWholeWithOrWithoutIds) {
  for (int round = 0; round < 200; ++round) {
    const Model base = edited({}, 15), changed = edited(base, 6);
    const wow::Draft old = draft_of(base, round % 2 == 0), fresh = draft_of(changed, round % 2 == 0);
    wow::MergeFindings findings;
    for (const auto& [ours, theirs] : {std::pair(&old, &fresh), std::pair(&fresh, &old), std::pair(&fresh, &fresh)})
      ASSERT_EQ(table_bytes(merge_tables(old, *ours, *theirs, findings)), bytes_of(changed)) << round;
    ASSERT_THAT(findings.conflicts, IsEmpty()) << round;
  }
}

TEST_F(TableMerge, AnInsertionInATableWithNoIdMovesNoChangeToAnotherRow) {
  const Model base{{2, {1, 1, 1}}, {4, {2, 2, 2}}, {6, {3, 3, 3}}};
  Model ours = base, theirs = base;
  ours[1] = {9, 9, 9};
  theirs[4][0] = 7;
  theirs[8] = {8, 8, 8};
  wow::MergeFindings findings;
  const wow::Draft merged =
      merge_tables(draft_of(base, false), draft_of(ours, false), draft_of(theirs, false), findings);
  EXPECT_THAT(findings.conflicts, IsEmpty());
  theirs[1] = ours[1];
  EXPECT_EQ(table_bytes(merged), bytes_of(theirs));
}

TEST_F(TableMerge, TakesTheOrderOfTheSideThatChangedIt) {
  const wow::Draft base = draft_of({{1, {}}, {2, {}}, {3, {}}});
  const auto in_order = [&](const std::vector<std::size_t>& rows) {
    wow::Draft table = base;
    table.arrange(rows);
    return table;
  };
  wow::MergeFindings findings;
  EXPECT_EQ(table_bytes(merge_tables(base, in_order({0, 1}), in_order({1, 2, 0}), findings)),
            fuzz::write_wdbc(4, {{2, 0, 0, "0"}, {1, 0, 0, "0"}}));
  EXPECT_THAT(findings.conflicts, IsEmpty());
  merge_tables(base, in_order({2, 1, 0}), in_order({1, 2, 0}), findings);
  EXPECT_THAT(findings.conflicts, SizeIs(1));
}

}  // namespace
}  // namespace lode::test
