// The one right answer to a finding, where it has one.
#pragma once

#include <string>
#include <variant>

#include "lode/wc3/rawcode.hpp"

namespace lode::wc3::lint {

/// Changes a field's text, at each level that has `from`.
struct ReplaceText {
  ObjectKind kind;
  Rawcode id;
  Rawcode field;
  std::string from;
  std::string to;
};

/// Stores each number of a field's edits with the field's own type.
struct Retype {
  ObjectKind kind;
  Rawcode id;
  Rawcode field;
};

/// Puts an import where the game looks for it.
struct PlaceFile {
  std::string from;
  std::string to;
  bool keeps_old;  ///< Something else uses it where it is.
};

using Mend = std::variant<ReplaceText, Retype, PlaceFile>;

}  // namespace lode::wc3::lint
