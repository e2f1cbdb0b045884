// Makes a record for each row of the tables and each object of the object files, and links copies to their bases.
#include <fmt/format.h>

#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3::detail {
namespace {

constexpr int kLongestChainOfCopies = 16;

/// Gathers oddities of one sort into one warning, since a map stripped of its tables has thousands.
class Tally {
 public:
  void add(Origin where, std::string what) {
    if (names_.empty()) first_ = where;
    names_.push_back(std::move(what));
  }
  void report(const Diagnostics& diagnostics, std::string_view problem) const {
    if (!names_.empty())
      diagnostics.warn(first_.location().value_or(Location{}), fmt::format("{}: {}", problem, some_of(names_)));
  }

 private:
  Origin first_;
  std::vector<std::string> names_;
};

class Assembler {
 public:
  Assembler(Store& store, ObjectKind kind)
      : store_(store), kind_(kind), out_(store.kinds[kind]), schema_(*out_.schema) {}

  void run(const Diagnostics& diagnostics) {
    if (kind_ == ObjectKind::misc) record("Misc").is_complete = true;
    for (std::size_t table = 0; table < kMostTablesOfAKind; ++table) add_rows(table);
    for (const auto& file : store_.inputs.edit_files) add_edits(*file);
    link_copies();
    out_.objects.reserve(out_.records.size());
    for (Record& each : out_.records) {
      std::ranges::stable_sort(each.edits, {}, [](const Edit& edit) { return std::pair(edit.slot, edit.level); });
      out_.objects.emplace_back(each);
    }
    for (Record& each : out_.records) finish(each);

    long_keys_.report(diagnostics, "rows whose key is too long for an id are left out");
    odd_levels_.report(diagnostics, "edits to a level below 1 are taken as level 1");
    if (schema_.has_metadata())
      unknown_fields_.report(diagnostics, "field codes that the game data does not know are kept as they are");
    if (schema_.table(0) != nullptr && !store_.game.empty()) {
      unknown_bases_.report(diagnostics, fmt::format("no {} table has the base of these, so only their edits are known",
                                                     to_string(kind_)));
    }
  }

 private:
  Record& record(Rawcode id) {
    const auto [found, is_new] = out_.index.try_emplace(id, out_.records.size());
    if (is_new) out_.records.push_back({.store = &store_, .schema = &schema_, .id = id, .base = id, .row_id = id});
    return out_.records[found->second];
  }

  void add_rows(std::size_t index) {
    const Slk* table = schema_.table(index);
    if (table == nullptr) return;
    for (const Slk::Row& row : table->rows()) {
      if (row.key.size() > 4) {
        long_keys_.add(origin_of(table->file(), row.key), fmt::format("'{}'", row.key.substr(0, 40)));
        continue;
      }
      Record& owner = record(Rawcode::from_bytes(row.key));
      owner.rows[index] = &row;
      owner.is_complete = true;
    }
  }

  /// Reign of Chaos has no item file: its items are in the unit file, and only their bases tell them apart.
  bool is_item(const ObjectEdit& object) {
    if (stock_kinds_.empty()) {
      for (const ObjectKind kind : {ObjectKind::unit, ObjectKind::item}) {
        const Slk* table = store_.inputs.tables[kind][0].get();
        if (table == nullptr) continue;
        for (const Slk::Row& row : table->rows()) stock_kinds_.try_emplace(Rawcode::from_bytes(row.key), kind);
      }
    }
    if (const auto base = stock_kinds_.find(object.base); base != stock_kinds_.end())
      return base->second == ObjectKind::item;
    return std::ranges::any_of(object.fields,
                               [](const FieldEdit& edit) { return edit.field.bytes().starts_with('i'); });
  }

  bool belongs_here(const EditFile& file, const ObjectEdit& object) {
    const bool may_mix = file.kind == ObjectKind::unit && file.content.version == 1;
    if (!may_mix || (kind_ != ObjectKind::unit && kind_ != ObjectKind::item)) return file.kind == kind_;
    return is_item(object) == (kind_ == ObjectKind::item);
  }

  void add_edits(const EditFile& file) {
    for (const auto* table : {&file.content.original, &file.content.custom}) {
      for (const ObjectEdit& object : *table) {
        if (!belongs_here(file, object)) continue;
        Record& target = record(object.id());
        if (target.listed_at.file == nullptr) target.listed_at = {&file.file, object.offset, file.is_text};
        if (object.id() != object.base) {
          // A map's object that reuses a campaign's id with another base is a new object, not more edits to the old.
          if (target.is_custom && target.base != object.base) target.edits.clear();
          target.is_custom = true;
          target.base = object.base;
        }
        if (target.edits.empty()) target.edits.reserve(object.fields.size());
        for (const FieldEdit& edit : object.fields) target.edits.push_back(place(edit, file));
      }
    }
  }

