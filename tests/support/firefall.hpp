// Made-up Aptitude data.
#pragma once

#include <string>

#include "firefall/sandbox/play.hpp"
#include "support/testing.hpp"

namespace lode::test {

/// Tables from a short notation, whose parts are separated by `|`:
///   `2: SetRegister register_val=3; Return`    chain 2, whose commands have the ids 200, 201 and so on
///   `effect 7: apply_chain=2`, `ability 5: chain=2`, `apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=1`
/// A first part with no label is chain 1, which is ability 1's. `Yes` succeeds, and `No` fails.
Files aptitude_files(std::string_view program);
firefall::Database aptitude(std::string_view program);
/// As `aptitude`, but the command `id` is followed by `next`, which can make a cycle or a loose end.
firefall::Database with_next(std::string_view program, int id, int next);

/// Plays ability 1 in the world of `scenario`, which needs no version line.
firefall::Played play_program(std::string_view program, const std::string& scenario = {},
                              firefall::Environment side = firefall::Environment::server);

}  // namespace lode::test
