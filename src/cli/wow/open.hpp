// What `show` and `export` have in common.
#pragma once

#include <memory>
#include <span>

#include "cli/wow/commands.hpp"
#include "core/settings.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::cli {

Settings wow_settings(Console& console);

std::unique_ptr<const wow::TableReader> open_client_table(const ClientTableArguments& arguments, Console& console);

/// An object with a key for each field.
void write_row(Json& json, std::span<const wow::Field> fields, std::span<const wow::Value> values);

}  // namespace lode::cli
