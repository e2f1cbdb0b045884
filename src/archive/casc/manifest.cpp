//   0  "TVFS", version, header size, key size, patch key size, flags (4)
//  12  an offset (4) and a size (4) for each of three tables: names, spans and containers
// The names are a prefix tree. A node is pieces of text (a length, then that many bytes), 0xFF and a value (4), which
// is either the size of the children that follow, or an offset into the spans.
#include "archive/casc/manifest.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace lode::casc {
namespace {

constexpr std::uint8_t kEndOfName = 0xFF;
constexpr std::uint32_t kHasChildren = 0x80000000;
constexpr std::size_t kMostSpans = 224;
constexpr std::size_t kLongestName = 4096;

/// A slash stands between a node's pieces, so an empty piece makes a leading or a trailing one.
void append_pieces(Reader& in, std::string& name) {
  bool is_first = true;
  for (std::uint8_t size = 0; (size = in.u8("a name")) != kEndOfName; is_first = false) {
    if ((!is_first || size == 0) && !name.empty() && !name.ends_with('/')) name += '/';
    name += in.take(size, "a name");
    if (name.size() > kLongestName) in.fail(in.position(), fmt::format("a name has over {} bytes", kLongestName));
  }
}

}  // namespace

Manifest::Manifest(File file) : file_(std::move(file)) {
  Reader in(file_);
  const std::string_view header = in.take(12, "the manifest's header");
  if (!header.starts_with("TVFS\x01")) in.fail(0, "expected a manifest: TVFS, version 1");
  if (header[6] != kKeyBytes) in.fail(6, fmt::format("expected keys of {} bytes", kKeyBytes));
  for (Extent* table : {&names_, &spans_, &containers_}) {
    table->offset = read_big_endian(in, 4, "a table's offset");
    table->size = read_big_endian(in, 4, "a table's size");
    if (std::uint64_t{table->offset} + table->size > file_.bytes.size())
      in.fail(in.position() - 8, "a table lies past the end of the manifest");
  }
}

Reader Manifest::reader_at(const Extent& table, std::size_t offset) const {
  Reader in(file_);
  in.take(table.offset, "what stands before a table");
  in.shorten(table.size);
  in.take(offset, "what stands before an entry");
  return in;
}

void Manifest::walk(std::string_view start, const Visit& visit) const {
  Reader in = reader_at(names_, 0);
  std::string name;
  walk(in, names_.offset + names_.size, name, start, 0, visit);
}

void Manifest::walk(Reader& in, std::size_t end, std::string& name, std::string_view start, std::size_t depth,
                    const Visit& visit) const {
  if (depth > kDeepestNameTree) in.fail(in.position(), fmt::format("names are nested over {} deep", kDeepestNameTree));
  for (const std::size_t inherited = name.size(); in.position() < end; name.resize(inherited)) {
    const std::size_t at = in.position();
    append_pieces(in, name);
    const std::uint32_t value = read_big_endian(in, 4, "a name's value");
    // The size of the children counts the value's own four bytes.
    const std::uint32_t children = (value & kHasChildren) != 0 ? (value & ~kHasChildren) - 4 : 0;
    if (in.position() + std::uint64_t{children} > end) in.fail(at, "a name runs past the end of its folder");
    if (!starts_ignoring_case(name, start.substr(0, name.size()))) {
      in.take(children, "a folder");
    } else if ((value & kHasChildren) != 0) {
      walk(in, in.position() + children, name, start, depth + 1, visit);
    } else if (const std::vector<Span> spans = spans_at(value); !spans.empty()) {
      visit(name, spans);
    }
  }
}

std::vector<Span> Manifest::spans_at(std::size_t offset) const {
  Reader in = reader_at(spans_, offset);
  const std::size_t count = in.u8("the count of a file's parts");
  // A larger count marks an entry that is no file.
  std::vector<Span> spans(count <= kMostSpans ? count : 0);
  const std::size_t width = std::max<std::size_t>((std::bit_width(containers_.size) + 7) / 8, 1);
  for (Span& span : spans) {
    in.take(4, "a part's offset");
    span.size = read_big_endian(in, 4, "a part's size");
    span.key = reader_at(containers_, read_big_endian(in, width, "a part's container")).take(kKeyBytes, "a key");
  }
  return spans;
}

}  // namespace lode::casc
