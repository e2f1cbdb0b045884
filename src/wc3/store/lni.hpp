// A project of w3x2lni, which keeps a map's objects as text in table/ and its other members in map/.
#pragma once

#include <filesystem>
#include <memory>

#include "wc3/formats/lni_tables.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

/// `path` is the project or its map/ folder. `open_store` cannot open one, since its keys mean nothing without a game.
std::shared_ptr<const MapStore> open_lni_project(const std::filesystem::path& path, LniGuide guide,
                                                 const Diagnostics& diagnostics);

inline constexpr const char* kLniNeedsTheGame =
    "this is a project of w3x2lni, and only the game's data can say which fields its keys name";

}  // namespace lode::wc3
