#include "wc3/report/edits.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/stale_tables.hpp"
#include "wc3/report/listing.hpp"
#include "wc3/report/values.hpp"

namespace lode::wc3 {
namespace {

/// A map that is open for changes to its objects.
struct EditSession : MapSession {
  using MapSession::MapSession;

  /// Saves, unless it is a dry run.
  Comparison finish() const {
    Comparison changes(data, resolve_like(data, editor.map()));
    if (changes.objects.empty()) workspace.note("no value changes");
    save([&](const Destination& to) { editor.save(to.path, workspace.overwrite()); });
    warn_of_own_copies(data.map(), workspace.diagnostics());
    return changes;
  }

  Editor editor{data, workspace.diagnostics()};
};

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

double calculate(const Assignment& assignment, const Field& field, const Value& current) {
  const auto operand = parse_real(trim(assignment.value));
  if (!operand || current.is_text())
    throw Error(fmt::format("{}{}= works on numbers only", assignment.field, assignment.operation));
  const double now = exact_number(current);
  const double amount = assignment.operation == '-' ? -*operand : *operand;
  const double result = assignment.operation == '*'   ? now * amount
                        : assignment.operation == '/' ? now / amount
                                                      : now + amount;
  if (!std::isfinite(result))
    throw Error(fmt::format("{}{}={} has no finite result", assignment.field, assignment.operation, assignment.value));
  // Halves round away from zero, also where binary arithmetic lands just short of one.
  return field.type == ValueType::integer ? std::round(result * (1 + 1e-12)) : result;
}

/// Carries out one request's assignments, each on top of those before it.
class Assigner {
 public:
  Assigner(std::optional<std::int32_t> level, const Workspace& workspace) : level_(level), workspace_(workspace) {}

  void assign(Draft& draft, const Object& object, const Assignment& assignment) {
    // One request may set fields with and without levels.
    const bool has_levels = field_and_level(object, assignment.field).field->has_levels;
    const Target target = find_target(object, assignment.field, has_levels ? level_ : std::nullopt, workspace_);
    const Field& field = *target.field;
    const std::int32_t count = has_levels && !target.level ? draft.levels() : 1;
    if (assignment.operation == '=') draft.set(field.key(), assignment.value, target.level);
    if (count > kMostLevelsListed)
      throw OptionError({}, fmt::format("{} has {} levels", describe(object), count), "name one", "level");
    for (std::int32_t i = 0; i < count; ++i) {
      const std::int32_t level = target.level.value_or(i + 1);
      const auto [now, is_first] = values_.try_emplace({&object, &field, level}, object.value(field, level));
      if (assignment.operation == '=') {
        now->second.data = checked_value(object, field, assignment.value);
        continue;
      }
      if (is_first) require_known(target, level);
      const double result = calculate(assignment, field, now->second);
      if (is_first && !workspace_.is_forced()) require_current_value(object, field, level);
      if (result != widen(now->second.real())) draft.set(field.key(), result, level);
      now->second.data = checked_value(object, field, result);
    }
  }

