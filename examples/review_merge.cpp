// Merges two people's versions of a map, and reviews the result.
// Usage: review_merge GAME_FOLDER BASE OURS THEIRS
#include <iostream>
#include <lode/wc3/tools.hpp>

int main(int argc, char** argv) {
  using namespace lode::wc3;
  if (argc != 5) return 2;
  try {
    const Game game(argv[1]);
    const auto base = ObjectData::resolve(game, Map::open(argv[2]));
    const tools::Merge merge(base.map(), ObjectData::resolve(game, Map::open(argv[3])), Map::open(argv[4]));
    for (const tools::Conflict& conflict : merge.conflicts())
      std::cout << "conflict in " << conflict.id << ' ' << conflict.field << ": " << conflict.problem << '\n';

    const auto merged = ObjectData::resolve(game, merge.map());
    const tools::Uses uses(merged);
    for (const tools::ObjectChange& object : tools::diff(base, merged).objects) {
      std::cout << to_string(object.id) << '\n';
      for (const tools::FieldChange& change : object.fields)
        std::cout << "  " << change.field << ": " << change.before.value_or("") << " -> " << change.after.value_or("")
                  << '\n';
      for (const tools::Use& use : uses.of(object.kind, object.id)) std::cout << "  used by " << use.how << '\n';
    }
    for (const tools::Finding& finding : tools::lint(merged))
      std::cout << finding.rule << ": " << finding.message << '\n';
    std::cout << tools::placed_things(merged.map()).units.size() << " placed units\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
