// A database as Aptitude sees it: abilities, effects, and commands with their type and parameters.
#pragma once

#include <compare>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/json.hpp"
#include "firefall/data/references.hpp"
#include "lode/firefall/runtime.hpp"

namespace lode::firefall {

/// An ability, an effect or a command. A chain is named by its first command.
struct Thing {
  Kind kind;
  std::uint32_t id;

  auto operator<=>(const Thing&) const = default;
};

struct TitledThing : Thing {
  std::string title;  ///< The name that a player sees. It may be empty.
};

std::string to_string(Thing thing);
/// "ability 100 (Skiff Calldown)".
std::string to_string(const TitledThing& thing);
void write_members(Json& json, Thing thing);

std::string_view to_string(Environment environment);
/// "client" or "both". Any other name, or none, means the server.
Environment side_named(std::string_view name);
/// Where things of this kind have their rows.
std::string_view table_of(Kind kind);

struct CommandType {
  std::string name;   ///< "ImpactApplyEffect".
  std::string table;  ///< Of its parameters. Empty where none is known.
  Environment environment = Environment::both;
  bool is_known = true;  ///< False for a subtype that neither the file nor lode has.
};

struct Command {
  std::uint32_t id = 0;
  std::uint32_t next = 0;
  const CommandType* type = nullptr;
  Row row{};
  Row parameters{};  ///< Not there for most of the server's commands.
};

/// A reference whose cell names something. A cell of 0 names nothing.
struct Link {
  const Reference* reference;
  Thing target;
};

/// Borrows the database. Not for sharing between threads, since it learns subtypes as it meets them.
class Catalog {
 public:
  explicit Catalog(const Database& database);

  const Database& database() const { return database_; }
  Row row_of(Thing thing) const { return database_.find(Name(table_of(thing.kind)), thing.id); }
  std::optional<Command> command(std::uint32_t id) const;
  /// Throws `Error`, with the nearest names, unless a type has this name.
  void require_type(std::string_view name) const;
  std::vector<Link> links_of(const Row& row) const;
  /// The name that a player sees. Empty if it has none.
  std::string title_of(Thing thing) const;
  TitledThing titled(Thing thing) const { return {thing, title_of(thing)}; }
  bool has_tag(std::uint32_t effect, std::uint32_t tag) const;

 private:
  const Database& database_;
  mutable std::unordered_map<std::uint32_t, CommandType> types_;
  std::unordered_map<std::uint32_t, std::vector<const Reference*>> references_;  // By table.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> tags_;                    // Sorted pairs of effect and tag.
};

}  // namespace lode::firefall
