#include "wow/edit/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/suggest.hpp"

namespace lode::wow {
namespace {

/// In the order of a localised string's slots.
constexpr auto kLanguages =
    std::to_array<std::string_view>({"enUS", "koKR", "frFR", "deDE", "zhCN", "zhTW", "esES", "esMX", "ruRU"});

}  // namespace

Layout::Layout(const Schema& schema, std::optional<std::size_t> record_size)
    : schema_{schema.table, schema.definition} {
  for (std::size_t i = 0; i < schema.fields.size(); ++i) {
    if (!record_size || schema.bindings[i].origin == Origin::column)
      schema_.add_next(schema.fields[i], schema.bindings[i].is_id);
  }
  record_size_ = record_size.value_or(schema_.stored_bytes());
  if (const std::size_t padding = record_size_ - schema_.stored_bytes(); padding > 0)
    schema_.add_next({"Padding", FieldType::integer, 8, false, true, padding}, false);

  std::vector<std::string> names = value_names(schema_);
  std::size_t offset = 0;
  for (std::size_t i = 0; i < schema_.fields.size(); ++i) {
    const Field& field = schema_.fields[i];
    if (schema_.bindings[i].is_id && !id_) id_ = slots_.size();
    for (std::size_t element = 0; element < field.length; ++element, offset += field.bits / 8) {
      by_name_[names[slots_.size()]] = slots_.size();
      const Slot& slot =
          slots_.emplace_back(Slot{std::move(names[slots_.size()]), field, offset, id_ == slots_.size()});
      if (slot.is_text()) {
        text_offsets_.push_back(offset);
      } else if (!number_runs_.empty() && number_runs_.back().first + number_runs_.back().second == offset) {
        number_runs_.back().second += slot.size();
      } else {
        number_runs_.emplace_back(offset, slot.size());
      }
    }
  }
}

const Slot* Layout::find(std::string_view name) const {
  if (const auto found = by_name_.find(name); found != by_name_.end()) return &slots_[found->second];
  if (name.ends_with(']')) return find(replace_all(name.substr(0, name.size() - 1), "[", "_"));
  if (ends_ignoring_case(name, "enGB")) return find(fmt::format("{}enUS", name.substr(0, name.size() - 4)));
  for (std::size_t i = 0; i < kLanguages.size(); ++i) {
    if (!ends_ignoring_case(name, kLanguages[i])) continue;
    const Slot* slot = find(fmt::format("{}{}", name.substr(0, name.size() - kLanguages[i].size()), i));
    return slot != nullptr && slot->is_text() ? slot : nullptr;
  }
  return nullptr;
}

const Slot& Layout::require(std::string_view name, const Location& where) const {
  if (const Slot* slot = find(name)) return *slot;
  Suggestions nearest(name);
  std::string hint;
  for (const Slot& slot : slots_) {
    nearest.consider(slot.name);
    const std::string& array = slot.field.name;
    const bool is_meant =
        equal_ignoring_case(name, array) || equal_ignoring_case(name.substr(0, name.find_last_of("_[")), array);
    if (slot.field.is_array && is_meant)
      hint = fmt::format("its elements are {0}_0 to {0}_{1}", array, slot.field.length - 1);
  }
  throw Error(where, fmt::format("{} has no column '{}'", schema_.table, name), hint.empty() ? nearest.hint() : hint);
}

bool Layout::is_like(const Layout& other) const {
  return std::ranges::equal(slots_, other.slots_, [](const Slot& a, const Slot& b) {
    return a.field.type == b.field.type && a.field.bits == b.field.bits && a.is_id == b.is_id;
  });
}

}  // namespace lode::wow
