// `set`, `new`, `reset` and `remove`.
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <map>

#include "cli/wc3/edit_commands.hpp"
#include "cli/wc3/target.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "output/sqlite.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/stale_tables.hpp"
#include "wc3/report/tables.hpp"

namespace lode::cli {
namespace {

struct Assignment {
  std::string field;
  char operation;  ///< One of = + - * /.
  std::string value;
};

Assignment parse_assignment(const std::string& word) {
  const std::size_t equals = word.find('=');
  if (equals == std::string::npos || equals == 0) {
    throw Error(fmt::format("expected FIELD=VALUE, found '{}'", word), "FIELD+=, -=, *= and /= work on numbers");
  }
  const bool is_arithmetic = equals > 1 && std::string_view("+-*/").find(word[equals - 1]) != std::string_view::npos;
  return {std::string(trim(std::string_view(word).substr(0, equals - (is_arithmetic ? 1 : 0)))),
          is_arithmetic ? word[equals - 1] : '=', word.substr(equals + 1)};
}

double calculate(const Assignment& assignment, const wc3::Field& field, const wc3::Value& current) {
  const auto operand = parse_real(trim(assignment.value));
  if (!operand || current.is_text())
    throw Error(fmt::format("{}{}= works on numbers only", assignment.field, assignment.operation));
  const double now = std::holds_alternative<float>(current.data) ? widen(current.real()) : current.integer();
  const double amount = assignment.operation == '-' ? -*operand : *operand;
  const double result = assignment.operation == '*'   ? now * amount
                        : assignment.operation == '/' ? now / amount
                                                      : now + amount;
  if (!std::isfinite(result))
    throw Error(fmt::format("{}{}={} has no finite result", assignment.field, assignment.operation, assignment.value));
  // Halves round away from zero, also where binary arithmetic lands just short of one.
  return field.type == wc3::ValueType::integer ? std::round(result * (1 + 1e-12)) : result;
}

/// Carries out one command's assignments, each on top of those before it.
class Assigner {
 public:
  Assigner(std::optional<std::int32_t> level, Console& console) : level_(level), console_(console) {}

  void assign(wc3::Draft& draft, const wc3::Object& object, const Assignment& assignment) {
    // One command may set fields with and without levels.
    const bool has_levels = wc3::field_and_level(object, assignment.field).field->has_levels;
    const Target target = find_target(object, assignment.field, has_levels ? level_ : std::nullopt, console_);
    const wc3::Field& field = *target.field;
    const std::int32_t count = has_levels && !target.level ? draft.levels() : 1;
    if (assignment.operation == '=') draft.set(field.key(), assignment.value, target.level);
    if (count > wc3::kMostLevelsListed)
      throw Error(fmt::format("{} has {} levels; name one with --level", wc3::describe(object), count));
    for (std::int32_t i = 0; i < count; ++i) {
      const std::int32_t level = target.level.value_or(i + 1);
      const auto [now, is_first] = values_.try_emplace({&object, &field, level}, object.value(field, level));
      if (assignment.operation == '=') {
        now->second.data = wc3::checked_value(object, field, assignment.value);
        continue;
      }
      if (is_first) require_known(target, level);
      const double result = calculate(assignment, field, now->second);
      if (is_first && !console_.is_forced()) wc3::require_current_value(object, field, level);
      if (result != widen(now->second.real())) draft.set(field.key(), result, level);
      now->second.data = wc3::checked_value(object, field, result);
    }
  }

