// Which of a model's animations a unit plays. lode reads no models, so the caller gives the sequences' names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lode::wc3 {

/// The index of the sequence for `request`, such as "attack slam", on a unit with the persistent `tags`, which start as
/// `UnitProfile::animation_tags`. It has the request's first word, as many of the other words and tags as any, and then
/// the fewest words besides. Among equals the first wins. Empty if no sequence has the first word.
std::optional<std::size_t> choose_sequence(std::span<const std::string> sequences, std::string_view request,
                                           std::span<const std::string> tags);

}  // namespace lode::wc3
