// The encoding table, which says under which keys a file with a given MD5 is stored.
#pragma once

#include <vector>

#include "archive/casc/blte.hpp"
#include "archive/casc/manifest.hpp"

namespace lode::casc {

inline constexpr std::size_t kContentKeyBytes = 16;

/// It is large, so only its index and the pages that are searched are decoded.
class Encoding {
 public:
  explicit Encoding(BlteParts file);

  /// Each stored form of the file whose MD5 is `content_key`.
  std::vector<Span> find(std::string_view content_key);

 private:
  BlteParts file_;
  std::size_t page_bytes_ = 0;
  std::size_t pages_at_ = 0;
  std::string index_;  // For each page, its first key and its MD5.
};

}  // namespace lode::casc
