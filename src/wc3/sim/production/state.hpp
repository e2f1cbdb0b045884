// What a unit keeps of training, research, building and trade.
//
// production/ holds the rules of those. Like the rest of sim/, they hold with no script loaded.
#pragma once

#include <optional>
#include <vector>

#include "wc3/sim/order_target.hpp"
#include "wc3/sim/players.hpp"
#include "wc3/sim/timers.hpp"

namespace lode::wc3 {

struct Price {
  std::int32_t gold = 0, lumber = 0;
  std::int32_t hero_tokens = 0;
};

/// A price that has been paid, and may have to be given back.
struct Payment {
  PlayerId payer{};
  Price price{};
};

enum class JobKind : std::uint8_t { train, research, revive, upgrade, construct };

struct Job {
  JobKind kind{};
  Rawcode id{};  ///< Of the unit or the upgrade.
  Payment payment{};
  float seconds = 0;
  UnitId hero{};          ///< The one to revive.
  std::int32_t food = 0;  ///< What it takes when it starts.
  bool is_started = false;
};

/// One entry of a shop's stock.
struct Ware {
  Rawcode id;
  bool is_item = false;
  bool is_listed = true;  ///< False if a script has added it.
  std::int32_t count = 0, most = 0;
  Time on_sale_from{};
  Time restock_time{};
  Time next_restock{};  ///< It means nothing while the stock is full.
};

/// How many kinds of ware a script may put into one shop.
struct ShopSlots {
  std::int32_t items = 12, units = 12;
};

/// How a building site grows.
enum class Raising : std::uint8_t { alone, by_workers_outside, by_a_worker_inside };

struct Production {
  std::vector<Job> jobs{};  ///< The first is being worked on. A building site has one, which is its own construction.
  Gauge progress{};         ///< The seconds of work that the first job has had.
  TimerId completion{};
  OrderTarget rally{};

  Raising raising{};
  std::vector<UnitId> builders{};  ///< Those who work on a site, outside it or inside.
  UnitId covered_mine{};
  std::optional<Payment> deposit{};  ///< For the building that a worker is on its way to start.

  std::vector<Ware> stock{};         ///< Read it through `stock_of`.
  std::optional<ShopSlots> slots{};  ///< In place of the world's.
  std::vector<std::pair<PlayerId, UnitId>> chosen_buyers{};
};

}  // namespace lode::wc3
