// Places a metal spot and a tree that stands on it, as Total Annihilation does.
#include <array>
#include <iostream>
#include <lode/ta/placement.hpp>

int main() {
  using namespace lode::ta;
  const std::array names{"metal", "tree"};
  const std::array<Definition, 2> definitions{
      {{.footprint_x = 3, .footprint_z = 3, .indestructible = true}, {.footprint_x = 1, .footprint_z = 1}}};
  const std::array<Candidate, 2> candidates{
      {{.definition = 0, .position = {4, 4}}, {.definition = 1, .position = {6, 5}}}};

  const Placement placement = place({.width = 16, .height = 20}, candidates, definitions);
  for (const Loss& loss : placement.lost) {
    std::cout << names.at(loss.candidate) << ": " << to_string(loss.reason);
    if (loss.other) std::cout << " by " << names.at(*loss.other);
    std::cout << '\n';
  }
}
