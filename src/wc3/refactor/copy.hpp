// Copying objects from one map into another, with all that they need. Nothing that the map has is changed, except an
// object of the game's that is asked for by name.
#pragma once

#include <span>
#include <vector>

#include "wc3/refactor/copy_plan.hpp"

namespace lode::wc3 {

struct Copied {
  FileChanges changes{};
  std::vector<CopiedObject> objects{};
  std::vector<CopiedFile> files{};
};

/// `wanted` are objects of `from`. Each copy has the values that it has there, whatever `into` has made of its base.
Copied copy(const ObjectData& from, std::span<const Object* const> wanted, const ObjectData& into,
            const Diagnostics& diagnostics);

}  // namespace lode::wc3
