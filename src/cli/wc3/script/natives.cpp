#include <fmt/core.h>

#include "cli/wc3/script/loaded.hpp"
#include "wc3/jass/natives/table.hpp"

namespace lode::cli {
namespace {

using wc3::jass::NativeStatus;
using wc3::jass::Support;

struct SupportText {
  std::string_view key, heading, meaning;
};

/// In the order of `Support`.
constexpr auto kSupportTexts = std::to_array<SupportText>({
    {"simulated", "Simulated", "They act on the world, or answer from it."},
    {"presentation", "Presentation", "They do nothing, by design. One that makes a handle gives a fresh one."},
    {"idle", "Idle", "They do nothing, and answer null, 0 or false, because what they are about never happens."},
    {"missing", "Not simulated",
     "They do nothing, and answer null, 0 or false. A call to one makes a run or a test inconclusive."},
});

void print_wrapped(output::Terminal& out, const std::vector<std::string>& names) {
  constexpr std::size_t kWidth = 120;
  std::string line;
  for (const std::string& name : names) {
    if (line.size() + name.size() >= kWidth) out.line(std::exchange(line, ""));
    line += (line.empty() ? "" : " ") + name;
  }
  out.line(line);
}

void print_natives(output::Terminal& out, const std::vector<NativeStatus>& natives, bool is_markdown) {
  if (is_markdown) {
    out.line("# JASS natives");
    out.line();
    out.line(fmt::format(
        "What lode does for each of the {} natives of common.j. `lode wc3 natives MAP --markdown` writes this page.",
        natives.size()));
  }
  for (const Support support : {Support::simulated, Support::idle, Support::missing, Support::presentation}) {
    std::map<std::string_view, std::vector<std::string>> families;
    for (const NativeStatus& native : natives) {
      if (native.support == support) families[support == Support::missing ? "" : native.family].push_back(native.name);
    }
    if (families.empty()) continue;
    const SupportText& text = kSupportTexts[static_cast<std::size_t>(support)];
    out.line();
    out.line(fmt::format("{}{} ({})", is_markdown ? "## " : "", text.heading,
                         std::ranges::count(natives, support, &NativeStatus::support)),
             Style::strong);
    out.line();
    out.line(std::string(text.meaning), Style::faint);
    for (auto& [family, names] : families) {
      out.line();
      if (!family.empty())
        out.line(is_markdown ? fmt::format("**{}:**", family) : fmt::format("{}:", family), Style::name);
      std::ranges::sort(names);
      print_wrapped(out, names);
    }
  }
}

}  // namespace

Exit list_natives(const ScriptArguments& arguments, Console& console) {
  std::vector<wc3::jass::Script> libraries = libraries_for(open_scripted(arguments, console), arguments);
  if (libraries.empty())
    throw Error("no common.j was found", "name a game that has one with --game DIR, or its folder with --scripts DIR");
  const wc3::jass::Compilation compilation = wc3::jass::compile(std::move(libraries));
  if (!compilation.mistakes.empty()) return report_mistakes(compilation, arguments.report, console);
  const std::vector<NativeStatus> natives = native_statuses(compilation.program);
  console.report(
      arguments.report, [&](output::Terminal& out) { print_natives(out, natives, arguments.markdown); },
      [&](Json& json) {
        json.object([&] {
          for (const NativeStatus& native : natives)
            json.key(native.name).value(kSupportTexts[static_cast<std::size_t>(native.support)].key);
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