 private:
  std::optional<std::int32_t> level_;
  const Workspace& workspace_;
  std::map<std::tuple<const Object*, const Field*, std::int32_t>, Value> values_;
};

/// Fields without levels come first, since the level count is one of them.
std::vector<Assignment> parse_assignments(std::span<const std::string> words, std::span<const Object* const> objects) {
  auto assignments = collect(words, parse_assignment);
  std::ranges::stable_partition(assignments, [&](const Assignment& each) {
    const auto found = objects.empty() ? std::nullopt : find_field_and_level(*objects.front(), each.field);
    return found && !found->field->has_levels;
  });
  return assignments;
}

/// The objects that a request picks, and the words that are left over.
struct Chosen {
  std::vector<const Object*> objects;
  std::span<const std::string> rest;
};

Chosen choose(const ObjectData& data, const ObjectsRequest& request, const Workspace& workspace) {
  const auto kind = parse_kind(request.kind);
  if (request.where.empty()) {
    if (request.words.empty()) throw OptionError({}, "ID is missing", "or name a kind and give a condition", "where");
    return {{&data.object(request.words.front(), kind)}, std::span(request.words).subspan(1)};
  }
  if (!kind || kind == ObjectKind::misc)
    throw OptionError({}, "a condition reads the table of one kind of object", "name the kind", "kind");
  Chosen chosen{{}, request.words};
  std::vector<Table> tables = database_tables(data, select(data), References::looked_up);
  std::ranges::move(thing_tables(data, workspace.diagnostics()), std::back_inserter(tables));
  request.run_sql(tables, fmt::format("SELECT DISTINCT id FROM {} WHERE (\n{}\n)", to_string(*kind), request.where))
      .rows([&](std::span<const Cell> row) { chosen.objects.push_back(&data.object(lode::to_string(row[0]), kind)); });
  workspace.note(fmt::format("the condition matches {}", counted(chosen.objects.size(), "object")));
  return chosen;
}

/// A bulk change passes over objects that lack the field. If all lack it, all are kept, so that the name is reported.
std::vector<const Object*> those_with(const std::vector<const Object*>& objects, const std::string& field,
                                      const Workspace& workspace) {
  std::vector<const Object*> found = objects;
  std::erase_if(found, [&](const Object* object) { return !find_field_and_level(*object, field); });
  if (found.empty()) return objects;
  if (found.size() < objects.size())
    workspace.note(fmt::format("{} of them have no field {}", objects.size() - found.size(), field));
  return found;
}

void check_level_applies(const Object& object, std::int32_t level, std::span<const Assignment> assignments) {
  const auto has_levels = [&](const Assignment& each) {
    const auto found = find_field_and_level(object, each.field);
    return !found || found->field->has_levels;
  };
  if (level > 1 && std::ranges::none_of(assignments, has_levels))
    throw Error(fmt::format("none of these fields has levels, so level {} does not apply", level));
}

}  // namespace

Comparison set_fields(const ObjectsRequest& request, const Workspace& workspace) {
  EditSession session(request, workspace);
  const auto [objects, words] = choose(session.data, request, workspace);
  const std::vector<Assignment> assignments = parse_assignments(words, objects);
  if (assignments.empty()) throw Error("FIELD=VALUE is missing");
  if (!objects.empty()) check_level_applies(*objects.front(), request.level.value_or(0), assignments);
  Assigner assigner(request.level, workspace);
  for (const Assignment& assignment : assignments) {
    for (const Object* object : those_with(objects, assignment.field, workspace)) {
      Draft draft = session.editor.edit(*object);
      assigner.assign(draft, *object, assignment);
    }
  }
  return session.finish();
}

Comparison reset_fields(const ObjectsRequest& request, const Workspace& workspace) {
  EditSession session(request, workspace);
  const auto [objects, fields] = choose(session.data, request, workspace);
  if (fields.empty() && request.level) throw Error("a level needs a FIELD");
  for (const Object* object : objects) {
    if (fields.empty()) session.editor.edit(*object).reset();
  }
  for (const std::string& field : fields) {
    for (const Object* object : those_with(objects, field, workspace))
      session.editor.edit(*object).reset(field, request.level);
  }
  return session.finish();
}

Comparison remove_objects(const ObjectsRequest& request, const Workspace& workspace) {
  EditSession session(request, workspace);
  auto [objects, further_ids] = choose(session.data, request, workspace);
  for (const std::string& id : further_ids) objects.push_back(&session.data.object(id, parse_kind(request.kind)));
  for (const Object* object : objects) session.editor.remove(*object);
  if (request.dry_run && !workspace.is_forced()) session.editor.check_removals();  // Otherwise saving does.
  return session.finish();
}

Comparison create_object(const NewObjectRequest& request, const Workspace& workspace) {
  EditSession session(request, workspace);
  const Object& base = session.data.object(request.base, parse_kind(request.kind));
  const auto id = request.id.empty() ? Rawcode() : Rawcode::parse(request.id);
  if (!id || (*id && id->bytes().back() == '\0'))
    throw Error(fmt::format("the new id needs four characters, found '{}'", request.id));
  Draft draft = session.editor.create(base, *id);
  Assigner assigner(request.level, workspace);
  for (const Assignment& assignment : parse_assignments(request.assignments, std::array{&base}))
    assigner.assign(draft, base, assignment);
  return session.finish();
}

ImportReport import_sheet(const ImportRequest& request, const Workspace& workspace) {
  EditSession session(request, workspace);
  const std::filesystem::path path = to_path(request.sheet);
  File sheet = read_file(path);
  const bool is_unicode = is_workbook(sheet.bytes) || is_valid_utf8(sheet.bytes);
  if (!is_workbook(sheet.bytes)) decode_text(sheet, request.encoding);
  const SheetFile file = read_sheet_file(std::move(sheet), request.read_workbook);
  const ImportLog earlier = read_import_log(path);
  auto [problems, log] =
      import_sheet(session.data, file, earlier, workspace.is_forced(), session.editor, workspace.diagnostics());
  if (!problems.empty()) return {std::move(problems), {}};
  log.encoding = is_unicode ? "" : request.encoding;

  ImportReport report{{}, session.finish()};
  try {
    if (!request.dry_run && log != earlier) write_import_log(path, log);
  } catch (const Error& error) {
    // The map is saved, so the job has not failed.
    workspace.diagnostics().warn({}, fmt::format("{}; export again before you edit this sheet further", error.what()));
  }
  return report;
}

}  // namespace lode::wc3
