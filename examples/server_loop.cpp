// A Firefall server's loop, which prints the messages that it would send. A player calls down a glider pad, and
// its client reports stepping onto it.
// Usage: server_loop DB, with the files of `lode sample firefall`.
#include <array>
#include <iostream>
#include <lode/firefall/runtime.hpp>

namespace {

using namespace lode::firefall;
using namespace std::chrono_literals;

constexpr EntityId kPlayer{1}, kPad{2};
constexpr std::uint32_t kCallDownPad = 300, kPadsProximityCommand = 3011;

class Server : public World {
 public:
  std::optional<Entity> entity(EntityId id) const override {
    const auto found = entities_.find(id);
    return found != entities_.end() ? std::optional(found->second) : std::nullopt;
  }
  std::vector<EntityId> entities_near(Vector /*centre*/, float /*radius*/) const override {
    std::vector<EntityId> all;
    all.reserve(entities_.size());
    for (const auto& entry : entities_) all.push_back(entry.first);
    return all;
  }
  bool has_state(EntityId /*id*/, std::string_view state) const override { return state == "living"; }
  std::optional<Vector> take_placement(EntityId /*player*/) override { return Vector{10, 0, 0}; }
  void time_passed(Time now) override { now_ = now; }

  EntityId spawn(const Spawn& what) override {
    const EntityId id{entities_.size() + 1};
    entities_[id] = {.kind = what.kind, .position = what.position, .owner = what.owner};
    send(id) << "spawned, of type " << what.type << '\n';
    return id;
  }
  void push(EntityId target, Vector velocity) override { send(target) << "pushed up at " << velocity.z << '\n'; }
  void effect_changed(const EffectChange& change) override {
    constexpr std::array kWords{"applied", "stacked", "removed"};
    send(change.carrier) << "effect " << change.effect << ' ' << kWords.at(static_cast<std::size_t>(change.kind))
                         << " in slot " << change.slot << '\n';
  }

  std::ostream& send(EntityId about) const { return std::cout << now_.count() << " ms, " << name_of(about) << ": "; }

 private:
  std::map<EntityId, Entity> entities_{{kPlayer, {}}};
  Time now_{};
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    const Database database = Database::open(argv[1]);
    Server server;
    Runtime runtime(database, server, {.proximity = Proximity::reported});
    for (Time now = 0ms; now <= 20s; now += 50ms) {
      runtime.advance_to(now);
      // What a client would send.
      if (now == 0s && runtime.activate(kCallDownPad, kPlayer).success) {
        for (const Cooldown& cooldown : runtime.cooldowns(kPlayer))
          server.send(kPlayer) << "cooldown " << cooldown.id << " has " << cooldown.left.count() << " ms left\n";
      }
      if (now == 2s) runtime.report_proximity(kPad, kPadsProximityCommand, {kPlayer});
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
