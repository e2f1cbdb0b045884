#include "wc3/data/tooltip.hpp"

#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"

#include "wc3/data/lookup.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kLongestReference = 64;

std::optional<double> column_number(const Object& object, std::string_view column) {
  const auto found = find_field_and_level(object, column);
  if (!found) return std::nullopt;
  return exact_number(object.value(*found->field, found->level.value_or(1)));
}

/// The tables have `mindmg1` and `maxdmg1` too, but as stored results that miss a map's edits.
std::optional<double> quoted_number(const Object& object, std::string_view column) {
  const bool is_least = starts_ignoring_case(column, "mindmg");
  if (!is_least && !starts_ignoring_case(column, "maxdmg")) return column_number(object, column);
  const std::string weapon(column.substr(std::string_view("mindmg").size()));
  const auto base = column_number(object, "dmgplus" + weapon);
  const auto dice = column_number(object, "dice" + weapon);
  const auto sides = column_number(object, "sides" + weapon);
  if (!base || !dice || !sides) return std::nullopt;
  return *base + *dice * (is_least ? 1 : *sides);
}

/// From 1.33 the editor writes a custom object's id with its base's: `<A000:ANcl,Dur1>`.
std::string_view without_base(std::string_view id) { return id.size() == 9 && id[4] == ':' ? id.substr(0, 4) : id; }

}  // namespace

std::vector<Quote> quotes_in(std::string_view tooltip) {
  std::vector<Quote> quotes;
  for (std::size_t open = tooltip.find('<'); open != std::string_view::npos; open = tooltip.find('<', open + 1)) {
    const std::string_view rest = tooltip.substr(open + 1, kLongestReference);
    const std::size_t close = rest.find_first_of("<>");
    if (close == std::string_view::npos || rest[close] != '>') continue;
    const auto parts = split(rest.substr(0, close), ",");
    const bool has_form = (parts.size() == 2 || parts.size() == 3) && parts[0].size() >= 4 && is_letter(parts[1][0]);
    if (const auto id = has_form ? Rawcode::parse(without_base(parts[0])) : std::nullopt)
      quotes.push_back({tooltip.substr(open, close + 2), *id, parts[1], parts.size() == 3 ? parts[2] : ""});
  }
  return quotes;
}

std::optional<std::string> quoted_text(const Object& object, const Quote& quote) {
  const auto number = quoted_number(object, quote.column);
  if (!number) return std::nullopt;
  if (quote.mode == ".") return format_real(*number);
  constexpr double kSlack = 1e-6;
  return format_real(std::floor(*number * (quote.mode == "%" ? 100 : 1) + kSlack));
}

std::optional<std::string> quoted_text(const ObjectData& data, const Quote& quote) {
  for (const ObjectKind kind : kObjectKinds) {
    const Object* object = data.find(kind, quote.id);
    if (auto text = object != nullptr ? quoted_text(*object, quote) : std::nullopt) return text;
  }
  return std::nullopt;
}

bool is_tooltip(const Field& field) { return ends_ignoring_case(field.column, "tip") || field.column == "Description"; }

std::string ObjectData::expand_tooltip(std::string_view tooltip) const {
  std::string result;
  const char* done = tooltip.data();
  for (const Quote& quote : quotes_in(tooltip)) {
    const auto text = quoted_text(*this, quote);
    if (!text) continue;
    result.append(done, quote.whole.data()).append(*text);
    done = quote.whole.data() + quote.whole.size();
  }
  return result.append(done, tooltip.data() + tooltip.size());
}

}  // namespace lode::wc3
