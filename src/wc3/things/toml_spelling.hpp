// Single values as TOML, such that reading them back gives the same bytes.
#pragma once

#include <string>
#include <string_view>

namespace lode::wc3 {

std::string toml_real(float value);
/// `value` must be finite.
std::string toml_real(double value);

/// A string on one line, of valid UTF-8.
std::string toml_string(std::string_view text);
/// `{ bytes = "caf%E9" }`.
std::string toml_bytes(std::string_view bytes);
/// A string, or bytes for text that no string can hold, such as that of an old code page.
std::string toml_text(std::string_view text);
/// What can follow a `#`.
std::string toml_comment(std::string text);

/// Whether it is the path of a model or a picture in which TOML has read a backslash as an escape: "art\new.mdx".
bool is_mangled_path(std::string_view text);

}  // namespace lode::wc3
