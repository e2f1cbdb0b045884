#include "wow/edit/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/unicode.hpp"

namespace lode::wow {

Assignment::Assignment(const Draft& table, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals == 0)
    throw Error(fmt::format("expected COLUMN=VALUE, found '{}'", text));
  const bool calculates = std::string_view("+-*/|&").find(text[equals - 1]) != std::string_view::npos;
  if (calculates) operation_ = text[equals - 1];
  slot_ = &table.layout().require(trim(text.substr(0, equals - (calculates ? 1 : 0))), table.location());
  operand_ = text.substr(equals + 1);
  if (!is_valid_utf8(operand_)) throw Error(fmt::format("the text for {} is not UTF-8", slot_->name));
  if (calculates && (slot_->is_text() || (is_bitwise() && slot_->field.type == FieldType::real)))
    throw Error(table.location(), fmt::format("{} is a {}, so {}= does not apply to it", slot_->name,
                                              slot_->is_text() ? "text" : "float", operation_));
}

std::string Assignment::result_from(const Value& current) const {
  if (operation_ == '=') return operand_;
  if (is_bitwise()) {
    const bool is_inverted = operand_.starts_with('~');
    const std::uint64_t given = bits_in(parse_value(*slot_, std::string_view(operand_).substr(is_inverted ? 1 : 0)));
    const std::uint64_t bits = is_inverted ? ~given : given;
    return spelling_of(typed(operation_ == '|' ? bits_in(current) | bits : bits_in(current) & bits, slot_->field));
  }
  const auto operand = parse_real(starts_ignoring_case(operand_, "0x") ? spelling_of(parse_value(*slot_, operand_))
                                                                       : std::string(trim(operand_)));
  if (!operand || (operation_ == '/' && *operand == 0))
    throw Error(fmt::format("{}{}= takes a number{}; found '{}'", slot_->name, operation_,
                            operation_ == '/' ? " other than 0" : "", operand_));
  const double now = parse_real(spelling_of(current)).value_or(NAN);
  // Beyond this a double no longer has every whole number.
  if (slot_->field.type == FieldType::integer && std::abs(now) > 0x1p53)
    throw Error(slot_->name + " is too large to calculate with");
  const double result = operation_ == '+'   ? now + *operand
                        : operation_ == '-' ? now - *operand
                        : operation_ == '*' ? now * *operand
                                            : now / *operand;
  return slot_->field.type == FieldType::real ? format_real(result) : fmt::format("{:.0f}", std::round(result));
}

void Assignment::apply(Draft& table, std::size_t row) const {
  try {
    table.set(row, *slot_, parse_value(*slot_, result_from(table.value(row, *slot_))));
  } catch (const Error& error) {
    throw Error(table.location(), fmt::format("row {}: {}", table.key(row), problem_of(error)), error.hint());
  }
}

std::size_t RowMaker::add() {
  if (!masks_) {
    masks_.emplace();
    for (const Slot& slot : table_.layout().slots()) {
      std::map<std::uint64_t, std::size_t> counts;
      for (std::size_t row = 0; slot.is_mask() && row < table_.size(); ++row)
        ++counts[bits_in(table_.value(row, slot))];
      const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
      if (commonest != counts.end()) masks_->emplace_back(&slot, typed(commonest->first, slot.field));
    }
  }
  const std::size_t row = table_.add_row();
  for (const auto& [slot, mask] : *masks_) table_.set(row, *slot, mask);
  return row;
}

std::vector<std::int64_t> repeated_ids(const Draft& table) {
  std::vector<std::int64_t> ids(table.size()), repeated;
  for (std::size_t row = 0; row < ids.size(); ++row) ids[row] = table.key(row);
  std::ranges::sort(ids);
  for (std::size_t i = 1; i < ids.size(); ++i) {
    if (ids[i] == ids[i - 1] && (repeated.empty() || repeated.back() != ids[i])) repeated.push_back(ids[i]);
  }
  return repeated;
}

std::string problem_of_id(std::int64_t id) {
  if (id <= kHighestUsualId) return {};
  return fmt::format("the id {} is huge: the client keeps a pointer for every lower one, which takes {}", id,
                     format_size(4 * static_cast<std::uint64_t>(id)));
}

void check_ids(const Draft& table, const Diagnostics& diagnostics) {
  if (const std::vector<std::int64_t> repeated = repeated_ids(table); !repeated.empty())
    diagnostics.warn(table.location(),
                     "has several rows with one id, of which the last counts: " +
                         some_of(collect(repeated, [](std::int64_t id) { return std::to_string(id); })));
  std::int64_t highest = 0;
  for (std::size_t row = 0; row < table.size() && table.layout().id() != nullptr; ++row)
    highest = std::max(highest, table.key(row));
  if (std::string problem = problem_of_id(highest); !problem.empty())
    diagnostics.warn(table.location(), std::move(problem));
}

}  // namespace lode::wow
