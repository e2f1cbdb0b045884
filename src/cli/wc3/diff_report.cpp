#include "cli/wc3/diff_report.hpp"

#include <fmt/core.h>

#include "cli/wc3/target.hpp"
#include "core/files.hpp"
#include "core/unicode.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"

namespace lode::cli {
namespace {

using wc3::Change;
using wc3::ObjectDiff;

std::string status_of(const ObjectDiff& each) {
  return each.before == nullptr ? "added" : each.after == nullptr ? "removed" : "changed";
}

/// People know a constant by its key, not by its code.
std::string field_key(const ObjectDiff& each, const Change& change) {
  return each.object().kind() == wc3::ObjectKind::misc ? change.field->column : change.field->key();
}

std::string base_of(const wc3::Object& object) {
  const wc3::detail::Record* base = object.record().parent;
  return base != nullptr ? wc3::describe(wc3::Object(*base)) : to_string(object.base());
}

std::string remark(const ObjectDiff& each) {
  if (each.after == nullptr) return "removed";
  if (each.before == nullptr) return each.after->is_custom() ? "new, based on " + base_of(*each.after) : "new";
  return each.before->base() != each.after->base() ? "now based on " + base_of(*each.after) : "";
}

std::string shown(const std::optional<wc3::Value>& value) {
  if (!value) return "?";
  return value->is_text() ? '"' + output::on_one_line(value->text()) + '"' : value->text();
}

void print(output::Terminal& out, std::span<const ObjectDiff> objects) {
  for (const ObjectDiff& each : objects) {
    const std::string note = remark(each);
    out.line({{fmt::format("{} ", to_string(each.object().kind()))},
              {wc3::describe(each.object()), Style::name},
              {note.empty() ? "" : ": " + note, each.after == nullptr ? Style::removed : Style::added}});
    std::vector<output::Terminal::GridRow> rows;
    for (const Change& change : each.changes) {
      const std::string key = field_key(each, change);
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

void print(output::Terminal& out, const DiffReport& report) {
  if (!report.name.empty()) out.line({{"diff "}, {report.name, Style::name}});
  if (!report.problem.empty()) return out.line({{"not compared: ", Style::error}, {report.problem}});
  print(out, report.objects);
  for (const wc3::MemberDiff& member : report.members) {
    if (member.is_itemised) continue;
    out.line({{member.is_map ? "map " : "member "},
              {member.path, Style::name},
              {fmt::format(": {}", to_string(member.status)),
               member.status == wc3::MemberStatus::removed ? Style::removed : Style::added}});
  }
  if (!report.name.empty() && report.objects.empty() && report.members.empty())
    out.line("no change in meaning", Style::faint);
}

/// Text from a map stays text: nothing in it can make a link, a tag or emphasis.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : valid_utf8(wc3::plain_text(text))) {
    if (std::string_view("\\`*_[]<>#|~&!@").find(c) != std::string_view::npos) result += '\\';
    result += static_cast<std::uint8_t>(c) < ' ' ? ' ' : c;
  }
  return output::printable(trim(result));
}

std::string in_notes(const std::optional<wc3::Value>& value) {
  const std::string text = value ? escaped(value->text()) : "";
  return text.empty() || text == "\\_" ? "none" : text;
}

/// The levels of one field go on one line: "Damage (levels 1/2): 70/130 → 90/150".
std::string notes_line(std::span<const Change> changes) {
  const bool is_text = changes.front().after.value_or(wc3::Value{}).is_text();
  std::array<std::vector<std::string>, 3> parts;
  for (const Change& change : changes) {
    parts[0].push_back(std::to_string(change.level));
    parts[1].push_back(in_notes(change.before));
    parts[2].push_back(in_notes(change.after));
  }
  const std::string levels = changes.front().level == 0
                                 ? ""
                                 : fmt::format(" (level{} {})", changes.size() > 1 ? "s" : "", join(parts[0], "/"));
  const std::string_view between = is_text ? " / " : "/";
  return fmt::format("- {}{}: {} → **{}**\n", escaped(changes.front().field->label), levels, join(parts[1], between),
                     join(parts[2], between));
}

/// Whether there was anything to write.
bool write_object_notes(Writer& out, std::span<const ObjectDiff> objects) {
  // In the order of `ObjectKind`.
  constexpr auto kHeadings = std::to_array<std::string_view>(
      {"Units", "Items", "Abilities", "Buffs", "Upgrades", "Destructables", "Doodads", "Gameplay constants"});
  std::optional<wc3::ObjectKind> kind;
  for (ObjectDiff each : objects) {
    // Notes have no colours, so a change of colour alone would read as no change.
    std::erase_if(each.changes, [](const Change& change) { return in_notes(change.before) == in_notes(change.after); });
    if (each.changes.empty() && remark(each).empty()) continue;
    if (kind != each.object().kind())
      out << (kind ? "\n## " : "## ") << kHeadings[static_cast<std::size_t>(each.object().kind())] << '\n';
    kind = each.object().kind();
    if (kind != wc3::ObjectKind::misc) {
      const std::string note = remark(each);
      out << "\n### " << escaped(each.object().name().empty() ? to_string(each.object().id()) : each.object().name());
      out << (note.empty() ? "" : " — " + escaped(note)) << '\n';
    }
    if (!each.changes.empty()) out << '\n';
    for (auto first = each.changes.begin(), last = first; first != each.changes.end(); first = last) {
      while (last != each.changes.end() && last->field == first->field) ++last;
      out << notes_line({first, last});
    }
  }
  return kind.has_value();
}

void write_notes(Writer& out, const DiffReport& report) {
  if (!report.problem.empty()) out << "Not compared: " << escaped(report.problem) << '\n';
  std::string heading = write_object_notes(out, report.objects) ? "\n## Other files\n\n" : "## Other files\n\n";
  for (const wc3::MemberDiff& member : report.members) {
    if (!member.is_itemised)
      out << std::exchange(heading, {}) << fmt::format("- {}: {}\n", escaped(member.path), to_string(member.status));
  }
}

void write(Json& json, std::span<const ObjectDiff> objects) {
  const auto cell = [](const std::optional<wc3::Value>& value) { return value ? wc3::to_cell(*value) : Cell(); };
  json.key("changes").array([&] {
    for (const ObjectDiff& each : objects) {
      for (const Change& change : each.changes) {
        json.object(
            [&] {
              identify(json, each.object());
              json.key("field").value(field_key(each, change));
              json.key("level").value(change.level);
              json.key("old").value(cell(change.before));
              json.key("new").value(cell(change.after));
              json.key("name").value(each.object().name());
              json.key("label").value(change.field->label);
            },
            JsonLayout::one_line);
      }
    }
  });
  json.key("objects").objects(objects, [&](const ObjectDiff& each) {
    identify(json, each.object());
    json.key("status").value(status_of(each));
    json.key("base").value(to_string(each.object().base()));
    json.key("name").value(each.object().name());
  });
}

void write(Json& json, const DiffReport& report) {
  if (!report.problem.empty()) {
    json.key("error").value(report.problem);
    return;
  }
  write(json, report.objects);
  json.key("members").objects(report.members, [&](const wc3::MemberDiff& member) {
    json.key("path").value(member.path);
    json.key("status").value(to_string(member.status));
  });
}

/// `write_json` gives the members of the JSON form.
void report_in_form(const DiffReport& report, const std::function<void(Json&)>& write_json, const ReportFlags& flags,
                    bool markdown, Console& console) {
  if (markdown && flags.json) throw Error("--markdown and --json exclude each other");
  if (!markdown && extension_of(to_path(flags.output)) != ".md") {
    console.report(
        flags, [&](output::Terminal& out) { print(out, report); },
        [&](Json& json) { json.object([&] { write_json(json); }); });
  } else {
    console.write(flags, output::Format::markdown, [&](Writer& out) { write_notes(out, report); });
  }
}

}  // namespace

void report_diff(const DiffReport& report, const ReportFlags& flags, bool markdown, Console& console) {
  report_in_form(report, [&](Json& json) { write(json, report); }, flags, markdown, console);
}

void report_diff(std::span<const ObjectDiff> objects, const ReportFlags& flags, bool markdown, Console& console) {
  report_in_form(
      {.objects = {objects.begin(), objects.end()}}, [&](Json& json) { write(json, objects); }, flags, markdown,
      console);
}

}  // namespace lode::cli
