#include "wc3/report/play/spells.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/report/play/figures.hpp"
#include "wc3/rules/order_ids.hpp"

namespace lode::wc3 {
namespace {

/// Being a hero, moving, attacking, and the flames on a building.
constexpr auto kNoSpells = std::to_array<Rawcode>({"AHer", "Amov", "Aatk", "Afir"});

/// Empty unless the text is two numbers with a comma between them.
std::optional<Point> point_in(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  const auto x = parts.size() == 2 ? parse_real(trim(parts[0])) : std::nullopt;
  const auto y = x ? parse_real(trim(parts[1])) : std::nullopt;
  return y ? std::optional(in_world({to_float(*x), to_float(*y)})) : std::nullopt;
}

Trial trial_of(const CastRequest& request, const Catalogue& catalogue) {
  const Army casters = parse_army(catalogue, request.caster);
  if (casters.size() != 1) throw Error(fmt::format("the caster must be one unit, not {}", casters.description()));
  Trial trial{casters.troops.front(), &catalogue.ability(request.ability), request.level.value_or(1)};
  trial.point = point_in(request.target);
  if (!trial.point && !request.target.empty()) trial.targets = parse_army(catalogue, request.target);
  if (!request.side.empty()) trial.side = request.side == "enemy" ? Trial::Side::enemy : Trial::Side::friendly;
  trial.distance = request.distance;
  if (request.seconds) trial.limit = to_time(*request.seconds);
  return trial;
}

std::string order_of(const AbilityData& ability) {
  return std::string(name_of_order(Rank(borrowed(ability), 1).orders.cast));
}

std::string support_of(const AbilityRule& rule) {
  return rule.is_simulated() ? std::string(to_string(rule.evidence)) : "";
}

/// The name of the stock ability that has the code as its id, or else of the first that has it as its code.
std::string name_of_code(const Catalogue& catalogue, Rawcode code) {
  const AbilityData* named = catalogue.rows().ability(code);
  for (const Object& object : catalogue.data().objects(ObjectKind::ability)) {
    const AbilityData* each = catalogue.rows().ability(object.id());
    if ((named == nullptr || named->code != code) && each->code == code) named = each;
  }
  return named != nullptr ? plain_text(named->name) : "";
}

}  // namespace

CastReport report_cast(const CastRequest& request, const Workspace& workspace) {
  const auto catalogue =
      std::make_shared<const Catalogue>(open_data(request.map, request.game, workspace), workspace.diagnostics());
  const Trial trial = trial_of(request, *catalogue);
  Timeline timeline = try_out(*catalogue, trial);
  Caveats caveats = timeline.omissions.caveats(*catalogue, request.allowed);
  return {std::move(timeline), catalogue, trial.caster, trial.ability, trial.level, &rule_of_code(trial.ability->code),
          std::move(caveats)};
}

static void write_members(Json& json, const Figure& source) {
  json.members({{"kind", source.kind},
                {"id", source.id},
                {"column", source.column},
                {"level", source.level, source.level.has_value()},
                {"label", source.label},
                {"value", source.value.is_text() ? Cell(source.value.text()) : Cell(source.value.real())},
                {"origin", source.value.origin.location()}});
}

static void write_members(Json& json, const Moment& moment) {
  json.members({{"at", Cell(rounded(to_seconds(moment.time)))},
                {"unit", moment.unit},
                {"event", moment.event},
                {"detail", moment.detail, !moment.detail.empty()},
                {"amount", figure(moment.amount), moment.amount.has_value()},
                {"seconds", figure(moment.seconds), moment.seconds.has_value()},
                {"from", moment.figures}});
}

void write_members(Json& json, const CastReport& report) {
  json.members({{"kind", "ability"},
                {"id", report.ability->id},
                {"name", plain_text(report.ability->name)},
                {"code", report.ability->code},
                {"level", report.level},
                {"caster", report.caster.type->id()},
                {"targets", report.setting},
                {"simulated", report.rule->is_simulated()},
                {"evidence", support_of(*report.rule), report.rule->is_simulated()},
                {"lacks", report.rule->lacks, !report.rule->lacks.empty()},
                {"timeline", report.moments},
                {"cut_short", report.is_cut_short}});
  write_members(json, report.caveats);
}

AbilitiesReport report_abilities(const AbilitiesRequest& request, const Workspace& workspace) {
  const Catalogue catalogue(open_data(request.map, request.game, workspace), workspace.diagnostics());
  std::vector<const Object*> objects = select(catalogue.data(), {ObjectKind::ability, !request.lists_all});
  AbilitiesReport report{{}, !request.lists_all && !objects.empty()};
  if (objects.empty()) objects = select(catalogue.data(), {ObjectKind::ability});
  for (const Object* object : objects) {
    const AbilityData& ability = *catalogue.rows().ability(object->id());
    if (std::ranges::count(kNoSpells, ability.code) > 0) continue;
    report.abilities.push_back(
        {ability.id, plain_text(ability.name), ability.code, order_of(ability), &rule_of_code(ability.code)});
  }
  std::ranges::stable_partition(report.abilities,
                                [](const AbilitiesReport::Entry& entry) { return !entry.rule->is_simulated(); });
  return report;
}

std::size_t AbilitiesReport::simulated() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(abilities, [](const Entry& entry) { return entry.rule->is_simulated(); }));
}

