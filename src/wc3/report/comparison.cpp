#include "wc3/report/comparison.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/text.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/diff/picture.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// A side with no map information takes the other's data set, since it would otherwise differ in every object.
ObjectData resolve_side(const Setup& setup, const Map& map, const Map& other, const Workspace& workspace) {
  Options options = setup.options;
  if (!map.info() && (other.files() || other.campaign())) options.data_set = choose_data_set(other, options).data_set;
  return ObjectData::resolve(setup.game, map, options, workspace.diagnostics());
}

/// Whether `path` is the file that `error` is about.
bool is_at_fault(const std::string& path, const Error& error) {
  const std::string place = to_text(to_path(path));
  return is_file(to_path(path)) && (error.location().source == place || error.location().file == place);
}

void write_change(Json& json, const Object& object, const Change& change) {
  write_members(json, object);
  json.members({{"field", usual_key(object.kind(), *change.field)},
                {"level", change.level},
                {"old", to_cell(change.before)},
                {"new", to_cell(change.after)},
                {"name", object.name()},
                {"label", change.field->label}});
}

}  // namespace

std::string member_named(const std::string& path) {
  constexpr auto kTextEndings = std::to_array<std::string_view>({".j", ".lua", ".ai", ".txt", ".fdf", ".wts"});
  constexpr auto kBinaryEndings = std::to_array<std::string_view>(
      {".w3i", ".w3e", ".w3r", ".w3c", ".w3s", ".imp", ".mmp", ".wpm", ".shd", ".wtg", ".wct", ".doo"});
  std::string name = to_text(to_path(path).filename());
  const std::string extension = extension_of(to_path(path));
  if (names_archive(to_path(path)) || kind_of_object_file(name)) return {};
  const bool is_editors = starts_ignoring_case(name, "war3map") || starts_ignoring_case(name, "war3campaign");
  if ((is_editors && !extension.empty()) || std::ranges::count(kTextEndings, extension) > 0) return name;
  if (std::ranges::count(kBinaryEndings, extension) == 0) return {};
  return (ends_ignoring_case(name, "units.doo") ? "war3mapUnits" : "war3map") + extension;
}

Map open_version(const std::string& path, const std::string& name, const Setup& setup, const Workspace& workspace) {
  const std::filesystem::path file = to_path(path);
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  // Git for Windows respells /dev/null for a native program.
  const bool is_null_device = path == "/dev/null" || lower(path) == "nul" || lower(path) == R"(\\.\nul)";
  const std::string member = is_file(file) ? member_named(name.empty() ? path : name) : "";
  if (is_null_device || (!name.empty() && size == 0 && member.empty())) return Map(memory_source(path, {}));
  if (is_file(file) && size <= kLongestLfsPointer && is_lfs_pointer(read_file(file).bytes)) {
    throw Error({.source = path}, "this is a Git LFS pointer, and not " + (name.empty() ? "the map" : name) + " itself",
                "git lfs pull fetches the map. lode wc3 git-setup sets up a merge that fetches it");
  }
  if (const auto kind = kind_of_object_file(name); kind && is_file(file)) return Map(open_loose_file(file, *kind));
  if (!member.empty()) return Map(open_loose_member(file, member));
  return open_map(path, setup, workspace);
}

