#include "wc3/report/teamwork.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/inputs.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/diff/places.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/formats/wtg.hpp"
#include "wc3/report/comparison.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

namespace {

/// While git merges one member of a folder map, the others in the working tree are still ours.
std::optional<UsedNames> names_beside(const std::string& path) {
  const std::filesystem::path file = std::filesystem::path(".") / to_path(path);
  if (path.empty() || !is_file(file)) return std::nullopt;
  const Inspection inspection;
  return UsedNames(*open_folder(file.parent_path()));
}

}  // namespace

void unpack_to_text(const PackingRequest& request, const Workspace& workspace) {
  const Setup setup = set_up_for_editing(request.input, request.game, workspace);
  // What the game lacks or does not know makes no difference to the text, so those warnings are left out.
  const auto data = ObjectData::resolve(setup.game, open_map(request.input, setup, workspace), setup.options);
  unpack_map(data, workspace.destination(request.output), request.skip_unnamed, workspace.diagnostics());
  if (setup.game.empty()) workspace.note("to give each field its label as a comment, name the game", "game");
}

void pack_from_text(const PackingRequest& request, const Workspace& workspace) {
  const auto folder = locate_map(to_path(request.input));
  const bool is_text = is_unpacked_map(folder);
  // A text that has lost its manifest has a folder of that name, which looks like a map.
  if (!is_text && (!is_folder_map(folder) || folder.filename() == "files")) {
    throw Error({.source = request.input},
                "expected a folder that lode wc3 unpack wrote or the editor saved, but found no " +
                    std::string(kManifestFile) + " or war3map.w3i");
  }
  const Destination to = workspace.destination(request.output);
  if (!kind_of_object_file(extension_of(to.path)) && !names_archive(to.path) && !names_folder(to.path))
    throw Error({.file = request.output}, "expected the extension of a map, a campaign or an object file",
                "a folder's name ends in /");
  if (!is_text && names_folder(to.path))
    throw Error({.source = request.input}, "is a folder map already", "to make an archive of it, name a .w3x");
  const Setup setup = set_up_for_editing(request.input, request.game, workspace);
  const auto data = ObjectData::resolve({}, open_map(to_text(folder / ""), setup, workspace));
  names_folder(to.path) ? save_as_folder(data, to, workspace.diagnostics())
                        : save_map(data, {}, to, workspace.diagnostics());
}

MergeReport merge_maps(const MergeRequest& request, const Workspace& workspace) {
  const bool is_in_place = is_same_place(to_path(request.output), to_path(request.ours));
  const std::string output = is_in_place ? to_text(locate_map(to_path(request.ours))) : request.output;
  const auto lock = workspace.lock(to_path(output));
  const Setup setup = set_up_for_editing(request.base, request.game, workspace);
  const auto version = [&](const std::string& path) { return open_version(path, request.name, setup, workspace); };
  // Where both sides added a file, git gives an empty one for the base.
  const bool has_no_base =
      is_file(to_path(request.base)) && !request.name.empty() && read_head(to_path(request.base), 1).empty();
  const Map base = version(has_no_base ? "/dev/null" : request.base);
  const Map theirs = version(request.theirs);
  store_of(edited_source(theirs))->check_complete(workspace.diagnostics());
  // The game only supplies labels and types, so warnings about what it lacks are left out.
  const auto ours = ObjectData::resolve(setup.game, version(request.ours), setup.options);
  const bool is_alone = store_of(ours.map().files())->is(kLooseFileForm);
  Merged merged = merge(base, ours.map(), theirs,
                        {setup.game, setup.options, is_alone, [&] { return names_beside(request.name); },
                         !request.name.empty() && is_file(to_path(request.name).parent_path() / kTriggersMember)});
  save_map(ours, merged.changes, workspace.destination(output), workspace.diagnostics(), merged.header);
  for (const std::string& why : merged.stale_scripts)
    workspace.diagnostics().warn({.source = request.name.empty() ? output : request.name},
                                 "the map must be saved once in the editor before it is played: " + why);
  return {ours, std::move(merged.conflicts), !merged.stale_scripts.empty()};
}

std::string MergeReport::subject_of(const Conflict& conflict) const {
  const std::string chapter = conflict.chapter.empty() ? "" : conflict.chapter + ": ";
  if (!conflict.label.empty()) {
    const std::string id = to_string(conflict.type);
    const std::string name = conflict.type ? name_of_type(ours, conflict.type) : "";
    const std::string label =
        name.empty() ? conflict.label : replace_all(conflict.label, id + " at", fmt::format("{} ({}) at", id, name));
    return chapter + (conflict.thing == "function" ? conflict.member + ", " : "") + label +
           (conflict.field.empty() ? "" : ", " + conflict.field);
  }
  const auto id = Rawcode::parse(conflict.id);
  const Object* object = conflict.kind && id ? ours.find(*conflict.kind, *id) : nullptr;
  const Field* field = object != nullptr ? object->find_field(conflict.field) : nullptr;
  std::string subject = object != nullptr ? describe(*object) : conflict.id;
  if (conflict.kind) subject = fmt::format("{} {}", to_string(*conflict.kind), subject);
  if (!conflict.field.empty()) subject += ' ' + conflict.field;
  if (field != nullptr && field->label != conflict.field) subject += fmt::format(" ({})", field->label);
  if (conflict.level > 0) subject += fmt::format(" level {}", conflict.level);
  return chapter + subject;
}

static void write_members(Json& json, const Conflict& conflict) {
  json.members({{"kind", conflict.kind            ? to_string(*conflict.kind)
                         : conflict.thing.empty() ? std::string_view("member")
                                                  : conflict.thing},
                {"id", conflict.id},
                {"field", unless_empty(conflict.field)},
                {"level", conflict.level},
                {"problem", conflict.problem},
                {"base", conflict.base},
                {"ours", conflict.ours},
                {"theirs", conflict.theirs},
                {"uses", conflict.uses},
                {"member", conflict.member, !conflict.member.empty()},
                {"label", conflict.label, !conflict.label.empty()},
                {"chapter", conflict.chapter, !conflict.chapter.empty()}});
}

void write_members(Json& json, const MergeReport& report) {
  json.members({{"conflicts", report.conflicts}, {"must_be_saved_in_editor", report.must_be_saved}});
}

}  // namespace lode::wc3
