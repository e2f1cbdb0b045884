#include "wc3/things/spelling.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/things/toml_spelling.hpp"

namespace lode::wc3 {
namespace {

constexpr double kDegree = std::numbers::pi / 180;

/// With as few digits as give the same radians back.
double degrees_of(float radians) {
  const double exact = static_cast<double>(radians) / kDegree;
  for (int digits = 3; digits < 12; ++digits) {
    const double rounded = parse_real(fmt::format("{:.{}g}", exact, digits)).value_or(exact);
    if (stored_angle(rounded) == radians) return rounded;
  }
  return exact;
}

Cell element_cell(const Property& property, std::string_view bytes) {
  const std::uint32_t number = bytes.size() == 4 ? load_u32(bytes) : static_cast<std::uint8_t>(bytes[0]);
  const auto real = std::bit_cast<float>(number);
  switch (property.type) {
    case PropertyType::real:
      return real;
    case PropertyType::angle:
      return std::isfinite(real) ? Cell(degrees_of(real)) : Cell(real);
    case PropertyType::code:
      return number == 0 ? "" : to_string(Rawcode::from_bytes(bytes));
    case PropertyType::colour:
      return fmt::format("#{:08X}", number);
    case PropertyType::letter:
    case PropertyType::text:
      return std::string(bytes.substr(0, bytes.find('\0')));
    case PropertyType::blob:
      return std::string(bytes.substr(4));
    case PropertyType::bits:
      return std::int64_t{number};
    default:
      if (number < property.choices.size()) return std::string(property.choices[number]);
      return std::int64_t{static_cast<std::int32_t>(number)};
  }
}

std::string spell_element(const Property& property, std::string_view bytes) {
  const Cell cell = element_cell(property, bytes);
  if (const auto* text = std::get_if<std::string>(&cell)) return toml_text(*text);
  if (const auto* real = std::get_if<float>(&cell)) return std::isnan(*real) ? toml_bytes(bytes) : toml_real(*real);
  if (const auto* degrees = std::get_if<double>(&cell)) return toml_real(*degrees);
  return fmt::format(fmt::runtime(property.type == PropertyType::bits ? "{:#x}" : "{}"), std::get<std::int64_t>(cell));
}

std::string spell_next(Reader& in, PropertyReader& reader, const Property& property);

/// A group of one part is spelt as that part.
std::string spell_group(Reader& in, PropertyReader& reader, const Property& group) {
  if (group.parts.size() == 1) return spell_next(in, reader, group.parts.front());
  const std::string_view start = in.rest();
  std::vector<std::string> parts;
  for (const Property& part : group.parts) {
    if (PropertyReader::has_part(part, start))
      parts.push_back(fmt::format("{} = {}", part.name, spell_next(in, reader, part)));
  }
  return "{ " + join(parts, ", ") + " }";
}

std::string spell_next(Reader& in, PropertyReader& reader, const Property& property) {
  std::vector<std::string> elements(reader.count(property));
  for (std::string& element : elements) {
    element = property.type == PropertyType::group ? spell_group(in, reader, property)
                                                   : spell_element(property, reader.take_element(property));
  }
  return property.is_single() ? elements.front() : '[' + join(elements, ", ") + ']';
}

}  // namespace

std::string spell(const Property& property, std::string_view bytes) {
  Reader in({}, bytes);
  PropertyReader reader(in);
  return spell_next(in, reader, property);
}

Cell cell_of(const Property& property, std::string_view bytes) {
  return property.is_single() && property.type != PropertyType::group ? element_cell(property, bytes)
                                                                      : spell(property, bytes);
}

Cell shown_cell(const Property& property, std::string_view bytes) {
  return property.type == PropertyType::bits ? spell(property, bytes) : cell_of(property, bytes);
}

float stored_angle(double degrees) { return to_float(degrees * kDegree); }

std::string key_text(const ThingView& thing, std::size_t index) {
  const ThingKind& kind = thing.kind();
  if (kind.identity == Identity::only) return {};
  if (kind.name == "player") return std::to_string(std::int64_t{thing.integer("number").value_or(0)} + 1);
  if (kind.index_of("name") && kind.identity == Identity::named) return std::string(thing.text("name"));
  if (const auto serial = thing.serial()) return std::to_string(*serial);
  std::vector<std::string> parts;
  for (std::size_t each = 0; each < kind.properties.size(); ++each) {
    if (kind.identity == Identity::content || std::ranges::count(kind.key, kind.properties[each].name) > 0)
      parts.push_back(lode::to_string(cell_of(kind.properties[each], thing[each])));
  }
  return parts.empty() ? std::to_string(index + 1) : join(parts, " ");
}

std::string label_of(const ThingView& thing, std::size_t index) {
  const ThingKind& kind = thing.kind();
  if (kind.identity == Identity::placed) {
    return fmt::format("{} {} at {}", kind.words(), to_string(thing.code("id").value_or(Rawcode())),
                       place_text(thing.real("x").value_or(0), thing.real("y").value_or(0)));
  }
  // The trigger editor's list holds several sorts of thing.
  const auto sort = kind.index_of("sort");
  const std::string words = sort ? lode::to_string(cell_of(kind.properties[*sort], thing[*sort])) : kind.words();
  return std::string(trim(words + ' ' + key_text(thing, index)));
}

std::string place_text(float x, float y) {
  return fmt::format("{},{}", whole_part(std::round(x)), whole_part(std::round(y)));
}

}  // namespace lode::wc3
