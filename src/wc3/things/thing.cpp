#include "wc3/things/thing.hpp"

#include "core/source.hpp"
#include "core/text.hpp"

namespace lode::wc3 {
namespace {

void add_codes(Reader& in, PropertyReader& reader, const Property& property, std::vector<Rawcode>& codes) {
  for (std::size_t left = reader.count(property); left > 0; --left) {
    const std::string_view start = in.rest();
    if (property.type != PropertyType::group) reader.take_element(property);
    if (property.type == PropertyType::code) codes.push_back(Rawcode::from_bytes(start));
    for (const Property& part : property.parts) {
      if (PropertyReader::has_part(part, start)) add_codes(in, reader, part, codes);
    }
  }
}

}  // namespace

ThingKind::ThingKind(std::string_view its_name, Identity its_identity, std::vector<Property> all,
                     std::vector<std::string_view> its_key)
    : name(its_name), identity(its_identity), properties(std::move(all)), key(std::move(its_key)) {
  std::erase_if(properties, [](const Property& property) { return !property.is_present; });
  if (const auto found = std::ranges::find(properties, ValueRole::serial, &Property::role); found != properties.end())
    serial = static_cast<std::size_t>(found - properties.begin());
  if (!serial) return;
  std::size_t distance = 0;
  for (const Property& property : std::span(properties).subspan(*serial)) {
    if (property.element_size() == 0 || property.repeat != Repeat::fixed) return;
    distance += property.element_size() * property.times;
  }
  serial_from_end_ = distance;
}

std::int32_t ThingKind::serial_of(std::string_view thing) const {
  if (!serial_from_end_) return ThingView(*this, thing).serial().value_or(0);
  return static_cast<std::int32_t>(load_u32(thing.substr(thing.size() - *serial_from_end_)));
}

std::optional<std::size_t> ThingKind::index_of(std::string_view property) const {
  const auto found = std::ranges::find(properties, property, &Property::name);
  return found != properties.end() ? std::optional<std::size_t>(found - properties.begin()) : std::nullopt;
}

std::string_view ThingKind::take(Reader& in) const {
  const std::string_view start = in.rest();
  PropertyReader reader(in);
  for (const Property& property : properties) reader.take(property);
  return start.substr(0, start.size() - in.left());
}

Thing ThingKind::make(std::span<const std::pair<std::string_view, std::string>> values) const {
  Thing thing;
  for (const Property& property : properties) {
    const auto named = [&](std::string_view wanted) {
      return std::ranges::find_if(values, [&](const auto& value) { return value.first == wanted; });
    };
    auto given = named(property.name);
    if (given == values.end()) given = named(property.copies);
    thing += given != values.end() ? given->second : property.blank();
  }
  return thing;
}

std::string ThingKind::words() const { return replace_all(name, "_", " "); }

ThingView::ThingView(const ThingKind& kind, std::string_view thing) : kind_(&kind) {
  Reader in({}, thing);
  PropertyReader reader(in);
  values_.reserve(kind.properties.size());
  for (const Property& property : kind.properties) values_.push_back(reader.take(property));
}

std::string_view ThingView::bytes(std::string_view property) const {
  const auto index = kind_->index_of(property);
  return index ? values_[*index] : std::string_view();
}

std::optional<std::int32_t> ThingView::integer(std::string_view property) const {
  const std::string_view value = bytes(property);
  if (value.empty()) return std::nullopt;
  return value.size() == 1 ? static_cast<std::uint8_t>(value[0]) : static_cast<std::int32_t>(load_u32(value));
}

std::optional<std::int32_t> ThingView::serial() const {
  return kind_->serial ? std::optional(static_cast<std::int32_t>(load_u32(values_[*kind_->serial]))) : std::nullopt;
}

std::optional<float> ThingView::real(std::string_view property) const {
  const auto value = integer(property);
  return value ? std::optional(std::bit_cast<float>(*value)) : std::nullopt;
}

std::optional<Rawcode> ThingView::code(std::string_view property) const {
  const std::string_view value = bytes(property);
  return value.empty() ? std::nullopt : std::optional(Rawcode::from_bytes(value));
}

std::string_view ThingView::text(std::string_view property) const {
  const auto index = kind_->index_of(property);
  if (!index) return {};
  const std::string_view value = values_[*index];
  return kind_->properties[*index].type == PropertyType::blob ? value.substr(4) : value.substr(0, value.size() - 1);
}

std::vector<Rawcode> ThingView::codes(std::string_view property) const {
  std::vector<Rawcode> found;
  if (const auto index = kind_->index_of(property)) {
    Reader in({}, values_[*index]);
    PropertyReader reader(in);
    add_codes(in, reader, kind_->properties[*index], found);
  }
  return found;
}

bool ThingView::is_usual(std::size_t index) const {
  const Property& property = kind_->properties[index];
  return property.copies.empty() ? property.usual == values_[index] : bytes(property.copies) == values_[index];
}

Thing ThingView::with(std::size_t index, std::string_view bytes) const {
  Thing thing;
  for (std::size_t each = 0; each < values_.size(); ++each) thing += each == index ? bytes : values_[each];
  return thing;
}

Thing ThingView::converted_to(const ThingKind& other) const {
  std::vector<std::pair<std::string_view, std::string>> values;
  values.reserve(values_.size());
  for (std::size_t index = 0; index < values_.size(); ++index)
    values.emplace_back(kind_->properties[index].name, values_[index]);
  return other.make(values);
}

std::string ThingView::meaning() const {
  return joined([](const Property& property) { return property.is_work() && property.role != ValueRole::height; });
}

std::string ThingView::key() const {
  const std::string bytes =
      joined([&](const Property& property) { return std::ranges::count(kind_->key, property.name) > 0; });
  return kind_->identity == Identity::path ? path_key(bytes) : bytes;
}

}  // namespace lode::wc3