Table AbilitiesReport::table() const {
  std::vector<Column> columns;
  for (const char* name : {"id", "name", "code", "order", "simulated", "evidence", "lacks"})
    columns.push_back({name, ColumnType::text});
  std::vector<std::vector<Cell>> rows;
  rows.reserve(abilities.size());
  for (const Entry& entry : abilities)
    rows.push_back({to_string(entry.id), entry.name, to_string(entry.code), entry.order,
                    entry.rule->is_simulated() ? "yes" : "no", support_of(*entry.rule),
                    std::string(entry.rule->lacks)});
  return make_table("abilities", std::move(columns), std::move(rows));
}

static void write_members(Json& json, const AbilitiesReport::Entry& entry) {
  const AbilityRule& rule = *entry.rule;
  json.members({{"kind", "ability"},
                {"id", entry.id},
                {"name", entry.name},
                {"code", entry.code},
                {"order", entry.order, !entry.order.empty()},
                {"simulated", rule.is_simulated()},
                {"evidence", support_of(rule), rule.is_simulated()},
                {"lacks", rule.lacks, !rule.lacks.empty()}});
}

void write_members(Json& json, const AbilitiesReport& report) {
  json.members(
      {{"total", report.abilities.size()}, {"simulated", report.simulated()}, {"abilities", report.abilities}});
}

std::string page_of_codes(const AbilitiesRequest& request, const Workspace& workspace) {
  const Catalogue catalogue(open_data(request.map, request.game, workspace), workspace.diagnostics());
  std::size_t count = 0;
  std::string tables;
  for (const AbilityFamily& family : ability_families()) {
    tables +=
        fmt::format("\n## {}\n\n| Code | Name | Order | Rests on | Left out |\n|---|---|---|---|---|\n", family.name);
    for (const AbilityRule& rule : family.rules) {
      const std::string evidence = rule.evidence == Evidence::guessed ? "**guessed**" : support_of(rule);
      tables += fmt::format("| `{}` | {} | {} | {} | {} |\n", to_string(rule.code), name_of_code(catalogue, rule.code),
                            rule.use.order, evidence, rule.lacks);
      ++count;
    }
  }
  return fmt::format(
      "# Abilities\n\n"
      "These {} codes are simulated, with every ability that has one of them as its `code`. [Spells](spells.md) "
      "has the\n"
      "rules that they share, and says what \"rests on\" means. `lode wc3 abilities stock --markdown` writes this "
      "page.\n{}",
      count, tables);
}

std::string_view to_string(Evidence evidence) {
  constexpr auto kWords = std::to_array<std::string_view>({"tables", "measured", "reported", "guessed"});
  return kWords[static_cast<std::size_t>(evidence)];
}

}  // namespace lode::wc3
