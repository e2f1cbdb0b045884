#include <fmt/format.h>

#include "site/scripts.hpp"
#include "site/stories.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/value.hpp"
#include "wc3/report/report.hpp"

namespace lode::site {
namespace {

std::string_view status_of(const Contents& contents, const wc3::Object& object) {
  if (contents.changes.is_new(object)) return "new";
  if (contents.changes.has_changed(object)) return "changed";
  return contents.in_play.contains(&object) || !contents.data.map().files() || object.kind() == wc3::ObjectKind::misc
             ? "stock"
             : "unused";
}

void write_tech(Json& json, const Contents& contents, const wc3::Object& object) {
  constexpr auto kLinks =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"builds", "Builds"},
                                                                    {"trains", "Trains"},
                                                                    {"researches", "Researches"},
                                                                    {"becomes", "Upgrade"},
                                                                    {"sells", "Sellunits,Sellitems,Makeitems"},
                                                                    {"requires", "Requires"}});
  for (const auto& [key, columns] : kLinks) {
    std::vector<std::size_t> places;
    for (const std::string_view column : split(columns, ",")) {
      for (const wc3::Object* listed : listed_in(contents.data, object, column))
        places.push_back(contents.places.at(listed));
    }
    if (!places.empty()) json.key(key).values(places);
  }
}

void write_row(Json& json, const Contents& contents, const wc3::Object& object, const std::string& icon) {
  const wc3::Value suffix = wc3::detail::column_value(object, "EditorSuffix");
  write_members(json, object);
  json.members(
      {{"name", trim(wc3::plain_text(object.name()))},
       {"status", status_of(contents, object)},
       {"suffix", trim(wc3::plain_text(suffix.text())), suffix.is_text() && !wc3::is_blank_cell(suffix.text())},
       {"icon", icon, !icon.empty()},
       {"hero", true, object.kind() == wc3::ObjectKind::unit && wc3::detail::is_hero_id(object.id())}});
  json.key("cells").array([&] {
    for (const TableColumn& column : table_columns(object.kind())) {
      const wc3::Field* field = table_field(object, column);
      json.value(field != nullptr ? wc3::to_cell(object.value(*field)) : Cell());
    }
  });
  write_tech(json, contents, object);
}

void write_map(Json& json, const wc3::ObjectData& data) {
  const auto& info = data.map().info();
  const auto& source = data.map().files() ? data.map().files() : data.map().campaign();
  const std::string name(trim(wc3::plain_text(info ? data.text(info->name) : "")));
  json.key("title").value(!name.empty() ? name : source ? public_name(source->name()) : "Warcraft III");
  json.key("author").value(wc3::plain_text(info ? data.text(info->author) : ""));
  json.key("description").value(wc3::plain_text(info ? data.text(info->description) : ""));
  std::vector<std::string> facts;
  if (info && info->players) facts.push_back(counted(static_cast<std::size_t>(*info->players), "player"));
  if (info) facts.push_back(fmt::format("{} × {}", info->width, info->height));
  facts.push_back(fmt::format("{} data", to_string(data.data_set().data_set)));
  json.key("facts").values(facts);
}

void write_kind(Json& json, const wc3::ObjectData& data, wc3::ObjectKind kind) {
  json.key("columns").array([&] {
    for (const TableColumn& column : table_columns(kind)) json.value(column.heading);
  });
  json.key("fields").array([&] {
    for (const wc3::Field& field : data.store().kinds[kind].schema->fields())
      json.values(std::array{usual_key(kind, field), field.label});
  });
}

}  // namespace

std::string index_script(const Contents& contents, const Extras& extras) {
  return data_script("index", [&](Json& json) {
    write_map(json, contents.data);
    json.members({{"preview", extras.preview},
                  {"terrain", extras.terrain},
                  {"since", extras.since},
                  {"pageSize", kObjectsPerPage}});
    json.key("kinds").object([&] {
      for (std::size_t index = 0; index <= wc3::kObjectKinds.size(); ++index) {
        const auto kind = static_cast<wc3::ObjectKind>(index);
        json.key(to_string(kind)).object([&] { write_kind(json, contents.data, kind); });
      }
    });
    json.key("objects").objects(contents.objects, [&](const wc3::Object* object) {
      write_row(json, contents, *object, extras.icons[contents.places.at(object)]);
    });
  });
}

}  // namespace lode::site
