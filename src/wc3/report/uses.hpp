// Everything that refers to one object, or to a region, a camera, a sound, an import or a placed thing.
#pragma once

#include <memory>

#include "wc3/report/report.hpp"
#include "wc3/uses/index.hpp"
#include "wc3/uses/things.hpp"

namespace lode::wc3 {

struct UsesRequest {
  std::string map;
  GameChoice game;
  std::string id;  ///< A rawcode or a name. It may be an id that is referred to, but that no object has.
  std::string kind;
};

struct UsesReport {
  struct Entry {
    const Use* use;
    Location location;
  };

  std::unique_ptr<const UseIndex> index;
  const Object* object = nullptr;  ///< Null if no object has the id.
  Rawcode id{};
  std::vector<Entry> uses{};
  std::optional<ThingUses> thing{};  ///< In place of the last three, for what is no object.
};

UsesReport find_uses(const UsesRequest& request, const Workspace& workspace);
void write_members(Json& json, const UsesReport& report);

}  // namespace lode::wc3
