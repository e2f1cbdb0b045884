// From a command's arguments to a database, and to the thing in it that they name.
#pragma once

#include "cli/firefall/commands.hpp"
#include "firefall/data/catalog.hpp"

namespace lode::cli {

firefall::Database open_database(const FirefallArguments& arguments, Console& console);

/// The one that a flag names, or else all three.
std::vector<firefall::Kind> kinds_asked_for(const FirefallArguments& arguments);

/// Those of `kinds` that have `text` as their id or their name. Throws `Error` if there is none.
std::vector<firefall::Thing> find_things(const firefall::Catalog& catalog, const std::string& text,
                                         std::span<const firefall::Kind> kinds);
/// Of things that share an id, the first kind's. Throws `Error` if several share a name.
firefall::Thing find_thing(const firefall::Catalog& catalog, const std::string& text,
                           std::span<const firefall::Kind> kinds);

firefall::Environment side_of(const FirefallArguments& arguments);

/// "ability 100 (Skiff Calldown)".
std::string with_title(const firefall::Catalog& catalog, firefall::Thing thing);

void write_thing(Json& json, firefall::Thing thing);
void write_value(Json& json, const firefall::Value& value, firefall::FieldType type);

}  // namespace lode::cli
