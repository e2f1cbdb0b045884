#include "cli/firefall/open.hpp"

#include <fmt/core.h>

#include "cli/samples.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/settings.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/sdb.hpp"
#include "firefall/data/values.hpp"

namespace lode::cli {
namespace {

using firefall::Kind;
using firefall::Thing;

[[noreturn]] void fail_no_id(const firefall::Catalog& catalog, std::uint32_t id, std::span<const Kind> kinds) {
  std::string hint;
  for (const Kind other : {Kind::ability, Kind::effect, Kind::command}) {
    if (catalog.row_of({other, id})) hint = fmt::format("there is {}", with_title(catalog, {other, id}));
  }
  if (hint.empty()) {
    // The ids that one mistyped digit would give.
    Suggestions near(std::to_string(id));
    for (std::uint64_t unit = 1; unit <= id; unit *= 10) {
      for (std::uint64_t digit = 0; digit < 10; ++digit) {
        const Thing other{kinds[0], static_cast<std::uint32_t>(id - id / unit % 10 * unit + digit * unit)};
        if (catalog.row_of(other)) near.consider(std::to_string(other.id));
      }
    }
    hint = near.hint();
  }
  throw Error(
      fmt::format("there is no {} {}", kinds.size() == 1 ? to_string(kinds[0]) : "ability, effect or command", id),
      hint);
}

}  // namespace

firefall::Database open_database(const FirefallArguments& arguments, Console& console) {
  const bool is_demo = arguments.database == kDemo;
  const Settings settings =
      is_demo ? Settings()
              : Settings::load("firefall", std::array<std::string_view, 2>{"names", "params"}, console.diagnostics());
  const auto either = [&](const std::vector<std::string>& flag, std::string_view key) {
    std::vector<std::filesystem::path> paths(flag.size());
    std::ranges::transform(flag, paths.begin(), to_path);
    return flag.empty() ? settings.paths(key) : paths;
  };
  firefall::Database database =
      is_demo ? firefall::Database() : firefall::Database::open(to_path(arguments.database), console.diagnostics());
  if (is_demo) database.add_tables(*sample_source("firefall", "demo"));
  for (const auto& path : either(arguments.names, "names")) {
    for (const std::string& name : firefall::read_names(read_file(path))) database.add_name(name);
  }
  for (const auto& path : either(arguments.params, "params"))
    database.add_tables(*open_folder(path), console.diagnostics());
  return database;
}

std::vector<Kind> kinds_asked_for(const FirefallArguments& arguments) {
  if (int{arguments.ability} + int{arguments.effect} + int{arguments.chain} > 1)
    throw Error("--ability, --effect and --chain exclude each other");
  if (arguments.ability || arguments.effect || arguments.chain)
    return {arguments.ability ? Kind::ability : arguments.effect ? Kind::effect : Kind::command};
  return {Kind::ability, Kind::effect, Kind::command};
}

std::vector<Thing> find_things(const firefall::Catalog& catalog, const std::string& text, std::span<const Kind> kinds) {
  const auto id = parse_integer<std::uint32_t>(trim(text));
  std::vector<Thing> found;
  Suggestions near(text);
  for (const Kind kind : kinds) {
    if (id && catalog.row_of({kind, *id})) found.push_back({kind, *id});
    const firefall::DataTable* table =
        id || kind == Kind::command ? nullptr : catalog.database().table(firefall::Name(table_of(kind)));
    for (std::size_t i = 0; table != nullptr && i < table->size(); ++i) {
      const Thing thing{kind, table->row(i).id("id")};
      const std::string title = catalog.title_of(thing);
      if (title.empty()) continue;
      if (equal_ignoring_case(title, trim(text))) found.push_back(thing);
      near.consider(title, fmt::format("{} ({})", thing.id, title));
    }
  }
  if (found.empty() && id) fail_no_id(catalog, *id, kinds);
  if (found.empty()) throw Error(fmt::format("'{}' is no id, and nothing has that name", text), near.hint());
  return found;
}

Thing find_thing(const firefall::Catalog& catalog, const std::string& text, std::span<const Kind> kinds) {
  const std::vector<Thing> found = find_things(catalog, text, kinds);
  if (found.size() == 1 || parse_integer<std::uint32_t>(trim(text))) return found.front();
  std::vector<std::string> names(found.size());
  std::ranges::transform(found, names.begin(), [](Thing thing) { return to_string(thing); });
  throw Error(fmt::format("'{}' is the name of {}", text, some_of(names, 8)), "give the id");
}

firefall::Environment side_of(const FirefallArguments& arguments) {
  using firefall::Environment;
  return arguments.side == "client" ? Environment::client
         : arguments.side == "both" ? Environment::both
                                    : Environment::server;
}

std::string with_title(const firefall::Catalog& catalog, Thing thing) {
  const std::string title = catalog.title_of(thing);
  return to_string(thing) + (title.empty() ? "" : " (" + title + ')');
}

void write_thing(Json& json, Thing thing) {
  json.key("kind").value(to_string(thing.kind));
  json.key("id").value(thing.id);
}

void write_value(Json& json, const firefall::Value& value, firefall::FieldType type) {
  const auto write_reals = [&](std::span<const float> reals) {
    json.array([&] { std::ranges::for_each(reals, [&](float each) { json.real(each); }); }, JsonLayout::one_line);
  };
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return json.value(*integer);
  if (const auto* large = std::get_if<std::uint64_t>(&value)) return json.value(*large);
  if (const auto* single = std::get_if<float>(&value)) return json.real(*single);
  if (const auto* real = std::get_if<double>(&value)) return json.value(Cell(*real));
  if (const auto* text = std::get_if<std::string>(&value)) return json.value(*text);
  if (const auto* integers = std::get_if<std::vector<std::int64_t>>(&value)) return json.values(*integers);
  const auto* reals = std::get_if<std::vector<float>>(&value);
  if (reals == nullptr) return json.null();
  const std::size_t width = vector_width(type);
  if (width == 0 || reals->size() % width != 0) return write_reals(*reals);
  json.array(
      [&] {
        for (std::size_t i = 0; i < reals->size(); i += width) write_reals(std::span(*reals).subspan(i, width));
      },
      JsonLayout::one_line);
}

}  // namespace lode::cli
