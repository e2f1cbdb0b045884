// CASC, the storage of a game that Battle.net installed.
//
// This folder only reads, and knows no game. No file of the install stays open or is mapped, since Battle.net takes a
// file that it cannot write for a damaged one.
#pragma once

#include <array>
#include <mutex>

#include "archive/casc/data_files.hpp"

namespace lode::casc {

inline constexpr std::size_t kDeepestManifest = 8;

/// A nested manifest is a folder: what tools write as `war3.w3mod:units/x.slk` is `war3.w3mod/units/x.slk`. Manifests
/// list more than is installed, and only what is installed is there.
class Storage final : public Source {
 public:
  /// Whether the lack of a listed file or manifest means that the install is incomplete, which is then an error.
  using IsNeeded = bool (*)(std::string_view path);

  /// Throws `Error`, naming the step and the file, unless the build's config and top manifest can be read.
  explicit Storage(const Build& build, IsNeeded is_needed = nullptr);

  std::string name() const override { return name_; }
  bool contains(std::string_view path) const override { return find(path).has_value(); }
  std::optional<File> read(std::string_view path) const override;
  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const override;
  std::vector<Member> list() const override { return list(""); }

  /// The files whose paths begin with `start`.
  std::vector<Member> list(std::string_view start) const;
  /// The nested manifests whose paths begin with `start`, less those that they hold. None of them is opened.
  std::vector<std::string> manifests(std::string_view start) const;

 private:
  struct Entry {
    std::string path;
    std::vector<Span> spans;
  };
  /// How far a walk goes into nested manifests.
  enum class Depth : std::uint8_t { as_far_as_start, all };

  void walk(std::string_view start, Depth depth, const Manifest::Visit& visit, const std::string& folder,
            std::vector<Key> chain) const;
  bool is_manifest(const std::vector<Span>& spans) const;
  bool is_installed(const std::vector<Span>& spans) const;
  void check_absence(const std::string& path) const;
  std::optional<Entry> find(std::string_view path) const;
  /// Null if it is not installed.
  const Manifest* manifest(const Key& key, const std::string& path) const;

  IsNeeded is_needed_;
  std::string name_;
  DataFiles data_;
  ManifestList listed_;

  // Each is read when it is first needed.
  mutable std::recursive_mutex mutex_;
  mutable std::map<Key, Manifest> manifests_;
};

}  // namespace lode::casc
