#include "firefall/data/open.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/settings.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "firefall/data/names.hpp"

namespace lode::firefall {
namespace {

[[noreturn]] void fail_no_id(const Catalog& catalog, std::uint32_t id, std::span<const Kind> kinds) {
  std::string hint;
  for (const Kind other : {Kind::ability, Kind::effect, Kind::command}) {
    if (catalog.row_of({other, id})) hint = "there is " + to_string(catalog.titled({other, id}));
  }
  if (hint.empty()) {
    // The ids that one mistyped digit would give.
    Suggestions nearest(std::to_string(id));
    for (std::uint64_t unit = 1; unit <= id; unit *= 10) {
      for (std::uint64_t digit = 0; digit < 10; ++digit) {
        const Thing other{kinds[0], static_cast<std::uint32_t>(id - id / unit % 10 * unit + digit * unit)};
        if (catalog.row_of(other)) nearest.consider(std::to_string(other.id));
      }
    }
    hint = nearest.hint();
  }
  throw Error(
      fmt::format("there is no {} {}", kinds.size() == 1 ? to_string(kinds[0]) : "ability, effect or command", id),
      hint);
}

}  // namespace

Database open_database(const DatabaseChoice& choice, const Workspace& workspace) {
  const bool is_demo = choice.database == kDemo;
  const Settings settings =
      is_demo ? Settings()
              : Settings::load("firefall", std::array<std::string_view, 2>{"names", "params"}, workspace.diagnostics());
  const auto given_or_set = [&](const std::vector<std::string>& given, std::string_view key) {
    const auto paths = collect(given, to_path);
    return given.empty() ? settings.paths(key) : paths;
  };
  Database database = is_demo ? Database() : Database::open(to_path(choice.database), workspace.diagnostics());
  if (is_demo) database.add_tables(*workspace.sample("firefall", "demo"));
  for (const auto& path : given_or_set(choice.names, "names")) {
    for (const std::string& name : read_names(read_file(path))) database.add_name(name);
  }
  for (const auto& path : given_or_set(choice.params, "params"))
    database.add_tables(*open_folder(path), workspace.diagnostics());
  return database;
}

std::vector<Thing> find_things(const Catalog& catalog, const std::string& text, std::optional<Kind> kind) {
  const auto kinds = kind ? std::vector{*kind} : std::vector{Kind::ability, Kind::effect, Kind::command};
  const auto id = parse_integer<std::uint32_t>(trim(text));
  std::vector<Thing> found;
  Suggestions nearest(text);
  for (const Kind each : kinds) {
    if (id && catalog.row_of({each, *id})) found.push_back({each, *id});
    const DataTable* table = id || each == Kind::command ? nullptr : catalog.database().table(Name(table_of(each)));
    for (std::size_t i = 0; table != nullptr && i < table->size(); ++i) {
      const Thing thing{each, table->row(i).id("id")};
      const std::string title = catalog.title_of(thing);
      if (title.empty()) continue;
      if (equal_ignoring_case(title, trim(text))) found.push_back(thing);
      nearest.consider(title, fmt::format("{} ({})", thing.id, title));
    }
  }
  if (found.empty() && id) fail_no_id(catalog, *id, kinds);
  if (found.empty()) throw Error(fmt::format("'{}' is no id, and nothing has that name", text), nearest.hint());
  return found;
}

Thing find_thing(const Catalog& catalog, const std::string& text, std::optional<Kind> kind) {
  const std::vector<Thing> found = find_things(catalog, text, kind);
  if (found.size() == 1 || parse_integer<std::uint32_t>(trim(text))) return found.front();
  const auto names = collect(found, [](Thing thing) { return to_string(thing); });
  throw Error(fmt::format("'{}' is the name of {}", text, some_of(names, 8)), "give the id");
}

}  // namespace lode::firefall
