// The jobs that move objects: to another id, or into another map.
#pragma once

#include <string>
#include <vector>

#include "wc3/refactor/copy.hpp"
#include "wc3/refactor/rename.hpp"
#include "wc3/report/map_session.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct RenameRequest : EditRequest {
  std::string old_id;  ///< Or the object's name.
  std::string new_id;
  std::string kind;
};

struct RenameReport {
  ObjectData data;  ///< As it was.
  const Object* object;
  Rawcode new_id;
  std::vector<RenamedFile> files;
  std::vector<Unsure> unsure;
};

/// The map's sources are changed too if the map is changed in place. Otherwise they are listed as unsure.
RenameReport rename_object(const RenameRequest& request, const Workspace& workspace);
void write_members(Json& json, const RenameReport& report);

/// Without a `map`, the result is a new bundle.
struct CopyRequest : EditRequest {
  std::string source;
  std::vector<std::string> ids;  ///< Or names. They may be left out for a bundle or an object file, to take all.
  bool all = false;              ///< Every object that the source has made or changed.
  std::string kind;
};

struct CopyReport {
  ObjectData source;
  std::vector<CopiedObject> objects;
  std::vector<CopiedFile> files;
};

CopyReport copy_objects(const CopyRequest& request, const Workspace& workspace);
void write_members(Json& json, const CopyReport& report);

}  // namespace lode::wc3
