#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/report/players/note_fields.hpp"
#include "wc3/report/players/note_lines.hpp"
#include "wc3/report/players/note_text.hpp"

namespace lode::wc3 {
namespace {

/// Three fields that players know as one range.
struct Roll {
  std::string_view label;
  std::array<std::string_view, 3> columns;
};

constexpr auto kRolls = std::to_array<Roll>({
    {"Damage", {"dmgplus1", "dice1", "sides1"}},
    {"Damage of Attack 2", {"dmgplus2", "dice2", "sides2"}},
    {"Gold Bounty", {"bountyplus", "bountydice", "bountysides"}},
    {"Lumber Bounty", {"lumberbountyplus", "lumberbountydice", "lumberbountysides"}},
});

/// " (levels 1/2)", or " (levels 1–50)" for a long run.
std::string levels_remark(std::span<const std::int32_t> levels) {
  const bool is_run = levels.back() - levels.front() + 1 == std::ssize(levels);
  if (is_run && levels.size() > 4) return fmt::format(" (levels {}–{})", levels.front(), levels.back());
  return fmt::format(" (level{} {})", levels.size() > 1 ? "s" : "",
                     series(collect(levels, [](std::int32_t level) { return std::to_string(level); })));
}

/// Those of `parts` that `others` lacks.
std::vector<std::string> missing_from(std::span<const std::string> parts, std::span<const std::string> others) {
  std::vector<std::string> missing;
  for (const std::string& part : parts) {
    if (std::ranges::count(others, part) + std::ranges::count(missing, part) == 0) missing.push_back(part);
  }
  return missing;
}

class ChangeTeller {
 public:
  ChangeTeller(const ObjectDiff& diff, const Wording& before, const Wording& after)
      : diff_(diff),
        object_(*diff.after),
        old_{before, true, diff.before->levels()},
        new_{after, false, object_.levels()} {}

  std::vector<NoteLine> tell() && {
    std::vector<const Field*> fields;
    for (const Change& change : diff_.changes) {
      const std::string& column = change.field->column;
      // A change that only the older version knows has that version's field, and tells players nothing.
      const Field* field = column == "Requiresamount" ? object_.record().field_by_column("Requires")
                           : change.after             ? change.field
                                                      : nullptr;
      if (field != nullptr && std::ranges::count(fields, field) == 0 && matters_to_players(object_, *field))
        fields.push_back(field);
    }
    const auto rank = [](const Field* field) {
      return field->column == "Name" ? 0 : !is_description(*field) ? 1 : field->column == "Ubertip" ? 2 : 3;
    };
    std::ranges::stable_sort(fields, {}, rank);
    for (const Field* field : fields) {
      if (is_description(*field)) {
        add_description(*field);
      } else if (!add_roll(*field)) {
        new_.wording.is_set(*field) ? add_set(*field) : add_value(*field);
      }
    }
    return std::move(lines_);
  }

 private:
  struct Side {
    const Wording& wording;
    bool is_old;
    std::int32_t levels;
  };

  /// What did not change is the same on both sides. Empty if it is not known.
  std::optional<Value> value(const Side& side, std::string_view column, std::int32_t level) const {
    for (const Change& change : diff_.changes) {
      if (change.field->column == column && (change.level == 0 || change.level == level))
        return side.is_old ? change.before : change.after;
    }
    const Field* field = object_.record().field_by_column(column);
    return field != nullptr && is_known(object_, *field, level) ? std::optional(object_.value(*field, level))
                                                                : std::nullopt;
  }

  std::vector<std::string> parts(const Side& side, const Field& field, std::int32_t level) const {
    const auto stored = value(side, field.column, level);
    if (!stored) return {};
    const auto amounts = field.column == "Requires" ? value(side, "Requiresamount", level) : std::nullopt;
    return side.wording.parts(field, *stored, amounts ? amounts->text() : "");
  }

  std::string text(const Side& side, const Field& field, std::int32_t level) const {
    const std::string joined = on_one_line(join(parts(side, field, level), ", "));
    if (joined.empty() && field.editor_type == "bool") return side.wording.choice("bool", "0");
    return joined.empty() && !is_description(field) ? "none" : joined;
  }

  std::vector<std::string> texts(const Side& side, const Field& field, std::span<const std::int32_t> levels) const {
    return collect(levels, [&](std::int32_t level) { return text(side, field, level); });
  }

  /// Of the levels that the object has now. An edit above their count does nothing.
  std::vector<std::int32_t> changed_levels(const Field& field) const {
    if (!field.has_levels) return {1};
    std::vector<std::int32_t> levels;
    for (const Change& change : diff_.changes) {
      const bool is_of_field = change.field->column == field.column || change.field->column == field.column + "amount";
      if (is_of_field && change.level <= new_.levels && std::ranges::count(levels, change.level) == 0)
        levels.push_back(change.level);
    }
    std::ranges::sort(levels);
    return levels;
  }

  void add(const Field& field, std::span<const std::int32_t> levels, bool names_levels, std::vector<NotePiece> pieces) {
    const std::string remark = names_levels && field.has_levels && new_.levels > 1 ? levels_remark(levels) : "";
    lines_.push_back({label_for_players(object_, field, new_.wording) + remark, std::move(pieces), &field,
                      field.has_levels ? levels.front() : 0});
  }

  bool are_all(std::span<const std::int32_t> levels) const { return std::ssize(levels) == new_.levels; }

  static std::vector<std::int32_t> levels_up_to(std::int32_t count) {
    std::vector<std::int32_t> levels(static_cast<std::size_t>(count));
    std::iota(levels.begin(), levels.end(), 1);
    return levels;
  }

