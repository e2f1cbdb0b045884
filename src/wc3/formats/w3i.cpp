#include "wc3/formats/w3i.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kOldestVersion = 8;
constexpr std::int32_t kNewestVersion = 39;
/// Patch 3.0 leapt from 33 to 39, and no map of a version between them is known.
constexpr std::int32_t kLastBeforePatch3 = 33;
constexpr std::int32_t kFirstEditorWithSkins = 6140;
// A patch adds one or two to the version. Anything past this is damage, not the future.
constexpr std::int32_t kHighestCredibleVersion = 99;
constexpr std::size_t kSmallestPlayer = 33;

/// Everything up to and including what selects the data set.
void read_head(Reader& in, MapInfo& info) {
  const std::int32_t version = info.version;
  if (version >= 18) {
    in.take(4, "the number of saves");
    info.editor_version = in.i32("the editor version");
  }
  if (version >= 27) {
    for (std::int32_t& part : info.game_version.emplace()) part = in.i32("the game version");
  }
  info.name = in.text("the map's name");
  info.author = in.text("the author");
  info.description = in.text("the description");
  in.text("the suggested players");
  if (version == 8) in.take(24, "a beta's extra fields");
  in.take(32, "the camera bounds");
  if (version >= 15) in.take(16, "the margins");
  info.width = in.i32("the width");
  info.height = in.i32("the height");
  if (version == 8) in.take(4, "a beta's extra field");
  info.flags = in.u32("the flags");
  in.take(1, "the tileset");
  if (version >= 18) in.take(4, "the loading background");
  if (version >= 39) in.take(4, "the loading screen's crest");
  if (version == 15 || version >= 23) in.text("the loading model");
  if (version >= 10) {
    in.text("the loading text");
    in.text("the loading title");
  }
  if (version >= 15) in.text("the loading subtitle");
  if (version >= 23) {
    info.game_data_set = in.i32("the game data set");
  } else if (version >= 18) {
    in.take(4, "the loading screen number");
  }
}

void read_tail(Reader& in, MapInfo& info) {
  const std::int32_t version = info.version;
  if (version == 15 || version >= 23) in.text("the prologue model");
  if (version >= 11) {
    in.text("the prologue text");
    in.text("the prologue title");
  }
  if (version >= 15) in.text("the prologue subtitle");
  if (version >= 23) in.take(20, "the fog");
  if (version >= 39) in.take(24, "the fog's height");
  if (version >= 25) in.take(4, "the weather");
  if (version >= 23) {
    in.text("the sound environment");
    in.take(5, "the light and the water colour");
  }
  if (version >= 28) info.script = in.i32("the script language") == 1 ? ScriptLanguage::lua : ScriptLanguage::jass;
  if (version >= 31) {
    in.take(4, "the graphics modes");
    info.game_data_version = in.i32("the game data version");
  }
  if (version >= 32) in.take(8, "the zoom");
  if (version >= 33) in.take(4, "the minimum zoom");
  if (version >= 39) in.take(40, "the water");
  info.players = static_cast<std::int32_t>(in.count(kSmallestPlayer, "the count of players"));
}

}  // namespace

MapInfo read_map_info(const File& file, const Diagnostics& diagnostics) {
  Reader in(file);
  MapInfo info;
  info.version = in.i32("the version");
  if (info.version < kOldestVersion || info.version > kHighestCredibleVersion) {
    in.fail(0, fmt::format("expected map information of version {} to {}, found version {}", kOldestVersion,
                           kNewestVersion, info.version));
  }
  if (info.version > kLastBeforePatch3 && info.version != kNewestVersion) {
    diagnostics.warn(file.byte_at(0),
                     fmt::format("lode does not know version {}; it is read as version {}", info.version,
                                 info.version > kNewestVersion ? kNewestVersion : kLastBeforePatch3));
  }
  read_head(in, info);
  try {
    read_tail(in, info);
  } catch (const Error& error) {
    diagnostics.warn(error.location(), "the map information is cut short here; object data is not affected");
  }
  return info;
}

std::vector<PlayerStart> read_player_starts(const File& file) {
  std::vector<PlayerStart> starts;
  try {
    Reader in(file);
    MapInfo info;
    info.version = in.i32("the version");
    read_head(in, info);
    read_tail(in, info);
    for (std::int32_t left = info.players.value_or(0); left > 0; --left) {
      const std::int32_t player = in.i32("a player's number");
      const bool is_human = in.i32("a player's controller") == 1;
      in.take(8, "a player's race and flags");
      if (info.version >= 39 && info.editor_version >= kFirstEditorWithSkins) in.take(4, "a player's interface");
      in.text("a player's name");
      const float x = in.f32("a start location");
      starts.push_back({player, x, in.f32("a start location"), is_human});
      in.take(info.version >= 31 ? 16 : 8, "a player's priorities");
    }
  } catch (const Error& /*cut_short*/) {
    // Protectors end the file early, and `read_map_info` has said so.
  }
  return starts;
}

}  // namespace lode::wc3
