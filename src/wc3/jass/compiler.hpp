#pragma once

#include <vector>

#include "wc3/jass/program.hpp"

namespace lode::wc3::jass {

inline constexpr std::size_t kLargestScriptBytes = std::size_t{64} << 20;

struct Mistake {
  Location location;
  std::string message;
  std::string hint;
  bool is_unknown_name = false;
  std::size_t column = 0;  ///< In bytes, from 1. 0 if it is about the whole line.
  std::string excerpt{};   ///< The line, or the part of it around the column.
  std::size_t column_in_excerpt = 0;
};

struct Compilation {
  Program program;  ///< It can run only if there are no mistakes.
  std::vector<Mistake> mistakes;
};

/// Compiles the scripts in order, each seeing what those before it declare. It stops after the first with mistakes.
/// Throws `Error` for one that is vJASS or too large.
Compilation compile(std::vector<Script> scripts, const Diagnostics& diagnostics = {});

}  // namespace lode::wc3::jass
