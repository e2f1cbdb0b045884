//    0  header size, hash      8  u16 version, bucket, 0, the widths of size, place and key, the bits of an offset
//   32  size of the entries, hash
//   40  entries, sorted by key: key (9), place (5, big-endian), size (4)
// An update log follows in pages of 512 bytes. Its records are a guard (4), an entry, a status and a spare byte.
#include "archive/casc/bucket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace lode::casc {
namespace {

constexpr std::size_t kEntriesStart = 40;
constexpr std::size_t kIndexEntryBytes = 18;
constexpr unsigned kOffsetBits = 30;
constexpr std::size_t kPageBytes = 512;
constexpr std::size_t kUpdateBytes = 24;
constexpr char kPresent = 0;
constexpr char kDeleted = 3;

/// Empty for a stub, which has no content.
std::optional<Place> place_of(std::string_view entry) {
  const std::uint64_t place = load_big_endian(entry.substr(kKeyBytes, 5));
  const std::uint32_t size = load_u32(entry.substr(kKeyBytes + 5));
  if (size <= Place::kHeaderBytes) return std::nullopt;
  return Place{static_cast<std::uint32_t>(place >> kOffsetBits),
               static_cast<std::uint32_t>(place & ((1U << kOffsetBits) - 1)), size};
}

}  // namespace

std::size_t bucket_of(std::string_view key) {
  unsigned all = 0;
  for (const char byte : key) all ^= static_cast<std::uint8_t>(byte);
  return (all ^ all >> 4) % kBuckets;
}

Bucket::Bucket(File file) : file_(std::move(file)) {
  Reader in(file_);
  const std::string_view header = in.take(kEntriesStart, "the index's header");
  if (const std::uint16_t version = load_u16(header.substr(8)); version != 7)
    in.fail(8, fmt::format("the index has version {}; expected 7", version));
  if (header.substr(12, 4) != "\x04\x05\x09\x1E") in.fail(12, "the index's entries have unknown widths");
  count_ = in.take(load_u32(header.substr(32)), "the index's entries").size() / kIndexEntryBytes;

  // Launchers align the log differently, but what stands before it is zeros, which read as empty pages.
  const std::string_view bytes = file_.bytes;
  for (std::size_t at = (in.position() + kPageBytes - 1) / kPageBytes * kPageBytes; at < bytes.size();
       at += kPageBytes) {
    for (std::string_view page = bytes.substr(at, kPageBytes); page.size() >= kUpdateBytes && load_u32(page) >> 31 != 0;
         page.remove_prefix(kUpdateBytes)) {
      const Key key(page.substr(4, kKeyBytes));
      const char status = page[4 + kIndexEntryBytes];
      if (status == kDeleted) {
        updates_[key] = std::nullopt;
      } else if (status != kPresent) {
        updates_[key] = Place{.is_whole = false};
      } else if (const auto place = place_of(page.substr(4))) {
        updates_[key] = place;
      }
    }
  }
}

std::optional<Place> Bucket::find(std::string_view key) const {
  if (const auto update = updates_.find(key); update != updates_.end()) return update->second;
  const auto entry = [&](std::size_t number) {
    return std::string_view(file_.bytes).substr(kEntriesStart + number * kIndexEntryBytes, kIndexEntryBytes);
  };
  const auto numbers = std::views::iota(std::size_t{0}, count_);
  const auto key_of = [&](std::size_t number) { return entry(number).substr(0, kKeyBytes); };
  // A key may be there twice, once as a stub.
  for (const std::size_t number : std::ranges::equal_range(numbers, key, {}, key_of)) {
    if (const auto place = place_of(entry(number))) return place;
  }
  return std::nullopt;
}

}  // namespace lode::casc
