#include "core/text.hpp"
#include "site/scripts.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/edit/diff.hpp"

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
    return each.changes.empty() && each.before != nullptr && each.after != nullptr;
  });
  return data_script("notes", [&](Json& json) {
    json.key("objects").objects(objects, [&](const wc3::ObjectDiff& each) {
      if (each.after != nullptr) json.key("place").value(contents.places.at(each.after));
      json.key("kind").value(to_string(each.object().kind()));
      json.key("id").value(to_string(each.object().id()));
      json.key("name").value(wc3::plain_text(each.object().name()));
      json.key("status").value(each.before == nullptr ? "new" : each.after == nullptr ? "removed" : "changed");
      json.key("changes").objects(each.changes, [&](const wc3::Change& change) {
        json.key("label").value(change.field->label);
        json.key("field").value(each.object().kind() == wc3::ObjectKind::misc ? change.field->column
                                                                              : change.field->key());
        json.key("level").value(change.level);
        json.key("before").value(shown(before, *change.field, change.before));
        json.key("after").value(shown(contents.data, *change.field, change.after));
      });
    });
  });
}

}  // namespace lode::site
