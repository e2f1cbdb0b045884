// A map unpacked into text, for git.
//
//   lode-map.toml                the format's version, and what belongs to the map as a whole
//   objects/unit/h000.toml       one object
//   objects/war3map.w3u.toml     that the file exists, its version and any trailing bytes
//   world/                       the map's information, its placed things and the like; see world.hpp
//   files/                       every other member, and the strings that no object uses
//   .lode/                       see store/exchange.hpp
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/source.hpp"
#include "wc3/formats/map_folder.hpp"
#include "wc3/unpacked/manifest.hpp"
#include "wc3/unpacked/object_text.hpp"
#include "wc3/unpacked/world.hpp"

namespace lode::wc3 {

/// It first finishes an update of the folder that was cut short, which may be the one that makes it a map.
bool is_unpacked_map(const std::filesystem::path& folder);

/// Whether the file of this path in the folder is TOML, as against one of the map's members.
bool takes_comments(std::string_view name);

/// Whether the file of this path in the folder is a member that lode never looks into. Those can be nearly all of a
/// large map, so where files are only compared, a digest stands in for the bytes of each.
bool is_import(std::string_view name);

/// The files in `folder` that stand for the map, but for those of world/. Each import is its digest.
FileChanges read_text_files(const std::filesystem::path& folder);

/// From the path that lode gives an object's file to the one that it has.
using FileNames = std::map<std::string, std::string>;

/// The members that an unpacked folder stands for.
class UnpackedMap final : public Source {
 public:
  UnpackedMap(const std::filesystem::path& folder, const FieldGuide& guide, const Diagnostics& diagnostics,
              const std::function<TriggerData()>& trigger_data = {});

  bool is_campaign() const { return manifest_.in_campaign; }
  int version() const { return manifest_.version; }
  /// Null in version 1.
  const WorldText* world() const { return world_ ? &*world_ : nullptr; }
  /// What stood before the archive.
  const std::string& prefix() const { return manifest_.prefix; }
  const std::filesystem::path& folder() const { return folder_; }
  /// Only those that differ.
  const FileNames& chosen_names() const { return chosen_names_; }

  /// Throws `Error` if a map that is made of this folder would be broken, and warns of what it would leave out.
  void check_complete(const Diagnostics& diagnostics) const;
  /// Throws `Error` for a field that was added by hand, and whose stored type nothing tells.
  void check_types() const;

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
  Manifest manifest_;
  WorkingFiles files_;
  std::optional<WorldText> world_;
  std::vector<std::string> ignored_;
  std::vector<Guess> guesses_;
  FileNames chosen_names_;
  std::map<std::string, Kept> kept_;  // By `path_key`, like the next.
  std::map<std::string, File> built_;
};

struct UnpackSettings {
  std::string prefix;
  FieldGuide guide;
  std::function<std::string(ObjectKind, Rawcode)> title;  ///< An object's name. May be empty.
  std::function<TriggerData()> trigger_data{};
  int version = kUnpackedVersion;
  bool digests_imports = false;
};

/// The unpacked form of `map`, before `spell_out_world`. Members without names are left out.
FileChanges unpack(const Source& map, const UnpackSettings& settings);

}  // namespace lode::wc3
