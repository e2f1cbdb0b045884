#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/parallel.hpp"
#include "wow/edit/rows.hpp"
#include "wow/edit/text_form.hpp"
#include "wow/report/packing.hpp"
#include "wow/store/save.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

/// One file of the source, and what the folder is to have of it.
struct Unpacked {
  std::string name;    ///< As the ledger knows it.
  std::string folder;  ///< Where it lies.
  std::shared_ptr<const MappedFile> file{};
  bool is_table = false;
  std::optional<std::string> text{};
  bool needs_original = false;
  std::string archive{};  ///< Of a client: the one that supplies it.

  std::string plain_path() const { return folder + name; }
  std::string text_path() const { return plain_path() + std::string(kTextExtension); }
  std::string original_path() const { return folder + std::string(kOriginalsFolder) + name; }
};

void turn_into_text(Unpacked& item, const TableSet& source, bool is_named, const Diagnostics& diagnostics) {
  const auto reader =
      is_named ? source.open(source.load(item.name), item.name, diagnostics) : source.try_open(item.name, diagnostics);
  const StoredTable stored = reader ? StoredTable{reader->db2().file, reader->shared_file()} : source.load(item.name);
  item.file = stored.file;
  if (source.stack() != nullptr) item.archive = stored.location.source;
  if (!reader) return;
  if (!reader->db2().is_flat())
    throw Error(stored.location,
                fmt::format("is a {} table, which lode does not write, so its text could not be packed",
                            to_string(reader->db2().version)),
                "export, query and diff read it");
  reader->check_strings(diagnostics);
  const Draft table(reader);
  check_ids(table, diagnostics);
  const File text{"", item.text_path(), gathered([&](Writer& out) { write_text(out, table); })};
  item.needs_original = table_from_text(text, std::nullopt).bytes() != stored.bytes();
  if (item.needs_original &&
      table_from_text(text, File{"", item.name, std::string(stored.bytes())}).bytes() != stored.bytes())
    return diagnostics.warn(stored.location, "would not come back from text as it is, so it is copied");
  item.text = text.bytes;
}

enum class Fate : std::uint8_t { replaced, kept, lost };

/// What becomes of the folder's own version of `item`.
Fate fate_of(const Unpacked& item, const fs::path& folder, const Ledger& ledger) {
  const Inspection inspection;
  const fs::path text = folder / to_path(item.text_path()), plain = folder / to_path(item.plain_path()),
                 original = folder / to_path(item.original_path());
  const bool has_text = item.is_table && is_file(text);
  if (has_text ? item.text && has_bytes(text, *item.text) : !is_file(plain)) return Fate::replaced;
  try {
    const std::string own =
        !has_text ? read_file(plain).bytes
                  : std::string(table_from_text(read_file(text),
                                                is_file(original) ? std::optional(read_file(original)) : std::nullopt)
                                    .bytes());
    if (own == item.file->bytes() || ledger.is_shared(item.name, own)) return Fate::replaced;
    return ledger.is_shared(item.name, item.file->bytes()) ? Fate::kept : Fate::lost;
  } catch (const Error&) {
    return Fate::lost;
  }
}

void write_item(FolderUpdate& update, const Unpacked& item) {
  item.text ? update.write(item.text_path(), *item.text) : update.write(item.plain_path(), item.file->bytes());
  if (!item.is_table) return;
  update.remove(item.text ? item.plain_path() : item.text_path());
  const bool has_original = item.text && item.needs_original;
  has_original ? update.write(item.original_path(), item.file->bytes()) : update.remove(item.original_path());
}

}  // namespace

PackReport unpack(const PackRequest& request, const Workspace& workspace) {
  const Destination to = workspace.destination(request.output);
  if (request.input != kDemo && is_same_place(to.path, to_path(request.input)))
    throw Error({.source = request.output}, "is the input, and its tables would be replaced by their text",
                "name another folder");
  const TableSet source(request.input, reading_of(request, workspace), workspace);
  if (request.tables.empty()) source.require_all_named();
  std::vector<Unpacked> items;
  for (const std::string& name : request.tables.empty() ? source.tables() : request.tables) {
    const std::string table = source.require(name);
    if (std::ranges::count(items, table, &Unpacked::name) == 0)
      items.push_back({table, table_folder_for(source), {}, true});
  }
  parallel_for(items.size(), 0, workspace.diagnostics(), [&](std::size_t i, const Diagnostics& diagnostics) {
    turn_into_text(items[i], source, !request.tables.empty(), diagnostics);
  });
  for (const std::string& path : request.tables.empty() ? source.others() : std::vector<std::string>())
    items.push_back({path, "", std::make_shared<const MappedFile>(source.read_other(path).bytes)});

  FolderUpdate update(to);
  Ledger ledger(to.path, to_path(request.input));
  PackReport report{request.output};
  std::vector<std::string> lost;
  for (const Unpacked& item : items) {
    // A table from another archive is no later version of the one that was unpacked.
    if (!item.archive.empty()) ledger.turn_to(to_path(item.archive));
    const Fate fate = to.is_forced ? Fate::replaced : fate_of(item, to.path, ledger);
    if (fate != Fate::replaced) (fate == Fate::kept ? report.kept : lost).push_back(item.name);
    if (fate == Fate::replaced) write_item(update, item);
    ledger.share(item.name, item.file->bytes());
    ++(item.text ? report.tables : report.files);
  }
  if (!lost.empty())
    throw Refusal(
        {.file = request.output},
        fmt::format("has its own version of {}, which would be lost: {}", counted(lost.size(), "file"), some_of(lost)),
        "unpack into another folder, and merge the two");
  update.apply(ledger.files());
  update.commit();
  return report;
}

void write_members(Json& json, const PackReport& report) {
  json.members({{"output", report.output}, {"tables", report.tables}, {"files", report.files}, {"kept", report.kept}});
}

}  // namespace lode::wow
