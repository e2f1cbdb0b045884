#include "wow/edit/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <numeric>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/workspace.hpp"
#include "wow/tables/wdb.hpp"

namespace lode::wow {
namespace {

Heading heading_of(const Db2& db2) {
  Heading heading{db2.version, db2.field_count};
  if (db2.version != Version::wdb2) return heading;
  heading.words.resize(db2.build > kLastBuildWithShortWdb2 ? 7 : 3);
  for (std::size_t i = 0; i < heading.words.size(); ++i)
    heading.words[i] = load_u32(db2.bytes.substr(kCommonHeaderBytes + 4 * i));
  if (db2.sections.front().strings.starts_with(std::string_view("\0\0", 2))) heading.empty_strings = 2;
  return heading;
}

std::shared_ptr<const Layout> layout_of(const TableReader& table) {
  const Db2& db2 = table.db2();
  if (!table.schema().has_types)
    throw OptionError(db2.file, "holds no names or types of its columns", "name a definition", "dbd");
  return std::make_shared<const Layout>(table.schema(), db2.is_flat() ? std::optional(db2.record_size) : std::nullopt);
}

std::uint32_t offset_in(std::string_view record, std::size_t at) { return load_u32({record.data() + at, 4}); }

}  // namespace

Draft::Draft(std::shared_ptr<const Layout> layout, Heading heading, Location location)
    : layout_(std::move(layout)), heading_(std::move(heading)), location_(std::move(location)), has_new_order_(true) {}

Draft::Draft(std::shared_ptr<const TableReader> table)
    : Draft(layout_of(*table), heading_of(table->db2()), table->db2().file) {
  if (!table->db2().is_flat()) {
    check_file_size(location_, std::uint64_t{table->records().size()} * layout_->record_size(), kMaxFileBytes);
    std::vector<Value> values;
    for (std::size_t row = 0; row < table->records().size(); ++row) {
      table->read(row, values);
      add_row();
      for (std::size_t i = 0; i < values.size(); ++i) set(row, layout_->slots()[i], values[i]);
    }
    return;
  }
  file_ = std::move(table);
  records_ = file_->db2().sections.front().records;
  strings_ = file_->db2().sections.front().strings;
  stored_count_ = file_->db2().record_count;
  rows_.resize(stored_count_);
  std::iota(rows_.begin(), rows_.end(), std::size_t{0});
  has_new_order_ = false;
}

std::string_view Draft::record(std::size_t row) const {
  const std::size_t size = layout_->record_size();
  return {is_own(row) ? own_records_.data() + (rows_[row] - stored_count_) * size : records_.data() + rows_[row] * size,
          size};
}

char* Draft::own_record(std::size_t row) {
  const std::size_t size = layout_->record_size();
  if (!is_own(row)) {
    const std::size_t at = own_records_.size();
    own_records_ += record(row);
    rows_[row] = stored_count_ + at / size;
    for (const std::size_t cell : layout_->text_offsets()) {
      const std::uint32_t offset = offset_in(record(row), cell);
      if (!stored_text(offset)) store_u32(&own_records_[at + cell], add_text({"", offset}));
    }
  }
  return own_records_.data() + (rows_[row] - stored_count_) * size;
}

std::optional<std::string_view> Draft::stored_text(std::uint32_t offset) const {
  const std::size_t end = strings_.find('\0', offset);
  if (end != std::string_view::npos) return strings_.substr(offset, end - offset);
  return offset == 0 ? std::optional<std::string_view>("") : std::nullopt;
}

const Draft::AddedText* Draft::added_text(std::size_t row, std::uint32_t offset) const {
  return offset > strings_.size() && is_own(row) ? &added_[offset - strings_.size() - 1] : nullptr;
}

std::string_view Draft::text(std::size_t row, std::uint32_t offset) const {
  const AddedText* added = added_text(row, offset);
  return added != nullptr ? added->text : stored_text(offset).value_or("");
}

std::uint32_t Draft::add_text(AddedText added) {
  added_.push_back(std::move(added));
  return static_cast<std::uint32_t>(strings_.size() + added_.size());
}

std::int64_t Draft::key(std::size_t row) const {
  const Slot* id = layout_->id();
  return static_cast<std::int64_t>(id != nullptr ? bits_in(value(row, *id)) : row + 1);
}

std::size_t Draft::find(std::int64_t wanted) const {
  for (std::size_t row = size(); row-- > 0;) {
    if (key(row) == wanted) return row;
  }
  return kNoRow;
}

Value Draft::value(std::size_t row, const Slot& slot) const {
  if (slot.is_text()) return text(row, offset_in(record(row), slot.offset));
  return typed(bits_of(record(row), 8 * slot.offset, slot.field.bits), slot.field);
}

std::string Draft::label(std::size_t row) const {
  std::string_view first;
  for (const Slot& slot : layout_->slots()) {
    const std::string_view each = slot.is_text() ? std::get<std::string_view>(value(row, slot)) : "";
    if (!each.empty() && slot.field.name.ends_with("_lang")) return std::string(each);
    if (first.empty()) first = each;
  }
  return std::string(first);
}

bool Draft::is_same_row(std::size_t row, const Draft& other, std::size_t other_row) const {
  const std::string_view ours = record(row), theirs = other.record(other_row);
  if (ours.data() == theirs.data() && !is_own(row)) return true;
  const auto has_same_numbers = [&](const auto& run) {
    return std::memcmp(&ours[run.first], &theirs[run.first], run.second) == 0;
  };
  const bool are_zeros_empty = is_zero_empty() && other.is_zero_empty();
  const auto has_same_text = [&](std::size_t cell) {
    const std::uint32_t a = offset_in(ours, cell), b = offset_in(theirs, cell);
    return ((a | b) == 0 && are_zeros_empty) || text(row, a) == other.text(other_row, b);
  };
  return std::ranges::all_of(layout_->number_runs(), has_same_numbers) &&
         std::ranges::all_of(layout_->text_offsets(), has_same_text);
}

std::string Draft::content(std::size_t row) const {
  std::string content;
  for (const auto& [start, size] : layout_->number_runs()) content += record(row).substr(start, size);
  for (const std::size_t cell : layout_->text_offsets()) (content += text(row, offset_in(record(row), cell))) += '\0';
  return content;
}

void Draft::set(std::size_t row, const Slot& slot, const Value& fresh) {
  if (is_same(value(row, slot), fresh)) return;
  char* const cell = own_record(row) + slot.offset;
  has_new_order_ |= slot.is_text() || slot.is_id;
  if (const auto* words = std::get_if<std::string_view>(&fresh))
    return store_u32(cell, words->empty() && is_zero_empty() ? 0 : add_text({std::string(*words)}));
  const std::uint64_t bits = bits_in(fresh);
  for (std::size_t i = 0; i < slot.size(); ++i) cell[i] = static_cast<char>(bits >> 8 * i);
}

void Draft::assign(std::size_t row, const Draft& other, std::size_t other_row) {
  if (is_same_row(row, other, other_row)) return;
  for (const Slot& slot : layout_->slots()) set(row, slot, other.value(other_row, slot));
}

std::size_t Draft::add_row() {
  const std::size_t size = layout_->record_size(), at = own_records_.size();
  if (size == 0) throw Error(location_, "has no columns");
  rows_.push_back(stored_count_ + at / size);
  own_records_.resize(at + size);
  for (const std::size_t cell : layout_->text_offsets()) {
    if (!is_zero_empty()) store_u32(&own_records_[at + cell], add_text({}));
  }
  has_new_order_ = true;
  return rows_.size() - 1;
}

void Draft::arrange(std::span<const std::size_t> rows) {
  std::vector<std::size_t> arranged(rows.size());
  std::ranges::transform(rows, arranged.begin(), [&](std::size_t row) { return rows_[row]; });
  has_new_order_ |= arranged != rows_;
  rows_ = std::move(arranged);
}

}  // namespace lode::wow
