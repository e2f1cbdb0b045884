// The folder world/ of an unpacked map: its information, placed things, regions, cameras, sounds, imports and custom
// script text. thing_text.hpp and trigger_text.hpp have the layouts.
#pragma once

#include <filesystem>
#include <mutex>

#include "wc3/formats/wtg.hpp"
#include "wc3/unpacked/thing_text.hpp"

namespace lode::wc3 {

inline constexpr std::string_view kWorldFolder = "world";
inline constexpr const char* kMemberListFile = "world/members.stored";

struct WorldMember {
  std::string_view member;
  std::string stem;           ///< "world/units".
  const ThingFormat* format;  ///< Null for the custom text.
};

const std::vector<WorldMember>& world_members();

/// A member is built when it is first read, since most commands need few of them.
class WorldText {
 public:
  /// Throws `Error` for a file that is meant for the map and is out of place.
  explicit WorldText(std::filesystem::path folder, std::function<TriggerData()> trigger_data = {});

  /// Those that it has text for.
  std::vector<const WorldMember*> members() const;
  const WorldMember* find(std::string_view member) const;
  const File& read(const WorldMember& member) const;

  const std::vector<std::string>& paths_of(const WorldMember& member) const { return paths_.at(&member); }
  TextFiles files_of(const WorldMember& member) const;
  /// The `.stored` files that must change for the serial numbers that reading gave out to stay as they are.
  FileChanges record_of_new_serials() const;
  /// Warns of files that are no part of the map, and of things that are listed and not there.
  void report(const Diagnostics& diagnostics) const;

 private:
  struct Built {
    File file;
    std::vector<std::string> missing{};
    std::string new_record{};
  };
  const Built& build(const WorldMember& member) const;
  std::optional<Triggers> read_triggers_beside() const;

  std::filesystem::path folder_;
  std::function<TriggerData()> trigger_data_;
  std::map<const WorldMember*, std::vector<std::string>> paths_;
  std::vector<std::string> ignored_;
  mutable std::mutex mutex_;
  mutable std::map<const WorldMember*, Built> built_;
};

struct WorldVersion {
  const Source* map = nullptr;      ///< Null for an old one that is missing or cannot be read.
  const WorldText* text = nullptr;  ///< Only an old one has it.
};

struct WorldSettings {
  std::function<std::string(Rawcode)> name_of_type;
  std::function<TriggerData()> trigger_data;
  Diagnostics diagnostics{};
};

/// Among `changes` to a folder, puts text in the place of each member under files/ that can have it, and leaves out the
/// text files that would say what they say now. Adds to `before` the old text as lode would write it.
void spell_out_world(FileChanges& changes, FileChanges& before, const Source& map, WorldVersion old,
                     const WorldSettings& settings);

}  // namespace lode::wc3
