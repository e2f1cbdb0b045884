#include "wc3/report/refactoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// Throws `Refusal` rather than leave the sources to break the next build.
void check_sources_are_named(const Renamed& renamed, Rawcode old_id) {
  std::vector<std::string> paths;
  for (const Renamed::Source& each : renamed.sources) {
    if (each.file->is_guessed) paths.push_back(each.file->file.path);
  }
  if (paths.empty()) return;
  throw Refusal(Location{},
                fmt::format("the code beside the map uses {} too, in {}", to_string(old_id), some_of(paths)),
                "lode changes only the code that lode.toml names: add sources = [\"FOLDER\"] under [wc3]; forcing "
                "renames the map alone");
}

void note_other_maps(const SourceCode& sources, const ObjectData& data, RenameReport& report) {
  for (const std::filesystem::path& map : maps_below(sources.project)) {
    if (!is_same_place(map, store_of(edited_source(data.map()))->place()))
      report.unsure.push_back({{.source = to_text(map.lexically_normal())},
                               {},
                               "if this map shares the sources, rename the object in it too"});
  }
}

std::vector<const Object*> objects_to_copy(const ObjectData& source, const CopyRequest& request) {
  const auto kind = parse_kind(request.kind);
  if (request.all && !request.ids.empty()) throw Error("either name objects or take all, but not both");
  if (request.ids.empty() && !request.all && !store_of(edited_source(source.map()))->is_only_objects())
    throw OptionError({}, "ID is missing", "or take every object that the map has made or changed", "all");
  std::vector<const Object*> objects =
      request.ids.empty() ? select(source, {.kind = kind, .changed_only = true})
                          : collect(request.ids, [&](const std::string& id) { return &source.object(id, kind); });
  if (std::ranges::count(objects, ObjectKind::misc, &Object::kind) > 0) throw Error("the constants cannot be copied");
  return objects;
}

}  // namespace

RenameReport rename_object(const RenameRequest& request, const Workspace& workspace) {
  const MapSession session(request, workspace);
  const Object& object = session.data.object(request.old_id, parse_kind(request.kind));
  const auto new_id = Rawcode::parse(request.new_id);
  if (!new_id || !*new_id) throw Error(fmt::format("the new id needs four characters, found '{}'", request.new_id));
  const SourceCode sources = find_source_code(session.data.map());
  Renamed renamed = rename(session.data, sources, object, *new_id, workspace.is_forced());
  RenameReport report{session.data, &object, *new_id, std::move(renamed.members), std::move(renamed.unsure)};

  // The map that `-o` leaves as it was is still built from these sources.
  const bool is_in_place = session.is_in_place() || request.output.empty();
  if (is_in_place && !request.dry_run && !workspace.is_forced()) check_sources_are_named(renamed, object.id());
  std::erase_if(renamed.sources, [&](const Renamed::Source& each) {
    if (is_in_place && !each.file->is_guessed) return false;
    report.unsure.push_back(
        {each.file->file.location(),
         {},
         fmt::format("it has the id in {}, and {}", counted(each.places, "place"),
                     is_in_place ? "lode.toml does not name it" : "sources change only with a rename in place")});
    return true;
  });
  for (const Renamed::Source& each : renamed.sources) report.files.push_back({each.file->file.location(), each.places});
  if (!renamed.sources.empty() && !sources.project.empty()) note_other_maps(sources, session.data, report);

  session.save([&](const Destination& to) {
    // The sources are ready before the map is saved, so that neither changes if the other cannot.
    std::deque<PendingFile> pending;
    for (const Renamed::Source& each : renamed.sources) {
      pending.emplace_back(Destination{.path = to_path(each.file->file.path), .is_next_version = true},
                           FileKind{"code", [](const std::filesystem::path&) { return true; }});
      pending.back().write(each.bytes);
      pending.back().prepare();
    }
    save_renamed(session.data, renamed.changes, {object.kind(), object.id(), *new_id}, to, workspace.diagnostics());
    for (PendingFile& file : pending) file.commit();
  });
  return report;
}

static void write_members(Json& json, const RenamedFile& file) {
  write_members(json, file.file);
  json.members({{"places", file.places}});
}

static void write_members(Json& json, const Unsure& place) {
  write_members(json, place.location);
  json.members({{"text", place.text}, {"reason", place.reason}});
}

void write_members(Json& json, const RenameReport& report) {
  write_members(json, *report.object);
  json.members({{"name", plain_text(report.object->name())},
                {"new_id", report.new_id},
                {"changed", report.files},
                {"unsure", report.unsure}});
}

CopyReport copy_objects(const CopyRequest& request, const Workspace& workspace) {
  const bool is_new_bundle = request.map.empty();
  if (is_new_bundle && (request.in_place || (!request.dry_run && extension_of(to_path(request.output)) != ".w3o")))
    throw OptionError({}, "there is no map to copy into", "write a .w3o bundle, or name the map", "into");
  EditRequest target = static_cast<const EditRequest&>(request);
  if (is_new_bundle) target.map = request.source;
  const MapSession session(target, workspace);
  if (session.setup.game.empty())
    throw OptionError({}, "only the game's data can say what an object needs, and no game is set", kHowToNameTheGame,
                      "game");
  const ObjectData source = is_new_bundle ? session.data : resolve(request.source, session.setup, workspace);
  const ObjectData into = is_new_bundle ? resolve_like(source, Map(new_bundle())) : session.data;
  Copied copied = copy(source, objects_to_copy(source, request), into, workspace.diagnostics());
  session.save([&](const Destination& to) { save_map(into, copied.changes, to, workspace.diagnostics()); });
  warn_of_own_copies(into.map(), workspace.diagnostics());
  return {source, std::move(copied.objects), std::move(copied.files)};
}

static void write_members(Json& json, const CopiedObject& copied) {
  write_members(json, *copied.object);
  json.members({{"name", plain_text(copied.object->name())},
                {"new_id", copied.new_id},
                {"outcome", copied.outcome},
                {"needed_by", copied.needed_by != nullptr ? std::optional(copied.needed_by->id()) : std::nullopt}});
}

static void write_members(Json& json, const CopiedFile& file) {
  json.members({{"path", file.path}, {"new_path", file.new_path}, {"size", file.size}, {"reused", file.is_reused}});
}

void write_members(Json& json, const CopyReport& report) {
  json.members({{"objects", report.objects}, {"files", report.files}});
}

}  // namespace lode::wc3