  void add_value(const Field& field) {
    std::vector<std::int32_t> levels = changed_levels(field);
    std::erase_if(levels, [&](std::int32_t level) { return text(old_, field, level) == text(new_, field, level); });
    if (levels.empty()) return;
    // A level that is new had no value before, so both sides are shown whole.
    const bool is_recounted =
        field.has_levels && old_.levels != new_.levels && std::max(old_.levels, new_.levels) <= kLevelsAlwaysListed;
    const auto was = texts(old_, field, is_recounted ? levels_up_to(old_.levels) : levels);
    const auto now = texts(new_, field, is_recounted ? levels_up_to(new_.levels) : levels);
    const bool is_flat = series(was) == was.front() && series(now) == now.front();
    std::vector<NotePiece> pieces = from_to(series(was), series(now));
    if (!value(old_, field.column, levels.front())) pieces.erase(pieces.begin());  // The older game lacks the field.
    add(field, levels, !is_recounted && !(is_flat && are_all(levels)), std::move(pieces));
  }

  /// Entries are compared by id, so that one which was only renamed is no change, and then by name.
  std::vector<std::string> gained(const Side& side, const Side& other, const Field& field, std::int32_t level) const {
    // A level that is new is compared with the last of the old ones.
    const std::int32_t own_level = std::min(level, side.levels);
    const std::int32_t other_level = std::min(level, other.levels);
    std::vector<std::string> known = parts(other, field, other_level);
    for (std::string& name : parts({side.wording, other.is_old, other.levels}, field, other_level))
      known.push_back(std::move(name));
    return missing_from(parts(side, field, own_level), known);
  }

  std::vector<NotePiece> set_pieces(const Field& field, std::int32_t level) const {
    const std::string added = on_one_line(join(gained(new_, old_, field, level), ", "));
    const std::string removed = on_one_line(join(gained(old_, new_, field, level), ", "));
    std::vector<NotePiece> pieces;
    if (!added.empty()) pieces = {{"added "}, {added, NotePiece::Role::fresh}};
    if (!removed.empty()) pieces.push_back({(added.empty() ? "removed " : "; removed ") + removed});
    return pieces;
  }

  /// Calls `use` for each run of `levels` in which `is_alike` holds for the first and each other.
  template <class Alike, class Use>
  static void for_runs(std::span<const std::int32_t> levels, Alike is_alike, Use use) {
    for (auto first = levels.begin(), last = first; first != levels.end(); first = last) {
      last = std::find_if(first + 1, levels.end(), [&](std::int32_t level) { return !is_alike(*first, level); });
      use(std::span(first, last));
    }
  }

  void add_set(const Field& field) {
    for_runs(
        changed_levels(field),
        [&](std::int32_t a, std::int32_t b) { return set_pieces(field, a) == set_pieces(field, b); },
        [&](std::span<const std::int32_t> run) {
          if (auto pieces = set_pieces(field, run.front()); !pieces.empty())
            add(field, run, !are_all(run), std::move(pieces));
        });
  }

  /// An object has several descriptions, which mostly say the same. The first that changed is told.
  void add_description(const Field& field) {
    constexpr std::size_t kMostWordings = 4;
    if (has_description_) return;
    std::vector<std::int32_t> levels = changed_levels(field);
    std::erase_if(levels, [&](std::int32_t level) {
      return text(new_, field, level).empty() || text(old_, field, level) == text(new_, field, level);
    });
    std::size_t wordings = 0;
    for_runs(
        levels,
        [&](std::int32_t a, std::int32_t b) {
          return differ_only_in_numbers(text(old_, field, a), text(old_, field, b)) &&
                 differ_only_in_numbers(text(new_, field, a), text(new_, field, b));
        },
        [&](std::span<const std::int32_t> run) {
          if (++wordings > kMostWordings) return;
          const auto had =
              run.first(static_cast<std::size_t>(std::ranges::upper_bound(run, old_.levels) - run.begin()));
          add(field, run, !are_all(run),
              marked_words(merged_levels(texts(old_, field, had)), merged_levels(texts(new_, field, run))));
          has_description_ = true;
        });
  }

  /// False if the field is no part of a range.
  bool add_roll(const Field& field) {
    const auto roll = std::ranges::find_if(
        kRolls, [&](const Roll& each) { return std::ranges::count(each.columns, field.column) > 0; });
    if (roll == kRolls.end() || object_.kind() != ObjectKind::unit) return false;
    const auto range = [&](const Side& side) {
      const auto number = [&](std::size_t i) {
        return exact_number(value(side, roll->columns.at(i), 1).value_or(Value{}));
      };
      return roll_range(number(0), number(1), number(2));
    };
    // A hero's primary attribute comes on top.
    const bool is_base = detail::is_hero_id(object_.id()) && roll->label.starts_with("Damage");
    const std::string label = (is_base ? "Base " : "") + std::string(roll->label);
    if (range(old_) != range(new_) && std::ranges::count(lines_, label, &NoteLine::label) == 0)
      lines_.push_back({label, from_to(range(old_), range(new_))});
    return true;
  }

  const ObjectDiff& diff_;
  const Object& object_;
  Side old_;
  Side new_;
  std::vector<NoteLine> lines_;
  bool has_description_ = false;
};

}  // namespace

std::vector<NotePiece> from_to(const std::string& before, const std::string& after) {
  return {{before + " → "}, {after, NotePiece::Role::fresh}};
}

std::string roll_range(double base, double dice, double sides) {
  const double least = base + dice;
  const double most = base + dice * sides;
  return most <= least ? format_real(least) : format_real(least) + "–" + format_real(most);
}

std::vector<NoteLine> changed_lines(const ObjectDiff& object, const Wording& before, const Wording& after) {
  return ChangeTeller(object, before, after).tell();
}

}  // namespace lode::wc3
