#include "cli/wc3/script/faults.hpp"

#include <fmt/core.h>

#include "cli/wc3/play/shared.hpp"
#include "core/text.hpp"

namespace lode::cli {

namespace jass = wc3::jass;

std::string short_place(const Location& place) {
  return fmt::format("{}, line {}", place.file, place.line.value_or(0));
}

void print_fault(output::Terminal& out, const jass::Fault& fault, std::string_view indent) {
  out.line({{std::string(indent)},
            {fault.message, Style::error},
            {fault.count > 1 ? fmt::format(" ({} times)", fault.count) : ""}});
  for (const jass::StackLine& line : fault.stack)
    out.line({{fmt::format("{}  in ", indent)},
              {line.function, Style::name},
              {"  " + short_place(line.location), Style::faint}});
}

void write_faults(Json& json, std::span<const jass::Fault> faults) {
  json.objects(
      faults,
      [&](const jass::Fault& fault) {
        json.key("message").value(fault.message);
        json.key("source").value(fault.location.source);
        json.key("file").value(fault.location.file);
        json.key("line").value(fault.location.line.value_or(0));
        json.key("count").value(fault.count);
        json.key("stack").array([&] {
          for (const jass::StackLine& line : fault.stack)
            json.value(fmt::format("{} ({}:{})", line.function, line.location.file, line.location.line.value_or(0)));
        });
      },
      JsonLayout::indented);
}

std::string describe_counts(const std::map<std::string, std::int64_t>& counts) {
  std::vector<std::pair<std::string, std::int64_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
  std::vector<std::string> parts(sorted.size());
  std::ranges::transform(sorted, parts.begin(),
                         [](const auto& entry) { return fmt::format("{} ({})", entry.first, entry.second); });
  return join(parts, ", ");
}

void print_gaps(output::Terminal& out, const jass::Gaps& gaps, std::size_t abilities) {
  const auto listed = [](const std::set<std::string>& names) {
    return join(std::vector(names.begin(), names.end()), ", ");
  };
  std::vector<output::Terminal::GridRow> rows;
  for (const auto& [label, text] :
       {std::pair("Natives", describe_counts(gaps.missing_natives)),
        {"Idle natives", describe_counts(gaps.idle_natives)},
        {"Orders", describe_counts(gaps.orders)},
        {"Events", listed(gaps.events)},
        {"Unknown ids", listed(gaps.unknown_ids)},
        {"Abilities", abilities > 0 ? fmt::format("{}, with upgrades; --json names them", abilities) : ""}}) {
    if (!text.empty()) rows.push_back({left(label), left(text, Style::faint)});
  }
  if (rows.empty()) return;
  out.line();
  out.line("Not simulated", Style::strong);
  out.grid(rows, 2);
}

void write_gaps(Json& json, const jass::Gaps& gaps) {
  for (const auto& member : {std::pair("unsupported", &gaps.missing_natives),
                             {"idle", &gaps.idle_natives},
                             {"ignored_orders", &gaps.orders}}) {
    json.key(member.first).object([&] {
      for (const auto& [name, count] : *member.second) json.key(name).value(count);
    });
  }
  json.key("silent_events").values(gaps.events);
  json.key("unknown_ids").values(gaps.unknown_ids);
}

}  // namespace lode::cli
