#include "wc3/merge/things.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "wc3/merge/rows.hpp"
#include "wc3/merge/text.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

/// Integers of four bytes each, compared in their order.
std::string_view higher(std::string_view a, std::string_view b) {
  for (std::size_t at = 0; at < a.size(); at += 4) {
    if (a.substr(at, 4) != b.substr(at, 4)) return load_u32(a.substr(at)) > load_u32(b.substr(at)) ? a : b;
  }
  return a;
}

std::string merged_flags(const Sides<std::string_view>& values) {
  const Sides<std::uint32_t> bits = values.map(load_u32);
  return stored_integer(static_cast<std::int32_t>(bits.base ^ ((bits.base ^ bits.ours) | (bits.base ^ bits.theirs))));
}

enum class Verdict : std::uint8_t { ours, theirs, conflict };

/// For a value that differs between the sides. `views` are the base, ours and theirs.
Verdict verdict_on(const Property& property, const std::array<ThingView, 3>& views, bool is_new) {
  const auto versions_of = [&](std::string_view aspect) {
    const auto has_it = [&](const Property& each) { return each.aspect == aspect; };
    return Sides<std::string>{is_new ? "" : views[0].joined(has_it), views[1].joined(has_it), views[2].joined(has_it)};
  };
  const Sides<std::string> whole = versions_of(property.aspect);
  if (!whole.clash()) return whole.ours == whole.base ? Verdict::theirs : Verdict::ours;
  // Whoever moved it knows how high it stands there.
  if (const auto place = versions_of("position"); property.role == ValueRole::height && place.ours != place.theirs)
    return place.ours == place.base ? Verdict::theirs : Verdict::ours;
  const bool is_one_path = views[0].kind().identity == Identity::path && property.name == "path";
  return property.is_work() && !is_one_path ? Verdict::conflict : Verdict::ours;
}

}  // namespace

ThingMerge::ThingMerge(const ThingKind& kind, Sides<std::vector<Thing>> things, const IsPinned& is_pinned)
    : blend(merge_text), kind_(kind), things_(std::move(things)), rows_(rows_of(kind, things_)) {
  if (kind.serial) displaced_ = number_rows(kind, rows_, is_pinned);
}

Sides<NewNumbers> ThingMerge::new_serials() const {
  Sides<NewNumbers> numbers;
  for (const ThingRow& row : rows_) {
    for (std::size_t side = 0; kind_.serial && side < 3; ++side) {
      const Thing* thing = *row.sides.all().at(side);
      if (thing != nullptr && kind_.serial_of(*thing) != row.serial)
        numbers.all().at(side)->emplace(kind_.serial_of(*thing), row.serial);
    }
  }
  return numbers;
}

void ThingMerge::renumber(std::string_view property) {
  const Sides<NewNumbers> numbers = new_serials();
  for (std::size_t side = 0; side < 3; ++side)
    renumber_references(kind_, *things_.all().at(side), property, *numbers.all().at(side));
}

Thing* ThingMerge::keep(Thing& thing, const ThingRow& row) {
  if (!kind_.serial || kind_.serial_of(thing) == row.serial) return &thing;
  return &made_.emplace_back(numbered(thing, row));
}

Thing ThingMerge::numbered(const Thing& thing, const ThingRow& row) const {
  return kind_.serial ? ThingView(kind_, thing).with(*kind_.serial, stored_integer(row.serial)) : thing;
}

void ThingMerge::restore(ThingRow& row) { row.result = keep(row.foremost(), row); }

void ThingMerge::merge(std::string_view member, Conflicts& conflicts) {
  for (ThingRow& row : rows_) {
    const auto [base, ours, theirs] = row.sides;
    if (ours != nullptr && theirs != nullptr) {
      const bool is_ours = *theirs == *ours || (base != nullptr && *theirs == *base);
      row.result = keep(is_ours ? *ours : made_.emplace_back(merge_values(row, member, conflicts)), row);
    } else if (base == nullptr) {
      restore(row);
    } else if (ours != nullptr || theirs != nullptr) {
      merge_removal(row, member, conflicts);
    }
  }
  if (kind_.identity == Identity::named) check_keys(member, conflicts);
}

void ThingMerge::merge_removal(ThingRow& row, std::string_view member, Conflicts& conflicts) {
  const bool is_ours = row.sides.ours != nullptr;
  const ThingView base(kind_, *row.sides.base);
  const ThingView kept(kind_, is_ours ? *row.sides.ours : *row.sides.theirs);
  if (base.meaning() == kept.meaning()) return;
  Conflict& conflict = conflicts.emplace_back(conflict_at(row, member));
  conflict.problem = is_ours ? "they removed it, and we changed it" : "we removed it, and they changed it";
  const auto differs = [&](std::size_t index) {
    return base[index] != kept[index] && kind_.properties[index].is_work();
  };
  conflict.set_values(row.sides.map([&](const Thing* thing) { return shown(thing, differs); }));
  if (is_ours) restore(row);
}

