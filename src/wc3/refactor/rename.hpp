// Giving an object another id, everywhere that the old one is used. Every other byte stays as it is.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/source.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/refactor/rewriter.hpp"
#include "wc3/uses/source_code.hpp"

namespace lode::wc3 {

struct RenamedFile {
  Location file;
  std::size_t places;
};

struct Renamed {
  FileChanges changes{};  ///< To the map, or to the campaign and its maps.
  std::vector<RenamedFile> members{};
  std::vector<Unsure> unsure{};

  struct Source {
    const SourceFile* file;
    std::size_t places;
    std::string bytes;
  };
  std::vector<Source> sources{};
};

/// Throws `Error` unless the map made the object and no other has the id `to`. Unless it is forced, throws `Refusal`
/// where the new id would change how the map plays.
Renamed rename(const ObjectData& data, const SourceCode& sources, const Object& object, Rawcode to, bool is_forced);

}  // namespace lode::wc3
