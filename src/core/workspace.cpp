#include "core/workspace.hpp"

namespace lode {

const Diagnostics& Workspace::diagnostics() const {
  static const Diagnostics kSilent;
  return kSilent;
}

std::shared_ptr<const Source> Workspace::sample(std::string_view /*folder*/, std::string name) const {
  throw Error({.source = std::move(name)}, "this program has no samples");
}

std::unique_ptr<WriteLock> Workspace::lock(const std::filesystem::path& target) const {
  return std::make_unique<WriteLock>(target,
                                     [&] { note("waiting for another command that is writing " + to_text(target)); });
}

}  // namespace lode
