#include <fmt/format.h>

#include "wc3/data/explain.hpp"
#include "wc3/data/resolve.hpp"

namespace lode::wc3 {
namespace {

std::int32_t checked_level(const Field& field, std::int32_t level) {
  if (!field.has_levels) return 1;
  if (level < 1) throw Error(fmt::format("'{}' has no level {}: levels count from 1", field.key(), level));
  return level;
}

}  // namespace

ObjectKind Object::kind() const { return record_->schema->kind(); }
Rawcode Object::id() const { return record_->id; }
Rawcode Object::base() const { return record_->base; }
bool Object::is_custom() const { return record_->is_custom; }
bool Object::is_complete() const { return record_->is_complete; }
std::int32_t Object::levels() const { return record_->levels; }

std::string Object::name() const {
  if (kind() == ObjectKind::misc) return "Gameplay constants";
  // The codes come first so that a map's own names show even with no game data. A buff often has only a tooltip.
  constexpr auto kCodes = std::to_array<Rawcode>({"unam", "anam", "fnam", "ftip", "gnam", "bnam", "dnam"});
  for (const Rawcode code : kCodes) {
    const Field* field = record_->schema->by_code(code);
    if (std::string text = field != nullptr ? value(*field).text() : ""; !text.empty()) return text;
  }
  const Field* field = record_->field_by_column(kind() == ObjectKind::buff ? "Bufftip" : "Name");
  return field != nullptr ? value(*field).text() : "";
}

std::vector<const Field*> Object::fields() const {
  const detail::Schema& schema = *record_->schema;
  // Prefetch its rows. The caller reads them next, and in a large map each would be a cache miss.
  for (std::size_t table = 0; table < record_->rows.size(); ++table) {
    if (record_->rows[table] != nullptr) schema.table(table)->prefetch(*record_->rows[table]);
  }
  std::vector<const Field*> fields;
  if (is_complete()) {
    const auto specific = schema.specific(record_->behaviour);
    fields.reserve(schema.common().size() + specific.size());
    fields.assign(schema.common().begin(), schema.common().end());
    fields.insert(fields.end(), specific.begin(), specific.end());
  }
  std::vector<const Field*> others;
  for (const detail::Record* record = record_; record != nullptr; record = record->inherited()) {
    for (const detail::Edit& edit : record->edits) {
      const bool is_new = others.empty() || others.back() != edit.field;
      if (is_new && !(is_complete() && record_->has_by_default(*edit.field))) others.push_back(edit.field);
    }
  }
  std::ranges::sort(others, {}, &Field::index);
  fields.insert(fields.end(), others.begin(), std::unique(others.begin(), others.end()));
  return fields;
}

Value Object::raw_value(const Field& field, std::int32_t level) const {
  return detail::resolve(*record_, field, checked_level(field, level));
}

Value Object::value(const Field& field, std::int32_t level) const {
  Value value = raw_value(field, level);
  // Most text is no reference, and this is on the path of every export.
  auto* text = std::get_if<std::string>(&value.data);
  if (text == nullptr || text->size() < 9 || ((*text)[7] != '_' && (*text)[8] != '_')) return value;
  if (const auto found = record_->store->look_up(*text, value.origin.file)) *text = found->text;
  return value;
}

bool Object::is_edited(const Field& field, std::int32_t level) const {
  return record_->winning_edit(record_->schema->facts(field).slot, checked_level(field, level)) != nullptr;
}

Explanation Object::explain(const Field& field, std::int32_t level) const {
  Explainer explainer;
  Explanation story = explainer.explain(*this, field, checked_level(field, level));
  explainer.locate(story);
  return story;
}

}  // namespace lode::wc3
