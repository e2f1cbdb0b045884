#include "wc3/formats/mpq_cipher.hpp"

#include <array>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::wc3 {
namespace {

constexpr auto kMixTable = [] {
  std::array<std::uint32_t, 0x500> table{};
  std::uint32_t seed = 0x100001;
  const auto next = [&seed] { return (seed = (seed * 125 + 3) % 0x2AAAAB) & 0xFFFF; };
  for (std::size_t byte = 0; byte < 0x100; ++byte) {
    for (std::size_t at = byte; at < table.size(); at += 0x100) {
      table[at] = next() << 16;
      table[at] |= next();
    }
  }
  return table;
}();

std::uint32_t hash_name(std::string_view name, std::size_t variant) {
  std::uint32_t hash = 0x7FED7FED;
  std::uint32_t mix = 0xEEEEEEEE;
  for (const char c : name) {
    const auto byte = static_cast<std::uint8_t>(is_letter(c) ? c & ~0x20 : c);
    hash = kMixTable[variant * 0x100 + byte] ^ (hash + mix);
    mix = byte + hash + mix + (mix << 5) + 3;
  }
  return hash;
}

void apply_cipher(std::span<char> bytes, std::uint32_t key, bool is_plain) {
  std::uint32_t mix = 0xEEEEEEEE;
  for (; bytes.size() >= 4; bytes = bytes.subspan(4)) {
    mix += kMixTable[0x400 + (key & 0xFF)];
    const std::uint32_t before = load_u32({bytes.data(), 4});
    const std::uint32_t after = before ^ (key + mix);
    key = ((~key << 21) + 0x11111111) | key >> 11;
    mix = (is_plain ? before : after) + mix + (mix << 5) + 3;
    for (std::size_t i = 0; i < 4; ++i) bytes[i] = static_cast<char>(after >> (8 * i));
  }
}

}  // namespace

MpqNameHash mpq_name_hash(std::string_view name) { return {hash_name(name, 1), hash_name(name, 2)}; }

std::uint32_t mpq_key(std::string_view name) { return hash_name(name, 3); }

void mpq_decrypt(std::span<char> bytes, std::uint32_t key) { apply_cipher(bytes, key, false); }
void mpq_encrypt(std::span<char> bytes, std::uint32_t key) { apply_cipher(bytes, key, true); }

}  // namespace lode::wc3
