#include <fmt/format.h>

#include "cli/wc3/print.hpp"
#include "wc3/data/lookup.hpp"

namespace lode::cli {
namespace {

std::string shown(const std::optional<wc3::Value>& value) {
  if (!value) return "?";
  return value->is_text() ? '"' + output::on_one_line(value->text()) + '"' : value->text();
}

std::string shown_value(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell))
    return text->starts_with('[') || text->starts_with('{') || text->starts_with("0x")
               ? output::on_one_line(*text)
               : '"' + output::on_one_line(*text) + '"';
  return cell == Cell() ? "none" : to_string(cell);
}

Style style_of(wc3::DiffStatus status) {
  return status == wc3::DiffStatus::removed ? Style::removed
         : status == wc3::DiffStatus::added ? Style::added
                                            : Style::changed;
}

void print_details(output::Terminal& out, const wc3::DiffEntry& entry) {
  std::vector<output::Terminal::GridRow> rows;
  rows.reserve(entry.changes.size());
  for (const wc3::ValueChange& change : entry.changes) {
    rows.push_back(
        {{{{std::string(change.field), Style::name}}},
         {{{shown_value(change.before), Style::removed}, {" -> "}, {shown_value(change.after), Style::added}}}});
  }
  out.grid(rows, 2);
  for (const std::string& line : entry.lines)
    out.line("  " + line, line.starts_with('+') ? Style::added : line.starts_with('-') ? Style::removed : Style::faint);
}

}  // namespace

void print_changes(output::Terminal& out, const wc3::Comparison& comparison) {
  for (const wc3::ObjectDiff& each : comparison.objects) {
    const std::string note = remark_on(each);
    out.line({{fmt::format("{} ", to_string(each.object().kind()))},
              {wc3::describe(each.object()), Style::name},
              {note.empty() ? "" : ": " + note, each.after == nullptr ? Style::removed : Style::added}});
    std::vector<output::Terminal::GridRow> rows;
    for (const wc3::Change& change : each.changes) {
      const std::string key = usual_key(each.object().kind(), *change.field);
      rows.push_back({{{{change.field->label == key ? "" : change.field->label}}},
                      {{{key, Style::name}}},
                      {{{change.level > 0 ? fmt::format("level {}", change.level) : ""}}},
                      {{{shown(change.before), Style::removed},
                        {" -> "},
                        {shown(change.after), Style::added},
                        {change.is_reset ? "  (edit removed)" : "", Style::faint}}}});
    }
    out.grid(rows, 2);
  }
}

void print_diff(output::Terminal& out, const wc3::DiffReport& report) {
  if (!report.name.empty()) out.line({{"diff "}, {report.name, Style::name}});
  if (!report.problem.empty()) return out.line({{"not compared: ", Style::error}, {report.problem}});
  print_changes(out, report.comparison);
  for (const wc3::Headline& line : wc3::headlines(report.entries)) {
    out.line(output::on_one_line(line.text), style_of(line.status));
    if (line.entry != nullptr) print_details(out, *line.entry);
  }
  for (const wc3::MemberDiff& member : report.members) {
    if (member.is_itemised) continue;
    out.line({{member.is_map ? "map " : "member "},
              {member.path, Style::name},
              {fmt::format(": {}", to_string(member.status)), style_of(member.status)},
              {member.unread.empty() ? "" : ", compared only as bytes: " + member.unread, Style::faint}});
  }
  if (!report.name.empty() && !report.has_findings()) out.line("no change in meaning", Style::faint);
}

void print_conflicts(output::Terminal& out, const wc3::MergeReport& report) {
  const auto row = [](const char* side, const std::optional<std::string>& value) {
    return output::Terminal::GridRow{{{{side}}}, {{{value.value_or("not set"), value ? Style::plain : Style::faint}}}};
  };
  for (const wc3::Conflict& conflict : report.conflicts) {
    out.line({{"conflict: ", Style::error}, {report.subject_of(conflict), Style::name}, {": " + conflict.problem}});
    for (const std::string& use : conflict.uses) out.line("  " + output::on_one_line(use));
    if (!conflict.field.empty() || conflict.ours || conflict.theirs)
      out.grid({row("base", conflict.base), row("ours", conflict.ours), row("theirs", conflict.theirs)}, 2);
  }
}

}  // namespace lode::cli
