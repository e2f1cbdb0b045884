#include "core/digest.hpp"

#include <fmt/format.h>

#ifndef NDEBUG
#define XXH_NO_INLINE_HINTS 1  // With -Og, GCC fails on the inlining that xxHash would force.
#endif
#include <xxhash.h>

#include <memory>
#include <new>

namespace lode {

std::string digest_of(std::string_view bytes) {
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string digest_of(std::string_view bytes, const std::function<void()>& after_each_piece) {
  constexpr std::size_t kPieceBytes = std::size_t{4} << 20;
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  if (!state) throw std::bad_alloc();
  XXH3_64bits_reset(state.get());
  for (std::size_t done = 0; done < bytes.size(); done += kPieceBytes) {
    const std::string_view piece = bytes.substr(done, kPieceBytes);
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
    after_each_piece();
  }
  return fmt::format("{:016x}", XXH3_64bits_digest(state.get()));
}

}  // namespace lode
