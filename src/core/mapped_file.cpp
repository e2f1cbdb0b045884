#include "core/mapped_file.hpp"

#include "core/files.hpp"
#include "core/platform.hpp"

namespace lode {

MappedFile::MappedFile(const std::filesystem::path& path) {
  if (is_file(path)) mapped_ = platform::map_file(open_for_reading(path).get());
  if (mapped_.empty()) copy_ = read_file(path).bytes;
}

MappedFile::~MappedFile() {
  if (!mapped_.empty()) platform::unmap_file(mapped_);
}

void MappedFile::forget() const {
  if (!mapped_.empty()) platform::forget_mapped_pages(mapped_);
}

}  // namespace lode
