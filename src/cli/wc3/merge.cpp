#include "wc3/edit/merge.hpp"

#include <fmt/core.h>

#include "cli/wc3/edit_commands.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/edit/save.hpp"

namespace lode::cli {
namespace {

void print(output::Terminal& out, const wc3::ObjectData& ours, const wc3::Conflict& conflict) {
  const auto id = wc3::Rawcode::parse(conflict.id);
  const wc3::Object* object = conflict.kind && id ? ours.find(*conflict.kind, *id) : nullptr;
  const wc3::Field* field = object != nullptr ? object->find_field(conflict.field) : nullptr;
  std::string what = conflict.kind ? fmt::format("{} {}", to_string(*conflict.kind),
                                                 object != nullptr ? wc3::describe(*object) : conflict.id)
                                   : conflict.id;
  if (!conflict.field.empty()) what += ' ' + conflict.field;
  if (field != nullptr && field->label != conflict.field) what += fmt::format(" ({})", field->label);
  if (conflict.level > 0) what += fmt::format(" level {}", conflict.level);
  out.line({{"conflict: ", Style::error}, {what, Style::name}, {": " + conflict.problem}});
  for (const std::string& use : conflict.uses) out.line("  " + output::on_one_line(use));
  if (conflict.field.empty()) return;
  const auto row = [](const char* side, const std::optional<std::string>& value) {
    return output::Terminal::GridRow{{{{side}}}, {{{value.value_or("not set"), value ? Style::plain : Style::faint}}}};
  };
  out.grid({row("base", conflict.base), row("ours", conflict.ours), row("theirs", conflict.theirs)}, 2);
}

void write(Json& json, const wc3::Conflict& conflict) {
  json.key("kind").value(conflict.kind ? to_string(*conflict.kind) : "member");
  json.key("id").value(conflict.id);
  json.key("field").value(conflict.field.empty() ? Cell() : Cell(conflict.field));
  json.key("level").value(conflict.level);
  json.key("problem").value(conflict.problem);
  json.key("base").value(conflict.base);
  json.key("ours").value(conflict.ours);
  json.key("theirs").value(conflict.theirs);
  json.key("uses").values(conflict.uses);
}

}  // namespace

Exit merge(const EditArguments& arguments, Console& console) {
  const auto lock = console.lock(to_path(arguments.report.output));
  const wc3::Setup setup = wc3::set_up(arguments.map, arguments.game, console);
  const wc3::Map base = open_version(arguments.map, arguments.name, setup, console);
  const wc3::Map theirs = open_version(arguments.third, arguments.name, setup, console);
  wc3::check_complete(theirs, console.diagnostics());
  // The game only supplies labels and types, so what it lacks is no matter here.
  const auto ours = wc3::ObjectData::resolve(setup.game, open_version(arguments.other, arguments.name, setup, console),
                                             setup.options);
  const wc3::Merged merged = wc3::merge(base, ours.map(), theirs, setup.game, setup.options);
  wc3::save_map(ours, merged.changes, console.destination(arguments.report.output), console.diagnostics(),
                merged.header);
  console.report(
      {arguments.report.json, {}},
      [&](output::Terminal& out) {
        for (const wc3::Conflict& conflict : merged.conflicts) print(out, ours, conflict);
      },
      [&](Json& json) {
        json.object([&] {
          json.key("conflicts").objects(merged.conflicts, [&](const wc3::Conflict& conflict) {
            write(json, conflict);
          });
        });
      });
  if (merged.conflicts.empty()) return Exit::success;
  console.flush();
  console.note(fmt::format("{}; the result has our side of each, and every object in use",
                           counted(merged.conflicts.size(), "conflict")));
  return Exit::findings;
}

}  // namespace lode::cli
