#include "wc3/lint/silenced.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/settings.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/toml_reader.hpp"
#include "core/unicode.hpp"
#include "core/workspace.hpp"

namespace lode::wc3::lint {
namespace {

std::string_view rule_named(const std::string& typed, const Location& where = {}) {
  const std::string name = replace_all(lower(trim(typed)), "_", "-");
  Suggestions nearest(name);
  std::vector<std::string> names;
  for (const Rule& rule : rules()) {
    if (rule.name == name) return rule.name;
    nearest.consider(names.emplace_back(rule.name));
  }
  throw Error(where, fmt::format("there is no rule '{}'", typed),
              nearest.hint().empty() ? "the rules are " + join(names, ", ") : nearest.hint());
}

std::set<std::string_view> rules_named(const std::vector<std::string>& lists) {
  std::set<std::string_view> names;
  for (const std::string& list : lists) {
    for (const std::string_view name : split(list, ",")) names.insert(rule_named(std::string(name)));
  }
  return names;
}

std::set<std::string_view> rules_named(const TomlItem& list) {
  std::set<std::string_view> names;
  for (const TomlItem& item : list.list()) names.insert(rule_named(item.text(), item.location()));
  return names;
}

/// A baseline is shared between machines, which keep the map in different folders.
std::string file_name_of(const std::string& map) {
  const std::string path = path_key(map);
  const auto parts = split(path, "/");
  return parts.empty() ? "" : std::string(parts.back());
}

}  // namespace

Silenced::Silenced(const Silencing& asked, const std::vector<std::string>& maps) {
  const auto settings = nearest_settings_file();
  if (settings && maps != std::vector{std::string(kDemo)}) read_settings(*settings);
  if (!asked.only.empty()) {
    const std::set<std::string_view> only = rules_named(asked.only);
    off_.clear();
    for (const Rule& rule : rules()) {
      if (!only.contains(rule.name)) off_.insert(rule.name);
    }
  }
  off_.merge(rules_named(asked.off));
  if (asked.baseline.empty()) return;
  read_baseline(to_path(asked.baseline));
  // A map's file name changes with each version, so one map's baseline serves whatever one map is checked.
  any_map_ = maps.size() == 1 && std::ranges::all_of(known_, [&](const auto& entry) {
               return entry.second.map == known_.begin()->second.map;
             });
}

void Silenced::read_settings(const std::filesystem::path& path) {
  File file = read_file(path);
  const toml::table root = parse_toml(file);
  const toml::node* table = root["wc3"]["lint"].node();
  if (table == nullptr) return;
  TomlKeys keys({file, "lint", *table});
  if (const auto off = keys.take("off")) off_ = rules_named(*off);
  if (const auto ignore = keys.take("ignore")) {
    for (const TomlItem& object : ignore->members()) {
      const auto id = Rawcode::parse(object.name);
      if (!id) throw Error(object.location(), fmt::format("expected an object's id, found '{}'", object.name));
      ignored_[to_string(*id)] = rules_named(object);
    }
  }
  keys.finish();
}

void Silenced::read_baseline(const std::filesystem::path& path) {
  File file = read_file(path);
  decode_text(file);
  const std::string hint = "a baseline is the JSON of an earlier run of lint, saved to a file";
  try {
    const auto root = nlohmann::json::parse(file.bytes);
    if (root.is_object() && root.value("version", kBaselineVersion) != kBaselineVersion)
      throw Error(file.location(), fmt::format("expected version {}", kBaselineVersion),
                  "a newer lode may have written this file");
    for (const auto& finding : root.at("findings").get_ref<const nlohmann::json::array_t&>()) {
      const auto text = [&](const char* key) {
        return finding.contains(key) && !finding[key].is_null() ? finding[key].get<std::string>() : std::string();
      };
      const Known known{file_name_of(text("map")),
                        finding.contains("subject") ? std::optional(text("subject")) : std::nullopt};
      const auto rule = finding.at("rule").get<std::string>();
      known_.emplace(Key{rule, text("kind"), text("id"), text("field")}, known);
      for (const auto& id : finding.value("also", std::vector<std::string>()))
        known_.emplace(Key{rule, {}, id, {}}, known);
    }
  } catch (const nlohmann::json::parse_error& error) {
    throw Error(file.line_at(error.byte), "expected JSON", hint);
  } catch (const nlohmann::json::exception&) {
    throw Error(file.location(), "expected a list 'findings', each with its 'rule' as text", hint);
  }
}

bool Silenced::hides(const std::string& map, const Finding& finding) const {
  if (const auto found = ignored_.find(finding.id); found != ignored_.end() && found->second.contains(finding.rule))
    return true;
  const std::string name = file_name_of(valid_utf8(map));
  const std::string subject = valid_utf8(finding.subject);
  const auto is_known = [&](std::string_view kind, const std::string& field) {
    const auto [first, last] = known_.equal_range(Key(finding.rule, kind, finding.id, field));
    return std::any_of(first, last, [&](const auto& entry) {
      return (any_map_ || entry.second.map == name) && (!entry.second.subject || *entry.second.subject == subject);
    });
  };
  return is_known(finding.kind ? to_string(*finding.kind) : "", finding.field) || is_known({}, {});
}

}  // namespace lode::wc3::lint
