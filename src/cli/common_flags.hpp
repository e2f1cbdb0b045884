// Flags that mean the same for every game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "core/parallel.hpp"
#include "core/settings.hpp"

namespace lode::cli {

Argument jobs_argument(std::optional<std::int32_t>& jobs);

/// Two whole numbers with a comma between them. `form` is for the error: "X,Z".
std::pair<std::int32_t, std::int32_t> parse_point(std::string_view text, std::string_view form);

std::uint32_t parse_seed(const std::string& text, std::uint32_t otherwise);

}  // namespace lode::cli
