#include "core/text.hpp"
#include "site/scripts.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/report/comparison.hpp"

namespace lode::site {
namespace {

/// For players: a tooltip with its numbers, and a list of ids as names.
std::string shown(const wc3::ObjectData& data, const wc3::Field& field, const std::optional<wc3::Value>& value) {
  if (!value) return {};
  const std::string text = value->text();
  const auto kinds = kinds_named_by(field);
  if (kinds.empty()) return wc3::plain_text(data.expand_tooltip(text));
  std::vector<std::string> names;
  for (const std::string_view id : wc3::ids_in(text)) {
    const wc3::Object* object = find_among(data, kinds, wc3::Rawcode::from_bytes(id));
    names.push_back(object != nullptr && !object->name().empty() ? wc3::plain_text(object->name()) : std::string(id));
  }
  return join(names, ", ");
}

}  // namespace

std::string notes_script(const Contents& contents, const wc3::ObjectData& before) {
  std::vector<wc3::ObjectDiff> objects = wc3::diff(before, contents.data);
  // Notes have no colours, so a change of colour alone would read as no change.
  for (wc3::ObjectDiff& each : objects)
    std::erase_if(each.changes, [&](const wc3::Change& change) {
      return kinds_named_by(*change.field).empty() &&
             shown(before, *change.field, change.before) == shown(contents.data, *change.field, change.after);
    });
  std::erase_if(objects, [](const wc3::ObjectDiff& each) {
    return each.changes.empty() && each.status() == wc3::DiffStatus::changed;
  });
  return data_script("notes", [&](Json& json) {
    json.key("objects").objects(objects, [&](const wc3::ObjectDiff& each) {
      if (each.after != nullptr) json.key("place").value(contents.places.at(each.after));
      write_members(json, each.object());
      json.members({{"name", wc3::plain_text(each.object().name())}, {"status", each.status()}});
      json.key("changes").objects(each.changes, [&](const wc3::Change& change) {
        json.members({{"field", usual_key(each.object().kind(), *change.field)},
                      {"level", change.level},
                      {"old", shown(before, *change.field, change.before)},
                      {"new", shown(contents.data, *change.field, change.after)},
                      {"label", change.field->label}});
      });
    });
  });
}

}  // namespace lode::site
