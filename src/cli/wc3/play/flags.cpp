#include "cli/doubts.hpp"
#include "cli/wc3/play/commands.hpp"
#include "cli/wc3/play/shared.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

/// `own`, between MAP and the flags that every command has.
template <class Values>
Arguments playing(Values& values, const Arguments& own) {
  return Arguments{map_argument(values.map)} + own + report_arguments(values.report) + game_arguments(values.game);
}

Argument seed_argument(std::string& seed, const std::string& otherwise) {
  return {"--seed", &seed, "The same seed gives the same result. Default: " + otherwise, "S"};
}

Arguments fight_arguments(FightArguments& values, const std::string& usual_runs) {
  return {{"--runs", &values.runs, "How often to fight. Default: " + usual_runs, "N"},
          seed_argument(values.seed, "1"),
          {"--gap", &values.gap, "Between the front ranks. Default: the longest range of any weapon", "DISTANCE"},
          {"--hour", &values.hour, "The time of day at the start. Default: 8", "H"},
          {"--seconds", &values.seconds, "A fight that lasts longer is a draw. Default: 3600", "N"},
          allow_argument(values.allowed, "an ability or an upgrade")};
}

Command damage_command() {
  return command(
      "damage", "Print what is left of an amount of damage after the table and armour",
      {"lode wc3 damage demo --attack pierce --defense medium --armor 10 --amount 100",
       "lode wc3 damage demo --attack spells --defense hero --amount 100 --kind trigger-magic --json"},
      damage, [](DamageArguments& values) {
        return playing(
            values,
            {required({"--attack", &values.attack, "normal, pierce, siege, spells, chaos, magic or hero", "TYPE"}),
             required(
                 {"--defense", &values.defense,
                  "small (or light), medium, large (heavy), fort (fortified), normal, hero, divine or none (unarmored)",
                  "TYPE"}),
             {"--armor", &values.armor, "The target's armour. Default: 0", "A"},
             required({"--amount", &values.amount, "The damage that is dealt", "N"}),
             {"--kind", &values.kind,
              "What deals it: trigger-magic skips armour, and direct skips all. Default: attack", "", damage_kinds()}});
      });
}

Command hero_command() {
  return command(
      "hero", "Show a hero at each level, or at one",
      {"lode wc3 hero demo H000", "lode wc3 hero demo \"Tide Warden\" --level 7 --item harp --json"}, hero,
      [](HeroArguments& values) {
        return playing(
            values,
            {required({"ID", &values.id, "A hero's rawcode or name"}),
             {"--level", &values.level, "Only this level", "N"},
             {"--item", &values.items, "An item that it carries, or a tome that it has read. May be repeated", "ID"},
             {"--upgrade", &values.upgrades, "An upgrade of its owner. May be repeated", "ID=LEVEL"}});
      });
}

Command duel_command() {
  return command(
      "duel", "Let two armies fight many times, and say who wins",
      {"lode wc3 duel demo hpik nbog", "lode wc3 duel demo 3xhpik+H000@4 4xnbog --upgrade-a Rbar=2 --runs 20"}, duel,
      [](FightArguments& values) {
        return playing(
            values,
            Arguments{
                required({"A", values.armies.data(), "An army, like hfoo, 5xhfoo or 3xhfoo+Hpal@4"}),
                required({"B", &values.armies[1], "The other army"}),
                {"--upgrade-a", values.upgrades.data(), "An upgrade of A, like Rhme=2. May be repeated", "ID=LEVEL"},
                {"--upgrade-b", &values.upgrades[1], "An upgrade of B", "ID=LEVEL"},
                {"--item-a", values.items.data(), "An item for each hero of A. May be repeated", "ID"},
                {"--item-b", &values.items[1], "An item for each hero of B", "ID"},
                {"--at-a", values.places.data(), "Fight on the map's terrain, with A at X,Y or start:N", "POINT"},
                {"--at-b", &values.places[1], "Where B stands", "POINT"},
                {"--placed-units", &values.has_placed_units,
                 "With the map's own units and buildings. A is player 0, and B player 1"}} +
                fight_arguments(values, "1000, and fewer for large armies"));
      });
}

Command matrix_command() {
  return command(
      "matrix", "Fight every pairing of some units; -o also takes .svg, for a heat map",
      {"lode wc3 matrix demo hpik hsli nbog nher",
       "lode wc3 matrix demo hpik hsli H000@3 --equal-cost --runs 10 -o matrix.svg"},
      matrix, [](FightArguments& values) {
        return playing(
            values,
            Arguments{
                required({"ID", &values.contenders, "Units, or armies as for duel"}),
                {"--equal-cost", &values.at_equal_cost, "Field as many of each as cost the same in gold and lumber"},
                {"--upgrade", values.upgrades.data(), "An upgrade that every side has. May be repeated", "ID=LEVEL"}} +
                fight_arguments(values, "100"));
      });
}

Command sim_command() {
  return command("sim", "Play a scenario and check what it expects; -o also takes .svg, for life over time",
                 {"lode wc3 sim demo demo", "lode wc3 sim demo demo --trace", "lode wc3 sim demo demo -o life.svg"},
                 sim, [](SimArguments& values) {
                   return playing(values,
                                  {required({"SCENARIO", &values.scenario, "A .toml file, or demo for the sample's"}),
                                   {"--trace", &values.trace, "List every event"},
                                   seed_argument(values.seed, "the scenario's"),
                                   allow_argument(values.allowed, "an ability or an upgrade")});
                 });
}

Arguments walker_arguments(PathArguments& values) {
  return {{"--unit", &values.unit, "Whose size, movement type and speed to use. Default: a foot soldier's", "ID"},
          {"--build", &values.buildings, "Add a building, to try a wall. May be repeated", "ID@POINT"}};
}

Command path_command() {
  return command(
      "path", "Find the shortest route between two points; -o also takes .png",
      {"lode wc3 path demo --from start:0 --to start:1",
       "lode wc3 path demo --from start:0 --to 900,-1100 --unit nbog -o route.png",
       "lode wc3 path battleground.map --scen battleground.map.scen"},
      path, [](PathArguments& values) {
        return playing(
            values,
            Arguments{{"--from", &values.from, "X,Y in world units, or start:N, from 0", "POINT"},
                      {"--to", &values.to, "The goal", "POINT"}} +
                walker_arguments(values) +
                Arguments{
                    {"--expect", &values.expect, "Exit with 1 unless the goal is so", "", {"reachable", "unreachable"}},
                    {"--scen", &values.queries,
                     "With a Moving AI grid as MAP: print the length of each of this file's rows", "FILE"}});
      });
}

Command reach_command() {
  return command(
      "reach", "Show a map's regions, and how far each start is from gold and the others; -o also takes .png",
      {"lode wc3 reach demo", "lode wc3 reach demo --from start:0 --unit hpik -o distances.png"}, reach,
      [](PathArguments& values) {
        return playing(values, Arguments{{"--from", &values.from, "Map the distance from X,Y or start:N", "POINT"}} +
                                   walker_arguments(values));
      });
}

}  // namespace

std::vector<Command> play_commands() {
  return {damage_command(), hero_command(), duel_command(), matrix_command(),
          sim_command(),    path_command(), reach_command()};
}

}  // namespace lode::cli
