#include "output/workbook_check.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <utility>
#include <vector>

#include "core/reader.hpp"

namespace lode::output {
namespace {

/// For XML whose text and attributes hold no bare angle bracket.
class OpenElements {
 public:
  void read(std::string_view xml) {
    for (const char c : xml) {
      if (c == '<' || c == '>') is_sound_ &= std::exchange(in_tag_, c == '<') == (c == '>');
      if (last_ == '<' && c != '?') depth_ += c == '/' ? -1 : 1;
      if (last_ == '/' && c == '>') --depth_;
      has_element_ |= depth_ > 0;
      last_ = c;
    }
  }

  bool are_closed() const { return is_sound_ && has_element_ && !in_tag_ && depth_ == 0; }

 private:
  char last_ = 0;
  int depth_ = 0;
  bool in_tag_ = false;
  bool is_sound_ = true;
  bool has_element_ = false;
};

bool is_whole_part(std::string_view deflated) {
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return false;
  stream.next_in = reinterpret_cast<const Bytef*>(deflated.data());
  stream.avail_in = static_cast<uInt>(deflated.size());
  OpenElements elements;
  std::vector<char> piece(std::size_t{1} << 16);
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    status = inflate(&stream, Z_NO_FLUSH);
    elements.read({piece.data(), piece.size() - stream.avail_out});
  }
  inflateEnd(&stream);
  return status == Z_STREAM_END && elements.are_closed();
}

}  // namespace

bool has_whole_parts(std::string_view workbook) {
  Reader zip({}, workbook);
  while (zip.rest().starts_with("PK\3\4")) {
    const std::string_view header = zip.take(30, "a part's header");
    zip.take(std::size_t{load_u16(header.substr(26))} + load_u16(header.substr(28)), "a part's name");
    if (!is_whole_part(zip.take(load_u32(header.substr(18)), "a part"))) return false;
  }
  return zip.rest().starts_with("PK\1\2");
}

}  // namespace lode::output