Thing ThingMerge::merge_values(const ThingRow& row, std::string_view member, Conflicts& conflicts) const {
  // What both added is compared with a blank one, so that its flags and lines can merge. Its other values must agree.
  const bool is_new = row.sides.base == nullptr;
  const Thing blank = is_new ? kind_.make({}) : Thing();
  const std::array views{ThingView(kind_, is_new ? blank : *row.sides.base), ThingView(kind_, *row.sides.ours),
                         ThingView(kind_, *row.sides.theirs)};
  Thing merged;
  std::set<std::string_view> reported;
  for (std::size_t index = 0; index < kind_.properties.size(); ++index) {
    const Property& property = kind_.properties[index];
    const Sides<std::string_view> values{views[0][index], views[1][index], views[2][index]};
    if (values.ours == values.theirs) {
      merged += values.ours;
    } else if (property.role == ValueRole::highest) {
      merged += higher(values.ours, values.theirs);
    } else if (property.role == ValueRole::flags) {
      merged += merged_flags(values);
    } else if (property.role == ValueRole::lines) {
      merged += stored_blob(
          blend(values.map([](std::string_view blob) { return blob.substr(4); }), conflict_at(row, member), conflicts));
    } else {
      const Verdict verdict = verdict_on(property, views, is_new);
      merged += verdict == Verdict::theirs ? values.theirs : values.ours;
      if (verdict == Verdict::conflict && reported.insert(property.aspect).second)
        conflicts.push_back(conflict_in(property.aspect, row, member));
    }
  }
  return merged;
}

Conflict ThingMerge::conflict_in(std::string_view aspect, const ThingRow& row, std::string_view member) const {
  Conflict conflict = conflict_at(row, member);
  conflict.field = aspect;
  conflict.problem = row.sides.base == nullptr ? "each side added it, with another value" : kChangedOnBothSides;
  const auto is_part = [&](std::size_t index) { return kind_.properties[index].aspect == aspect; };
  conflict.set_values(row.sides.map([&](const Thing* thing) { return shown(thing, is_part); }));
  return conflict;
}

std::optional<std::string> ThingMerge::shown(const Thing* thing,
                                             const std::function<bool(std::size_t)>& is_wanted) const {
  if (thing == nullptr) return std::nullopt;
  const ThingView view(kind_, *thing);
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < kind_.properties.size(); ++index) {
    const Property& property = kind_.properties[index];
    if (!is_wanted(index)) continue;
    const std::string value =
        (show ? show(view, property.name) : std::nullopt).value_or(lode::to_string(shown_cell(property, view[index])));
    parts.push_back(fmt::format("{} = {}", property.name, value));
  }
  return join(parts, ", ");
}

/// One side may have given a thing the name that the other gave another.
void ThingMerge::check_keys(std::string_view member, Conflicts& conflicts) const {
  std::map<std::string, const ThingRow*> known;
  for (const ThingRow& row : rows_) {
    if (row.result == nullptr) continue;
    const std::string key = ThingView(kind_, *row.result).key();
    const auto [first, is_new] = known.try_emplace(key, &row);
    const auto had_both = [&](Thing* Sides<Thing*>::* side) {
      return std::ranges::all_of(std::array{first->second, &row}, [&](const ThingRow* each) {
        return each->sides.*side != nullptr && ThingView(kind_, *(each->sides.*side)).key() == key;
      });
    };
    if (is_new || had_both(&Sides<Thing*>::ours) || had_both(&Sides<Thing*>::theirs)) continue;
    conflicts.emplace_back(conflict_at({{nullptr, row.result, nullptr}}, member)).problem =
        "each side gave this name to another one; both are kept";
  }
}

std::vector<Thing> ThingMerge::results() && {
  std::vector<Thing> things;
  things.reserve(rows_.size());
  for (const ThingRow& row : rows_) {
    if (row.result != nullptr) things.push_back(std::move(*row.result));
  }
  return things;
}

Conflict ThingMerge::conflict_at(const ThingRow& row, std::string_view member) const {
  const ThingView thing(kind_, row.foremost());
  const std::size_t index = kind_.identity == Identity::position ? static_cast<std::size_t>(&row - rows_.data()) : 0;
  return {.id = key_text(thing, index),
          .member = std::string(member),
          .thing = std::string(kind_.name),
          .label = label_of(thing, index),
          .type = kind_.identity == Identity::placed ? thing.code("id").value_or(Rawcode()) : Rawcode()};
}

}  // namespace lode::wc3
