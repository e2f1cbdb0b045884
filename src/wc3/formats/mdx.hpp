// Models (.mdx, and .mdl as text), as far as they name other files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lode::wc3 {

/// What a path names, which says under which extensions the game looks for it.
enum class ArtSort : std::uint8_t {
  model,
  scenery,  ///< A model whose variations have a digit after its name.
  texture,
  icon,  ///< A texture with a twin for when its button is disabled.
  particles,
  sound,
};

/// A path that a model names: a texture, an attached or emitted model, or a system of particles.
struct ModelLink {
  std::string path;
  ArtSort sort;
  std::size_t offset;
};

/// Protectors damage models in ways that the game tolerates, so this gives what comes before any damage.
std::vector<ModelLink> model_links(std::string_view model);

/// Puts `path` in the place of the link's. In text that moves the later links. Throws `Error` if it is too long.
void relink_model(std::string& model, const ModelLink& link, std::string_view path);

}  // namespace lode::wc3
