#include "core/doubt.hpp"

#include "core/json.hpp"
#include "core/text.hpp"

namespace lode {

std::vector<Doubt> without_accepted(std::vector<Doubt> doubts, std::span<const std::string> accepted) {
  for (const std::string& list : accepted) {
    for (const std::string_view name : split(list, ",")) {
      std::erase_if(doubts, [&](const Doubt& doubt) {
        return doubt.name == name || std::ranges::count(doubt.other_names, name) > 0;
      });
    }
  }
  return doubts;
}

std::vector<std::string> doubt_names(std::span<const Doubt> doubts) {
  std::vector<std::string> names;
  for (const Doubt& doubt : doubts) {
    if (std::ranges::count(names, doubt.name) == 0) names.push_back(doubt.name);
  }
  return names;
}

void write_members(Json& json, const Doubt& doubt) { json.members({{"name", doubt.name}, {"cause", doubt.cause}}); }

void write_doubts(Json& json, std::span<const Doubt> doubts) {
  json.members({{"inconclusive", !doubts.empty()}, {"doubts", doubts}});
}

}  // namespace lode
