#include "wc3/unpacked/value_reader.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/things/spelling.hpp"
#include "wc3/things/toml_spelling.hpp"

namespace lode::wc3 {
namespace {

std::string stored_whole(const Property& property, const TomlItem& item) {
  if (item.node.is_string() && !property.choices.empty()) {
    const auto found = std::ranges::find(property.choices, lower(item.text()));
    if (found == property.choices.end()) item.expected(fmt::format("one of {}", fmt::join(property.choices, ", ")));
    return stored_integer(static_cast<std::int32_t>(found - property.choices.begin()));
  }
  const bool is_byte = property.type == PropertyType::byte;
  const std::int64_t least = property.type == PropertyType::integer ? INT32_MIN : 0;
  const std::int64_t most = is_byte                               ? UINT8_MAX
                            : property.type == PropertyType::bits ? std::int64_t{UINT32_MAX}
                                                                  : INT32_MAX;
  const auto number = item.node.value_exact<std::int64_t>();
  if (!number || *number < least || *number > most)
    item.expected(fmt::format("a whole number from {} to {}", least, most));
  return stored_integer(static_cast<std::int32_t>(*number)).substr(0, property.element_size());
}

std::string stored_number(const Property& property, const TomlItem& item) {
  const auto number = item.node.is_number() ? item.node.value<double>() : std::nullopt;
  if (!number) item.expected("a number");
  const float real = property.type == PropertyType::angle ? stored_angle(*number) : to_float(*number);
  if (std::isfinite(real) || !std::isfinite(*number)) return stored_real(real);
  // The shortest text of the largest float is a little over it.
  if (std::abs(*number) > 3.40282356e38) item.expected("a smaller number");
  return stored_real(std::copysign(std::numeric_limits<float>::max(), real));
}

std::string stored_word(const Property& property, const TomlItem& item) {
  const std::string text = text_or_bytes(item);
  if (property.type == PropertyType::colour) {
    const auto colour =
        text.size() == 9 && text[0] == '#' ? parse_integer<std::uint32_t>(text.substr(1), 16) : std::nullopt;
    if (!colour) item.expected("a colour such as \"#FF8080FF\": alpha, red, green and blue");
    return stored_integer(static_cast<std::int32_t>(*colour));
  }
  if (property.type == PropertyType::code) {
    const auto code = text.empty() ? Rawcode() : Rawcode::parse(text);
    if (!code) item.expected("a rawcode such as \"hfoo\"");
    return code->bytes();
  }
  if (text.find('\0') != std::string::npos) item.expected("text without a NUL");
  if (item.node.is_string() && is_mangled_path(text))
    item.expected("a path without an escape such as \\n", kSingleQuotesHint);
  if (property.type == PropertyType::text) return stored_text(text);
  if (text.size() > 1) item.expected("one letter");
  return stored_text(text).substr(0, 1);
}

class ValueReader {
 public:
  std::string read(const Property& property, const TomlItem& item) {
    if (property.is_single()) return read_element(property, item);
    if (!item.node.is_array()) item.expected("a list");
    const std::vector<TomlItem> elements = item.list();
    std::string bytes;
    if (property.repeat == Repeat::columns) columns_ = elements.size();
    if (property.repeat == Repeat::columns || property.repeat == Repeat::counted) {
      append_u32(bytes, static_cast<std::uint32_t>(elements.size()));
    } else if (const std::size_t count = property.repeat == Repeat::fixed ? property.times : columns_;
               elements.size() != count) {
      item.expected(fmt::format("a list of {}", count));
    }
    for (const TomlItem& element : elements) bytes += read_element(property, element);
    return bytes;
  }

 private:
  std::string read_element(const Property& property, const TomlItem& item) {
    switch (property.type) {
      case PropertyType::group:
        return read_group(property, item);
      case PropertyType::byte:
      case PropertyType::integer:
      case PropertyType::bits:
        return stored_whole(property, item);
      case PropertyType::real:
      case PropertyType::angle:
        if (!item.node.is_table()) return stored_number(property, item);
        if (std::string bytes = text_or_bytes(item); bytes.size() == 4) return bytes;
        item.expected("a number");
      default:
        return stored_word(property, item);
    }
  }

  std::string read_group(const Property& group, const TomlItem& item) {
    if (group.parts.size() == 1) return read(group.parts.front(), item);
    TomlKeys keys(item);
    std::string bytes;
    for (const Property& part : group.parts) {
      if (PropertyReader::has_part(part, bytes)) bytes += read(part, keys.require(part.name));
    }
    keys.finish();
    return bytes;
  }

  std::size_t columns_ = 0;
};

}  // namespace

std::string stored_value(const Property& property, const TomlItem& item) { return ValueReader().read(property, item); }

std::string text_or_bytes(const TomlItem& item) {
  if (!item.node.is_table()) return item.text();
  TomlKeys keys(item);
  const std::string text = keys.require("bytes").text();
  keys.finish();
  return percent_decode(text);
}

}  // namespace lode::wc3
