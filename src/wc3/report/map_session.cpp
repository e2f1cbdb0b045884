#include "wc3/report/map_session.hpp"

#include "core/files.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

std::filesystem::path target_of(const EditRequest& request) {
  if (const auto output = to_path(request.output); !request.in_place)
    return is_same_place(output, to_path(request.map)) ? locate_map(output) : output;
  if (request.map == kDemo || request.map == kStock)
    throw Error(request.map + " is no file, so it cannot be changed in place");
  std::filesystem::path path = locate_map(to_path(request.map));
  while (!is_file(path) && !is_folder(path) && path.has_relative_path()) path = path.parent_path();
  return path;
}

void warn_of_own_copies(const Map& map, const Diagnostics& diagnostics) {
  for (const char* graphics : {"_hd.w3mod/", "_de.w3mod/"}) {
    for (const ObjectKind kind : kObjectKinds) {
      for (const bool is_skin : {false, true}) {
        const std::string copy = graphics + object_file_name(kind, false, is_skin);
        if (map.files() && map.files()->contains(copy))
          diagnostics.warn({map.files()->name(), copy},
                           "is not edited, and with those graphics it hides the root's file");
      }
    }
  }
}

MapSession::MapSession(const EditRequest& request, const Workspace& its_workspace)
    : is_dry_run_(request.dry_run),
      target_(target_of(request)),
      lock_(is_dry_run_ ? nullptr : its_workspace.lock(target_)),
      workspace(its_workspace),
      setup(set_up_for_editing(request.map, request.game, workspace)),
      data(resolve(request.map, setup, workspace)) {}

bool MapSession::is_in_place() const { return is_same_place(target_, store_of(edited_source(data.map()))->place()); }

void MapSession::save(const std::function<void(const Destination&)>& write) const {
  is_dry_run_ ? workspace.note("this was a dry run, so nothing was written") : write({target_, workspace.is_forced()});
}

void MapSession::save(const FileChanges& changes) const {
  save([&](const Destination& to) { save_map(data, changes, to, workspace.diagnostics()); });
}

}  // namespace lode::wc3
