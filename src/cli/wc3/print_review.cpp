#include <fmt/format.h>

#include "cli/wc3/print.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/lookup.hpp"

namespace lode::cli {
namespace {

using wc3::lint::Severity;

void print_finding(output::Terminal& out, const wc3::lint::Finding& finding, bool is_mended) {
  const Style style = finding.severity == Severity::error     ? Style::error
                      : finding.severity == Severity::warning ? Style::warning
                                                              : Style::strong;
  StyledText head{is_mended ? Span{"fixed", Style::added} : Span{std::string(to_string(finding.severity)), style},
                  {fmt::format("[{}] ", finding.rule), Style::faint}};
  if (finding.kind) {
    head.push_back({fmt::format("{} ", to_string(*finding.kind))});
    head.push_back(
        {finding.id + (finding.name.empty() ? "" : " (" + output::on_one_line(finding.name) + ')'), Style::name});
    head.push_back({(finding.field.empty() ? "" : ' ' + finding.field) + ": "});
  }
  head.push_back({output::on_one_line(finding.message)});
  out.line(head);
  if (!finding.also.empty()) out.line({{"  too: ", Style::faint}, {some_of(finding.also, 12)}});
  if (finding.origin) out.line("  at:  " + to_string(*finding.origin), Style::faint);
  out.line({{"  fix: ", Style::faint}, {finding.fix}});
}

}  // namespace

void print_findings(output::Terminal& out, const wc3::LintReport& report) {
  for (const auto& [map, found, error, mended] : report.maps) {
    if (error) continue;
    for (const wc3::lint::Finding& finding : mended) print_finding(out, finding, true);
    for (const wc3::lint::Finding& finding : found.findings) print_finding(out, finding, false);
    std::vector<std::string> counts;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
      if (const std::size_t count = found.count(severity)) counts.push_back(counted(count, to_string(severity)));
    }
    if (counts.empty()) counts.emplace_back("no findings");
    if (found.hidden > 0) counts.push_back(fmt::format("{} hidden", found.hidden));
    if (!mended.empty()) counts.push_back(fmt::format("{} fixed", mended.size()));
    if (!found.mendable.empty()) counts.push_back(fmt::format("{} that --fix can mend", found.mendable.size()));
    if (const std::uint64_t size = found.unused_bytes()) counts.push_back(format_size(size) + " of unused imports");
    out.line(fmt::format("{}: {}", map, join(counts, ", ")), Style::strong);
  }
}

static void print_thing_uses(output::Terminal& out, const wc3::ThingUses& thing) {
  out.line({{thing.label, Style::name},
            {thing.uses.empty() ? " is not referred to" : ": " + counted(thing.uses.size(), "use")}});
  std::vector<output::Terminal::GridRow> rows;
  for (wc3::ThingUse use : thing.uses) {
    use.location.source.clear();
    const std::string user = use.user != nullptr ? wc3::describe(*use.user) + ": " : "";
    rows.push_back({{{{use.user != nullptr ? std::string(to_string(use.user->kind())) : use.via}}},
                    {{{output::on_one_line(user), Style::name}, {output::on_one_line(use.how)}}},
                    {{{to_string(use.location), Style::faint}}}});
  }
  out.grid(rows, 2);
}

void print_uses(output::Terminal& out, const wc3::UsesReport& report) {
  if (report.thing) return print_thing_uses(out, *report.thing);
  const wc3::Object* object = report.object;
  out.line({{fmt::format("{} ", object != nullptr ? to_string(object->kind()) : "missing object")},
            {object != nullptr ? wc3::describe(*object) : to_string(report.id), Style::name},
            {report.uses.empty() ? " is not referred to, though a script may compute its id"
                                 : ": " + counted(report.uses.size(), "use")}});
  std::vector<output::Terminal::GridRow> rows;
  for (auto [use, place] : report.uses) {
    place.source.clear();
    const wc3::Object* user = use->user;
    const std::string_view kind = user != nullptr                ? to_string(user->kind())
                                  : use->via == wc3::Via::script ? "script"
                                                                 : "map";
    rows.push_back({{{{std::string(kind)}}},
                    {{{user != nullptr ? output::on_one_line(wc3::describe(*user)) : "", Style::name}}},
                    {{{how(*use)}}},
                    {{{to_string(place), Style::faint}}}});
  }
  out.grid(rows, 2);
}

}  // namespace lode::cli
