#include <fmt/core.h>

#include "cli/wc3/review/commands.hpp"
#include "cli/wc3/target.hpp"
#include "core/text.hpp"
#include "wc3/data/locator.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/uses/index.hpp"

namespace lode::cli {
namespace {

/// What the id names, and what refers to it. An id that is referred to may name nothing.
struct Asked {
  const wc3::Object* object = nullptr;
  std::vector<const wc3::Use*> found{};
};

Asked look_for(const ReadArguments& arguments, const wc3::ObjectData& data, const wc3::UseIndex& index) {
  const auto kind = wc3::parse_kind(arguments.kind);
  Asked asked;
  try {
    asked.object = &data.object(arguments.id, kind);
    asked.found.assign(index.of(*asked.object).begin(), index.of(*asked.object).end());
  } catch (const Error&) {
    for (const wc3::Use& use : index.all()) {
      if (use.target == nullptr && to_string(use.id) == arguments.id) asked.found.push_back(&use);
    }
    if (asked.found.empty()) throw;
  }
  return asked;
}

void print_uses(output::Terminal& out, const Asked& asked) {
  const auto& [object, found] = asked;
  wc3::Locator locator;
  out.line({{fmt::format("{} ", object != nullptr ? to_string(object->kind()) : "missing object")},
            {object != nullptr ? wc3::describe(*object) : to_string(found.front()->id), Style::name},
            {found.empty() ? " is not referred to, though a script may compute its id"
                           : ": " + counted(found.size(), "use")}});
  std::vector<output::Terminal::GridRow> rows;
  for (const wc3::Use* use : found) {
    Location place = locator.locate(use->origin).value_or(Location{});
    place.source.clear();
    const bool has_user = use->user != nullptr;
    rows.push_back({{{{has_user                       ? std::string(to_string(use->user->kind()))
                       : use->via == wc3::Via::script ? "script"
                                                      : "map"}}},
                    {{{has_user ? output::on_one_line(wc3::describe(*use->user)) : "", Style::name}}},
                    {{{how(*use)}}},
                    {{{to_string(place), Style::faint}}}});
  }
  out.grid(rows, 2);
}

void write_uses(Json& json, const Asked& asked) {
  wc3::Locator locator;
  if (asked.object != nullptr) {
    identify(json, *asked.object);
    json.key("name").value(wc3::plain_text(asked.object->name()));
  } else {
    json.key("kind").null();
    json.key("id").value(to_string(asked.found.front()->id));
    json.key("name").null();
  }
  json.key("uses").objects(asked.found, [&](const wc3::Use* use) {
    json.key("via").value(to_string(use->via));
    if (use->user != nullptr) {
      identify(json, *use->user);
      json.key("name").value(wc3::plain_text(use->user->name()));
    } else if (use->via == wc3::Via::script) {
      json.key("function").value(use->function);
      json.key("call").value(use->call);
    } else {
      json.key("count").value(use->count);
    }
    if (use->field != nullptr) {
      json.key("field").value(use->field->key());
      json.key("levels").values(use->levels);
    }
    json.key("how").value(how(*use));
    write_members(json, locator.locate(use->origin).value_or(Location{}));
  });
}

}  // namespace

Exit uses(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const wc3::UseIndex index(data, console.diagnostics());
  const Asked asked = look_for(arguments, data, index);
  console.report(
      arguments.report, [&](output::Terminal& out) { print_uses(out, asked); },
      [&](Json& json) { json.object([&] { write_uses(json, asked); }); });
  return Exit::success;
}

}  // namespace lode::cli
