#include "lode/wc3/animation.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace lode::wc3 {
namespace {

/// "Stand Alternate - 2" is "stand" and "alternate": the number only tells variations apart.
std::vector<std::string> sequence_words(std::string_view name) {
  std::vector<std::string> words;
  for (const std::string_view word : split(name, " -,0123456789")) words.push_back(lower(word));
  return words;
}

}  // namespace

std::optional<std::size_t> choose_sequence(std::span<const std::string> sequences, std::string_view request,
                                           std::span<const std::string> tags) {
  std::vector<std::string> wanted = sequence_words(request);
  if (wanted.empty()) return std::nullopt;
  for (const std::string& tag : tags) {
    // The editor's "alternateex" is "alternate" for a unit that starts in that form.
    wanted.push_back(equal_ignoring_case(tag, "alternateex") ? "alternate" : lower(tag));
  }
  std::optional<std::size_t> best;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> best_fit;
  for (std::size_t i = 0; i < sequences.size(); ++i) {
    const std::vector<std::string> words = sequence_words(sequences[i]);
    if (std::ranges::count(words, wanted.front()) == 0) continue;
    const auto matched =
        std::ranges::count_if(words, [&](const auto& word) { return std::ranges::count(wanted, word) > 0; });
    const std::pair fit(matched, matched - std::ssize(words));
    if (best && fit <= best_fit) continue;
    best = i;
    best_fit = fit;
  }
  return best;
}

}  // namespace lode::wc3
