// What a map's members hold, in a form that is the same for an archive, a folder and unpacked text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "lode/source.hpp"
#include "wc3/edit/edited_files.hpp"

namespace lode::wc3 {

struct MemberDigest {
  std::string path;
  std::size_t hash = 0;  ///< Of its bytes, or of its size if it is damaged.
  std::size_t size = 0;
  bool is_damaged = false;
  std::set<std::uint32_t> strings{};  ///< Those that it refers to, unless it is an object file.
  /// Those that are taken apart are kept, so that they are read only once. Imported art and sound is not.
  std::shared_ptr<const File> file{};

  bool operator==(const MemberDigest& other) const { return hash == other.hash; }
};

/// Every member but those that describe an archive, such as its list of files. Members can be replaced in memory.
class MapMembers {
 public:
  /// An archive that has lost a member's name may get it back from one of `others`, the map's other versions.
  MapMembers(std::shared_ptr<const Source> source, std::initializer_list<const Source*> others);

  bool contains(std::string_view path) const { return named.contains(path_key(path)); }
  std::optional<std::size_t> hash_of(std::string_view path) const;
  bool has_same(std::string_view path, const MapMembers& other) const { return hash_of(path) == other.hash_of(path); }
  std::vector<std::string> keys() const;
  /// Null if there is none. Throws `Error` if it is damaged.
  std::shared_ptr<const File> find(std::string_view path) const;
  /// Of a member that is kept, until it is replaced. Empty if there is none, or it is damaged.
  std::string_view bytes_of(std::string_view path) const;

  /// With no bytes, it removes the member.
  void put(std::string_view path, std::optional<std::string> bytes);
  /// What `put` has changed since the last call.
  FileChanges take_changes();

  std::map<std::string, MemberDigest> named;         ///< By `path_key`.
  std::multimap<std::size_t, MemberDigest> unnamed;  ///< By hash.
  std::set<std::uint32_t> strings_used;              ///< By members other than the object files and the strings.

 private:
  std::shared_ptr<const Source> source_;
  std::set<std::string> changed_;  // Their paths.
};

/// The numbers of the strings that the object files refer to.
std::set<std::uint32_t> strings_of_objects(const EditedFiles& files);
/// The strings that something other than an object may use. Objects are compared by their text, whatever its number.
std::set<std::uint32_t> strings_of_others(const EditedFiles& files, const MapMembers& members);

/// All the lines of a constants file that share a key.
struct StoredConstant {
  std::string section;
  std::string key;    ///< With any suffix, such as ":hd".
  std::string value;  ///< A repeated key lengthens the list, so the lines' values are joined by commas.

  bool operator==(const StoredConstant& other) const { return value == other.value; }
};

/// By section and key, both in lower case.
using StoredConstants = std::map<std::pair<std::string, std::string>, StoredConstant>;

StoredConstants read_stored_constants(File file);

/// What stands before the archive, which is usually the `HM3W` header. Empty for a folder, which cannot keep one.
std::string header_of(const Map& map);

}  // namespace lode::wc3
