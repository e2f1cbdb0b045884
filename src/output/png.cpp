#include "output/png.hpp"

#include <spng.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <string>

#include "lode/error.hpp"

namespace lode::output {
namespace {

// Terrain is noisy, so the higher levels, like trying each filter, cost much time and save little.
constexpr int kCompressionLevel = 2;

void check(int status) {
  if (status != 0) throw Error(std::string("the PNG cannot be made: ") + spng_strerror(status));
}

}  // namespace

void write_png(Writer& out, const Image& image) {
  static_assert(sizeof(Colour) == 3, "the pixels are handed over as they lie");
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  if (!encoder) throw std::bad_alloc();
  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(image.width());
  header.height = static_cast<std::uint32_t>(image.height());
  header.bit_depth = 8;
  header.color_type = SPNG_COLOR_TYPE_TRUECOLOR;
  check(spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1));
  check(spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, kCompressionLevel));
  check(spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB));
  check(spng_set_ihdr(encoder.get(), &header));
  check(spng_encode_image(encoder.get(), image.pixels().data(), image.pixels().size_bytes(), SPNG_FMT_PNG,
                          SPNG_ENCODE_FINALIZE));
  std::size_t size = 0;
  int status = 0;
  const std::unique_ptr<void, void (*)(void*)> bytes(spng_get_png_buffer(encoder.get(), &size, &status), std::free);
  check(status);
  out << std::string_view(static_cast<const char*>(bytes.get()), size);
}

}  // namespace lode::output
