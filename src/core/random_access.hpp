#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace lode {

/// A file on disk that is read a part at a time, by any number of threads.
/// It is open only during a read, since an install can have more archives than a process may have files open.
class RandomAccessFile {
 public:
  explicit RandomAccessFile(const std::filesystem::path& path);

  const std::string& name() const { return name_; }
  std::uint64_t size() const { return size_; }
  /// Throws `Error` if the file ends before `offset + size`.
  std::string read(std::uint64_t offset, std::uint64_t size) const;

 private:
  std::filesystem::path path_;
  std::string name_;
  std::uint64_t size_ = 0;
};

}  // namespace lode
