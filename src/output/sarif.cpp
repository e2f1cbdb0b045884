#include "output/sarif.hpp"

#include <filesystem>
#include <functional>

#include "core/files.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace lode::output {
namespace {

/// Relative to the current folder, where it lies in that, since a service takes a path to start at the repository.
std::string uri_of(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
  const std::string relative = to_text(whole.lexically_relative(std::filesystem::current_path(error)));
  const auto encoded = [](std::string_view text, bool (*keep)(char)) { return percent_encode(text, keep); };
  static constexpr auto kIsPlain = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("/-._~").find(c) != std::string_view::npos;
  };
  if (!relative.empty() && !relative.starts_with("..")) return encoded(relative, kIsPlain);
  const std::string text = encoded(to_text(whole), [](char c) { return kIsPlain(c) || c == ':'; });
  return (text.starts_with('/') ? "file://" : "file:///") + text;
}

void write_text(Json& json, std::string_view key, std::string_view text) {
  json.key(key).object([&] { json.members({{"text", text}}); }, JsonLayout::one_line);
}

void write_location(Json& json, const Location& location) {
  const std::filesystem::path file = to_path(location.source) / to_path(location.file);
  const bool is_on_disk = is_file(file);
  json.key("physicalLocation").object([&] {
    json.key("artifactLocation").object([&] {
      json.members({{"uri", uri_of(is_on_disk || location.source.empty() ? file : to_path(location.source))}});
    });
    // GitHub shows nothing that has no line.
    json.key("region").object([&] { json.members({{"startLine", is_on_disk ? location.line.value_or(1) : 1}}); });
  });
  if (!is_on_disk || !location.line) write_text(json, "message", to_string(location));
}

/// In a message, square brackets would start a link.
std::string without_links(std::string_view text) { return replace_all(replace_all(text, "[", "\\["), "]", "\\]"); }

void write_sarif_rule(Json& json, const SarifRule& rule) {
  json.members({{"id", rule.name}});
  write_text(json, "shortDescription", rule.summary);
  json.key("defaultConfiguration").object([&] { json.members({{"level", rule.level}}); });
}

void write_result(Json& json, const SarifResult& result) {
  json.members({{"ruleId", result.rule}, {"level", result.level}});
  write_text(json, "message", without_links(result.message));
  json.key("locations").array([&] { json.object([&] { write_location(json, result.location); }); });
  json.key("partialFingerprints").object([&] { json.members({{"finding/v1", result.identity}}); });
}

void write_invocation(Json& json, std::span<const std::string> failures) {
  json.members({{"executionSuccessful", failures.empty()}});
  json.key("toolExecutionNotifications").objects(failures, [&](const std::string& failure) {
    json.members({{"level", "error"}});
    write_text(json, "message", without_links(failure));
  });
}

}  // namespace

void write_sarif(Writer& out, std::span<const SarifRule> rules, std::span<const SarifResult> results,
                 std::span<const std::string> failures) {
  Json json(out);
  const auto write_run = [&] {
    json.key("tool").object([&] {
      json.key("driver").object([&] {
        json.members({{"name", "lode"}});
        json.key("rules").objects(rules, std::bind_front(write_sarif_rule, std::ref(json)));
      });
    });
    json.key("invocations").array([&] { json.object([&] { write_invocation(json, failures); }); });
    json.key("results").objects(results, std::bind_front(write_result, std::ref(json)));
  };
  json.object([&] {
    json.members({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}});
    json.key("runs").array([&] { json.object(write_run); });
  });
}

}  // namespace lode::output
