#include "wc3/rules/requirements.hpp"

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "wc3/data/links.hpp"

namespace lode::wc3 {

Requirements requirements_of(std::span<const Rawcode> ids, std::span<const std::int32_t> amounts) {
  Requirements all;
  all.reserve(ids.size());
  for (const Rawcode id : ids) all.push_back({id, all.size() < amounts.size() ? amounts[all.size()] : 1});
  return all;
}

Requirements parse_requirements(std::string_view ids, std::string_view amounts) {
  const auto amount_of = [](std::string_view text) { return parse_integer<std::int32_t>(text).value_or(1); };
  return requirements_of(collect(ids_in(ids), Rawcode::from_bytes), collect(ids_in(amounts), amount_of));
}

}  // namespace lode::wc3
