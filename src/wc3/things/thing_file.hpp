// A member that is a version and then lists of things. What is read is written back byte for byte.
#pragma once

#include <array>

#include "lode/source.hpp"
#include "wc3/things/thing.hpp"

namespace lode::wc3 {

/// What decides a file's layout.
struct Dialect {
  std::int32_t version = 0;
  std::int32_t subversion = 0;
  bool has_extras = false;  ///< Some patches added values and left the version as it was.

  bool operator==(const Dialect&) const = default;
};

/// The layout that has every value of both.
Dialect newer_of(const Dialect& a, const Dialect& b);

struct ThingFormat {
  std::string_view member;
  std::string_view signature{};
  std::vector<std::int32_t> versions;
  bool has_subversion = false;
  /// The kind of each list, in their order.
  std::vector<ThingKind> (*kinds)(const Dialect&);
  /// The lists after these may be missing, as optimisers and protectors leave them out.
  std::size_t required_lists = 1;

  std::string_view extras{};  ///< What `Dialect::has_extras` is called in this format.
  bool (*has_extras)(std::string_view bytes, const Dialect&) = nullptr;
  std::array<std::int32_t, 4> extras_since{};  ///< The patch, for a file that is too empty to tell.
};

struct ThingList {
  ThingKind kind;
  std::vector<Thing> things{};
  std::size_t offset = 0;  ///< Of the first thing, where it was read.
};

struct ThingFile {
  const ThingFormat* format;
  Dialect dialect;
  std::vector<ThingList> lists{};
  std::string trailing{};

  /// In another layout. A list that it lacks stays missing.
  ThingFile converted_to(const Dialect& other) &&;
};

/// Reads the signature and the version, which may be one that the format does not know.
Dialect read_dialect(Reader& in, const ThingFormat& format);

enum class UnknownVersion : std::uint8_t { refuse, read_as_nearest };

ThingFile read_things(const File& file, const ThingFormat& format, UnknownVersion unknown = UnknownVersion::refuse);
std::string write_things(const ThingFile& file);

/// What stands for a member that a map does not have: every list, with nothing in it.
ThingFile empty_things(const ThingFormat& format, const Dialect& dialect);

/// Two or three versions of a member in one layout. One that is null gives an empty file, and one at least must not be.
std::vector<ThingFile> read_alike(std::span<const File* const> versions, const ThingFormat& format);

}  // namespace lode::wc3
