#include "core/suggest.hpp"

#include <numeric>

#include "core/text.hpp"

namespace lode {
namespace {

constexpr std::size_t kMostSuggestions = 5;
constexpr std::size_t kLongestCompared = 200;

// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

Suggestions::Suggestions(std::string_view typed) : typed_(lower(typed.substr(0, kLongestCompared))) {}

void Suggestions::consider(std::string_view name, std::string_view shown) {
  if (name.empty()) return;
  const std::string folded = lower(name.substr(0, kLongestCompared));
  const std::size_t allowed = std::max<std::size_t>(1, typed_.size() / 3);
  if (const std::size_t distance = edit_distance(typed_, folded); distance <= allowed) {
    matches_.push_back({distance, std::string(shown)});
  } else if (typed_.size() >= 3 && folded.find(typed_) != std::string::npos) {
    matches_.push_back({allowed + distance, std::string(shown)});
  }
}

std::string Suggestions::hint() const {
  std::vector<Match> ranked = matches_;
  std::ranges::stable_sort(ranked, {}, &Match::distance);
  std::vector<std::string> best;
  for (const Match& match : ranked) {
    // A name that differs only in case is the answer; others would hide it.
    if (best.size() == kMostSuggestions || (ranked.front().distance == 0 && match.distance > 0)) break;
    if (std::ranges::find(best, match.shown) == best.end()) best.push_back(match.shown);
  }
  if (best.empty()) return {};
  const std::string others = join(std::span(best).first(best.size() - 1), ", ");
  return "did you mean " + (others.empty() ? "" : others + " or ") + best.back() + "?";
}

}  // namespace lode
