// MPQ archives: maps, campaigns and a classic install's game data. StormLib does the reading.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "lode/source.hpp"
#include "wc3/formats/mpq_header.hpp"

namespace lode::wc3 {

class Archive : public Source {
 public:
  virtual const MpqHeader& header() const = 0;
  /// Where it is on disk. For an archive inside another, that is a temporary copy.
  virtual const std::filesystem::path& path() const = 0;
  /// Closes the file, until it is next read.
  virtual void close() const = 0;
};

std::shared_ptr<const Archive> open_archive(const std::filesystem::path& path, const Diagnostics& diagnostics);

/// An archive that is itself a member of something, such as a campaign's map.
std::shared_ptr<const Archive> open_archive(const File& member, const Diagnostics& diagnostics);

}  // namespace lode::wc3
