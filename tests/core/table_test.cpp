#include "core/table.hpp"

#include "core/digest.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

Table counting_table(std::int64_t rows, std::int64_t failing = -1) {
  return {"t", {{"n"}}, [=](const RowSink& sink) {
            for (std::int64_t n = 0; n < rows; ++n) {
              if (n == failing) throw Error("a row failed");
              sink(std::array<Cell, 2>{n, std::string("x")});
            }
          }};
}

TEST(OverlappedTable, GivesEveryRowInOrder) {
  for (const std::int64_t rows : {0, 1, 16'384, 50'000}) {
    std::int64_t in_place = 0, seen = 0;
    overlapped(counting_table(rows)).rows([&](std::span<const Cell> row) {
      in_place += row.size() == 2 && row[0] == Cell(seen++);
    });
    EXPECT_EQ(std::pair(in_place, seen), std::pair(rows, rows));
  }
}

TEST(OverlappedTable, PassesOnAnErrorOfEitherSide) {
  EXPECT_EQ(error_of([] { overlapped(counting_table(50'000, 40'000)).rows([](auto) {}); }), "a row failed");
  EXPECT_EQ(error_of([] { overlapped(counting_table(50'000)).rows([](auto) { throw Error("full"); }); }), "full");
}

TEST(Digest, IsTheSameWhenTakenInPieces) {
  for (const std::size_t size : {0UL, 100UL, (9UL << 20) + 1}) {
    const std::string bytes(size, 'a');
    EXPECT_EQ(digest_of(bytes, [] {}), digest_of(bytes)) << size;
  }
}

}  // namespace
}  // namespace lode::test
