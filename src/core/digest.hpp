#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace lode {

/// Sixteen hex digits that tell whether `bytes` have changed, alike on every platform. No defence against forgery.
std::string digest_of(std::string_view bytes);
/// The same, taken a few megabytes at a time, so that a mapped file can give its memory back between them.
std::string digest_of(std::string_view bytes, const std::function<void()>& after_each_piece);

}  // namespace lode
