// The names by which the editor's script and triggers know a map's things: gg_unit_hfoo_0042, gg_rct_Gate, udg_Wave.
#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>

#include "lode/source.hpp"
#include "wc3/things/thing.hpp"

namespace lode::wc3 {

inline constexpr auto kScriptMembers =
    std::to_array<const char*>({"war3map.j", "scripts/war3map.j", "war3map.lua", "scripts/war3map.lua"});

/// The members that may use such a name.
std::vector<std::string> members_that_name_things();

/// Those that the editor would give it. Every thing of a kind has as many, in the same order.
std::vector<std::string> script_names(const ThingView& thing);

/// `name` as the editor makes it part of an identifier.
std::string as_identifier(std::string_view name);

/// The letters, digits and underscores from `at` on.
std::string_view word_at(std::string_view text, std::size_t at);

/// Calls `visit` with each word of `bytes` that looks like such a name. The word points into `bytes`.
void for_each_script_name(std::string_view bytes, const std::function<void(std::string_view)>& visit);

/// Whether a line of the script declares one of the editor's variables: `unit gg_unit_hfoo_0042 = null`.
bool is_declaration_of_editor(std::string_view line);

/// The names that some members use.
class UsedNames {
 public:
  UsedNames() = default;
  /// Those of the map's script, triggers and regions, and the regions that its waygates lead to.
  explicit UsedNames(const Source& map);

  void add(std::string_view bytes);
  bool contains(const std::string& name) const { return names_.contains(name); }
  bool has_name_of(const ThingView& thing) const;
  /// Whether something would go wrong if the thing got another serial number.
  bool needs_serial_of(const ThingView& thing) const;
  bool empty() const { return names_.empty(); }

 private:
  std::set<std::string> names_;
  std::set<std::int32_t> serials_;  // In any name. It spares spelling out those of every tree.
  std::set<std::int32_t> destinations_;
};

}  // namespace lode::wc3
