// A server's view of the Aptitude runtime: its own world, and one more command.
// Usage: embed_aptitude DB ABILITY
#include <iostream>
#include <lode/firefall/runtime.hpp>
#include <string>

using namespace lode::firefall;

namespace {

constexpr EntityId kPlayer{1};

class TinyServer : public World {
 public:
  std::optional<Entity> entity(EntityId id) const override {
    const auto index = static_cast<std::size_t>(id) - 1;
    return index < entities.size() ? std::optional(entities[index]) : std::nullopt;
  }
  std::vector<EntityId> entities_near(Vector /*centre*/, float /*radius*/) const override {
    std::vector<EntityId> all(entities.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = EntityId{i + 1};
    return all;
  }
  std::optional<Vector> take_placement(EntityId /*player*/) override { return Vector{5, 0, 0}; }
  EntityId spawn(const Spawn& what) override {
    entities.push_back({.kind = what.kind, .position = what.position, .owner = what.owner});
    return EntityId{entities.size()};
  }

  std::vector<Entity> entities{Entity{}};
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  try {
    const Database database = Database::open(argv[1]);
    TinyServer server;
    Runtime runtime(database, server);
    const auto mount = [&server](Call& call) {
      if (server.entities.back().kind != EntityKind::vehicle) return false;
      server.entities.front().vehicle = EntityId{server.entities.size()};
      std::cout << call.world.name_of(call.context.self) << " mounts the vehicle\n";
      return true;
    };
    runtime.register_command("MountVehicle", {mount, Needs::nothing});

    const auto ability = static_cast<std::uint32_t>(std::stoul(argv[2]));
    for (const int second : {0, 1, 10}) {
      runtime.advance_to(std::chrono::seconds(second));
      const bool success = runtime.activate(ability, kPlayer).success;
      std::cout << "at " << second << " s: " << (success ? "success" : "failure") << '\n';
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
