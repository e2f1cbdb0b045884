#include "cli/wc3/script/loaded.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/unicode.hpp"
#include "wc3/jass/natives/table.hpp"
#include "wc3/jass/sources.hpp"

namespace lode::cli {
namespace {

namespace jass = wc3::jass;

bool is_lone_script(const std::string& map) { return extension_of(to_path(map)) == ".j" && !is_folder(to_path(map)); }

void print_mistake(output::Terminal& out, const jass::Mistake& mistake) {
  out.line({{to_string(mistake.location) + ": ", Style::strong}, {"error: ", Style::error}, {mistake.message}});
  if (mistake.column > 0) {
    out.line("  | " + valid_utf8(mistake.excerpt), Style::faint);
    out.line({{"  | ", Style::faint},
              {std::string(display_width(valid_utf8(mistake.excerpt.substr(0, mistake.column_in_excerpt))), ' ') + '^',
               Style::error}});
  }
  if (!mistake.hint.empty()) out.line("  " + mistake.hint);
}

}  // namespace

wc3::ObjectData open_scripted(const ScriptArguments& arguments, Console& console) {
  const wc3::Setup setup = wc3::set_up(arguments.map, arguments.game, console);
  const wc3::Map map = is_lone_script(arguments.map) ? wc3::Map(memory_source(arguments.map, {}))
                                                     : wc3::open_map(arguments.map, setup, console);
  // Without a game there is no object data to warn of, and a script can be checked all the same.
  return wc3::ObjectData::resolve(setup.game, map, setup.options,
                                  setup.game.empty() ? Diagnostics() : console.diagnostics());
}

std::vector<jass::Script> libraries_for(const wc3::ObjectData& data, const ScriptArguments& arguments) {
  const auto folder = arguments.scripts.empty() ? nullptr : open_folder(to_path(arguments.scripts));
  if (folder && !folder->contains("common.j") && !folder->contains("Scripts/common.j") &&
      !folder->contains("Blizzard.j"))
    throw Error({.source = arguments.scripts}, "holds no common.j and no Blizzard.j");
  return jass::find_libraries(data, folder.get());
}

jass::Compilation compile_map(const wc3::ObjectData& data, const ScriptArguments& arguments, Console& console,
                              std::vector<jass::Script> more) {
  jass::Script own = is_lone_script(arguments.map)
                         ? jass::Script{read_file(to_path(arguments.map)), jass::Script::Role::map}
                         : jass::find_map_script(data.map());
  std::vector<jass::Script> scripts = libraries_for(data, arguments);
  // A library that is itself being checked takes the place of its namesake, and of what stands on that.
  const auto name_of = [](const File& file) { return lower(to_text(to_path(file.path).filename())); };
  scripts.erase(
      std::ranges::find_if(scripts, [&](const jass::Script& each) { return name_of(each.file) == name_of(own.file); }),
      scripts.end());
  const std::size_t libraries = scripts.size();
  scripts.push_back(std::move(own));
  std::ranges::move(more, std::back_inserter(scripts));
  jass::Compilation compilation = jass::compile(std::move(scripts), console.diagnostics());
  if (libraries == 0 && std::ranges::any_of(compilation.mistakes, &jass::Mistake::is_unknown_name)) {
    throw Error(compilation.mistakes.front().location,
                compilation.mistakes.front().message + ", and no common.j was found",
                "name a game that has Scripts\\common.j with --game DIR, or a folder with common.j and Blizzard.j with "
                "--scripts DIR");
  }
  return compilation;
}

Exit report_mistakes(const jass::Compilation& compilation, const ReportFlags& flags, Console& console) {
  const std::vector<jass::Mistake>& mistakes = compilation.mistakes;
  console.report(
      flags,
      [&](output::Terminal& out) {
        for (const jass::Mistake& mistake : mistakes) print_mistake(out, mistake);
        std::vector<std::string> names;
        names.reserve(compilation.program.scripts.size());
        for (const jass::Script& script : compilation.program.scripts) names.push_back(script.file.path);
        if (mistakes.empty()) return out.line(fmt::format("No mistakes in {}.", join(names, ", ")), Style::added);
        out.line(counted(mistakes.size(), "mistake") + '.', Style::error);
      },
      [&](Json& json) {
        json.object([&] {
          json.key("errors").objects(mistakes, [&](const jass::Mistake& mistake) {
            json.key("message").value(mistake.message);
            write_members(json, mistake.location);
            json.key("column").value(mistake.column);
            json.key("hint").value(mistake.hint);
            json.key("stack").array([] {});
          });
        });
      });
  return mistakes.empty() ? Exit::success : Exit::findings;
}

StagedMap::StagedMap(const wc3::ObjectData& data, const jass::Program& program, Console& console)
    : catalogue(data, console.diagnostics()),
      landscape(data, console.diagnostics(), wc3::WithoutPathing::open_ground),
      stage{catalogue, landscape, program, jass::bind_natives(program, console.diagnostics())} {
  if (data.game().empty()) console.note("no game is set, so no unit or item can be created; name one with --game DIR");
}

jass::MatchOptions match_options(const ScriptArguments& arguments) {
  jass::MatchOptions options{.profiles = arguments.profile};
  if (arguments.players.value_or(1) < 1 || arguments.players.value_or(1) > 24) throw Error("--players must be 1 to 24");
  if (arguments.operation_limit.value_or(1) < 1) throw Error("--op-limit must be at least 1");
  if (arguments.players) options.players = static_cast<std::size_t>(*arguments.players);
  if (!arguments.seed.empty()) options.seed = parse_seed(arguments.seed, 0);
  if (arguments.operation_limit) options.operation_limit = *arguments.operation_limit;
  return options;
}

wc3::Time script_seconds(const ScriptArguments& arguments, double usual) {
  return wc3::to_time(arguments.seconds.empty()
                          ? usual
                          : parse_number("--seconds", arguments.seconds, 0, wc3::to_seconds(wc3::kLongestRun)));
}

Exit check_script(const ScriptArguments& arguments, Console& console) {
  const jass::Compilation compilation = compile_map(open_scripted(arguments, console), arguments, console);
  if (compilation.mistakes.empty()) jass::bind_natives(compilation.program, console.diagnostics());
  return report_mistakes(compilation, arguments.report, console);
}

}  // namespace lode::cli
