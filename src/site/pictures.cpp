#include "site/pictures.hpp"

#include <fmt/format.h>

#include "core/source.hpp"
#include "output/png.hpp"
#include "site/blp.hpp"
#include "site/dds.hpp"
#include "wc3/data/store.hpp"
#include "wc3/formats/tga.hpp"
#include "wc3/path/picture.hpp"

namespace lode::site {
namespace {

constexpr int kIconSide = 64;
constexpr int kPreviewSide = 512;

Image from_tga(const File& file) {
  const wc3::Tga tga = wc3::read_tga(file, kLongestPictureSide);
  // Many tools leave the alpha of an opaque picture at zero.
  const bool has_alpha = std::ranges::any_of(tga.pixels, [](wc3::Tga::Pixel each) { return each.alpha != 0; });
  Image image(tga.width, tga.height);
  auto pixel = tga.pixels.begin();
  for (int y = tga.height - 1; y >= 0; --y) {
    for (int x = 0; x < tga.width; ++x, ++pixel)
      image.set({x, y}, blend({}, {pixel->red, pixel->green, pixel->blue}, has_alpha ? pixel->alpha * 100 / 255 : 100));
  }
  return image;
}

Image halved(const Image& image) {
  Image half(image.width() / 2, image.height() / 2);
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x) {
      const auto pair = [&](int row) { return blend(image.at({2 * x, row}), image.at({2 * x + 1, row}), 50); };
      half.set({x, y}, blend(pair(2 * y), pair(2 * y + 1), 50));
    }
  }
  return half;
}

std::string as_png(const Image& image) {
  return gathered([&](Writer& out) { output::write_png(out, image); });
}

std::optional<std::string> picture_png(const Layers& layers, const std::string& stem, int side,
                                       const Diagnostics& diagnostics) {
  for (const Layer& layer : layers.all()) {
    for (const char* extension : {".blp", ".dds", ".tga"}) {
      try {
        const auto file = layer.read(stem + extension);
        // The betas' pictures keep their pixels in further files, and are expected to be missed.
        if (!file || file->bytes.starts_with("BLP0")) continue;
        Image image = file->bytes.starts_with("BLP")    ? read_blp(*file)
                      : file->bytes.starts_with("DDS ") ? read_dds(*file)
                                                        : from_tga(*file);
        while (std::min(image.width(), image.height()) >= 2 * side) image = halved(image);
        return as_png(image);
      } catch (const Error& error) {
        diagnostics.warn({}, fmt::format("{}; the picture is left out", error.what()));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::string icon_path(const wc3::Object& object) {
  const char* column = object.kind() == wc3::ObjectKind::buff ? "Buffart" : "Art";
  std::string path = path_key(trim(wc3::detail::column_value(object, column).text()));
  if (path == "0" || wc3::is_blank_cell(path)) return {};
  const std::size_t dot = path.find_last_of("./");
  return dot != std::string::npos && path[dot] == '.' ? path.substr(0, dot) : path;
}

std::optional<std::string> icon_png(const wc3::ObjectData& data, const std::string& path,
                                    const Diagnostics& diagnostics) {
  return picture_png(data.layers(), path, kIconSide, diagnostics);
}

std::optional<std::string> preview_png(const wc3::ObjectData& data, const Diagnostics& diagnostics) {
  Layers of_map;
  if (data.map().files()) of_map.add({data.map().files()});
  const auto preview = picture_png(of_map, "war3mapPreview", kPreviewSide, diagnostics);
  return preview ? preview : picture_png(of_map, "war3mapMap", kPreviewSide, diagnostics);
}

std::optional<std::string> terrain_png(const wc3::Catalogue& catalogue, const wc3::Hidden& hidden,
                                       const Diagnostics& diagnostics) {
  const auto& files = catalogue.data().map().files();
  if (!files || (!files->contains("war3map.wpm") && !files->contains("war3mapPath.tga"))) return std::nullopt;
  try {
    wc3::Landscape landscape(catalogue.data(), diagnostics);
    landscape.leave_out(
        [&](wc3::ObjectKind kind, wc3::Rawcode type) { return hidden.contains(type, std::array{kind}); });
    const wc3::Survey survey(catalogue, landscape);
    return as_png(wc3::MapPicture(survey).finish("From above", "North is at the top"));
  } catch (const Error& error) {
    diagnostics.warn({}, fmt::format("{}; the terrain is left out", error.what()));
    return std::nullopt;
  }
}

}  // namespace lode::site
