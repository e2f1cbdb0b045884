// Which objects, levels and columns a report covers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// An object with up to this many levels has them all listed.
inline constexpr std::int32_t kLevelsAlwaysListed = 1000;
/// One with more has them listed up to where its values stop changing, and at most this many.
inline constexpr std::int32_t kMostLevelsListed = 10'000;

std::int32_t listed_levels(const Object& object);

/// Warns once if any of `objects` has more levels than are listed.
void report_unlisted_levels(std::span<const Object* const> objects, const Diagnostics& diagnostics);

struct Selection {
  std::optional<ObjectKind> kind{};  ///< Empty for all seven.
  bool changed_only = false;
  std::string text{};  ///< Part of the id, the base's id or the name, in any letter case.
};

std::vector<const Object*> select(const ObjectData& data, const Selection& selection = {});

/// Whether `TRIGSTR_` and `WESTRING_` references are looked up.
enum class References : std::uint8_t { looked_up, raw };

inline References references_for(bool is_raw) { return is_raw ? References::raw : References::looked_up; }

inline Value value_of(const Object& object, const Field& field, std::int32_t level, References references) {
  return references == References::raw ? object.raw_value(field, level) : object.value(field, level);
}

/// False where the value would come from game data that is missing, so that 0 would be a guess.
bool is_known(const Object& object, const Field& field, std::int32_t level);

/// Empty for a value that is not known.
Cell cell_of(const Object& object, const Field& field, std::int32_t level, References references);

/// A column for each distinct `Field::column` that objects of this kind have by default, in the metadata's order.
std::vector<Column> columns_of(const ObjectData& data, ObjectKind kind);

}  // namespace lode::wc3
