#include <fmt/format.h>

#include "core/ranges.hpp"
#include "site/figures.hpp"
#include "site/scripts.hpp"
#include "site/stories.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/report/report.hpp"

namespace lode::site {
namespace {

std::string_view status_of(const Contents& contents, const wc3::Object& object) {
  if (contents.changes.is_new(object)) return "new";
  if (contents.changes.has_changed(object)) return "changed";
  if (contents.presence.in_play.contains(&object) || !contents.data.map().files() ||
      object.kind() == wc3::ObjectKind::misc)
    return "stock";
  return contents.presence.at_random.contains(&object) ? "random" : "unused";
}

void write_lists(Json& json, const Contents& contents, const wc3::Object& object) {
  constexpr auto kLinks =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"builds", "Builds"},
                                                                    {"trains", "Trains"},
                                                                    {"researches", "Researches"},
                                                                    {"becomes", "Upgrade"},
                                                                    {"sells", "Sellunits,Sellitems,Makeitems"},
                                                                    {"requires", "Requires"},
                                                                    {"skills", "heroAbilList"}});
  for (const auto& [key, columns] : kLinks) {
    std::vector<std::size_t> places;
    for (const std::string_view column : split(columns, ",")) {
      const wc3::Field* field = object.record().field_by_column(column);
      if (field == nullptr || !takes_effect(object, *field)) continue;
      for (const wc3::Object* listed : listed_in(contents.data, object, column)) {
        if (const auto place = contents.place_of(listed)) places.push_back(*place);
      }
    }
    if (!places.empty()) json.key(key).values(places);
  }
}

void write_row(Json& json, const Contents& contents, const wc3::Object& object, const std::string& icon) {
  const auto plain = [&](const std::string& text) { return contents.wording.plain(text); };
  const std::string suffix = plain(plain_suffix(object));
  const std::vector<std::string> names = collect(proper_names(object), plain);
  write_members(json, object);
  json.members({{"name", plain(object.name())},
                {"status", status_of(contents, object)},
                {"suffix", suffix, !suffix.empty()},
                {"properNames", names, !names.empty()},
                {"icon", icon, !icon.empty()},
                {"hero", true, wc3::is_hero(object)}});
  json.key("cells").array([&] {
    for (const Figure& figure : figures_of(contents, object))
      figure.shown.empty() ? json.value(figure.value) : json.values(std::array<Cell, 2>{figure.value, figure.shown});
  });
  write_lists(json, contents, object);
}

void write_map(Json& json, const Contents& contents) {
  const wc3::ObjectData& data = contents.data;
  const auto& info = data.map().info();
  const auto& source = data.map().files() ? data.map().files() : data.map().campaign();
  const std::string name = contents.wording.plain(info ? data.text(info->name) : "");
  json.key("title").value(!name.empty() ? name : source ? public_name(source->name()) : "Warcraft III");
  json.key("author").value(contents.wording.plain(info ? data.text(info->author) : ""));
  json.key("description").value(contents.wording.plain(info ? data.text(info->description) : ""));
  std::vector<std::string> facts;
  if (info && info->players) facts.push_back(counted(static_cast<std::size_t>(*info->players), "player"));
  if (info) facts.push_back(fmt::format("{} × {}", info->width, info->height));
  facts.push_back(fmt::format("{} data", to_string(data.data_set().data_set)));
  json.key("facts").values(facts);
}

void write_kind(Json& json, const wc3::ObjectData& data, wc3::ObjectKind kind) {
  json.key("columns").values(figure_headings(kind));
  json.key("fields").array([&] {
    for (const wc3::Field& field : data.store().kinds[kind].schema->fields())
      json.values(std::array{usual_key(kind, field), field.label});
  });
}

}  // namespace

std::string index_script(const Contents& contents, const Extras& extras) {
  return data_script("index", [&](Json& json) {
    write_map(json, contents);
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
