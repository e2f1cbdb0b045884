// What a server would send to a client that has selected a hero in a fight.
// Usage: info_panel GAME_FOLDER, with the files of `lode sample wc3`.
#include <iostream>
#include <lode/wc3/world.hpp>

int main(int argc, char** argv) {
  using namespace lode::wc3;
  if (argc != 2) return 2;
  try {
    sim::World world(ObjectData::resolve(Game(argv[1])), {.start = sim::Setup::Start::open_ground});
    const sim::UnitId hero = world.create("Htid", 0, {0, 0});
    world.order(hero, "attack", world.create("hcar", 1, {150, 0}));

    sim::InfoPanel panel;
    panel.select({hero});
    for (int tick = 0; tick < 6; ++tick) {
      if (panel.refresh(world)) std::cout << "layout: " << world.unit(hero).value().experience << " experience\n";
      if (const auto& shown = panel.numbers())
        std::cout << shown->life << " / " << shown->max_life << ", " << shown->mana << " / " << shown->max_mana << '\n';
      world.step(5);
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
