#pragma once

#include "support/wc3.hpp"

namespace lode::test {

/// A game with what the sample lacks: shops, a spell book, Channel, orders, hotkeys and amounts of requirements.
/// Its ids mirror the roles: `hall` trains `foot` and `Hero` and researches `Rarm`; `work` builds `hall` and `farm`.
wc3::ObjectData with_lint_game(Files map);

}  // namespace lode::test
