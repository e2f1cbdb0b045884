// The list of imported files (war3map.imp, war3campaign.imp).
#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

std::vector<ThingKind> import_kinds(const Dialect& /*dialect*/) {
  using namespace layout;
  // Each editor has flags of its own for the same file.
  return {{"import", Identity::path, {byte("flags").usually(13).as(ValueRole::unseen), text("path")}, {"path"}}};
}

}  // namespace

const ThingFormat& imports_format() {
  static const ThingFormat format{.member = "war3map.imp", .versions = {0, 1}, .kinds = import_kinds};
  return format;
}

const ThingFormat& campaign_imports_format() {
  static const ThingFormat format{.member = "war3campaign.imp", .versions = {0, 1}, .kinds = import_kinds};
  return format;
}

}  // namespace lode::wc3
