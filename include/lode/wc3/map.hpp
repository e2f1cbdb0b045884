// A Warcraft III map or campaign, opened but not yet resolved.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "lode/source.hpp"

namespace lode::wc3 {

enum class ScriptLanguage : std::uint8_t { jass, lua };

/// From war3map.w3i. An optional is empty where the file's version has no such field.
struct MapInfo {
  std::int32_t version = 0;  ///< Of the format: 18 is Reign of Chaos, 25 The Frozen Throne, 31 and up Reforged.
  std::optional<std::int32_t> editor_version;
  std::optional<std::array<std::int32_t, 4>> game_version;
  std::string name;  ///< As stored, like the next two. `ObjectData::text` looks up a `TRIGSTR_` reference.
  std::string author;
  std::string description;
  std::int32_t width = 0;  ///< Playable tiles.
  std::int32_t height = 0;
  std::uint32_t flags = 0;
  std::optional<std::int32_t> game_data_set;  ///< 1 is custom and 2 melee. 0 and -1 leave it to `is_melee`.
  std::optional<ScriptLanguage> script;
  std::optional<std::int32_t> game_data_version;  ///< 0 is Reign of Chaos and 1 the expansion.
  std::optional<std::int32_t> players;

  bool is_melee() const { return (flags & 0x4) != 0; }
  /// Formats 1 to 24; 0 means unknown. This is about how the map plays, and picks neither edition nor data set.
  bool is_reign_of_chaos() const { return version >= 1 && version <= 24; }
};

/// Cheap to copy.
class Map {
 public:
  /// No map: resolving it gives the game's own objects.
  Map() = default;
  /// The map that `files` holds, within `campaign`. Either may be null.
  explicit Map(std::shared_ptr<const Source> files, std::shared_ptr<const Source> campaign = nullptr,
               const Diagnostics& diagnostics = {});

  /// `path` is a map or a campaign, as an archive or a folder; a map in a campaign ("Tides.w3n/Chapter1.w3x"); or one
  /// loose object file ("war3map.w3u").
  static Map open(const std::filesystem::path& path, const Diagnostics& diagnostics = {});
  /// From the bytes of an archive, such as one of the game's own maps, or one that came over the network.
  static Map parse(File archive, const Diagnostics& diagnostics = {});

  /// Null if there is no map.
  const std::shared_ptr<const Source>& files() const { return files_; }
  /// Null if there is no campaign.
  const std::shared_ptr<const Source>& campaign() const { return campaign_; }
  /// Empty if there is no war3map.w3i.
  const std::optional<MapInfo>& info() const { return info_; }

 private:
  std::shared_ptr<const Source> files_;
  std::shared_ptr<const Source> campaign_;
  std::optional<MapInfo> info_;
};

}  // namespace lode::wc3
