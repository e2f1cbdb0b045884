#include "wc3/sim/neighbours.hpp"

namespace lode::wc3 {

void Neighbours::add(Unit& unit) {
  remove(unit);
  if (unit.id.slot >= entries_.size()) entries_.resize(std::size_t{unit.id.slot} + 1);
  if (heads_.empty() && entries_.size() > kMostWithoutGrid) {
    heads_.assign(std::size_t{kSquares} * kSquares, kNone);
    for (std::uint32_t slot = 0; slot < entries_.size(); ++slot) {
      if (entries_[slot].owner != 0) link(slot);
    }
  }
  entries_[unit.id.slot] = {unit.position, only(unit.owner), kNone, &unit};
  link(unit.id.slot);
  largest_radius_ = std::max(largest_radius_, unit.stats.radius);
  if (!unit.type->is_building()) largest_body_ = std::max(largest_body_, unit.stats.radius);
}

void Neighbours::remove(const Unit& unit) {
  if (!holds(unit)) return;
  unlink(unit.id.slot);
  entries_[unit.id.slot] = {};
}

void Neighbours::moved(const Unit& unit) {
  if (!holds(unit)) return;
  Entry& entry = entries_[unit.id.slot];
  const bool changes_square = head_of(entry.position) != head_of(unit.position);
  if (changes_square) unlink(unit.id.slot);
  entry.position = unit.position;
  if (changes_square) link(unit.id.slot);
}

std::vector<UnitId> Neighbours::within(Point centre, float radius, PlayerSet owners) const {
  std::vector<UnitId> found;
  for_each(centre, radius, owners, [&](const Unit& unit) { found.push_back(unit.id); });
  std::ranges::sort(found, {}, &UnitId::slot);
  return found;
}

void Neighbours::link(std::uint32_t slot) {
  if (!heads_.empty()) entries_[slot].next = std::exchange(heads_[head_of(entries_[slot].position)], slot);
}

void Neighbours::unlink(std::uint32_t slot) {
  if (heads_.empty()) return;
  std::uint32_t* link = &heads_[head_of(entries_[slot].position)];
  while (*link != slot) link = &entries_[*link].next;
  *link = entries_[slot].next;
}

}  // namespace lode::wc3
