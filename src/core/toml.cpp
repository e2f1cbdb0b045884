#include "core/toml.hpp"

#include "core/unicode.hpp"

namespace lode {

toml::table parse_toml(File& file) {
  convert_utf16(file);
  try {
    return toml::parse(std::string_view(file.bytes));
  } catch (const toml::parse_error& error) {
    const std::string problem(error.description());
    const bool is_escape =
        problem.find("escape") != std::string::npos || problem.find("unicode scalar") != std::string::npos;
    throw Error({file.source, file.path, error.source().begin.line}, problem,
                is_escape ? "text with backslashes goes in single quotes: 'C:\\Games\\Warcraft III'" : "");
  }
}

}  // namespace lode
