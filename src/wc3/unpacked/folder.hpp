// A map unpacked into text, for git.
//
//   lode-map.toml                the format's version, and what belongs to the map as a whole
//   objects/unit/h000.toml       one object
//   objects/war3map.w3u.toml     that the file exists, its version and any trailing bytes
//   files/                       every other member, and the strings that no object uses
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/source.hpp"
#include "wc3/unpacked/object_text.hpp"

namespace lode::wc3 {

inline constexpr int kUnpackedVersion = 1;
inline constexpr std::string_view kManifestFile = "lode-map.toml";

bool is_unpacked_map(const std::filesystem::path& folder);

/// The members that an unpacked folder stands for.
class UnpackedMap final : public Source {
 public:
  UnpackedMap(const std::filesystem::path& folder, const FieldGuide& guide, const Diagnostics& diagnostics);

  bool is_campaign() const { return is_campaign_; }
  /// What stood before the archive.
  const std::string& prefix() const { return prefix_; }

  std::string name() const override;
  bool contains(std::string_view path) const override;
  std::optional<File> read(std::string_view path) const override;
  std::vector<Member> list() const override;

 private:
  struct Kept {
    Member member;
    std::filesystem::path on_disk;
  };

  std::filesystem::path folder_;
  std::string prefix_;
  bool is_campaign_ = false;
  std::map<std::string, Kept> kept_;  // By `path_key`, like the next.
  std::map<std::string, File> built_;
};

struct UnpackSettings {
  std::string prefix;
  FieldGuide guide;
  std::function<std::string(ObjectKind, Rawcode)> title;  ///< An object's name. May be empty.
};

/// Every file of the unpacked form of `map`, and a removal for each other that `folder` has in those places.
/// Members without names are left out.
FileChanges unpack(const Source& map, const UnpackSettings& settings, const std::filesystem::path& folder);

}  // namespace lode::wc3
