#include "wc3/jass/program.hpp"

namespace lode::wc3::jass {

bool Program::extends(Type type, std::string_view name) const {
  for (; type > Type::handle; type = types[static_cast<std::size_t>(type)].parent) {
    if (name_of(type) == name) return true;
  }
  return name_of(type) == name;
}

std::optional<std::int32_t> Program::find_function(const std::string& name) const {
  const auto found = function_numbers.find(name);
  return found != function_numbers.end() ? std::optional(found->second) : std::nullopt;
}

Location Program::location_of(SourceLine place) const {
  const File& file = scripts[place.script].file;
  return {file.source, file.path, place.line};
}

}  // namespace lode::wc3::jass
