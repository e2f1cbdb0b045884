// Patch notes as Markdown. Three levels of heading are all that Discord shows, so an entry's parts are in bold.
#include <fmt/format.h>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/report/comparison.hpp"
#include "wc3/report/players/notes.hpp"

namespace lode::wc3 {
namespace {

/// Text from a map stays text: nothing in it can make a link, a tag or emphasis.
std::string markdown_text(std::string_view text) {
  std::string result;
  for (const char c : valid_utf8(text)) {
    if (std::string_view("\\`*_[]<>#|~&!@$").find(c) != std::string_view::npos) result += '\\';
    result += static_cast<std::uint8_t>(c) < ' ' ? ' ' : c;
  }
  // GitHub makes a link of a bare address.
  return replace_all(replace_all(result, "://", "\\://"), "www.", "www\\.");
}

/// Nor can it start a list or a rule: "1. ", "+ " or "---".
std::string without_list_mark(std::string text) {
  const std::size_t at = text.find_first_not_of("0123456789");
  const std::string_view rest = std::string_view(text).substr(std::min(at, text.size()));
  if (at == 0 ? rest.starts_with('-') || rest.starts_with('+') : rest.starts_with(". ") || rest.starts_with(") "))
    text.insert(at, "\\");
  return text;
}

std::string markdown_line(const NoteLine& line) {
  std::string text = line.label.empty() ? "" : markdown_text(line.label) + ": ";
  for (const NotePiece& piece : line.pieces) {
    if (piece.role == NotePiece::Role::plain) {
      text += markdown_text(piece.text);
    } else {
      // A mark does not count beside a space.
      text += fmt::format("{0}{1}{0}{2}", piece.role == NotePiece::Role::fresh ? "**" : "~~",
                          markdown_text(trim(piece.text)), piece.text.ends_with(' ') ? " " : "");
    }
  }
  return "- " + without_list_mark(std::move(text));
}

void add_paragraph(std::vector<std::string>& lines, std::string first) {
  if (!lines.empty()) lines.emplace_back();
  lines.push_back(std::move(first));
}

void add_entry(std::vector<std::string>& lines, const NoteEntry& entry, bool is_part) {
  const std::string title = markdown_text(entry.title);
  const char* remark = entry.status == DiffStatus::added     ? " — new"
                       : entry.status == DiffStatus::removed ? " — removed"
                                                             : "";
  if (!title.empty()) add_paragraph(lines, (is_part ? "**" + title + "**" : "### " + title) + remark);
  if (!entry.lines.empty() || !entry.names.empty()) lines.emplace_back();
  if (!entry.names.empty()) lines.push_back(markdown_line({"All of", {{join(entry.names, ", ")}}}));
  for (const NoteLine& line : entry.lines) lines.push_back(markdown_line(line));
  for (const NoteEntry& part : entry.parts) add_entry(lines, part, true);
}

}  // namespace

std::vector<std::string> patch_notes(const DiffReport& report, const Hiding& hiding, const Workspace& workspace) {
  if (!report.problem.empty()) return {"Not compared: " + markdown_text(report.problem)};
  const ObjectData& before = report.comparison.sides.front();
  const ObjectData& after = report.comparison.sides.back();
  const UseIndex index(after, workspace.diagnostics());
  const Hidden hidden = find_hidden(hiding, {after, index}, &before, workspace);
  std::vector<std::string> lines;
  for (const NoteSection& section :
       make_notes(before, {after, index}, report.comparison.objects, report.members, report.entries, hidden)) {
    add_paragraph(lines, "## " + markdown_text(section.heading));
    for (const NoteEntry& entry : section.entries) add_entry(lines, entry, false);
  }
  if (lines.empty() && report.has_findings()) workspace.note("the two differ only in what players do not see");
  return lines;
}

}  // namespace lode::wc3
