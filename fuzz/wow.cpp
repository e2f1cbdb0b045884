#include "fuzz/wow.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "archive/md5.hpp"
#include "core/reader.hpp"

namespace lode::fuzz {
namespace {

using namespace std::string_literals;

std::string write_flat(const std::string& signature, const std::string& more_header, std::size_t fields,
                       const FlatRows& rows) {
  std::string records;
  std::string strings(1, '\0');
  std::unordered_map<std::string, std::size_t> offsets{{"", 0}};
  for (const auto& row : rows) {
    for (const FlatCell& cell : row) {
      if (const auto* text = std::get_if<std::string>(&cell)) {
        const auto [found, is_new] = offsets.try_emplace(*text, strings.size());
        if (is_new) strings += *text + '\0';
        records += words({found->second});
      } else {
        const auto* real = std::get_if<float>(&cell);
        append_u32(records, real != nullptr ? std::bit_cast<std::uint32_t>(*real)
                                            : static_cast<std::uint32_t>(std::get<std::int32_t>(cell)));
      }
    }
  }
  return signature + words({rows.size(), fields, 4 * fields, strings.size()}) + more_header + records + strings;
}

std::string write_later_wdb(const std::string& signature, const std::string& more_header) {
  return signature + words({2, 3, 12, 4, 0, 0x456, 4, 9, 1, 8, 4}) + more_header + words({0, 0x40008, 0x70010}) +
         words({1}) + "\x01\x02\x83\x05\x00\xFF\xFF\x00"s + words({0, 0, 0}) + "\0ab\0"s + words({4, 7}) +
         words({9, 4});
}

}  // namespace

std::string words(std::initializer_list<std::size_t> values) {
  std::string bytes;
  for (const std::size_t value : values) append_u32(bytes, static_cast<std::uint32_t>(value));
  return bytes;
}

std::string write_wdbc(std::size_t fields, const FlatRows& rows) { return write_flat("WDBC", "", fields, rows); }

std::string write_wdb2(std::size_t fields, const FlatRows& rows, std::size_t highest_id) {
  const std::string header = words({0, 15595, 1234, std::min<std::size_t>(highest_id, 1), highest_id, 3, 0});
  return write_flat("WDB2", header + std::string(6 * highest_id, '\0'), fields, rows);
}

std::string write_wdb5() { return write_later_wdb("WDB5", ""); }

std::string write_wdb6(bool is_padded) {
  const std::string common =
      words({4}) + std::string(15, '\0') + words({1}) + '\2' + words({7}) + (is_padded ? words({200}) : "\xC8");
  return write_later_wdb("WDB6", words({4, common.size()})) + common;
}

std::string write_delta(std::string_view before, std::string_view after) {
  const std::size_t shared = std::min(before.size(), after.size());
  std::string change = "BSDIFF40" + words({12, 0, shared, 0, after.size(), 0, shared, after.size() - shared, 0});
  for (std::size_t i = 0; i < shared; ++i) change += static_cast<char>(after[i] - before[i]);
  change += after.substr(shared);
  std::string packed = words({change.size()});
  for (std::size_t at = 0; at < change.size();) {
    const bool is_zero = change[at] == '\0';
    const std::size_t end = is_zero ? change.find_first_not_of('\0', at) : change.find('\0', at);
    const std::size_t length = std::min({end, change.size(), at + 128}) - at;
    packed += static_cast<char>(length - 1 + (is_zero ? 0 : 128)) + (is_zero ? "" : change.substr(at, length));
    at += length;
  }
  const std::string& stored = packed.size() < change.size() ? packed : change;
  return "PTCH" + words({68 + change.size(), before.size(), after.size()}) + "MD5_" + words({40}) + md5(before) +
         md5(after) + "XFRM" + words({12 + stored.size()}) + "BSD0" + stored;
}

}  // namespace lode::fuzz
