// What a spreadsheet row remembers of its export, so that an import can tell who changed what.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lode::wc3 {

/// The version of the sheet's layout. Every fingerprint starts with it, so it survives sorting and title rows.
inline constexpr int kSheetVersion = 1;

/// A digest of the whole row says whether it is as exported. With columns deleted that cannot be recomputed, so each
/// cell that the map edits also has a small digest of its own; the other cells are known from the game's tables.
struct Fingerprint {
  struct Cell {
    std::string_view column;
    std::string text;
    bool is_edited = false;
  };
  struct EditedCell {
    std::uint32_t column;
    std::uint32_t text;
    bool operator==(const EditedCell&) const = default;
  };

  /// `identity` is the row's key and level. The order of `cells` does not matter.
  static Fingerprint of(std::string_view identity, std::span<const Cell> cells);
  static EditedCell digest(std::string_view column, std::string_view text);
  /// What a cell adds to the digest of its row.
  static std::uint64_t share(std::string_view column, std::string_view text);

  /// For a sheet with only some columns: notes which cells its row has. `shown` is the fingerprint of those alone.
  void narrow_to(const Fingerprint& shown);
  /// Whether `cells`, which is the fingerprint of a sheet's row, is that of the cells that were exported.
  bool matches(const Fingerprint& cells) const;

  /// Makes `row` what it would be with another text in one cell.
  void replace(std::uint64_t old_share, std::uint64_t new_share);

  std::uint64_t row = 0;
  std::vector<EditedCell> edited{};
};

/// "lode1-" and lower-case letters and digits, which no spreadsheet takes for anything but text.
std::string to_string(const Fingerprint& fingerprint);

/// Whether `parse_fingerprint` takes it.
bool is_fingerprint(std::string_view text);

/// Throws `Error` for text that is no fingerprint, or one of a newer sheet.
Fingerprint parse_fingerprint(std::string_view text);

}  // namespace lode::wc3
