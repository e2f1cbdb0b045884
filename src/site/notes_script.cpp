#include "site/scripts.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/report/players/notes.hpp"

namespace lode::site {
namespace {

void write_note(Json& json, const Contents& contents, const wc3::NoteEntry& entry) {
  std::vector<std::size_t> places;
  for (const wc3::Object* object : entry.objects) {
    if (const auto place = contents.place_of(object)) places.push_back(*place);
  }
  json.members({{"title", entry.title}, {"names", entry.names}, {"places", places}, {"status", entry.status}});
  json.key("lines").objects(entry.lines, [&](const wc3::NoteLine& line) {
    json.key("label").value(line.label);
    json.key("pieces").array([&] {
      for (const wc3::NotePiece& piece : line.pieces) {
        json.array([&] {
          json.value(piece.text);
          json.value(static_cast<int>(piece.role));
        });
      }
    });
    if (line.field != nullptr)
      json.members({{"field", usual_key(entry.objects.front()->kind(), *line.field)}, {"level", line.level}});
  });
  json.key("parts").objects(entry.parts, [&](const wc3::NoteEntry& part) { write_note(json, contents, part); });
}

}  // namespace

std::string notes_script(const Contents& contents, const wc3::ObjectData& before) {
  const std::vector<wc3::ObjectDiff> objects = wc3::diff(before, contents.data);
  const auto [members, entries] = wc3::diff_members(before, contents.data, objects);
  const auto sections = make_notes(before, {contents.data, contents.index}, objects, members, entries, contents.hidden);
  return data_script("notes", [&](Json& json) {
    json.key("sections").objects(sections, [&](const wc3::NoteSection& section) {
      json.key("heading").value(section.heading);
      json.key("notes").objects(section.entries,
                                [&](const wc3::NoteEntry& entry) { write_note(json, contents, entry); });
    });
  });
}

}  // namespace lode::site
