// These digests are stored in users' spreadsheets. Changing them needs a new `kSheetVersion`.
#include "wc3/edit/fingerprint.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/numbers.hpp"
#include "lode/error.hpp"

namespace lode::wc3 {
namespace {

// Each digit holds five bits.
constexpr std::string_view kFingerprintDigits = "0123456789abcdefghijklmnopqrstuv";
constexpr unsigned kRowDigits = 12;
constexpr unsigned kColumnDigits = 4;
constexpr unsigned kTextDigits = 6;

/// FNV-1a, then SplitMix64's finaliser so that the low bits depend on every byte.
std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t state = 14695981039346656037ULL;
  for (const char c : text) state = (state ^ static_cast<std::uint8_t>(c)) * 1099511628211ULL;
  state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9ULL;
  state = (state ^ state >> 27) * 0x94D049BB133111EBULL;
  return state ^ state >> 31;
}

constexpr std::uint64_t low_digits(std::uint64_t value, unsigned digits) {
  return value & ((1ULL << (5 * digits)) - 1);
}

void append_digits(std::string& out, std::uint64_t value, unsigned digits) {
  while (digits-- > 0) out += kFingerprintDigits[value >> (5 * digits) & 31];
}

/// It is stored as the digest of a cell whose column no field has, which a reader that knows none passes over.
Fingerprint::EditedCell digest_of_shown(const Fingerprint& shown) {
  return Fingerprint::digest("(shown)", std::to_string(shown.row));
}

}  // namespace

Fingerprint::EditedCell Fingerprint::digest(std::string_view column, std::string_view text) {
  return {static_cast<std::uint32_t>(low_digits(stable_hash(column), kColumnDigits)),
          static_cast<std::uint32_t>(low_digits(stable_hash(text), kTextDigits))};
}

std::uint64_t Fingerprint::share(std::string_view column, std::string_view text) {
  return text.empty() ? 0 : stable_hash((std::string(column) + '=').append(text));
}

void Fingerprint::narrow_to(const Fingerprint& shown) { edited.push_back(digest_of_shown(shown)); }

bool Fingerprint::matches(const Fingerprint& cells) const {
  return cells.row == row || (!edited.empty() && edited.back() == digest_of_shown(cells));
}

void Fingerprint::replace(std::uint64_t old_share, std::uint64_t new_share) {
  row = low_digits(row - old_share + new_share, kRowDigits);
}

Fingerprint Fingerprint::of(std::string_view identity, std::span<const Cell> cells) {
  Fingerprint result{stable_hash(identity)};
  for (const Cell& cell : cells) {
    result.row += share(cell.column, cell.text);
    if (cell.is_edited) result.edited.push_back(digest(cell.column, cell.text));
  }
  result.row = low_digits(result.row, kRowDigits);
  return result;
}

std::string to_string(const Fingerprint& fingerprint) {
  std::string text = fmt::format("lode{}-", kSheetVersion);
  append_digits(text, fingerprint.row, kRowDigits);
  for (const Fingerprint::EditedCell& cell : fingerprint.edited) {
    append_digits(text, cell.column, kColumnDigits);
    append_digits(text, cell.text, kTextDigits);
  }
  return text;
}

bool is_fingerprint(std::string_view text) {
  const std::string start = fmt::format("lode{}-", kSheetVersion);
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return text.size() >= kRowDigits && (text.size() - kRowDigits) % (kColumnDigits + kTextDigits) == 0 &&
         text.find_first_not_of(kFingerprintDigits) == std::string_view::npos;
}

Fingerprint parse_fingerprint(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto version = text.starts_with("lode") ? parse_integer<int>(text.substr(4, dash - 4)) : std::nullopt;
  if (version > kSheetVersion)
    throw Error(fmt::format("the sheet has version {}, which needs a newer lode", version.value_or(0)));
  if (!is_fingerprint(text)) throw Error("this is not a fingerprint as lode exported it");
  text.remove_prefix(dash + 1);
  const auto take = [&](unsigned digits) {
    return parse_integer<std::uint64_t>(std::exchange(text, text.substr(digits)).substr(0, digits), 32).value_or(0);
  };
  Fingerprint result{take(kRowDigits)};
  while (!text.empty())
    result.edited.push_back(
        {static_cast<std::uint32_t>(take(kColumnDigits)), static_cast<std::uint32_t>(take(kTextDigits))});
  return result;
}

}  // namespace lode::wc3
