#include "firefall/data/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/suggest.hpp"
#include "core/text.hpp"
#include "firefall/data/command_types.hpp"
#include "firefall/data/values.hpp"

namespace lode::firefall {
namespace {

/// Another build may number its types differently, so the table that a row names counts for more than its id.
void learn_type(const Row& row, CommandType& type) {
  if (const std::string table = row.text("sdb_fullname"); !table.empty() && table != type.table) {
    const auto known = std::ranges::find(known_types(), table, &KnownType::table);
    const std::string stem = replace_all(table.substr(table.rfind(':') + 1), "CommandDef", "");
    type = known != known_types().end() ? CommandType{std::string(known->name), table, known->environment}
                                        : CommandType{stem, table};
  }
  if (type.name.empty()) type.name = replace_all(row.text("tblname"), "CommandDef", "");
  if (type.name.empty()) type.name = fmt::format("Type{}", row.id("id"));
  for (const Environment environment : {Environment::server, Environment::client, Environment::both}) {
    if (equal_ignoring_case(trim(row.text("environment")), to_string(environment))) type.environment = environment;
  }
}

/// The community's files list every server command, most with no more than a comment.
bool says_nothing(const Row& row) {
  return std::ranges::all_of(row.table()->fields(), [&](const Field& field) {
    return field.name == Name("id") || field.name == Name("comment") ||
           std::holds_alternative<std::monostate>(row.value(field.name));
  });
}

}  // namespace

std::string to_string(Thing thing) { return fmt::format("{} {}", to_string(thing.kind), thing.id); }

std::string to_string(const TitledThing& thing) {
  return to_string(Thing{thing.kind, thing.id}) + (thing.title.empty() ? "" : " (" + thing.title + ')');
}

void write_members(Json& json, Thing thing) { json.members({{"kind", thing.kind}, {"id", thing.id}}); }

std::string_view to_string(Environment environment) {
  return environment == Environment::server ? "server" : environment == Environment::client ? "client" : "both";
}

Environment side_named(std::string_view name) {
  return name == "client" ? Environment::client : name == "both" ? Environment::both : Environment::server;
}

std::string_view table_of(Kind kind) {
  constexpr auto kTables = std::to_array<std::string_view>(
      {"apt::AbilityData", "apt::StatusEffectData", "apt::BaseCommandDef", "apt::StatusEffectTagTypes"});
  return kTables.at(static_cast<std::size_t>(kind));
}

Catalog::Catalog(const Database& database) : database_(database) {
  for (const KnownType& type : known_types())
    types_[type.id] = {std::string(type.name), std::string(type.table), type.environment};
  if (const DataTable* table = database.table("apt::CommandType")) {
    for (std::size_t i = 0; i < table->size(); ++i) learn_type(table->row(i), types_[table->row(i).id("id")]);
  }
  for (const Reference& reference : references()) references_[Name(reference.table).hash()].push_back(&reference);
  if (const DataTable* table = database.table("apt::StatusEffectTags")) {
    for (std::size_t i = 0; i < table->size(); ++i)
      tags_.emplace_back(table->row(i).id("statusfx_id"), table->row(i).id("tagtype_id"));
  }
  std::ranges::sort(tags_);
}

std::optional<Command> Catalog::command(std::uint32_t id) const {
  const Row row = database_.find("apt::BaseCommandDef", id);
  if (!row) return std::nullopt;
  const std::uint32_t subtype = row.id("subtype");
  const auto [type, is_new] = types_.try_emplace(subtype);
  if (is_new) type->second = {.name = fmt::format("Type{}", subtype), .table = {}, .is_known = false};
  Command command{id, row.id("next"), &type->second, row, database_.find(Name(type->second.table), id)};
  if (command.parameters && type->second.environment == Environment::server && says_nothing(command.parameters))
    command.parameters = {};
  return command;
}

void Catalog::require_type(std::string_view name) const {
  const DataTable* commands = database_.table("apt::BaseCommandDef");
  // A subtype that has no name gets one when its first command is read.
  for (std::size_t i = 0; name.starts_with("Type") && commands != nullptr && i < commands->size(); ++i)
    command(commands->row(i).id("id"));
  if (std::ranges::any_of(types_, [&](const auto& type) { return type.second.name == name; })) return;
  Suggestions nearest(name);
  for (const auto& [id, type] : types_) nearest.consider(type.name);
  throw Error(fmt::format("the database has no type of command '{}'", name), nearest.hint());
}

std::vector<Link> Catalog::links_of(const Row& row) const {
  std::vector<Link> links;
  const auto found = row ? references_.find(row.table()->name().hash()) : references_.end();
  if (found == references_.end()) return links;
  for (const Reference* reference : found->second) {
    if (const std::uint32_t id = row.id(Name(reference->column)); id != 0)
      links.push_back({reference, {reference->kind, id}});
  }
  return links;
}

std::string Catalog::title_of(Thing thing) const {
  const Row row = row_of(thing);
  return localised_text(database_, thing.kind == Kind::ability ? row.id("localized_name_id") : row.id("name_id"));
}

bool Catalog::has_tag(std::uint32_t effect, std::uint32_t tag) const {
  return std::ranges::binary_search(tags_, std::pair(effect, tag));
}

}  // namespace lode::firefall
