#include "wc3/report/uses.hpp"

#include "wc3/data/locator.hpp"
#include "wc3/data/markup.hpp"

namespace lode::wc3 {

UsesReport find_uses(const UsesRequest& request, const Workspace& workspace) {
  const ObjectData data = open_data(request.map, request.game, workspace);
  UsesReport report{std::make_unique<UseIndex>(data, workspace.diagnostics())};
  const auto kind = parse_kind(request.kind);
  Locator locator;
  const auto add = [&](const Use& use) {
    report.uses.push_back({&use, locator.locate(use.origin).value_or(Location{})});
  };
  try {
    report.object = &data.object(request.id, kind);
    for (const Use* use : report.index->of(*report.object)) add(*use);
  } catch (const Error&) {
    for (const Use& use : report.index->all()) {
      if (use.target == nullptr && to_string(use.id) == request.id) add(use);
    }
    if (report.uses.empty()) throw;
  }
  report.id = report.object != nullptr ? report.object->id() : report.uses.front().use->id;
  return report;
}

static void write_members(Json& json, const UsesReport::Entry& entry) {
  const Use& use = *entry.use;
  json.members({{"via", use.via}});
  if (use.user != nullptr) {
    write_members(json, *use.user);
    json.members({{"name", plain_text(use.user->name())}});
  } else if (use.via == Via::script) {
    json.members({{"function", use.function}, {"call", use.call}});
  } else {
    json.members({{"count", use.count}});
  }
  if (use.field != nullptr) json.members({{"field", use.field->key()}, {"levels", use.levels}});
  json.members({{"how", how(use)}});
  write_members(json, entry.location);
}

void write_members(Json& json, const UsesReport& report) {
  const Object* object = report.object;
  json.members({{"kind", object != nullptr ? std::optional(object->kind()) : std::nullopt},
                {"id", report.id},
                {"name", object != nullptr ? std::optional(plain_text(object->name())) : std::nullopt},
                {"uses", report.uses}});
}

}  // namespace lode::wc3
