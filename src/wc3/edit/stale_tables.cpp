#include "wc3/edit/stale_tables.hpp"

#include <fmt/format.h>

#include <array>

#include "lode/overwrite.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

using Patch = std::array<std::int32_t, 3>;

std::string patch_name(const Patch& patch) {
  return fmt::format("{}.{}", patch[0], patch[1]) + (patch[2] > 0 ? fmt::format(".{}", patch[2]) : "");
}

/// The oldest patch whose editor can have saved the map.
Patch patch_of(const MapInfo& info) {
  constexpr std::int32_t kFirstFormatOf131 = 26;
  constexpr std::int32_t kFirstEditorOf129 = 6060;
  if (const auto& version = info.game_version; version && (*version)[0] > 0)
    return {(*version)[0], (*version)[1], (*version)[2]};
  if (info.version >= kFirstFormatOf131) return {1, 31, 0};
  return info.editor_version.value_or(0) >= kFirstEditorOf129 ? Patch{1, 29, 0} : Patch{};
}

/// The tables state no version, so they are dated by what patches added. Empty if they have every known addition.
std::optional<Patch> first_patch_after(const detail::Store& store) {
  struct Mark {
    Patch patch;
    std::optional<bool> is_there;  ///< Empty if the file that would have it is missing.
  };
  const auto has_string = [&](std::string_view name) -> std::optional<bool> {
    if (store.inputs.editor_strings.files().empty()) return std::nullopt;
    return store.inputs.editor_string(name).has_value();
  };
  const Slk* metadata = store.inputs.metadata[ObjectKind::unit].get();
  const auto has_field = [&](std::string_view code) -> std::optional<bool> {
    if (metadata == nullptr) return std::nullopt;
    return std::ranges::count(metadata->rows(), code, &Slk::Row::key) > 0;
  };
  const std::array newest_first{
      Mark{{2, 0, 3}, has_field("upor")},
      Mark{{1, 33, 0}, metadata != nullptr ? std::optional(metadata->column("netsafe").has_value()) : std::nullopt},
      Mark{{1, 32, 0}, has_field("uabs")},
      Mark{{1, 31, 0}, has_string("WESTRING_SCRIPT_LANGUAGE_LUA")},
      Mark{{1, 29, 0}, has_string("WESTRING_UNITCOLOR_23")},
  };
  std::optional<Patch> lacking;
  for (const Mark& mark : newest_first) {
    if (mark.is_there == true) break;
    if (mark.is_there == false) lacking = mark.patch;
  }
  return lacking;
}

}  // namespace

std::string describe_patch(const ObjectData& data) {
  if (!data.store().inputs.metadata[ObjectKind::unit]) return {};
  const std::optional<Patch> too_new = first_patch_after(data.store());
  return too_new ? "before " + patch_name(*too_new) : "2.0.3 or later";
}

void require_current_value(const Object& object, const Field& field, std::int32_t level) {
  const detail::Store& store = *object.record().store;
  const Value value = object.value(field, level);
  const auto& info = store.map.info();
  if (!info || store.is_of_map(value.origin)) return;
  const std::optional<Patch> too_new = first_patch_after(store);
  if (!too_new || patch_of(*info) < *too_new) return;
  throw Refusal(
      {.source = store.map.files()->name()},
      fmt::format("the map is from patch {} or later, but the game's tables are older than {}, so {} of {} "
                  "may no longer be {}",
                  patch_name(patch_of(*info)), patch_name(*too_new), field.key(), describe(object), value.text()),
      "use a copy of the game that is as new as the map, or give the new value itself");
}

}  // namespace lode::wc3