 private:
  std::optional<std::int32_t> level_;
  Console& console_;
  std::map<std::tuple<const wc3::Object*, const wc3::Field*, std::int32_t>, wc3::Value> values_;
};

/// Fields without levels come first, since the level count is one of them.
std::vector<Assignment> parse_assignments(std::span<const std::string> words,
                                          std::span<const wc3::Object* const> objects) {
  std::vector<Assignment> assignments(words.size());
  std::ranges::transform(words, assignments.begin(), parse_assignment);
  std::ranges::stable_partition(assignments, [&](const Assignment& each) {
    const auto found = objects.empty() ? std::nullopt : wc3::find_field_and_level(*objects.front(), each.field);
    return found && !found->field->has_levels;
  });
  return assignments;
}

/// The objects that ID or `--where` names, and the words that are left.
struct Chosen {
  std::vector<const wc3::Object*> objects;
  std::span<const std::string> rest;
};

Chosen choose(const wc3::ObjectData& data, const EditArguments& arguments, Console& console) {
  const auto kind = wc3::parse_kind(arguments.kind);
  if (arguments.where.empty()) {
    if (arguments.words.empty()) throw Error("ID is missing", "or give --kind and --where");
    return {{&data.object(arguments.words.front(), kind)}, std::span(arguments.words).subspan(1)};
  }
  if (!kind || kind == wc3::ObjectKind::misc) throw Error("--where needs --kind, which says which table it reads");
  Chosen chosen{{}, arguments.words};
  const auto tables = wc3::database_tables(data, wc3::select(data, {}), wc3::References::looked_up);
  output::query(tables, fmt::format("SELECT DISTINCT id FROM {} WHERE (\n{}\n)", to_string(*kind), arguments.where))
      .rows([&](std::span<const Cell> row) { chosen.objects.push_back(&data.object(to_string(row[0]), kind)); });
  console.note(fmt::format("--where matches {}", counted(chosen.objects.size(), "object")));
  return chosen;
}

/// In a bulk change an object that lacks the field is passed over, unless all do: then the name is wrong.
std::vector<const wc3::Object*> those_with(const std::vector<const wc3::Object*>& objects, const std::string& field,
                                           Console& console) {
  std::vector<const wc3::Object*> found = objects;
  std::erase_if(found, [&](const wc3::Object* object) { return !wc3::find_field_and_level(*object, field); });
  if (found.empty()) return objects;
  if (found.size() < objects.size())
    console.note(fmt::format("{} of them have no field {}", objects.size() - found.size(), field));
  return found;
}

void check_level_applies(const wc3::Object& object, const EditArguments& arguments,
                         std::span<const Assignment> assignments) {
  const auto has_levels = [&](const Assignment& each) {
    const auto found = wc3::find_field_and_level(object, each.field);
    return !found || found->field->has_levels;
  };
  if (arguments.level.value_or(0) > 1 && std::ranges::none_of(assignments, has_levels))
    throw Error("none of these fields has levels, so --level does not apply");
}

}  // namespace

Exit set(const EditArguments& arguments, Console& console) {
  const auto lock = lock_result(arguments, console);
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const Chosen chosen = choose(data, arguments, console);
  const std::vector<Assignment> assignments = parse_assignments(chosen.rest, chosen.objects);
  if (assignments.empty()) throw Error("FIELD=VALUE is missing");
  if (!chosen.objects.empty()) check_level_applies(*chosen.objects.front(), arguments, assignments);
  wc3::Editor editor(data, console.diagnostics());
  Assigner assigner(arguments.level, console);
  for (const Assignment& assignment : assignments) {
    for (const wc3::Object* object : those_with(chosen.objects, assignment.field, console)) {
      wc3::Draft draft = editor.edit(*object);
      assigner.assign(draft, *object, assignment);
    }
  }
  return finish_editing(data, editor, arguments, console);
}

Exit create(const EditArguments& arguments, Console& console) {
  const auto lock = lock_result(arguments, console);
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const wc3::Object& base = data.object(arguments.other, wc3::parse_kind(arguments.kind));
  const auto id = arguments.id.empty() ? wc3::Rawcode() : wc3::Rawcode::parse(arguments.id);
  if (!id || (*id && id->bytes().back() == '\0'))
    throw Error(fmt::format("--id needs four characters, found '{}'", arguments.id));
  wc3::Editor editor(data, console.diagnostics());
  wc3::Draft draft = editor.create(base, *id);
  Assigner assigner(arguments.level, console);
  for (const Assignment& assignment : parse_assignments(arguments.words, std::array{&base}))
    assigner.assign(draft, base, assignment);
  return finish_editing(data, editor, arguments, console);
}

Exit reset(const EditArguments& arguments, Console& console) {
  const auto lock = lock_result(arguments, console);
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const Chosen chosen = choose(data, arguments, console);
  if (chosen.rest.empty() && arguments.level) throw Error("--level needs a FIELD");
  wc3::Editor editor(data, console.diagnostics());
  for (const wc3::Object* object : chosen.objects) {
    if (chosen.rest.empty()) editor.edit(*object).reset();
  }
  for (const std::string& field : chosen.rest) {
    for (const wc3::Object* object : those_with(chosen.objects, field, console))
      editor.edit(*object).reset(field, arguments.level);
  }
  return finish_editing(data, editor, arguments, console);
}

Exit remove(const EditArguments& arguments, Console& console) {
  const auto lock = lock_result(arguments, console);
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  Chosen chosen = choose(data, arguments, console);
  for (const std::string& id : chosen.rest) chosen.objects.push_back(&data.object(id, wc3::parse_kind(arguments.kind)));
  wc3::Editor editor(data, console.diagnostics());
  for (const wc3::Object* object : chosen.objects) editor.remove(*object);
  if (arguments.dry_run && !console.is_forced()) editor.check_removals();  // Otherwise saving does.
  return finish_editing(data, editor, arguments, console);
}

}  // namespace lode::cli
