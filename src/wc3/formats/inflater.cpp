#include "wc3/formats/inflater.hpp"

#ifdef LODE_WITH_DEFLATE
#include <libdeflate.h>
#else
#include <zlib.h>
#endif

#include <new>

namespace lode::wc3 {

bool Inflater::inflate(std::string_view packed, std::span<char> unpacked) {
#ifdef LODE_WITH_DEFLATE
  if (!state_) state_.reset(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!state_) throw std::bad_alloc();
  return libdeflate_zlib_decompress(state_.get(), packed.data(), packed.size(), unpacked.data(), unpacked.size(),
                                    nullptr) == LIBDEFLATE_SUCCESS;
#else
  auto size = static_cast<uLongf>(unpacked.size());
  return uncompress(reinterpret_cast<Bytef*>(unpacked.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
                    static_cast<uLong>(packed.size())) == Z_OK &&
         size == unpacked.size();
#endif
}

}  // namespace lode::wc3
