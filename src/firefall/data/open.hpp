// From what the user named to a database, and to a thing in it.
//
// This folder reads the database, and uses no other folder of the game. graph/ explains and checks it, runtime/ and
// commands/ run its chains, sandbox/ gives them a world, and report/ has the jobs that join several of these.
#pragma once

#include "core/workspace.hpp"
#include "firefall/data/catalog.hpp"

namespace lode::firefall {

/// A list that is left empty comes from lode.toml.
struct DatabaseChoice {
  std::string database{};             ///< An .sd2, the game's folder, a folder of tables, or the demo.
  std::vector<std::string> names{};   ///< Files with more names for hashes.
  std::vector<std::string> params{};  ///< Folders of tables to lay on top.
};

Database open_database(const DatabaseChoice& choice, const Workspace& workspace);

struct ThingChoice : DatabaseChoice {
  std::string id{};            ///< An id, or the name of an ability or effect.
  std::optional<Kind> kind{};  ///< By default an ability, an effect or a command.
};

/// The things that have `text` as their id or their name. Throws `Error` if there is none.
std::vector<Thing> find_things(const Catalog& catalog, const std::string& text, std::optional<Kind> kind);
/// If several share an id, an ability comes before an effect, and that before a command. Throws `Error` if several
/// share a name.
Thing find_thing(const Catalog& catalog, const std::string& text, std::optional<Kind> kind);

}  // namespace lode::firefall
