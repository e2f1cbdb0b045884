// Made-up workbooks, built from ECMA-376 and the zip format with none of lode's writers.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace lode::fuzz {

/// Names and their contents.
using NamedParts = std::vector<std::pair<std::string, std::string>>;

/// With no compression.
std::string zip_of(const NamedParts& members);

/// Each text is the XML within that part's root.
struct MadeWorkbook {
  NamedParts sheets;
  std::string strings{};
  std::string styles{};
  std::string settings{};  ///< What follows the list of sheets.

  NamedParts parts() const;
  std::string bytes() const { return zip_of(parts()); }
};

}  // namespace lode::fuzz
