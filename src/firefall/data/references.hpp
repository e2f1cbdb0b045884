// The columns that hold the id of a chain, a status effect, an ability or an effect's tag.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace lode::firefall {

enum class Kind : std::uint8_t { ability, effect, command, tag };

/// What a row does with the thing that it names.
enum class Role : std::uint8_t { runs, applies, toggles, removes, tests, names };

std::string_view to_string(Kind kind);
std::string_view to_string(Role role);

struct Reference {
  std::string_view table;
  std::string_view column;
  Kind kind;
  Role role;

  /// Whether running the row can run what it names.
  bool leads_on() const { return role <= Role::toggles; }
};

/// A table's references are together, in the order in which they run.
std::span<const Reference> references();

}  // namespace lode::firefall
