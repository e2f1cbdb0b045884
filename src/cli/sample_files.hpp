// Defined in a source file that cmake/EmbedSamples.cmake generates.
#pragma once

#include <span>
#include <string_view>

namespace lode::cli {

struct SampleFile {
  std::string_view path;  ///< Within samples/.
  std::string_view bytes;
};

std::span<const SampleFile> sample_files();

}  // namespace lode::cli