  Edit place(const FieldEdit& edit, const EditFile& file) {
    const Origin where{&file.file, edit.offset, file.is_text};
    std::int32_t level = edit.level;
    const Field* field = schema_.by_code(edit.field);
    if (kind_ == ObjectKind::doodad && !stores_levels(kind_, file.content.version)) {
      // Version 1 has a code for each variation: 'dvr3' is 'dvr1' at variation 3.
      const std::string code = edit.field.bytes();
      const Field* first = schema_.by_code(Rawcode::from_bytes(code.substr(0, 3) + '1'));
      if (first != nullptr && first->has_levels && is_digit(code[3])) {
        field = first;
        level = code[3] - '0';
      }
    }
    if (field == nullptr) {
      const std::string name = to_string(edit.field);
      const bool is_text = edit.type == StoredType::text;
      const ValueType number = edit.type == StoredType::integer ? ValueType::integer : ValueType::real;
      // With no metadata, the data pointer still says which column an edit sets.
      const bool names_column = !schema_.has_metadata() && kind_ == ObjectKind::ability && level > 0 &&
                                edit.data_pointer >= 1 && edit.data_pointer <= 26;
      Slot slot{.name = name, .has_levels = level > 0};
      if (names_column)
        slot = {Storage::table, std::string("Data") + static_cast<char>('A' + edit.data_pointer - 1), true};
      field =
          &schema_.add({.code = edit.field, .column = name, .label = name, .type = is_text ? ValueType::text : number},
                       std::move(slot), {.listing = Listing::if_edited, .data_pointer = edit.data_pointer});
      if (edit.field != kCompilersMark) unknown_fields_.add(where, name);
    }
    if (field->has_levels && level < 1) odd_levels_.add(where, to_string(edit.field));
    return {schema_.facts(*field).slot, field->has_levels ? std::max(level, 1) : 1, field, &edit, &file};
  }

  const Record* find(Rawcode id) const {
    const auto found = out_.index.find(id);
    return found == out_.index.end() ? nullptr : &out_.records[found->second];
  }

  /// The record whose rows `copy` reads. Null if its base is unknown.
  const Record* find_rows(const Record& copy) const {
    const Record* base = find(copy.base);
    for (int hops = 1; base != nullptr && !base->is_complete && base->is_custom; ++hops) {
      if (hops == kLongestChainOfCopies) {
        throw Error(copy.listed_at.location().value_or(Location{}),
                    fmt::format("'{}' is a copy of itself, or of over {} other copies", to_string(copy.id),
                                kLongestChainOfCopies));
      }
      base = find(base->base);
    }
    return base != nullptr && base->is_complete ? base : nullptr;
  }

  // In two passes, because a custom object may take the id of a table's row, which other copies still read.
  void link_copies() {
    struct Link {
      Record* copy;
      Rawcode row_id;
      decltype(Record::rows) rows;
      bool is_complete;
    };
    std::vector<Link> links;
    for (Record& copy : out_.records) {
      if (!copy.is_custom) continue;
      const Record* source = find_rows(copy);
      links.push_back(source != nullptr ? Link{&copy, source->id, source->rows, true}
                                        : Link{&copy, copy.base, {}, false});
      const Record* base = find(copy.base);
      if (base == nullptr || (base->is_custom && base->is_complete)) continue;
      copy.parent = base;
      // A custom base has no row to start from, so its edits are inherited under any rules.
      copy.inherits_edits = base->is_custom || store_.options.rules.inherit_base_edits;
    }
    for (const Link& link : links) {
      link.copy->row_id = link.row_id;
      link.copy->rows = link.rows;
      link.copy->is_complete = link.is_complete;
    }
  }

  void finish(Record& each) {
    each.section = store_.inputs.profile.section(to_string(each.row_id));
    if (kind_ == ObjectKind::ability)
      each.behaviour = each.rows[0] != nullptr ? behaviour_of(*schema_.table(0), *each.rows[0]) : each.row_id;
    if (!each.is_complete) unknown_bases_.add(each.listed_at, to_string(each.id));
    if (kind_has_levels(kind_)) count_levels(each);
  }

  void count_levels(Record& each) const {
    const bool is_ability = kind_ == ObjectKind::ability;
    const bool is_upgrade = kind_ == ObjectKind::upgrade;
    const Object object(each);
    const Field* count = schema_.by_code(is_ability ? Rawcode("alev") : is_upgrade ? Rawcode("glvl") : Rawcode("dvar"));
    const bool is_edited = count != nullptr && object.is_edited(*count);
    if (!is_edited) count = each.field_by_column(is_ability ? "levels" : is_upgrade ? "maxlevel" : "numVar");
    if (count != nullptr) each.levels = std::max(1, object.raw_value(*count).integer());
    if (is_edited || each.is_complete) return;
    for (const Edit& edit : each.edits) each.levels = std::max(each.levels, edit.level);
  }

  Store& store_;
  ObjectKind kind_;
  KindStore& out_;
  Schema& schema_;
  std::unordered_map<Rawcode, ObjectKind> stock_kinds_;  // Filled when `is_item` first needs it.
  Tally long_keys_;
  Tally odd_levels_;
  Tally unknown_fields_;
  Tally unknown_bases_;
};

}  // namespace

void assemble(Store& store, ObjectKind kind, const Diagnostics& diagnostics) {
  store.kinds[kind].schema = std::make_unique<Schema>(kind, store.inputs);
  if (!is_wanted(store.options, kind)) return;
  add_fields(*store.kinds[kind].schema, store.inputs);
  Assembler(store, kind).run(diagnostics);
}

}  // namespace lode::wc3::detail
