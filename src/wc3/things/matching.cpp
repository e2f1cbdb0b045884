#include "wc3/things/matching.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <unordered_map>

namespace lode::wc3 {
namespace {

/// Pairs things off by one test after another, from the surest to the least sure.
class Matcher {
 public:
  Matcher(const ThingKind& kind, std::span<const Thing> before, std::span<const Thing> after)
      : kind_(kind),
        before_(before),
        after_(after),
        partners_(after.size(), kNoThing),
        is_taken_(before.size()),
        old_left_(before.size()),
        new_left_(after.size()) {
    std::iota(old_left_.begin(), old_left_.end(), 0);
    std::iota(new_left_.begin(), new_left_.end(), 0);
  }

  std::vector<std::size_t> result() && { return std::move(partners_); }

  /// Only while the list is as long as it was: a removal shifts those after it.
  void by_position() {
    for (std::size_t index = 0; index < after_.size() && before_.size() == after_.size(); ++index) {
      if (partners_[index] == kNoThing && !is_taken_[index]) pair(index, index);
    }
  }

  /// Most things are as they were, and in the same order. Walking the two lists together spares hashing them.
  void by_bytes() {
    constexpr std::size_t kLookAhead = 8;
    std::size_t next_old = 0;
    for (std::size_t index = 0; index < after_.size(); ++index) {
      for (std::size_t old = next_old; old < std::min(next_old + kLookAhead, before_.size()); ++old) {
        if (before_[old] != after_[index]) continue;
        pair(old, index);
        next_old = old + 1;
        break;
      }
    }
    drop_paired();
    by_key([](const Thing& thing) { return std::string_view(thing); });
  }

  /// Things with equal values are paired in their order.
  template <class Value>
  void by(Value value_of) {
    by_key([&](const Thing& thing) { return std::invoke(value_of, ThingView(kind_, thing)); });
  }

  void by_aspects(std::initializer_list<std::string_view> aspects, bool is_wanted) {
    const auto counts = [&](const Property& property) {
      return is_wanted ? std::ranges::count(aspects, property.aspect) > 0
                       : std::ranges::count(aspects, property.aspect) == 0 &&
                             (property.is_work() || property.role == ValueRole::clue);
    };
    by([&](const ThingView& thing) { return thing.joined(counts); });
  }

  /// A thing that has moved has its old number, shifted as the numbers of its neighbours were. Returns whether any
  /// were.
  ///
  /// But the editor also gives a deleted thing's number to the next new one. So one that stands far off is taken for
  /// the same only if it looks the same, and if few other numbers have gone to things that do not.
  bool by_serial() {
    constexpr std::size_t kFewReused = 2;
    if (is_done()) return false;
    const Shifts shifts = serial_shifts();
    std::vector<std::pair<std::size_t, std::size_t>> far_off;
    std::size_t reused = 0;
    for (const auto& [old, index] : with_same_serial(shifts)) {
      const ThingView was(kind_, before_[old]);
      const ThingView is(kind_, after_[index]);
      const auto is_same = [&](std::string_view property) { return was.bytes(property) == is.bytes(property); };
      if (is_same("id") && is_near(was, is) && (is_same("variation") || is_same("scale"))) {
        pair(old, index);
      } else if (is_same("id") && is_same("variation") && is_same("scale")) {
        far_off.emplace_back(old, index);
      } else {
        ++reused;
      }
    }
    for (const auto& [old, index] : far_off) {
      if (reused <= kFewReused) pair(old, index);
    }
    drop_paired();
    return std::ranges::any_of(shifts, [](const auto& shift) { return shift.second != 0; });
  }

  /// For when numbers say nothing: things that differ only in their place, where each version has just one such.
  void by_unique_looks() {
    std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> alike;
    const auto looks = [&](const Thing& thing) {
      return ThingView(kind_, thing).joined([](const Property& each) {
        return each.is_work() && each.aspect != "position" && each.name != "z";
      });
    };
    for (const std::size_t old : old_left_) alike[looks(before_[old])].first.push_back(old);
    for (const std::size_t index : new_left_) alike[looks(after_[index])].second.push_back(index);
    for (const auto& [key, both] : alike) {
      if (both.first.size() == 1 && both.second.size() == 1) pair(both.first.front(), both.second.front());
    }
  }

 private:
  /// By old serial number, what has been added to it. It starts with one that is below them all.
  using Shifts = std::map<std::int64_t, std::int64_t>;

