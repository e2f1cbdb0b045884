#include "site/contents.hpp"

#include <fmt/format.h>

#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"

namespace lode::site {

Contents::Contents(const wc3::Changes& of_map, const wc3::UseIndex& uses, const wc3::Catalogue& types,
                   const wc3::Hidden& left_out)
    : data(of_map.data()),
      changes(of_map),
      index(uses),
      catalogue(types),
      hidden(left_out),
      wording(data, hidden),
      presence(data, index, [&](const wc3::Object& object) { return hidden.contains(object); }),
      objects(wc3::select(data, {})) {
  std::erase_if(objects, [&](const wc3::Object* object) { return hidden.contains(*object); });
  objects.push_back(&data.constants());
  for (const wc3::Object* object : objects) places.emplace(object, places.size());
}

std::optional<std::size_t> Contents::place_of(const wc3::Object* object) const {
  const auto found = places.find(object);
  return found != places.end() ? std::optional(found->second) : std::nullopt;
}

std::string data_script(std::string_view name, const std::function<void(Json&)>& members) {
  return gathered([&](Writer& out) {
    out << "lode.receive(\"" << name << "\", ";
    Json json(out, JsonLayout::one_line);
    json.object([&] { members(json); });
    out << ");\n";
  });
}

void write_rich(Json& json, std::string_view markup) {
  json.array([&] {
    for (const Span& span : wc3::render_markup(markup))
      span.colour ? json.values(std::array{span.text, fmt::format("#{:06x}", *span.colour)}) : json.value(span.text);
  });
}

}  // namespace lode::site
