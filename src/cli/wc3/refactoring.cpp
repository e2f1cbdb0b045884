#include <fmt/format.h>

#include "cli/wc3/commands.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/report/refactoring.hpp"

namespace lode::cli {
namespace {

void print_renamed(output::Terminal& out, const wc3::RenameReport& report) {
  out.line({{fmt::format("{} ", to_string(report.object->kind()))},
            {output::on_one_line(wc3::describe(*report.object)), Style::name},
            {" -> "},
            {to_string(report.new_id), Style::added}});
  std::vector<output::Terminal::GridRow> rows;
  rows.reserve(report.files.size());
  for (const wc3::RenamedFile& each : report.files)
    rows.push_back({{{{to_string(each.file)}}}, {{{counted(each.places, "place")}}}});
  out.grid(rows, 2);
  for (const wc3::Unsure& each : report.unsure) {
    out.line({{"unsure: ", Style::warning}, {fmt::format("{}: {}", to_string(each.location), each.reason)}});
    if (!each.text.empty()) out.line("  " + output::on_one_line(each.text), Style::faint);
  }
}

Exit rename(const Reporting<wc3::RenameRequest>& flags, Console& console) {
  check_destination(flags);
  console.report(flags.report, wc3::rename_object(flags, console), print_renamed);
  return Exit::success;
}

std::string outcome_in_words(const wc3::CopiedObject& copied) {
  const std::string as_id = copied.new_id == copied.object->id() ? "" : " as " + to_string(copied.new_id);
  if (copied.outcome == wc3::CopyOutcome::edited) return "edited";
  return (copied.outcome == wc3::CopyOutcome::reused ? "already there" : "added") + as_id;
}

void print_copied(output::Terminal& out, const wc3::CopyReport& report) {
  const auto style_for = [](bool is_reused) { return is_reused ? Style::faint : Style::added; };
  std::vector<output::Terminal::GridRow> rows;
  rows.reserve(report.objects.size() + report.files.size());
  for (const wc3::CopiedObject& each : report.objects) {
    rows.push_back({{{{std::string(to_string(each.object->kind()))}}},
                    {{{output::on_one_line(wc3::describe(*each.object)), Style::name}}},
                    {{{outcome_in_words(each), style_for(each.outcome == wc3::CopyOutcome::reused)}}},
                    {{{each.needed_by != nullptr ? "for " + to_string(each.needed_by->id()) : "", Style::faint}}}});
  }
  for (const wc3::CopiedFile& each : report.files) {
    const std::string as_path = each.new_path == each.path ? "" : " as " + each.new_path;
    rows.push_back({{{{"file"}}},
                    {{{each.path, Style::name}}},
                    {{{(each.is_reused ? "already there" : "added") + as_path, style_for(each.is_reused)}}},
                    {{{format_size(each.size), Style::faint}}}});
  }
  out.grid(rows, 0);
}

Exit copy(const Reporting<wc3::CopyRequest>& flags, Console& console) {
  check_destination(flags);
  console.report(flags.report, wc3::copy_objects(flags, console), print_copied);
  return Exit::success;
}

}  // namespace

std::vector<Command> refactoring_commands() {
  return {
      command("rename", "Give a custom object another id, everywhere that it is used",
              {"lode wc3 rename demo A000 A0TL --dry-run", "lode wc3 rename Siege.w3x h000 h0PK --in-place"}, rename,
              [](auto& flags) {
                return editing_arguments(flags,
                                         {required({"OLD", &flags.old_id, "The object, by id or name"}),
                                          required({"NEW", &flags.new_id, "Its new id"}), kind_argument(flags.kind)});
              }),
      command("copy", "Copy objects into another map or a bundle, with all that they need",
              {"lode wc3 copy Heroes.w3x H000 --into Siege.w3x --in-place", "lode wc3 copy demo H000 -o hero.w3o",
               "lode wc3 copy hero.w3o --into Siege.w3x -o Siege2.w3x"},
              copy,
              [](auto& flags) {
                Arguments arguments = editing_arguments(
                    flags,
                    {required({"SRC", &flags.source, "The map, the .w3o bundle or the object file to copy from"}),
                     {"ID", &flags.ids, "The objects, by id or name. Default for a bundle: all"},
                     {"--into", &flags.map, "The map to copy into. Without it, OUT is a new .w3o bundle", "MAP"},
                     {"--all", &flags.all, "Every object that SRC has made or changed"},
                     kind_argument(flags.kind)});
                arguments.erase(arguments.begin());  // The map is named by --into.
                return arguments;
              }),
  };
}

}  // namespace lode::cli
