// A table as text, for git: a line for each cell that is not blank. docs/wow/git.md has the format.
#pragma once

#include "core/writer.hpp"
#include "wow/edit/draft.hpp"

namespace lode::wow {

/// The first line is this and the format's version.
inline constexpr std::string_view kTextSignature = "lode table ";
inline constexpr int kTextVersion = 1;
/// After the table's own file name.
inline constexpr std::string_view kTextExtension = ".txt";

/// Whether `bytes` start as such a text does.
bool is_table_text(std::string_view bytes);
void write_text(Writer& out, const Draft& table);
/// Throws `Error` with the line.
Draft read_text(File file);

/// In quotes and on one line, as the text has it.
std::string quoted_text(std::string_view text);

}  // namespace lode::wow
