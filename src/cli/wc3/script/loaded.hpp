// From a command's arguments to a compiled script.
#pragma once

#include "cli/wc3/play/shared.hpp"
#include "cli/wc3/script/commands.hpp"
#include "wc3/jass/compiler.hpp"
#include "wc3/jass/natives/findings.hpp"

namespace lode::cli {

/// MAP may also be a script alone, which stands for a map that has nothing else.
wc3::ObjectData open_scripted(const ScriptArguments& arguments, Console& console);
std::vector<wc3::jass::Script> libraries_for(const wc3::ObjectData& data, const ScriptArguments& arguments);
/// The libraries, the map's script, and `more`.
wc3::jass::Compilation compile_map(const wc3::ObjectData& data, const ScriptArguments& arguments, Console& console,
                                   std::vector<wc3::jass::Script> more = {});

/// As `check` reports them: with `errors` in JSON.
Exit report_mistakes(const wc3::jass::Compilation& compilation, const ReportFlags& flags, Console& console);

/// A map that is ready to be played.
struct StagedMap {
  StagedMap(const wc3::ObjectData& data, const wc3::jass::Program& program, Console& console);

  wc3::Catalogue catalogue;
  wc3::Landscape landscape;
  wc3::jass::Stage stage;
};

wc3::jass::MatchOptions match_options(const ScriptArguments& arguments);
wc3::Time script_seconds(const ScriptArguments& arguments, double usual);

}  // namespace lode::cli