DiffReport diff_maps(const DiffRequest& request, const Workspace& workspace) {
  // For a path with an unresolved conflict, git gives its driver the name and no files.
  if (!request.name.empty() && request.before.empty() && request.after.empty())
    return {.name = request.name, .problem = "it has a conflict that is not resolved"};
  if (request.after.empty() && request.games_after.empty())
    throw OptionError({}, "the second map is missing", "or see what another patch does to the first", "game-b");
  const std::string& second = request.after.empty() ? request.before : request.after;
  // An edited copy of the demo needs the demo's game too.
  const Setup old_setup = set_up_for_editing(second == kDemo ? second : request.before, request.game, workspace);
  GameChoice other_patch = request.game;
  other_patch.games = request.games_after;
  const Setup new_setup = request.games_after.empty() ? old_setup : set_up_for_editing({}, other_patch, workspace);

  DiffReport report{.name = request.name};
  try {
    const Map old_map = open_version(request.before, request.name, old_setup, workspace);
    const Map new_map = open_version(second, request.name, new_setup, workspace);
    const ObjectData before = resolve_side(old_setup, old_map, new_map, workspace);
    report.comparison = {before, resolve_side(new_setup, new_map, old_map, workspace)};
  } catch (const Error& error) {
    // Git ends the whole diff or log when its driver fails, and hands it whatever has a map's name, such as a link.
    if (!request.tolerates_unreadable || !(is_at_fault(request.before, error) || is_at_fault(second, error))) throw;
    return {.name = request.name, .problem = error.what()};
  }
  const auto& [sides, objects] = report.comparison;
  const auto is_project = [](const ObjectData& side) { return store_of(side.map().files())->is(kLniForm); };
  if (std::ranges::any_of(sides, is_project))
    workspace.diagnostics().warn(
        {}, "a w3x2lni project's trigger/, imp.ini, doo.ini, txt.ini and the end of its w3i.ini are not compared");
  auto [members, entries] = diff_members(sides.front(), sides.back(), objects, workspace.diagnostics());
  report.members = std::move(members);
  report.entries = std::move(entries);
  for (const MemberDiff& member : report.members) {
    if (member.is_map && member.status == DiffStatus::changed)
      workspace.note(fmt::format("the map {0} differs; to see how, compare it as CAMPAIGN/{0}", member.path));
  }
  return report;
}

Image draw_diff(const DiffReport& report) {
  if (!report.problem.empty()) throw Error(report.problem);
  const Map& map = report.comparison.sides.back().map();
  const std::string name = map.info() ? plain_text(report.comparison.sides.back().text(map.info()->name)) : "";
  return draw_changes(report.entries, map, name.empty() ? "Changes" : "Changes to " + name);
}

std::string remark_on(const ObjectDiff& object) {
  if (object.after == nullptr) return "removed";
  const detail::Record* parent = object.after->record().parent;
  const std::string base = parent != nullptr ? describe(Object(*parent)) : to_string(object.after->base());
  if (object.before == nullptr) return object.after->is_custom() ? "new, based on " + base : "new";
  return object.before->base() != object.after->base() ? "now based on " + base : "";
}

static void write_members(Json& json, const ObjectDiff& each) {
  write_members(json, each.object());
  json.members({{"status", each.status()}, {"base", each.object().base()}, {"name", each.object().name()}});
}

static void write_members(Json& json, const MemberDiff& member) {
  json.members({{"path", member.path}, {"status", member.status}, {"unread", member.unread, !member.unread.empty()}});
}

static void write_members(Json& json, const ValueChange& change) {
  json.members({{"field", change.field}, {"old", change.before}, {"new", change.after}});
}

static void write_members(Json& json, const DiffEntry& entry) {
  json.members({{"member", entry.member},
                {"kind", entry.kind},
                {"key", entry.key},
                {"status", entry.status},
                {"summary", entry.summary}});
  if (entry.type)
    json.members({{"id", entry.type}, {"name", unless_empty(entry.name)}, {"near", unless_empty(entry.near_region)}});
  if (const auto& place = entry.is ? entry.is : entry.was)
    json.members({{"x", Cell(place->x())}, {"y", Cell(place->y())}});
  json.members({{"count", entry.count, entry.count > 0},
                {"changes", entry.changes, !entry.changes.empty()},
                {"lines", entry.lines, !entry.lines.empty()}});
}

void write_members(Json& json, const Comparison& comparison) {
  const auto changes = [&] {
    for (const ObjectDiff& each : comparison.objects) {
      for (const Change& change : each.changes)
        json.object([&] { write_change(json, each.object(), change); }, JsonLayout::one_line);
    }
  };
  json.members({{"changes", [&] { json.array(changes); }}, {"objects", comparison.objects}});
}

void write_members(Json& json, const DiffReport& report) {
  if (!report.problem.empty()) return json.members({{"error", report.problem}});
  write_members(json, report.comparison);
  json.members({{"members", report.members}, {"entries", report.entries}});
}

}  // namespace lode::wc3
