#include "wc3/formats/w3o.hpp"

#include <fmt/format.h>

#include <array>

#include "core/reader.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {
namespace {

constexpr std::uint32_t kBundleVersion = 1;
constexpr std::array kBundleOrder{ObjectKind::unit,    ObjectKind::item, ObjectKind::destructable, ObjectKind::doodad,
                                  ObjectKind::ability, ObjectKind::buff, ObjectKind::upgrade};

}  // namespace

Bundle read_bundle(const File& file) {
  Reader in(file);
  if (const std::uint32_t version = in.u32("the version"); version != kBundleVersion)
    in.fail(0, fmt::format("expected a bundle of objects of version {}, found version {}", kBundleVersion, version));
  Bundle bundle;
  for (const ObjectKind kind : kBundleOrder) {
    const std::uint32_t is_there = in.u32("the mark before a kind's objects");
    const std::size_t start = in.position();
    if (is_there > 1)
      in.fail(start - 4, fmt::format("expected 0 or 1 before the {} objects, found {}", to_string(kind), is_there));
    if (is_there == 0) continue;
    read_objects(in, kind);
    bundle[kind] = file.bytes.substr(start, in.position() - start);
  }
  if (in.left() > 0) in.fail(in.position(), fmt::format("expected the bundle's end, found {} more bytes", in.left()));
  return bundle;
}

std::string write_bundle(const Bundle& bundle) {
  std::string out;
  append_u32(out, kBundleVersion);
  for (const ObjectKind kind : kBundleOrder) {
    append_u32(out, bundle.contains(kind) ? 1 : 0);
    if (!bundle.contains(kind)) continue;
    // The next kind follows at once, so nothing may trail an object file here.
    ObjectFile objects = read_object_file({{}, {}, bundle.at(kind)}, kind);
    objects.trailing.clear();
    out += write_object_file(objects, kind);
  }
  return out;
}

}  // namespace lode::wc3
