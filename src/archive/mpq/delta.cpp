//   0  "PTCH", the size with the change unpacked, the file's size before and after
//  16  "MD5_", 40, the file's MD5 before and after
//  56  "XFRM", 12 and the change's stored size, then "COPY" and the new file, or "BSD0" and a bsdiff
#include "archive/mpq/delta.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "archive/md5.hpp"
#include "core/files.hpp"
#include "core/reader.hpp"

namespace lode::mpq {
namespace {

constexpr std::size_t kDeltaHeaderBytes = 68;
/// A byte of the packed change stands for at most this many zeros.
constexpr std::size_t kLongestRunOfZeros = 128;

struct Delta {
  Location location;
  std::size_t change_size;
  std::size_t size_after;
  std::string_view md5_before, md5_after;
  bool is_whole_file;
  std::string_view change;
};

Delta read_delta(const File& file) {
  Reader in(file);
  const auto expect = [&](std::string_view mark) {
    if (in.take(mark.size(), "a delta's header") != mark)
      in.fail(in.position() - mark.size(), fmt::format("expected {} in a delta", mark));
    return in.u32("a delta's header");
  };
  Delta delta{file.location(),
              std::max<std::size_t>(expect("PTCH"), kDeltaHeaderBytes) - kDeltaHeaderBytes,
              0,
              {},
              {},
              false,
              {}};
  in.u32("the size before");
  delta.size_after = in.u32("the size after");
  expect("MD5_");
  delta.md5_before = in.take(16, "the MD5 before");
  delta.md5_after = in.take(16, "the MD5 after");
  const std::size_t stored = std::max(expect("XFRM"), 12U) - 12;
  const std::string_view method = in.take(4, "the delta's method");
  if (method != "COPY" && method != "BSD0") in.fail(64, "the delta's method is neither COPY nor BSD0");
  delta.is_whole_file = method == "COPY";
  delta.change = in.take(stored, "the change");
  return delta;
}

/// A byte with its top bit set announces bytes that follow, and any other a run of zeros.
std::string unpacked_change(const Delta& delta) {
  if (delta.change.size() >= delta.change_size) return std::string(delta.change);
  check_file_size(delta.location, delta.change_size, kMaxFileBytes);
  Reader in(delta.location, delta.change);
  in.take(4, "the change's size");
  std::string change;
  while (in.left() > 0 && change.size() < delta.change_size) {
    const std::uint8_t run = in.u8("a run");
    const std::size_t length = run % kLongestRunOfZeros + 1;
    run >= kLongestRunOfZeros ? change.append(in.take(std::min(length, in.left()), "a run"))
                              : change.append(length, '\0');
  }
  change.resize(delta.change_size);  // Zeros at the end may be left out.
  return change;
}

/// Each step adds bytes to those of the old file, then copies new ones, and then moves within the old file.
std::string apply_bsdiff(const Delta& delta, std::string_view old) {
  const std::string change = unpacked_change(delta);
  Reader in(delta.location, change);
  if (in.take(8, "the change's signature") != "BSDIFF40") in.fail(0, "expected BSDIFF40 in a delta");
  const std::string_view sizes = in.take(24, "the change's sizes");
  Reader steps(delta.location, in.take(load_u64(sizes), "the change's steps"));
  Reader addends(delta.location, in.take(load_u64(sizes.substr(8)), "the bytes to add"));
  std::string fresh;
  for (std::uint32_t at = 0; fresh.size() < delta.size_after;) {
    for (const char addend : addends.take(steps.u32("a step"), "the bytes to add")) {
      fresh += static_cast<char>(addend + (at < old.size() ? old[at] : 0));
      ++at;
    }
    fresh += in.take(steps.u32("a step"), "the bytes to copy");
    const std::uint32_t move = steps.u32("a step");
    at += move >> 31 != 0 ? 0x80000000 - move : move;
  }
  return fresh;
}

}  // namespace

std::string apply_deltas(std::span<const File> deltas, const std::optional<File>& base) {
  const std::string base_md5 = base ? md5(base->bytes) : "";
  std::vector<Delta> chain;
  const auto is_complete = [&] {
    return !chain.empty() && (chain.back().is_whole_file || chain.back().md5_before == base_md5);
  };
  for (const File& file : deltas) {
    if (is_complete()) break;
    Delta delta = read_delta(file);
    if (chain.empty() || delta.md5_after == chain.back().md5_before) chain.push_back(std::move(delta));
  }
  if (!is_complete())
    throw Error(chain.back().location, "is a delta to a version of the file that no earlier archive has",
                "an archive of the client is missing, or has been changed");
  std::string bytes = base ? base->bytes : "";
  for (const Delta& delta : chain | std::views::reverse) {
    bytes = delta.is_whole_file ? std::string(delta.change) : apply_bsdiff(delta, bytes);
    if (md5(bytes) != delta.md5_after)
      throw Error(delta.location, "is a damaged delta: the file that it makes has the wrong MD5");
  }
  return bytes;
}

}  // namespace lode::mpq
