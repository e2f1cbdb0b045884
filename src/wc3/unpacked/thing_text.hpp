// A member that is a list of things, as text which git can merge.
//
//   world/units.toml       the file's version, and any lists but the first
//   world/units/*.toml     the things of the first list, each a table under a label of its own
//   world/units.stored     their order and their serial numbers, by file and label
//
// A thing stays in its file and under its label. New ones go into a new file, so that two people's never meet. What the
// editor changes at each save is in the last file, of which git keeps both sides' lines.
#pragma once

#include <functional>
#include <map>

#include "core/source.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/things/thing_file.hpp"

namespace lode::wc3 {

inline constexpr std::string_view kStoredEnding = ".stored";
inline constexpr std::string_view kTwinMark = "twin";

/// The files that stand for one member, by their paths in the unpacked folder.
using TextFiles = std::map<std::string, File>;

/// Where a thing stands in the text.
struct Home {
  std::string file;
  std::string label;
  std::size_t place = 0;  ///< It orders the things of a file.
  bool shows_serial = false;

  /// What the `.stored` file calls it: "hfoo/17".
  std::string key(const std::string& stem) const;
};

struct ThingText {
  std::string member;  ///< As the map spells it.
  ThingFile file;
  std::vector<Home> homes{};           ///< Of the first list's things, unless that is a map's information.
  std::vector<std::string> missing{};  ///< Labels that have an order and no thing.
  bool has_new_serials = false;        ///< Whether reading it gave out numbers that no file records.

  /// Whether the first list is spread over a folder.
  bool is_spread() const { return file.lists.front().kind.identity != Identity::only; }
};

/// Equal for two things that two people may each have added, meaning the same one.
inline std::string likeness_of(const ThingView& thing) {
  return thing.kind().key.empty() ? thing.meaning() : thing.key();
}

/// `stem` is "world/units". Throws `Error`, with the file and line, for what cannot be stored.
ThingText read_thing_text(TextFiles files, const std::string& stem, const ThingFormat& format);

/// What goes beside a value, such as the name of an id. It may be empty.
using Remark = std::function<std::string(const Property&, std::string_view bytes)>;

FileChanges write_thing_text(const ThingText& text, const std::string& stem, const Remark& remark);

/// Gives each thing of `text` the home that it has in `old`, which may be null, or else a new one. The first things of
/// a folder are filed by their type.
void settle_things(ThingText& text, const ThingText* old, const std::string& stem, bool is_first,
                   const UsedNames& used);

/// `name` as a part of a file's name that any system takes, and that is not in `taken`. Adds it there, in lower case.
std::string free_name(std::string_view name, std::set<std::string>& taken);

}  // namespace lode::wc3
