// The seal after the end of an archive that lode wrote: a mark of five letters, and the digest of all before it.
// The game ignores it, and any program that saves the archive drops or breaks it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/mapped_file.hpp"

namespace lode::mpq {

enum class Seal : std::uint8_t {
  output,  ///< Made from something else, so it can be made again.
  edited,  ///< Changed in place, so it is the only home of that change.
};

std::string sealed(std::string archive, Seal kind);
/// What to add to the end of `archive`.
std::string seal_for(const MappedFile& archive, Seal kind);

/// Empty if anything has changed the archive since it was sealed.
std::optional<Seal> seal_of(const MappedFile& archive);

/// Whether the seal is whole or broken.
std::string_view without_seal(std::string_view bytes);

}  // namespace lode::mpq
