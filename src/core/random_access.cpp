#include "core/random_access.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/files.hpp"

namespace lode {

RandomAccessFile::RandomAccessFile(const std::filesystem::path& path) : path_(path), name_(to_text(path)) {
  open_for_reading(path);  // Its error has the system's reason.
  std::error_code error;
  size_ = std::filesystem::file_size(path, error);
  if (error) throw Error({.file = name_}, "is not a regular file");
}

std::string RandomAccessFile::read(std::uint64_t offset, std::uint64_t size) const {
  const Location where{.file = name_, .offset = offset};
  if (offset > size_ || size > size_ - offset)
    throw Error(where, fmt::format("{} bytes are needed here, but the file ends at {}", size, size_));
  std::string bytes(size, '\0');
  std::ifstream in(path_, std::ios::binary);
  if (!in.seekg(static_cast<std::streamoff>(offset)) || !in.read(bytes.data(), static_cast<std::streamsize>(size)))
    throw Error(where, "cannot be read");
  return bytes;
}

}  // namespace lode
