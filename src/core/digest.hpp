#pragma once

#include <string>
#include <string_view>

namespace lode {

/// Sixteen hex digits that tell whether `bytes` have changed, alike on every platform. No defence against forgery.
std::string digest_of(std::string_view bytes);

}  // namespace lode
