// The seal after the end of an archive that lode made from something else: "lode1" and the digest of all before it.
// The game ignores it, and any program that saves the archive drops or breaks it.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/writing.hpp"

namespace lode::wc3 {

void seal(PendingFile& archive);

/// Whether nothing has changed the file since it was sealed.
bool is_sealed(const std::filesystem::path& archive);

std::string_view without_seal(std::string_view archive);

}  // namespace lode::wc3
