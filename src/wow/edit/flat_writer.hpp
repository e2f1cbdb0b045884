// Writing WDBC and WDB2. A table that nobody has changed comes out as it went in, whatever made it.
#pragma once

#include "core/writer.hpp"
#include "wow/edit/draft.hpp"

namespace lode::wow {

/// Throws `Error`, naming the format, unless the table is WDBC or WDB2.
void check_writable(const Draft& table);

/// The game's own tables hold each text once, in the order of first use, and so does one that is made from such a
/// table. Any other keeps its strings, and new ones follow them.
void write_table(Writer& out, const Draft& table);
std::string table_bytes(const Draft& table);

}  // namespace lode::wow
