#include <fmt/format.h>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/report/comparison.hpp"

namespace lode::wc3 {
namespace {

/// Text from a map stays text: nothing in it can make a link, a tag or emphasis.
std::string markdown_text(std::string_view text) {
  std::string result;
  for (const char c : valid_utf8(plain_text(text))) {
    if (std::string_view("\\`*_[]<>#|~&!@").find(c) != std::string_view::npos) result += '\\';
    result += static_cast<std::uint8_t>(c) < ' ' ? ' ' : c;
  }
  return std::string(trim(result));
}

std::string in_notes(const std::optional<Value>& value) {
  const std::string text = value ? markdown_text(value->text()) : "";
  return text.empty() || text == "\\_" ? "none" : text;
}

/// The levels of one field go on one line: "Damage (levels 1/2): 70/130 → 90/150".
std::string notes_line(std::span<const Change> changes) {
  std::vector<std::string> levels, before, after;
  for (const Change& change : changes) {
    levels.push_back(std::to_string(change.level));
    before.push_back(in_notes(change.before));
    after.push_back(in_notes(change.after));
  }
  const Change& first = changes.front();
  std::string label = markdown_text(first.field->label);
  if (first.level != 0) label += fmt::format(" (level{} {})", changes.size() > 1 ? "s" : "", join(levels, "/"));
  const std::string_view between = first.after.value_or(Value{}).is_text() ? " / " : "/";
  return fmt::format("- {}: {} → **{}**", label, join(before, between), join(after, between));
}

void add_heading(std::vector<std::string>& lines, const std::string& heading) {
  if (!lines.empty()) lines.emplace_back();
  lines.push_back(heading);
}

void add_object_notes(std::vector<std::string>& lines, std::span<const ObjectDiff> objects) {
  // In the order of `ObjectKind`.
  constexpr auto kHeadings = std::to_array<std::string_view>(
      {"Units", "Items", "Abilities", "Buffs", "Upgrades", "Destructables", "Doodads", "Gameplay constants"});
  std::optional<ObjectKind> kind;
  for (ObjectDiff each : objects) {
    // Notes have no colours, so a change of colour alone would read as no change.
    std::erase_if(each.changes, [](const Change& change) { return in_notes(change.before) == in_notes(change.after); });
    const Object& object = each.object();
    const std::string remark = remark_on(each);
    if (each.changes.empty() && remark.empty()) continue;
    if (std::exchange(kind, object.kind()) != object.kind())
      add_heading(lines, fmt::format("## {}", kHeadings[static_cast<std::size_t>(object.kind())]));
    if (kind != ObjectKind::misc) {
      const std::string name = markdown_text(object.name().empty() ? to_string(object.id()) : object.name());
      add_heading(lines, "### " + name + (remark.empty() ? "" : " — " + markdown_text(remark)));
    }
    if (!each.changes.empty()) lines.emplace_back();
    for (auto first = each.changes.begin(), last = first; first != each.changes.end(); first = last) {
      while (last != each.changes.end() && last->field == first->field) ++last;
      lines.push_back(notes_line({first, last}));
    }
  }
}

/// What follows from other changes means nothing to players.
void add_map_notes(std::vector<std::string>& lines, std::span<const DiffEntry> entries) {
  constexpr auto kLeftOut = std::to_array<std::string_view>({"pathing", "shadows", "string"});
  bool has_heading = false;
  for (const Headline& line : headlines(entries)) {
    if (line.entry != nullptr && std::ranges::count(kLeftOut, line.entry->kind) > 0) continue;
    if (!std::exchange(has_heading, true)) {
      add_heading(lines, "## The map");
      lines.emplace_back();
    }
    lines.push_back("- " + markdown_text(line.text));
  }
}

}  // namespace

std::vector<std::string> patch_notes(const DiffReport& report) {
  if (!report.problem.empty()) return {"Not compared: " + markdown_text(report.problem)};
  std::vector<std::string> lines;
  add_object_notes(lines, report.comparison.objects);
  add_map_notes(lines, report.entries);
  if (std::ranges::all_of(report.members, &MemberDiff::is_itemised)) return lines;
  add_heading(lines, "## Other files");
  lines.emplace_back();
  for (const MemberDiff& member : report.members) {
    if (!member.is_itemised)
      lines.push_back(fmt::format("- {}: {}", markdown_text(member.path), to_string(member.status)));
  }
  return lines;
}

}  // namespace lode::wc3
