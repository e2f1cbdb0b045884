//   0  "EN", 1, the sizes of both kinds of key    5  two page sizes in KiB    9  two page counts    18  a text's size
// Then the text, the index and the pages. A record is a count, the file's size (5), its MD5 and that many stored keys.
#include "archive/casc/encoding.hpp"

#include <algorithm>
#include <ranges>

namespace lode::casc {
namespace {

constexpr std::size_t kEncodingHeaderBytes = 22;
constexpr std::size_t kPageEntryBytes = 2 * kContentKeyBytes;

}  // namespace

Encoding::Encoding(BlteParts file) : file_(std::move(file)) {
  const std::string header = file_.read(0, kEncodingHeaderBytes);
  if (!header.starts_with("EN\x01\x10\x10")) throw Error({.offset = 0}, "expected EN, version 1 and keys of 16 bytes");
  page_bytes_ = load_big_endian(header.substr(5, 2)) << 10;
  const std::size_t index_at = kEncodingHeaderBytes + load_big_endian(header.substr(18, 4));
  index_ = file_.read(index_at, load_big_endian(header.substr(9, 4)) * kPageEntryBytes);
  pages_at_ = index_at + index_.size();
}

std::vector<Span> Encoding::find(std::string_view content_key) {
  const auto pages = std::views::iota(std::size_t{0}, index_.size() / kPageEntryBytes);
  const auto after = std::ranges::partition_point(pages, [&](std::size_t page) {
    return std::string_view(index_).substr(page * kPageEntryBytes, kContentKeyBytes) <= content_key;
  });
  if (after == pages.begin()) return {};
  const std::string page = file_.read(pages_at_ + *(after - 1) * page_bytes_, page_bytes_);
  std::vector<Span> spans;
  for (Reader in({}, page); spans.empty() && in.left() > 0;) {
    const std::size_t count = in.u8("a count of keys");
    if (count == 0) break;
    const std::uint64_t size = load_big_endian(in.take(5, "a file's size"));
    const bool is_wanted = in.take(kContentKeyBytes, "a file's MD5") == content_key;
    const std::string_view keys = in.take(count * kContentKeyBytes, "a file's keys");
    for (std::size_t i = 0; is_wanted && i < count; ++i)
      spans.push_back({Key(keys.substr(i * kContentKeyBytes, kKeyBytes)),
                       static_cast<std::uint32_t>(std::min<std::uint64_t>(size, UINT32_MAX))});
  }
  return spans;
}

}  // namespace lode::casc
