#pragma once

#include <string_view>

namespace lode {

/// A file that cmake/EmbedFolder.cmake has built into the program.
struct EmbeddedFile {
  std::string_view path;  ///< Within its folder.
  std::string_view bytes;
};

}  // namespace lode
