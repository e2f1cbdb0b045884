// The table and column names that Aptitude needs. The file has only their hashes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/firefall/database.hpp"

namespace lode::firefall {

/// "0x1A2B3C4D" where lode does not know it.
std::string known_name(Name name);

/// A name as a person writes it: a hash as above, or a known name in any letter case and with any punctuation. A
/// table's may lack its namespace. Empty if it is none of those.
std::optional<Name> recognise_column(std::string_view text);
std::optional<Name> recognise_table(std::string_view text);

/// The known columns nearest to a mistyped one.
std::string column_hint(std::string_view text);

/// Letters and digits alone, in lower case.
std::string loose_name(std::string_view text);

/// A list with one name on each line, or a CSV with a column `name`. There, those marked `preferred` come last.
std::vector<std::string> read_names(File file);

}  // namespace lode::firefall