  static bool is_near(const ThingView& a, const ThingView& b) {
    constexpr float kNear = 512;
    const auto apart = [&](std::string_view axis) {
      return std::abs(a.real(axis).value_or(0) - b.real(axis).value_or(0));
    };
    return apart("x") <= kNear && apart("y") <= kNear;
  }

  Shifts serial_shifts() const {
    std::vector<std::pair<std::int64_t, std::int64_t>> all;
    bool has_any = false;
    for (std::size_t index = 0; index < after_.size(); ++index) {
      if (partners_[index] == kNoThing) continue;
      const std::int64_t old = serial(before_, partners_[index]);
      has_any |= all.emplace_back(old, serial(after_, index) - old).second != 0;
    }
    Shifts shifts{{INT64_MIN, 0}};
    if (has_any) shifts.insert(all.begin(), all.end());
    return shifts;
  }

  std::vector<std::pair<std::size_t, std::size_t>> with_same_serial(const Shifts& shifts) const {
    std::map<std::int64_t, std::size_t> unpaired;
    for (const std::size_t index : new_left_) unpaired.try_emplace(serial(after_, index), index);
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const std::size_t old : old_left_) {
      const std::int64_t number = serial(before_, old);
      const auto above = shifts.lower_bound(number);
      auto found = unpaired.extract(number + std::prev(above)->second);
      if (!found && above != shifts.end()) found = unpaired.extract(number + above->second);
      if (found) pairs.emplace_back(old, found.mapped());
    }
    return pairs;
  }

  bool is_done() const { return old_left_.empty() || new_left_.empty(); }

  /// The oldest files have no numbers, and their order stands in.
  std::int64_t serial(std::span<const Thing> things, std::size_t index) const {
    return kind_.serial ? kind_.serial_of(things[index]) : static_cast<std::int64_t>(index);
  }

  void pair(std::size_t old, std::size_t index) {
    partners_[index] = old;
    is_taken_[old] = true;
  }

  void drop_paired() {
    std::erase_if(old_left_, [&](std::size_t old) { return is_taken_[old]; });
    std::erase_if(new_left_, [&](std::size_t index) { return partners_[index] != kNoThing; });
  }

  template <class Key>
  void by_key(Key key_of) {
    if (is_done()) return;
    // For each key, a chain through `next` of the old things that have it.
    std::unordered_map<std::invoke_result_t<Key, const Thing&>, std::size_t> first(old_left_.size());
    std::vector<std::size_t> next(before_.size());
    for (auto old = old_left_.rbegin(); old != old_left_.rend(); ++old)
      next[*old] = std::exchange(first.try_emplace(key_of(before_[*old]), kNoThing).first->second, *old);
    for (const std::size_t index : new_left_) {
      const auto found = first.find(key_of(after_[index]));
      if (found != first.end() && found->second != kNoThing)
        pair(std::exchange(found->second, next[found->second]), index);
    }
    drop_paired();
  }

  const ThingKind& kind_;
  std::span<const Thing> before_;
  std::span<const Thing> after_;
  std::vector<std::size_t> partners_;
  std::vector<bool> is_taken_;
  std::vector<std::size_t> old_left_;
  std::vector<std::size_t> new_left_;
};

/// By what needs no history.
void match_plainly(Matcher& matcher, const ThingKind& kind) {
  matcher.by_bytes();
  matcher.by(&ThingView::meaning);
  if (!kind.key.empty()) matcher.by(&ThingView::key);
  if (kind.identity == Identity::position) matcher.by_aspects({"name"}, true);
  if (kind.identity == Identity::only || kind.identity == Identity::position) matcher.by_position();
}

}  // namespace

std::vector<std::size_t> match_things(const ThingKind& kind, std::span<const Thing> before,
                                      std::span<const Thing> after) {
  Matcher matcher(kind, before, after);
  match_plainly(matcher, kind);
  if (kind.identity == Identity::named) matcher.by_aspects({"name"}, false);
  if (kind.identity == Identity::placed) {
    matcher.by_aspects({"id", "position"}, true);
    const bool is_renumbered = matcher.by_serial();
    matcher.by_aspects({"serial", "position"}, true);
    if (is_renumbered) matcher.by_unique_looks();
  }
  return std::move(matcher).result();
}

std::vector<std::size_t> match_additions(const ThingKind& kind, std::span<const Thing> ours,
                                         std::span<const Thing> theirs) {
  Matcher matcher(kind, ours, theirs);
  match_plainly(matcher, kind);
  return std::move(matcher).result();
}

}  // namespace lode::wc3
