// Objects' ids as named constants, in the languages that maps are written in.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

struct IdConstant {
  ObjectKind kind;
  Rawcode id;
  std::string title;   ///< The object's name and suffix, without colour codes.
  std::string name{};  ///< "UNIT_HARBOUR_GUARD".
};

struct IdLanguage {
  std::string_view name;
  std::string_view extension;
  std::string_view line_comment;
  std::string_view opening;      ///< With {} for the name of the package or class.
  std::string_view note;         ///< With {} for a constant's comment.
  std::string_view declaration;  ///< With {} for its name, and for its value.
  std::string_view closing;
  bool has_rawcodes = false;  ///< Whether 'hfoo' is a number.
  bool has_xml_notes = false;
};

std::span<const IdLanguage> id_languages();

/// Gives each a name that no other has. An object keeps the one that it has in `earlier`, which is the file that this
/// one will replace, unless its title has changed.
void name_constants(std::span<IdConstant> constants, std::string_view earlier = {});

/// `stem` is the file's name without its extension, after which Wurst's package and C#'s class are called.
std::string write_constants(std::span<const IdConstant> constants, const IdLanguage& language, std::string_view stem);

}  // namespace lode::wc3
