#include <exception>
#include <new>

#include "cli/command.hpp"
#include "cli/firefall/commands.hpp"
#include "cli/general_commands.hpp"
#include "cli/help.hpp"
#include "cli/ta/commands.hpp"
#include "cli/wc3/commands.hpp"
#include "cli/wow/commands.hpp"
#include "core/inputs.hpp"
#include "core/platform.hpp"
#include "core/temporary.hpp"

namespace lode::cli {
namespace {

Command all_commands() {
  Command root{
      .name = "lode",
      .summary =
          "Reads a classic game's own files, resolves them as the engine does, and says where each value came from.",
      .examples = {"lode wc3 show demo H000", "lode wc3 why demo H000 realHP", "lode ta place demo",
                   "lode ls Siege.w3x", "lode wc3 --help", "lode --version"}};
  for (const auto game : {wc3_commands, ta_commands, wow_commands, firefall_commands})
    root.subcommands.push_back(game());
  root.subcommands = std::move(root.subcommands) + archive_commands();
  root.subcommands.push_back(doctor_command());
  root.subcommands.push_back(sample_command());
  root.subcommands.push_back(generate_command(all_commands));
  return root;
}

Exit run(std::vector<std::string> arguments) {
  Console console;
  try {
    Exit status = Exit::success;
    if (arguments.size() == 1 && arguments.front() == "--version") {
      console.out() << "lode " LODE_VERSION "\n";
    } else {
      status = dispatch(all_commands(), std::move(arguments), console);
    }
    console.out().flush();
    return status;
  } catch (const Error& error) {
    console.report_failure(error);
  } catch (const std::bad_alloc&) {
    console.error("there is not enough memory", {});
  } catch (const std::exception& error) {
    console.error(error.what(), {});
  }
  return Exit::bad_input;
}

}  // namespace
}  // namespace lode::cli

int main(int argc, char** argv) {
  lode::platform::prepare_console();
  lode::remember_inputs();
  lode::remove_temporaries_on_interruption();
  return static_cast<int>(lode::cli::run(lode::platform::arguments(argc, argv)));
}
