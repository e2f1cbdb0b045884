// One object as a TOML file: its values for people, then what rebuilds its bytes exactly.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "wc3/formats/objmod.hpp"
#include "wc3/things/toml_spelling.hpp"

namespace lode::wc3 {

/// What game data says of a field.
struct FieldNote {
  std::string label;
  StoredType type;
  bool has_levels;
  std::int32_t data_pointer;
  bool in_skin;
};
/// May be empty, and may know nothing of a code.
using FieldGuide = std::function<std::optional<FieldNote>(ObjectKind, Rawcode)>;

/// An object's entry in one object file. Text is inline.
struct TextEntry {
  ObjectEdit object;
  bool in_custom_table = false;
  /// The stem of the file of the entry before it, or empty for the first. Unlike a position, this survives changes to
  /// other objects. Not set for an entry that was written by hand.
  std::optional<std::string> after{};
  /// By index in `object.fields`: the `TRIGSTR_` reference that the text stands in for.
  std::map<std::size_t, std::string> references{};
};

/// A field that was added by hand, and typed by the look of its value.
struct Guess {
  Rawcode field;
  Location location;
};

struct ObjectText {
  std::array<std::optional<TextEntry>, 2> entries;  ///< In the main file, and in the skin file.
  std::map<std::uint32_t, std::string> comments;    ///< Of its strings, by number.
  std::vector<Guess> guesses;

  Rawcode id() const { return (entries[0] ? entries[0] : entries[1]).value().object.id(); }
};

/// `title` becomes a comment at the top.
std::string write_object_text(const ObjectText& text, ObjectKind kind, const std::string& title,
                              const FieldGuide& guide);

/// `guide` types the fields that were added by hand. `has_skin` says whether the map has skin files to put them in.
ObjectText read_object_text(File file, ObjectKind kind, bool has_skin, const FieldGuide& guide);

/// A file name without its extension that is safe on Windows, and distinct ignoring case: "hfoo", "H000_8".
std::string file_stem(Rawcode id);

// What both directions know of the `[stored]` tables.
inline constexpr std::array<std::string_view, 2> kEntryNames{"main", "skin"};
inline constexpr std::string_view kTypeLetters = "irut";

/// Letters and digits stay, and other bytes become `%XX`.
std::string encode_word(std::string_view bytes);

}  // namespace lode::wc3
