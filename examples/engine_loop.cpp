// An engine's loop: it runs a map's script with one native of its own, and walks two units round a building.
// Usage: engine_loop GAME_FOLDER MAP, with the files of `lode sample wc3`.
#include <iostream>
#include <lode/wc3/script_host.hpp>

namespace {

using namespace lode::wc3;

/// In place of lode's, which only keeps the message.
sim::ScriptValue show_text(sim::NativeCall& call) {
  std::cout << "to player " << call.get<sim::PlayerNumber>(0).number << ": " << call.get<std::string>(3) << '\n';
  return {};
}

void play(const ObjectData& data) {
  sim::ScriptHost host(data, {.natives = {{"DisplayTextToPlayer", show_text}}});
  sim::World& world = host.world();
  world.listen([&world](const sim::Event& event) {
    if (event.kind != sim::Event::Kind::arrived) return;
    const sim::UnitState unit = world.unit(event.unit).value();
    std::cout << to_string(unit.type) << " arrives at " << unit.position.x << ',' << unit.position.y << '\n';
  });
  host.start();

  world.create("hqua", 0, {-640, 128});
  const std::array carriers{world.create("hcar", 0, {-680, -160}), world.create("hcar", 0, {-600, -160})};
  for (const sim::UnitId carrier : carriers) {
    const sim::Answer answer = world.order(carrier, "move", Point{world.unit(carrier).value().position.x, 416});
    if (!answer) std::cout << "refused: " << answer.reason << '\n';
  }

  for (int frame = 0; frame < 20 * 60 && !host.has_ended(); ++frame) {
    world.step(1.0 / 60);
    // An engine would now draw each of world.units().
    if (const auto first = world.unit(carriers[0]); first && !first->order.empty() && frame % 30 == 0)
      std::cout << "  the first is at " << first->position.x << ',' << first->position.y << '\n';
    for (const sim::ScriptFault& fault : host.take_faults())
      std::cerr << to_string(fault.location) << ": " << fault.message << '\n';
  }
  std::cout << "gold: " << world.player(0).gold << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  try {
    play(ObjectData::resolve(Game(argv[1]), Map::open(argv[2])));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
