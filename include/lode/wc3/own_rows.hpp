// Rows of your own types, from any table, profile or kind of object. A table of columns declares them:
//
//   struct Sound { std::string name, files; float volume = 1; };
//   const OwnColumns<Sound> kSound{{"", &Sound::name}, {"FileNames", &Sound::files}, {"Volume", &Sound::volume}};
//   const OwnRows<Sound> sounds(*data.table("UI/SoundInfo/UISounds.slk"), kSound);
#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "lode/wc3/rows.hpp"

namespace lode::wc3 {

namespace detail {
bool is_blank(const Value& value);
void decode(const Value& value, std::int32_t& out);
void decode(const Value& value, float& out);
void decode(const Value& value, bool& out);
void decode(const Value& value, std::string& out);
void decode(const Value& value, Rawcode& out);
void decode(const Value& value, std::vector<std::string>& out);
void decode(const Value& value, std::vector<Rawcode>& out);
void decode(const Value& value, std::vector<std::int32_t>& out);
void decode(const Value& value, DefenseType& out);
void decode(const Value& value, AttackType& out);
void decode(const Value& value, WeaponType& out);
void decode(const Value& value, MoveType& out);
void decode(const Value& value, RegenType& out);
void decode(const Value& value, Attribute& out);
}  // namespace detail

/// Fills one member of a `Row`.
template <class Row>
struct OwnColumn {
  /// The member is a number, a bool, a string, a `Rawcode`, a vector of strings, rawcodes or integers, or an enum of
  /// rows.hpp. A list's words come in lower case.
  template <class Member>
  OwnColumn(std::string column, Member Row::* member)
      : name(std::move(column)), fill([member](Row& row, const Value& value) { detail::decode(value, row.*member); }) {}
  /// For any other type.
  OwnColumn(std::string column, std::function<void(Row&, const Value&)> filler)
      : name(std::move(column)), fill(std::move(filler)) {}

  std::string name;  ///< Empty for the row's own key.
  std::function<void(Row&, const Value&)> fill;
};

template <class Row>
using OwnColumns = std::vector<OwnColumn<Row>>;

/// It owns its rows, and needs nothing that they were read from. A member keeps its default where a row has no value,
/// or only the tables' `-` or `_`. A column that no row has draws a warning.
template <class Row>
class OwnRows {
 public:
  OwnRows(const RawTable& table, const OwnColumns<Row>& columns, const Diagnostics& diagnostics = {}) {
    read(table.keys(), columns, diagnostics, [&](std::string_view key, auto& name) { return table.find(key, name); });
  }
  /// A row for each section.
  OwnRows(const Dictionary& profile, const OwnColumns<Row>& columns, const Diagnostics& diagnostics = {}) {
    read(profile.sections(), columns, diagnostics,
         [&](std::string_view key, auto& name) { return profile.find(key, name); });
  }
  /// A row for each object, with the map's edits. A column is named as for `Object::value`.
  OwnRows(const ObjectData& data, ObjectKind kind, const OwnColumns<Row>& columns, std::int32_t level = 1,
          const Diagnostics& diagnostics = {}) {
    std::vector<std::string> ids;
    for (const Object& object : data.objects(kind)) ids.push_back(to_string(object.id()));
    read(ids, columns, diagnostics, [&](std::string_view, auto& name) {
      const Object& object = data.objects(kind)[rows_.size() - 1];
      const Field* field = object.find_field(name);
      if (field == nullptr) return std::optional<Value>();
      const Value value = object.value(*field, level);
      return std::optional(value.origin.file != nullptr || field->is_computed ? value : Value{""});
    });
  }

  /// In the order of the file.
  const std::vector<Row>& all() const { return rows_; }
  /// By its key, as the file spells it. Null if there is none.
  const Row* find(std::string_view key) const {
    const auto found = places_.find(key);
    return found != places_.end() ? &rows_[found->second] : nullptr;
  }

 private:
  template <class Keys, class Find>
  void read(const Keys& keys, const OwnColumns<Row>& columns, const Diagnostics& diagnostics, Find value_of) {
    std::vector<bool> is_found(columns.size());
    for (const auto& key : keys) {
      places_.emplace(key, rows_.size());
      Row& row = rows_.emplace_back();
      for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::optional<Value> value =
            columns[i].name.empty() ? Value{std::string(key)} : value_of(key, columns[i].name);
        if (value && !detail::is_blank(*value)) columns[i].fill(row, *value);
        if (value) is_found[i] = true;
      }
    }
    for (std::size_t i = 0; i < columns.size() && !rows_.empty(); ++i) {
      if (!is_found[i]) diagnostics.warn({}, "no row has the column " + columns[i].name);
    }
  }

  std::vector<Row> rows_;
  std::map<std::string, std::size_t, std::less<>> places_;
};

}  // namespace lode::wc3
