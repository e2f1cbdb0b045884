#include "wc3/report/values.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kMostLevelsReported = 1'000'000;

/// The kind of object that a field with this code most likely belongs to.
std::optional<ObjectKind> kind_of_code(std::string_view field) {
  constexpr std::string_view kFirstLetters = "uiafgbd";  // In the order of `ObjectKind`.
  if (field.size() != 4) return std::nullopt;
  if (is_upper(field[0]) && is_digit(field[3])) return ObjectKind::ability;
  const std::size_t index = kFirstLetters.find(field[0]);
  return index < kFirstLetters.size() ? std::optional(kObjectKinds.at(index)) : std::nullopt;
}

/// Null unless the request names both the object and one of its fields by their codes.
const Object* find_by_codes(const ObjectData& data, const ValueRequest& request) {
  const auto id = Rawcode::parse(request.id);
  const auto kind = kind_of_code(request.field);
  if (!id || !kind || parse_kind(request.kind).value_or(*kind) != kind) return nullptr;
  const Object* object = data.find(*kind, *id);
  return object != nullptr && std::ranges::count(object->fields(), request.field, &Field::key) > 0 ? object : nullptr;
}

/// Where the id fits several objects, the field's code says which is meant.
Target find_requested(const ObjectData& data, const ValueRequest& request, const Workspace& workspace) {
  const Object* object = find_by_codes(data, request);
  // Units and items share their field codes, so only the request's kind can choose between those.
  const auto is_also = [&](ObjectKind kind) { return data.find(kind, object->id()) != nullptr; };
  if (object == nullptr || (is_also(ObjectKind::unit) && is_also(ObjectKind::item)))
    object = &data.object(request.id, parse_kind(request.kind));
  return find_target(*object, request.field, request.level, workspace);
}

/// An id with a field's code needs the tables of only one kind, which halves the work. Anything else needs them all.
ObjectData open_what_is_needed(const ValueRequest& request, const Workspace& workspace) {
  if (const auto kind = kind_of_code(request.field); kind && Rawcode::parse(request.id)) {
    auto data = open_data(request.map, request.game, workspace, {*kind});
    if (find_by_codes(data, request) != nullptr) return data;
  }
  return open_data(request.map, request.game, workspace);
}

void write_steps(Json& json, const Explanation& story) {
  for (const Step& step : story.steps) {
    const auto members = [&] {
      write_members(json, step.location);
      json.members({{"value", to_cell(step.value)},
                    {"role", step.role},
                    {"note", step.note},
                    {"input", story.name, !story.name.empty()}});
    };
    json.object(members, JsonLayout::one_line);
  }
}

}  // namespace

Target find_target(const Object& object, std::string_view field, std::optional<std::int32_t> level,
                   const Workspace& workspace) {
  const FieldAndLevel named = field_and_level(object, field);
  if (!named.field->has_levels) {
    // Object files store 0 as the level of such a field, and every object has a level 1.
    if (level.value_or(0) != 0 && level != 1)
      throw Error(fmt::format("{} has no levels, so level {} does not apply", named.field->key(), *level));
    return {&object, named.field, std::nullopt};
  }
  if (level && named.level && level != named.level)
    throw Error(fmt::format("'{}' names level {}, but level {} was asked for", field, *named.level, *level));
  if (!level) level = named.level;
  if (level.value_or(1) < 1) throw Error(fmt::format("{} has levels, and they count from 1", named.field->key()));
  if (level > object.levels()) {
    workspace.note(fmt::format("{} has {}, so level {} is not used in play", describe(object),
                               counted(static_cast<std::size_t>(object.levels()), "level"), level.value_or(1)));
  }
  return {&object, named.field, level};
}

void require_known(const Target& target, std::int32_t level) {
  if (is_known(*target.object, *target.field, level)) return;
  throw Error(fmt::format("the map does not set {} of {} at level {}, and no game data gives it", target.field->key(),
                          describe(*target.object), level));
}

ValueReport get_value(const ValueRequest& request, const Workspace& workspace) {
  const ObjectData data = open_what_is_needed(request, workspace);
  const Target target = find_requested(data, request, workspace);
  const Object& object = *target.object;
  const Field& field = *target.field;
  const std::int32_t count = target.is_every_level() ? object.levels() : 1;
  if (count > kMostLevelsReported)
    throw OptionError(
        {}, fmt::format("{} has {} levels, and at most {} are printed", describe(object), count, kMostLevelsReported),
        "pick one", "level");
  if (!target.is_every_level()) {
    require_known(target, target.level.value_or(1));
  } else if (!object.is_complete()) {
    workspace.note("only the map's edits are known, so a level that it does not set is left blank");
  }
  const std::string second = field.column + '2';
  if (const Field* rest = field.has_levels ? nullptr : object.find_field(second);
      rest != nullptr && rest->column == second && equal_ignoring_case(request.field, field.column)) {
    workspace.note(fmt::format("{} has a second part, {}", field.column, second));
  }
  ValueReport report{data, target};
  for (std::int32_t i = 0; i < count; ++i)
    report.values.push_back(cell_of(object, field, target.level.value_or(i + 1), references_for(request.raw)));
  return report;
}

void write_members(Json& json, const ValueReport& report) {
  const Target& target = report.target;
  const auto value = [&] { target.is_every_level() ? json.value(report.values) : json.value(report.values.front()); };
  write_members(json, *target.object);
  json.members({{"field", target.field->key()}, {"level", target.level}, {"value", value}});
}

std::vector<std::string> WhyReport::notes() const {
  std::vector<std::string> all = story.notes;
  for (const Explanation& input : story.inputs) all.insert(all.end(), input.notes.begin(), input.notes.end());
  return all;
}

WhyReport explain_value(const ValueRequest& request, const Workspace& workspace) {
  const ObjectData data = open_data(request.map, request.game, workspace);
  const Target target = find_requested(data, request, workspace);
  const std::int32_t level = target.level.value_or(1);
  require_known(target, level);
  WhyReport report{data, target, target.object->explain(*target.field, level),
                   compare_rules(data, *target.object, *target.field, level)};
  if (request.raw) report.story.value = target.object->raw_value(*target.field, level);
  return report;
}

static void write_members(Json& json, const Disagreement& other) {
  json.members({{"rules", rules_name(other.rules)}, {"value", to_cell(other.value)}, {"reason", other.reason}});
}

void write_members(Json& json, const WhyReport& report) {
  const Target& target = report.target;
  const Explanation& story = report.story;
  const auto inputs = [&] {
    for (const Explanation& input : story.inputs) json.key(input.name).value(to_cell(input.value));
  };
  const auto steps = [&] {
    for (const Explanation& input : story.inputs) write_steps(json, input);
    write_steps(json, story);
  };
  write_members(json, *target.object);
  json.members({{"field", target.field->key()},
                {"level", target.is_every_level() ? std::optional(1) : target.level},
                {"value", to_cell(story.value)},
                {"formula", story.formula, !story.formula.empty()},
                {"inputs", [&] { json.object(inputs, JsonLayout::one_line); }, !story.formula.empty()},
                {"steps", [&] { json.array(steps); }},
                {"notes", report.notes()},
                {"data_set", report.data.data_set().data_set},
                {"rules", rules_name(report.data.rules())},
                {"other_rules", report.other_rules, report.other_rules.has_value()}});
}

}  // namespace lode::wc3
