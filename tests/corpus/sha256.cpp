#include <fmt/format.h>

#include <array>

#include "corpus/corpus.hpp"

// Last, since it defines many macros.
#include <tomcrypt.h>

namespace lode::test {

std::string sha256(std::string_view bytes) {
  hash_state state;
  sha256_init(&state);
  if (!bytes.empty())
    sha256_process(&state, reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<unsigned>(bytes.size()));
  std::array<unsigned char, 32> digest{};
  sha256_done(&state, digest.data());
  std::string hex;
  for (const unsigned char byte : digest) hex += fmt::format("{:02x}", byte);
  return hex;
}

}  // namespace lode::test
