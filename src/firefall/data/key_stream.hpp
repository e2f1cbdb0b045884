#pragma once

#include <cstdint>
#include <span>

namespace lode::firefall {

/// XORs `bytes` with MT19937's outputs for `key`: one for each four bytes, then one for each byte left over.
void apply_key_stream(std::span<char> bytes, std::uint32_t key);

}  // namespace lode::firefall
