// Profile files (Units\HumanUnitFunc.txt, MiscGame.txt, ...): INI text whose values are comma lists.
// Several files feed one dictionary. Section names and keys ignore case.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "lode/source.hpp"

namespace lode::wc3 {

/// One file, parsed. All its views point into `file().bytes`.
class ProfileFile {
 public:
  /// One `key=value` line.
  struct Entry {
    const ProfileFile* owner;
    std::string_view line;  ///< From the key to the end of the line.
    std::uint32_t key_hash;
    std::uint32_t key_size;  ///< Without the suffix.
    std::uint32_t first_element;
    std::uint32_t element_count;

    std::string_view key() const { return line.substr(0, key_size); }
    /// From 1.32, what a key may carry to apply only sometimes: ":hd:custom,V0". Usually empty.
    std::string_view suffix() const;
    /// Everything after the `=`, for files whose values are not lists.
    std::string_view whole_value() const { return line.substr(line.find('=') + 1); }
    /// The value split at commas, without quotes or a comment. None for `Key=`.
    std::span<const std::string_view> elements() const {
      return std::span(owner->elements_).subspan(first_element, element_count);
    }
  };
  struct Section {
    std::string_view name;
    std::uint32_t first_entry;
    std::uint32_t entry_count;
  };

  explicit ProfileFile(File file);
  ProfileFile(const ProfileFile&) = delete;
  ProfileFile& operator=(const ProfileFile&) = delete;

  const File& file() const { return file_; }
  std::span<const Section> sections() const { return sections_; }
  std::span<const Entry> entries(const Section& section) const {
    return std::span(entries_).subspan(section.first_entry, section.entry_count);
  }

 private:
  void add_entry(std::string_view line);

  File file_;
  std::vector<Section> sections_;
  std::vector<Entry> entries_;
  std::vector<std::string_view> elements_;
};

/// A key with its hash, worked out once for the many sections that it is looked up in.
struct ProfileKey {
  ProfileKey() = default;
  explicit ProfileKey(std::string text) : name(std::move(text)), hash(hash_ignoring_case(name)) {}

  std::string name;
  std::uint32_t hash = 0;
};

/// Files merged into one dictionary. A repeated section continues the earlier one.
class Profile {
 public:
  using Entries = std::span<const ProfileFile::Entry* const>;

  class Section {
   public:
    /// Every line with this key, whatever its suffix, in the order of the files.
    Entries find(const ProfileKey& key) const;
    /// Grouped by key, in no useful order.
    Entries entries() const { return entries_; }

   private:
    friend class Profile;
    std::vector<const ProfileFile::Entry*> entries_;
    std::vector<std::uint32_t> hashes_;  // Of entries_, side by side so that a search stays in the cache.
  };

  Profile() = default;
  explicit Profile(std::vector<std::unique_ptr<const ProfileFile>> files);

  const Section* section(std::string_view name) const;
  Entries find(std::string_view section, std::string_view key) const;
  std::span<const std::unique_ptr<const ProfileFile>> files() const { return files_; }

 private:
  std::vector<std::unique_ptr<const ProfileFile>> files_;
  NameMap<Section, std::string_view> sections_;
};

}  // namespace lode::wc3
