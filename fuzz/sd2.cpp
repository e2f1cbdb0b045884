#include "fuzz/sd2.hpp"

#include <zlib.h>

#include <random>

#include "core/reader.hpp"
#include "lode/firefall/database.hpp"

namespace lode::test {

using namespace std::string_literals;
using firefall::Name;

std::string masked(std::string bytes, std::uint32_t key) {
  std::mt19937 twister(key);
  for (std::size_t at = 0; at < bytes.size();) {
    auto output = twister();
    for (int left = at + 4 <= bytes.size() ? 4 : 1; left > 0; --left, output >>= 8) {
      bytes[at] = static_cast<char>(static_cast<std::uint8_t>(bytes[at]) ^ output);
      ++at;
    }
  }
  return bytes;
}

std::string le32(std::uint32_t value) {
  std::string bytes;
  append_u32(bytes, value);
  return bytes;
}

std::string small_image() {
  const std::uint32_t short_key = 3U << 24 | 6 << 1;
  return le32(1002) + "\1\0"s + le32(Name("apt::NamedVarTypes").hash()) + "\x0C\0\3\0\x0A\0\1"s +
         le32(Name("id").hash()) + "\0\0\xFF\3"s + le32(Name("name").hash()) + "\4\0\xFF\x0B"s +
         le32(Name("value").hash()) + "\x08\0\1\x1A"s + le32(53) + le32(2) + le32(77) + le32(5) + le32(1) +
         "\0\xBE\0\0"s + le32(6) + le32(short_key) + "\0\0\2\0"s + "\4\0"s + masked("a\0b\0"s, 1) +
         masked("hi\0"s, short_key);
}

std::string sd2_of(const std::string& image) {
  std::string packed(compressBound(static_cast<uLong>(image.size())), '\0');
  uLongf size = static_cast<uLongf>(packed.size());
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(image.data()),
            static_cast<uLong>(image.size()), 0);
  const std::string payload = le32(static_cast<std::uint32_t>(image.size())) + le32(0) + packed.substr(0, size);
  std::string header = le32(0xDA7ABA5E) + le32(12) + le32(static_cast<std::uint32_t>(payload.size())) + le32(13) +
                       le32(0) + le32(0) + "prod-1962";
  header.resize(128);
  return header + masked(payload, 0xC0A433A5);
}

}  // namespace lode::test
