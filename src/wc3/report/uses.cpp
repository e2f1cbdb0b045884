#include "wc3/report/uses.hpp"

#include <fmt/format.h>

#include "wc3/data/locator.hpp"
#include "wc3/data/markup.hpp"

namespace lode::wc3 {

UsesReport find_uses(const UsesRequest& request, const Workspace& workspace) {
  const ObjectData data = open_data(request.map, request.game, workspace);
  UsesReport report{std::make_unique<UseIndex>(data, workspace.diagnostics())};
  if (std::ranges::count(thing_kind_names(), request.kind) > 0) {
    report.thing = find_thing_uses(data, request.id, request.kind, workspace.diagnostics());
    if (!report.thing) throw Error({.source = request.map}, fmt::format("has no {} '{}'", request.kind, request.id));
    return report;
  }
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
    if (report.uses.empty() && !kind) report.thing = find_thing_uses(data, request.id, {}, workspace.diagnostics());
    if (report.thing) return report;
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

static void write_members(Json& json, const ThingUse& use) {
  json.members({{"via", use.via}});
  if (use.user != nullptr) write_members(json, *use.user);
  json.members({{"how", use.how}});
  write_members(json, use.location);
}

void write_members(Json& json, const UsesReport& report) {
  if (const auto& thing = report.thing)
    return json.members({{"kind", thing->kind}, {"id", thing->key}, {"name", thing->label}, {"uses", thing->uses}});
  const Object* object = report.object;
  json.members({{"kind", object != nullptr ? std::optional(object->kind()) : std::nullopt},
                {"id", report.id},
                {"name", object != nullptr ? std::optional(plain_text(object->name())) : std::nullopt},
                {"uses", report.uses}});
}

}  // namespace lode::wc3
