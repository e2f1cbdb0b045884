#include "wc3/things/property.hpp"

#include <fmt/format.h>

namespace lode::wc3 {

Property Property::when(bool condition) && {
  is_present = condition;
  return std::move(*this);
}

Property Property::as(ValueRole its_role) && {
  role = its_role;
  return std::move(*this);
}

Property Property::of(std::string_view its_aspect) && {
  aspect = its_aspect;
  return std::move(*this);
}

Property Property::usually(std::int32_t value) && {
  return std::move(*this).usually(stored_integer(value).substr(0, element_size()));
}

Property Property::usually(float value) && { return std::move(*this).usually(stored_real(value)); }

Property Property::usually(const std::string& bytes) && {
  std::string& all = usual.emplace();
  for (std::size_t left = times; left > 0; --left) all += bytes;
  return std::move(*this);
}

Property Property::usually_as(std::string_view other) && {
  copies = other;
  return std::move(*this);
}

Property Property::named(std::vector<std::string_view> names) && {
  choices = std::move(names);
  return std::move(*this);
}

Property Property::in_mode(std::int32_t value) && {
  mode = value;
  return std::move(*this);
}

Property Property::repeated(std::size_t count) && {
  times = count;
  return std::move(*this);
}

Property Property::repeated(Repeat how) && {
  repeat = how;
  if (how != Repeat::per_column) usual = stored_integer(0);
  return std::move(*this);
}

std::size_t Property::element_size() const {
  if (type == PropertyType::text || type == PropertyType::blob || type == PropertyType::group) return 0;
  return type == PropertyType::byte || type == PropertyType::letter ? 1 : 4;
}

std::string Property::blank() const {
  if (usual) return *usual;
  std::string element(type == PropertyType::text ? 1 : type == PropertyType::blob ? 4 : element_size(), '\0');
  for (const Property& part : parts) {
    if (part.mode.value_or(0) == 0) element += part.blank();
  }
  std::string bytes;
  for (std::size_t left = times; left > 0; --left) bytes += element;
  return bytes;
}

std::string_view PropertyReader::take(const Property& property) {
  if (const std::size_t size = property.element_size(); size > 0 && property.repeat == Repeat::fixed)
    return in_.take(size * property.times, property.name);
  const std::string_view start = in_.rest();
  for (std::size_t left = count(property); left > 0; --left) take_element(property);
  return start.substr(0, start.size() - in_.left());
}

std::size_t PropertyReader::count(const Property& property) {
  if (property.repeat == Repeat::fixed) return property.times;
  if (property.repeat == Repeat::per_column) return columns_;
  const std::size_t counted = in_.u32(property.name);
  if (counted > in_.left())
    in_.fail(in_.position() - 4,
             fmt::format("the count of {} is {}, but only {} bytes follow", property.name, counted, in_.left()));
  if (property.repeat == Repeat::columns) columns_ = counted;
  return counted;
}

std::string_view PropertyReader::take_element(const Property& property) {
  const std::string_view start = in_.rest();
  if (property.type == PropertyType::text) {
    in_.text(property.name);
  } else {
    in_.take(property.type == PropertyType::blob ? in_.u32(property.name) : property.element_size(), property.name);
  }
  for (const Property& part : property.parts) {
    if (has_part(part, start)) take(part);
  }
  return start.substr(0, start.size() - in_.left());
}

bool PropertyReader::has_part(const Property& part, std::string_view group) {
  return !part.mode || *part.mode == static_cast<std::int32_t>(load_u32(group));
}

std::string stored_integer(std::int32_t value) {
  std::string bytes;
  append_u32(bytes, static_cast<std::uint32_t>(value));
  return bytes;
}

std::string stored_real(float value) { return stored_integer(std::bit_cast<std::int32_t>(value)); }
std::string stored_text(std::string_view text) { return std::string(text) + '\0'; }

std::string stored_blob(std::string_view bytes) {
  return stored_integer(static_cast<std::int32_t>(bytes.size())).append(bytes);
}

}  // namespace lode::wc3
