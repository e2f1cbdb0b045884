#include "wc3/edit/free_ids.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wc3/data/links.hpp"
#include "wc3/uses/mentions.hpp"

namespace lode::wc3 {

bool FreeIds::is_referred_to(Rawcode id) {
  if (!referred_to_) referred_to_ = reserved_ids(data_, diagnostics_);
  return referred_to_->contains(id);
}

bool FreeIds::is_free(ObjectKind kind, Rawcode id) {
  const auto has_it = [&](ObjectKind other) { return data_.find(other, id) != nullptr; };
  if (std::ranges::any_of(kObjectKinds, [&](ObjectKind other) { return has_it(other) && !may_share_id(kind, other); }))
    return false;
  return !reserved_.contains(id) && !is_referred_to(id);
}

Rawcode FreeIds::take_like(const Object& base) {
  constexpr std::string_view kDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  constexpr std::string_view kFirstLetters = "?IABRBD";
  // A unit keeps its base's first letter, which says its race and whether it is a hero.
  const char first =
      base.kind() == ObjectKind::unit ? base.id().bytes()[0] : kFirstLetters[static_cast<std::size_t>(base.kind())];
  const std::size_t radix = kDigits.size();
  for (std::size_t n = 0; n < radix * radix * radix; ++n) {
    const Rawcode id = Rawcode::from_bytes(
        std::string{first, kDigits[n / radix / radix], kDigits[n / radix % radix], kDigits[n % radix]});
    if (find_among(data_, kObjectKinds, id) != nullptr || !is_free(base.kind(), id)) continue;
    reserve(id);
    return id;
  }
  throw Error(fmt::format("every id that starts with {} is taken", first));
}

}  // namespace lode::wc3
