// From a value as `spell` gives it, or as a person has changed it, to its stored bytes.
#pragma once

#include "core/toml_reader.hpp"
#include "wc3/things/property.hpp"

namespace lode::wc3 {

/// Throws `Error`, with the line, for a value that the property cannot hold.
std::string stored_value(const Property& property, const TomlItem& item);

/// A string, or `{ bytes = "..." }`.
std::string text_or_bytes(const TomlItem& item);

}  // namespace lode::wc3
