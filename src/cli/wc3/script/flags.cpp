#include "cli/doubts.hpp"
#include "cli/wc3/script/commands.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

Arguments scripting(ScriptArguments& values, const Arguments& own) {
  return Arguments{required({"MAP", &values.map, "A map as a file or a folder, a script alone (FILE.j), or demo"})} +
         own +
         Arguments{{"--scripts", &values.scripts,
                    "A folder with common.j and Blizzard.j. The map's own come first, and the game's last", "DIR"}} +
         report_arguments(values.report) + game_arguments(values.game);
}

Arguments match_arguments(ScriptArguments& values) {
  return {{"--players", &values.players, "How many of the human slots are filled. Default: all", "N"},
          {"--seed", &values.seed, "As for SetRandomSeed. Default: a new single-player game's numbers", "S"},
          {"--op-limit", &values.operation_limit, "Of each thread. Version 1.27 has 300000. Default: 3000000", "N"},
          allow_argument(values.allowed, "a native, an order, an ability, or a function that faults before a test"),
          {"--strict", &values.strict, "Report an inconclusive test as failed. Either way the exit status is 1"}};
}

}  // namespace

std::vector<Command> script_commands() {
  return {
      command("check", "Check a map's JASS for syntax and types",
              {"lode wc3 check demo", "lode wc3 check war3map.j --scripts scripts"}, check_script,
              [](ScriptArguments& values) { return scripting(values, {}); }),
      command("run", "Run a map's JASS without the game",
              {"lode wc3 run demo", "lode wc3 run demo --seconds 90 --chat 5:-gold --profile"}, run_script,
              [](ScriptArguments& values) {
                return scripting(
                    values, Arguments{{"--seconds", &values.seconds, "How long to run, in game time. Default: 60", "N"},
                                      {"--chat", &values.chats,
                                       "What the first player types, and when. May be repeated", "SECONDS:TEXT"},
                                      {"--profile", &values.profile, "Show which functions did the work"}} +
                                match_arguments(values));
              }),
      command("test", "Run each test_ function of a script in a freshly started map",
              {"lode wc3 test demo demo", "lode wc3 test Siege.w3x tests.j --junit results.xml"}, test_script,
              [](ScriptArguments& values) {
                return scripting(values,
                                 Arguments{required({"TESTS", &values.tests, "A .j file, or demo for the sample's"}),
                                           {"--junit", &values.junit, "Also write the results as JUnit XML", "FILE"},
                                           {"--filter", &values.filter, "Only the tests whose names hold this", "TEXT"},
                                           {"--seconds", &values.seconds,
                                            "The game time after which a test fails. Default: 600", "N"}} +
                                     match_arguments(values));
              }),
      command("natives", "List which natives of a common.j are simulated",
              {"lode wc3 natives demo", "lode wc3 natives stock --scripts scripts --markdown"}, list_natives,
              [](ScriptArguments& values) {
                return scripting(values, {{"--markdown", &values.markdown, "Print a page, as in the docs"}});
              }),
  };
}

}  // namespace lode::cli
