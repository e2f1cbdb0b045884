#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lode {

/// A file's bytes, of which only the parts that are looked at are read. The file must not shrink meanwhile.
class MappedFile {
 public:
  /// What cannot be mapped, such as a pipe, is read whole.
  explicit MappedFile(const std::filesystem::path& path);
  explicit MappedFile(std::string bytes) : copy_(std::move(bytes)) {}
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return mapped_.empty() ? copy_ : mapped_; }
  /// Gives back the memory of what has been read so far. It can still be read again.
  void forget() const;

 private:
  std::string_view mapped_;
  std::string copy_;
};

}  // namespace lode
