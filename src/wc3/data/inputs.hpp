// Every file that object data is resolved from, found through the layers and parsed.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "lode/wc3/game.hpp"
#include "lode/wc3/map.hpp"
#include "lode/wc3/value.hpp"
#include "wc3/formats/game_files.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/profile.hpp"
#include "wc3/formats/slk.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3::detail {

/// The largest table, profile, object file or string file. Real ones reach a few megabytes.
inline constexpr std::size_t kMaxDataFileBytes = std::size_t{64} << 20;

/// `kObjectKinds`, and then the constants.
inline constexpr std::array kAllKinds{ObjectKind::unit,   ObjectKind::item,    ObjectKind::ability,
                                      ObjectKind::buff,   ObjectKind::upgrade, ObjectKind::destructable,
                                      ObjectKind::doodad, ObjectKind::misc};

/// One `T` for each of them.
template <class T>
struct ByKind {
  std::array<T, kAllKinds.size()> all{};

  T& operator[](ObjectKind kind) { return all[static_cast<std::size_t>(kind)]; }
  const T& operator[](ObjectKind kind) const { return all[static_cast<std::size_t>(kind)]; }
};

struct EditFile {
  File file;
  ObjectKind kind;
  bool in_campaign;
  bool is_skin;
  ObjectFile content;
  bool is_text = false;  ///< Whether `file` is the text that the object file is made from.
};

/// What a `TRIGSTR_` or `WESTRING_` reference stands for.
struct FoundText {
  std::string_view text;
  Origin origin;
};

/// A pointer is null where no layer has the file.
struct Inputs {
  ByKind<std::array<std::unique_ptr<const Slk>, kMostTablesOfAKind>> tables;  ///< As `files_of` orders them.
  ByKind<std::shared_ptr<const Slk>> metadata;
  Profile profile;
  Profile constants;
  Profile editor_strings;
  /// A later one wins: campaign, campaign skin, map, map skin.
  std::vector<std::unique_ptr<const EditFile>> edit_files;
  std::unique_ptr<const TriggerStrings> map_strings;
  std::unique_ptr<const TriggerStrings> campaign_strings;

  /// The tables, metadata and profile files.
  std::vector<const File*> layered_files() const;
  /// Follows a name that stands for another name. Empty if `name` is no key of the editor's strings.
  std::optional<FoundText> editor_string(std::string_view name) const;
};

/// A map or a campaign, which may be null, as the game searches it: its copies for the chosen graphics and language
/// come before its root.
Layers layers_of(const std::shared_ptr<const Source>& files, const Options& options);

bool is_wanted(const Options& options, ObjectKind kind);

Inputs load_inputs(const Layers& layers, const Layers& metadata_layers, const Map& map, const Options& options,
                   const Diagnostics& diagnostics);

/// Reads `paths` as one dictionary. A path that no layer has is skipped.
Profile read_profile(const Layers& layers, const std::vector<std::string>& paths, const Diagnostics& diagnostics);

/// Turns UTF-16 into UTF-8, with a warning.
File prepare_text(File file, const Diagnostics& diagnostics);

}  // namespace lode::wc3::detail
