// Profile files (Units\HumanUnitFunc.txt, MiscGame.txt, ...): INI text whose values are comma lists.
// Several files feed one dictionary. Section names and keys ignore case.
//
// No line can be wrong, so a section is not parsed until it is first read. One question reads a few of thousands.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "lode/source.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kMaxProfileSections = 100'000;
inline constexpr std::size_t kMaxProfileKeys = 500'000;
inline constexpr std::size_t kMaxProfileCommas = 2'000'000;

/// One file, cut at its section headings. The views point into `file().bytes`.
class ProfileFile {
 public:
  struct Part {
    std::string_view name;
    std::string_view body;
  };

  explicit ProfileFile(File file);
  ProfileFile(const ProfileFile&) = delete;
  ProfileFile& operator=(const ProfileFile&) = delete;

  const File& file() const { return file_; }
  std::span<const Part> parts() const { return parts_; }

 private:
  File file_;
  std::vector<Part> parts_;
};

/// One `key=value` line.
struct ProfileEntry {
  const File* file;
  std::string_view line;  ///< From the key to the end of the line.
  /// The value split at commas, without quotes or a comment. None for `Key=`.
  std::span<const std::string_view> elements;
  std::uint32_t key_size;  ///< Without the suffix.
  std::uint32_t order;     ///< Among the lines of its section, in all files.

  std::string_view key() const { return line.substr(0, key_size); }
  /// From 1.32, what a key may carry to apply only sometimes: ":hd:custom,V0". Usually empty.
  std::string_view suffix() const {
    return line[key_size] == ':' ? trim(line.substr(key_size, line.find('=') - key_size)) : "";
  }
  /// Everything after the `=`, for files whose values are not lists.
  std::string_view whole_value() const { return line.substr(line.find('=') + 1); }
};

/// A key with its hash, worked out once for the many sections that it is looked up in.
struct ProfileKey {
  ProfileKey() = default;
  explicit ProfileKey(std::string text) : name(std::move(text)), hash(hash_ignoring_case(name)) {}

  std::string name;
  std::uint32_t hash = 0;
};

/// Files merged into one dictionary. A repeated section continues the earlier one. Safe to read from several threads.
class Profile {
 public:
  using Entries = std::span<const ProfileEntry>;

  class Section {
   public:
    Section() = default;
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;
    ~Section();

    /// Every line with this key, whatever its suffix, in the order of the files.
    Entries find(const ProfileKey& key) const;
    /// Grouped by key, in no useful order.
    Entries entries() const;

   private:
    friend class Profile;
    struct Parsed;

    const Parsed& parsed() const;

    std::vector<std::pair<const File*, std::string_view>> bodies_;
    mutable std::atomic<const Parsed*> parsed_ = nullptr;  // Owned.
  };

  Profile() = default;
  explicit Profile(std::vector<std::unique_ptr<const ProfileFile>> files);
  static Profile of(File file);

  const Section* section(std::string_view name) const;
  Entries find(std::string_view section, std::string_view key) const;
  std::span<const std::unique_ptr<const ProfileFile>> files() const { return files_; }

 private:
  std::vector<std::unique_ptr<const ProfileFile>> files_;
  NameMap<Section, std::string_view> sections_;
};

/// `text` with `key` of `section` set to `value`, or without the key if there is none. Other lines stay as they are.
std::string with_profile_key(std::string text, std::string_view section, std::string_view key,
                             std::optional<std::string_view> value);

/// For a file that people edit by hand: warns of the first line that the game does not read as it seems meant.
void warn_of_typing_slips(const File& file, const Diagnostics& diagnostics);

}  // namespace lode::wc3
