#include "core/error.hpp"

namespace lode {
namespace {

std::string located(const Location& location, const std::string& problem) {
  const std::string place = to_string(location);
  return place.empty() ? problem : place + ": " + problem;
}

}  // namespace

std::string to_string(const Location& location) {
  std::string text = location.source;
  if (!text.empty() && !location.file.empty()) text += ':';
  text += location.file;
  if (location.line) text += ", line " + std::to_string(*location.line);
  if (location.offset) text += ", byte " + std::to_string(*location.offset);
  return text;
}

std::string to_string(const Warning& warning) { return located(warning.location, warning.problem); }

std::string problem_of(const Error& error) { return error.what() + located(error.location(), "").size(); }

Error::Error(Location location, const std::string& problem, std::string hint)
    : std::runtime_error(located(location, problem)), location_(std::move(location)), hint_(std::move(hint)) {}

}  // namespace lode
