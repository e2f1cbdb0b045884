// Some tables, wherever they lie: in a file, a folder, a patch archive or a client; as the game has them or as text.
//
// store/ opens and saves the forms that tables are kept in.
#pragma once

#include "core/workspace.hpp"
#include "wow/client/archive_stack.hpp"
#include "wow/edit/draft.hpp"

namespace lode::wow {

/// Beside tables that are text: what `unpack` and `pack` remember.
inline constexpr std::string_view kOwnFolder = ".lode/";
/// In that: tables whose strings are stored in an unusual way, which text does not tell.
inline constexpr std::string_view kOriginalsFolder = ".lode/originals/";

/// How to read any set of tables.
struct Reading {
  DefinitionChoice definition{};
  std::string locale{};  ///< Of a client that has several.
};

/// A table's file, as the game would have it.
struct StoredTable {
  Location location;
  std::shared_ptr<const MappedFile> file;
  std::optional<Schema> schema{};  ///< Only of one that is kept as text, which needs no definition.

  std::string_view bytes() const { return file->bytes(); }
};

/// "Spell.dbc" for that or for "Spell.dbc.txt". Empty for any other file.
std::string table_in(std::string_view file_name);

/// `original`, if it is given, is a file whose way of storing strings is to be kept.
StoredTable table_from_text(File text, const std::optional<File>& original);

class TableSet {
 public:
  enum class Form : std::uint8_t { file, folder, archive, client };

  /// `real_path` is for a temporary file of git's: where the table lives, and so what it is called.
  TableSet(const std::string& path, Reading reading, const Workspace& workspace, const std::string& real_path = {});
  /// The tables of `source`, which is like a client's archive.
  TableSet(std::shared_ptr<const Source> source, Reading reading);
  TableSet(const TableSet&) = delete;
  TableSet& operator=(const TableSet&) = delete;

  Form form() const { return form_; }
  const std::string& name() const { return name_; }
  /// Such as "Spell.dbc", also where that is kept as text.
  const std::vector<std::string>& tables() const { return tables_; }
  /// In any letter case, with or without its extension.
  std::optional<std::string> find(std::string_view table) const;
  /// Throws `Error`, with the nearest names, if there is none.
  std::string require(std::string_view table) const;
  /// Whether it has this table with just these bytes.
  bool has(std::string_view table, std::string_view bytes) const;
  bool is_text(const std::string& table) const;
  /// Only for a file or a folder.
  std::filesystem::path file_of(const std::string& table) const;
  /// Where the tables lie in it: "DBFilesClient/", or nothing.
  const std::string& folder() const { return folder_; }

  /// Where its own tables leave their build open, those of `base` tell it. It must outlive this.
  void rest_on(const TableSet* base) { base_ = base; }
  StoredTable load(const std::string& table) const;
  /// If the definitions leave its columns in doubt, and `like` has its shape, they are that one's.
  std::shared_ptr<const TableReader> open(const StoredTable& stored, const std::string& table,
                                          const Diagnostics& diagnostics, const Draft* like = nullptr) const;
  Draft draft(const std::string& table, const Diagnostics& diagnostics) const {
    return Draft(open(load(table), table, diagnostics));
  }
  /// For a job on many tables: one that is empty gives nothing, and one that cannot be read a warning too.
  std::shared_ptr<const TableReader> try_open(const std::string& table, const Diagnostics& diagnostics) const;

  /// The paths of a mod's other files, such as its models. A client has none.
  const std::vector<std::string>& others() const { return others_; }
  File read_other(const std::string& path) const;
  /// Throws `Error` if it has files that `others` cannot name, and that a copy would therefore lack.
  void require_all_named() const;

  /// Null unless it is a client with archives.
  const ArchiveStack* stack() const { return dynamic_cast<const ArchiveStack*>(source_.get()); }

  /// The same client with only the game's own archives. Null unless it has a `stack`.
  std::unique_ptr<const TableSet> without_mods() const;

 private:
  void open_file(const std::filesystem::path& path, const std::filesystem::path& real_path);
  void open_folder_or_client(const std::filesystem::path& path, const Workspace& workspace);
  void list(std::span<const Member> members);
  void add_table(const std::string& table, const std::string& path);
  std::optional<File> original_of(const std::string& table) const;

  Reading reading_;
  Form form_ = Form::folder;
  std::string name_, folder_;
  std::shared_ptr<const Source> source_;  // Null for tables on disk, which are mapped.
  std::filesystem::path root_;            // Their folder. For one file, the folder where it lives.
  std::vector<std::string> tables_, others_;
  NameMap<std::string> paths_;  // By table.
  std::size_t unnamed_ = 0;
  std::optional<Electorate> electorate_;
  const TableSet* base_ = nullptr;
};

/// What a mod started from. Of a client that leaves out its mods, since the one in question may be among them.
std::unique_ptr<const TableSet> open_base(const std::string& path, const Reading& reading, const Workspace& workspace,
                                          const std::string& real_path = {});

}  // namespace lode::wow
