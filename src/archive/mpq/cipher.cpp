#include "archive/mpq/cipher.hpp"

#include <array>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::mpq {
namespace {

constexpr std::uint32_t kFirstMix = 0xEEEEEEEE;
constexpr std::size_t kCipherPart = 0x400;

// Four parts of 256 numbers for the four hashes of a name, and one for the cipher.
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
  std::uint32_t mix = kFirstMix;
  for (const char c : name) {
    const auto byte = static_cast<std::uint8_t>(is_letter(c) ? c & ~0x20 : c);
    hash = kMixTable[variant * 0x100 + byte] ^ (hash + mix);
    mix = byte + hash + mix + (mix << 5) + 3;
  }
  return hash;
}

void apply_cipher(std::span<char> bytes, std::uint32_t key, bool is_plain) {
  std::uint32_t mix = kFirstMix;
  for (; bytes.size() >= 4; bytes = bytes.subspan(4)) {
    mix += kMixTable[kCipherPart + (key & 0xFF)];
    const std::uint32_t before = load_u32({bytes.data(), 4});
    const std::uint32_t after = before ^ (key + mix);
    key = ((~key << 21) + 0x11111111) | key >> 11;
    mix = (is_plain ? before : after) + mix + (mix << 5) + 3;
    store_u32(bytes.data(), after);
  }
}

}  // namespace

NameHash name_hash(std::string_view name) { return {hash_name(name, 1), hash_name(name, 2)}; }
std::uint32_t home_slot(std::string_view name) { return hash_name(name, 0); }
std::uint32_t key_of(std::string_view name) { return hash_name(name.substr(name.find_last_of("\\/") + 1), 3); }

void decrypt(std::span<char> bytes, std::uint32_t key) { apply_cipher(bytes, key, false); }
void encrypt(std::span<char> bytes, std::uint32_t key) { apply_cipher(bytes, key, true); }

// The first word is masked by the key plus a number that only the key's low byte chooses.
std::vector<std::uint32_t> keys_that_give(std::uint32_t plain, std::uint32_t encrypted) {
  std::vector<std::uint32_t> keys;
  for (std::uint32_t low_byte = 0; low_byte < 0x100; ++low_byte) {
    const std::uint32_t key = (plain ^ encrypted) - kFirstMix - kMixTable[kCipherPart + low_byte];
    if ((key & 0xFF) == low_byte) keys.push_back(key);
  }
  return keys;
}

}  // namespace lode::mpq
