// Writing tables: one to a file, or a mod to a folder or a patch archive.
#pragma once

#include <map>

#include "wow/store/ledger.hpp"
#include "wow/store/table_set.hpp"

namespace lode::wow {

/// Whether a file of this name holds a table as text. Throws `Error` for a name that holds no table.
bool names_table_text(const std::filesystem::path& path);

/// `fresh` was made from `source`. A table that is at `to` already is replaced only if it differs from `source` in
/// nothing but what `fresh` changes too.
void save_table(const Destination& to, bool as_text, const Draft& fresh, const Draft& source);

/// Whole files, ready to be written.
struct Mod {
  std::map<std::string, std::string> tables{};  ///< By the name of the file.
  std::map<std::string, std::string> others{};  ///< By their path.
};

/// Where a folder that holds the files of `source` has its tables: as `source` does, unless that is packed and has no
/// others.
std::string table_folder_for(const TableSet& source);

/// Where `folder` has its tables, or a client would look for them in it.
std::string table_folder_in(const std::filesystem::path& folder, std::string_view otherwise);

/// Files that are there and differ are replaced only if `ledger` says that the mod's source has had them.
void save_folder(const Destination& to, const Mod& mod, const std::string& table_folder, const Ledger& ledger);

/// The same goes for the members of an archive that is there.
void save_archive(const Destination& to, const Mod& mod, const Ledger& ledger);

}  // namespace lode::wow
