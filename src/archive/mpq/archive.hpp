// MPQ archives, formats 1 to 4: the maps and classic data of Warcraft III, and the data of World of Warcraft.
//
// This folder reads and writes the container, and knows no game. It may use core/ alone.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "archive/mpq/tables.hpp"
#include "core/mapped_file.hpp"
#include "lode/source.hpp"

namespace lode::mpq {

inline constexpr const char* kListfile = "(listfile)";

/// `(listfile)`, `(attributes)` and `(signature)`, which describe the archive and are no part of what it holds.
bool is_bookkeeping(std::string_view member);

/// A member, and the entry of the hash table that leads to it.
struct Entry {
  std::string path;         ///< As `Source` spells it. A stand-in such as "File00000012.xxx" if the name is lost.
  std::string stored_name;  ///< As it is hashed. Empty if it is lost.
  HashEntry hash;
};

class Archive final : public Source {
 public:
  /// Names that an archive may hold besides those of its `(listfile)`, which protectors delete.
  using NameGuesser = std::function<std::vector<std::string>(const Source&)>;

  /// Throws `Error` unless `file` holds an archive.
  Archive(std::unique_ptr<const MappedFile> file, std::string name, NameGuesser guess_names = {});

  std::string name() const override { return name_; }
  bool contains(std::string_view path) const override { return find(path).has_value(); }
  std::optional<File> read(std::string_view path) const override;
  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const override;
  std::vector<Member> list() const override;

  /// Throws `Error` for a member whose bytes are lost, which must not pass for one that was never there.
  std::optional<Entry> find(std::string_view path) const;
  std::vector<Entry> entries() const;
  /// Whether the archive marks `path` as deleted, which hides it in the archives beneath.
  bool deletes(std::string_view path) const;
  /// Whether the member is a change to that of an earlier archive. Then only `read_delta` reads it, for delta.hpp.
  bool is_delta(std::string_view path) const;
  File read_delta(std::string_view path) const;
  /// The lines of `(listfile)`. None if it is missing, damaged or over `most_bytes`.
  std::vector<std::string> listed_names(std::size_t most_bytes = std::size_t{64} << 20) const;

  std::string_view bytes() const { return file_->bytes(); }
  const MappedFile& file() const { return *file_; }
  /// What stands in the file before the archive.
  std::string_view prefix() const { return bytes().substr(0, header_.offset); }
  /// What stands after it, less a signature.
  std::string_view suffix() const;
  const Header& header() const { return header_; }
  const std::vector<HashEntry>& hashes() const { return hashes_; }
  const std::vector<Block>& blocks() const { return blocks_; }
  bool is_live(const HashEntry& entry) const {
    return entry.block < blocks_.size() && blocks_[entry.block].has(Block::exists);
  }
  /// Whether it has either kind of signature. Any change voids both.
  bool is_signed() const;

 private:
  /// What a search for a name meets.
  struct Search {
    std::vector<HashEntry> versions;  ///< One for each audience. The first answers to the plain name.
    bool is_lost = false;             ///< There are none, but there was one.
    bool is_deleted = false;
  };

  Search search(std::string_view stored_name) const;
  std::optional<Entry> find_unnamed(std::string_view stand_in) const;

  std::unique_ptr<const MappedFile> file_;
  std::string name_;
  NameGuesser guess_names_;
  Header header_;
  std::vector<HashEntry> hashes_;
  std::vector<Block> blocks_;
  // A protector's table may have a million entries and no free one, so searches use these and do not walk it.
  std::vector<std::uint32_t> slots_by_name_;
  std::vector<std::uint32_t> free_slots_;
  mutable std::atomic<std::size_t> bytes_held_ = 0;  // Read since the mapping last gave its memory back.
};

}  // namespace lode::mpq
