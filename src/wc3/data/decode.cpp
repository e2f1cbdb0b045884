// A value as a member of a typed row.
#include "lode/wc3/own_rows.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/row_schema.hpp"

namespace lode::wc3::detail {
namespace {

/// An unknown name leaves the member as it is.
template <class Enum>
void decode_name(const Value& value, Enum& out) {
  const std::string text = value.text();
  for (std::size_t i = 0; i < kNames<Enum>.size(); ++i) {
    if (equal_ignoring_case(kNames<Enum>[i], trim(text))) out = static_cast<Enum>(i);
  }
}

}  // namespace

bool is_blank(const Value& value) { return value.is_text() && is_blank_cell(value.text()); }

void decode(const Value& value, std::int32_t& out) { out = value.integer(); }
void decode(const Value& value, float& out) { out = value.real(); }
void decode(const Value& value, bool& out) { out = value.boolean(); }

void decode(const Value& value, std::string& out) {
  out = value.text();
  if (is_blank_cell(out)) out.clear();
}

void decode(const Value& value, std::vector<std::string>& out) {
  const std::string text = value.text();
  out.clear();
  for (const std::string_view word : ids_in(text)) out.push_back(lower(word));
}

void decode(const Value& value, std::vector<Rawcode>& out) {
  const std::string text = value.text();
  out.clear();
  for (const std::string_view id : ids_in(text)) out.push_back(Rawcode::from_bytes(id));
}

void decode(const Value& value, std::vector<std::int32_t>& out) {
  const std::string text = value.text();
  out.clear();
  if (is_blank_cell(text)) return;
  for (const std::string_view number : split(text, ",")) out.push_back(Value{std::string(number)}.integer());
}

void decode(const Value& value, Rawcode& out) {
  if (const std::string text = value.text(); !is_blank_cell(text)) out = Rawcode::from_bytes(trim(text));
}

void decode(const Value& value, DefenseType& out) { decode_name(value, out); }
void decode(const Value& value, AttackType& out) { decode_name(value, out); }
void decode(const Value& value, WeaponType& out) { decode_name(value, out); }
void decode(const Value& value, MoveType& out) { decode_name(value, out); }
void decode(const Value& value, RegenType& out) { decode_name(value, out); }
void decode(const Value& value, Attribute& out) { decode_name(value, out); }

}  // namespace lode::wc3::detail
