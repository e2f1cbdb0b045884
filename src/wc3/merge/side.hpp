// The three versions of a map, each taken apart into the things that merge separately.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "wc3/diff/members.hpp"
#include "wc3/merge/conflict.hpp"
#include "wc3/uses/mentions.hpp"

namespace lode::wc3 {

struct StoredEdit {
  FieldEdit edit;  ///< With its string inline, unless that has translations.
  bool in_skin;

  std::string text() const;
  bool operator==(const StoredEdit& other) const { return text() == other.text(); }
};

struct StoredObject {
  Rawcode base;
  std::map<std::pair<Rawcode, std::int32_t>, StoredEdit> edits{};  ///< By field and level.

  bool operator==(const StoredObject&) const = default;
};

struct MergeSide {
  /// `others` are the other two versions.
  MergeSide(const Map& version, std::pair<const Map&, const Map&> others, const std::set<std::uint32_t>& translated);

  Map map;
  std::shared_ptr<const Source> source;
  MapMembers members;
  std::set<std::string> taken_apart;  ///< The `path_key` of each member that the next few stand for.
  std::map<ObjectKey, StoredObject> objects;
  std::map<std::uint32_t, std::string> strings;  ///< Without those that only `objects` use, and hold inline.
  std::uint32_t next_string = 0;                 ///< One past the highest number.
  std::string header;
  bool is_archive = false;
  bool takes_any_member = true;  ///< False for a form that has no place for some, such as skin files.
};

struct MergeSides {
  MergeSides(const Map& base_map, const Map& our_map, const Map& their_map);

  /// The strings that any side has in another language. These keep their numbers, and merge by them.
  std::set<std::uint32_t> translated;
  MergeSide base;
  MergeSide ours;
  MergeSide theirs;
};

}  // namespace lode::wc3
