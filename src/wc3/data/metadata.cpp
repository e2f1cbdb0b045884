// Filling a schema from the game's metadata tables.
#include <fmt/format.h>

#include <set>

#include "core/numbers.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/schema.hpp"

namespace lode::wc3::detail {
namespace {

// Besides `int` and `bool`: the editor's lists whose values are numbers.
constexpr auto kIntegerTypes = std::to_array<std::string_view>(
    {"int", "bool", "attackBits", "channelFlags", "channelType", "deathType", "defenseTypeInt", "detectionType",
     "fullFlags", "interactionFlags", "morphFlags", "pickFlags", "silenceFlags", "spellDetail", "stackFlags",
     "teamColor", "techAvail", "versionFlags"});

ValueType value_type(std::string_view editor_type) {
  if (editor_type == "real" || editor_type == "unreal") return ValueType::real;
  return std::ranges::find(kIntegerTypes, editor_type) != kIntegerTypes.end() ? ValueType::integer : ValueType::text;
}

bool is_list_type(std::string_view type) {
  return type.ends_with("List") || type.ends_with("Table") || type.starts_with("pathingList") || type == "unitClass";
}

/// Turns the rows of one metadata table into fields.
class MetadataReader {
 public:
  MetadataReader(Schema& schema, const Slk& metadata, const Inputs& inputs)
      : schema_(schema), metadata_(metadata), inputs_(inputs) {
    if (const Slk* abilities = schema.kind() == ObjectKind::ability ? schema.table(0) : nullptr) {
      for (const Slk::Row& row : abilities->rows())
        behaviours_[Rawcode::from_bytes(row.key)] = behaviour_of(*abilities, row);
    }
  }

  void add(const Slk::Row& row) {
    row_ = &row;
    if (row.key.size() > 4 || text(columns_.field).empty()) return;
    Slot slot = read_slot();
    Field field{.code = Rawcode::from_bytes(row.key),
                .column = column_name(slot),
                .category = category(),
                .editor_type = std::string(text(columns_.type)),
                .type = value_type(text(columns_.type))};
    field.label = label(field);
    const Field& added = schema_.add(std::move(field), std::move(slot), read_facts());
    // A list may name an alias of the ability that it means, so ids are compared by behaviour.
    for (const Rawcode id : schema_.facts(added).used_by) {
      const auto known = behaviours_.find(id);
      schema_.add_specific(known != behaviours_.end() ? known->second : id, added);
    }
  }

 private:
  using Column = std::optional<Slk::ColumnId>;
  struct Columns {
    const Slk& of;
    Column field = of.column("field"), slk = of.column("slk"), index = of.column("index");
    Column repeat = of.column("repeat"), data = of.column("data"), append_index = of.column("appendIndex");
    Column type = of.column("type"), section = of.column("section"), category = of.column("category");
    Column display_name = of.column("displayName"), effect_type = of.column("effectType"), sort = of.column("sort");
    Column least = of.column("minVal"), most = of.column("maxVal"), netsafe = of.column("netsafe");
    Column use_hero = of.column("useHero"), use_unit = of.column("useUnit"), use_building = of.column("useBuilding");
    Column use_item = of.column("useItem"), use_specific = of.column("useSpecific");
  };

  std::string_view text(Column column) const { return trim(metadata_.cell(*row_, column).value_or("")); }
  std::int32_t number(Column column) const { return parse_integer<std::int32_t>(text(column)).value_or(0); }
  std::int32_t data_pointer() const { return std::clamp(number(columns_.data), 0, 26); }

  Slot read_slot() const {
    Slot slot{.name = std::string(text(columns_.field)), .has_levels = number(columns_.repeat) > 0};
    if (data_pointer() > 0) slot.name += static_cast<char>('A' + data_pointer() - 1);
    if (!equal_ignoring_case(text(columns_.slk), "Profile")) {
      const auto& tables = files_of(schema_.kind()).tables;
      const auto table = std::ranges::find_if(
          tables, [&](const TableFile& file) { return equal_ignoring_case(file.name, text(columns_.slk)); });
      if (table == tables.end()) return slot;
      slot.storage = Storage::table;
      slot.table = static_cast<std::uint8_t>(table - tables.begin());
      return slot;
    }
    slot.storage = schema_.kind() == ObjectKind::misc ? Storage::constant : Storage::profile;
    if (slot.storage == Storage::constant)
      slot.section = text(columns_.section).empty() ? "Misc" : text(columns_.section);
    if (slot.has_levels) {
      slot.pick = number(columns_.append_index) > 0 ? Pick::key_per_level : Pick::element_per_level;
    } else if (is_list_type(text(columns_.type))) {
      slot.pick = Pick::whole_list;
    } else {
      slot.element = static_cast<std::uint8_t>(std::clamp(number(columns_.index), 0, 255));
    }
    return slot;
  }

  /// Distinct for two fields that share a key: `Buttonpos` and `Buttonpos2`, `TWN1.Name` and `TWN2.Name`.
  static std::string column_name(const Slot& slot) {
    if (!slot.section.empty() && slot.section != "Misc") return slot.section + '.' + slot.name;
    return slot.element > 0 ? slot.name + std::to_string(slot.element + 1) : slot.name;
  }

  std::string label(const Field& field) const {
    const auto found = inputs_.editor_string(text(columns_.display_name));
    if (!found) return field.column;
    // An upgrade's "Effect 1 - %s" is completed with the effect's name. Here the field's role fills the gap.
    return replace_all(trim(found->text), "%s", text(columns_.effect_type));
  }

  std::string category() {
    const std::string_view key = text(columns_.category);
    const auto [known, is_new] = categories_.try_emplace(key, key);
    if (is_new) {
      constexpr auto kLongNames = std::to_array<std::pair<std::string_view, std::string_view>>(
          {{"abil", "abilities"}, {"move", "movement"}, {"path", "pathing"}, {"tech", "techtree"}});
      for (const auto& [short_name, long_name] : kLongNames) {
        if (key == short_name) known->second = long_name;
      }
      if (const auto found = inputs_.editor_string("WESTRING_OE_CAT_" + known->second))
        known->second = without_accelerator(found->text);
    }
    return known->second;
  }

  FieldFacts read_facts() const {
    FieldFacts facts{.in_metadata = true,
                     .in_skin = columns_.netsafe ? std::optional(number(columns_.netsafe) != 0) : std::nullopt,
                     .is_cosmetic = text(columns_.category) == "art" || text(columns_.category) == "text" ||
                                    text(columns_.category) == "sound",
                     .data_pointer = data_pointer(),
                     .least = leading_real(text(columns_.least)),
                     .most = leading_real(text(columns_.most)),
                     .sort = std::string(text(columns_.sort))};
    if (schema_.kind() == ObjectKind::ability) {
      for (const auto id : split(text(columns_.use_specific), ",.")) facts.used_by.push_back(Rawcode::from_bytes(id));
      if (!facts.used_by.empty()) facts.listing = Listing::specific;
    } else if (schema_.kind() == ObjectKind::unit && columns_.use_unit) {
      const bool for_others = number(columns_.use_unit) != 0 || number(columns_.use_building) != 0;
      facts.for_heroes_only = !for_others;
      if (!for_others && number(columns_.use_hero) == 0) facts.listing = Listing::if_edited;
    } else if (schema_.kind() == ObjectKind::item && number(columns_.use_item) == 0) {
      facts.listing = Listing::if_edited;
    }
    return facts;
  }

  Schema& schema_;
  const Slk& metadata_;
  const Inputs& inputs_;
  const Columns columns_{metadata_};
  const Slk::Row* row_ = nullptr;
  std::unordered_map<Rawcode, Rawcode> behaviours_;
  std::unordered_map<std::string_view, std::string> categories_;
};

/// Adds a field with no code, unless every object can already reach that column.
void add_plain(Schema& schema, Slot slot, Listing listing) {
  const auto is_reachable = [&](const Field* field) {
    const Listing other = schema.facts(*field).listing;
    return other == Listing::all || other == Listing::on_request;
  };
  if (std::ranges::any_of(schema.by_column(slot.name), is_reachable)) return;
  Field field{.column = slot.name, .label = slot.name};
  schema.add(std::move(field), std::move(slot), {.listing = listing});
}

void add_formulas(Schema& schema) {
  for (const Formula& formula : kFormulas) {
    const auto bases = schema.by_column(formula.base);
    schema.add({.column = std::string(formula.column),
                .label = std::string(formula.label),
                .category = bases.empty() ? "" : bases.front()->category,
                .type = formula.type},
               {.storage = Storage::computed, .name = std::string(formula.column), .formula = &formula}, {});
  }
}

/// With no metadata these are all the fields there are, so they are listed.
void add_other_columns(Schema& schema) {
  const Listing listing = schema.has_metadata() ? Listing::on_request : Listing::all;
  const bool numbers_are_levels = schema.kind() == ObjectKind::ability || schema.kind() == ObjectKind::doodad;
  for (std::uint8_t index = 0; index < kMostTablesOfAKind; ++index) {
    if (schema.table(index) == nullptr) continue;
    for (const Slk::Column& column : schema.table(index)->columns()) {
      if (column.id == Slk::ColumnId{1}) continue;
      const auto with_level = numbers_are_levels ? split_level(column.name) : std::nullopt;
      add_plain(schema,
                {.storage = Storage::table,
                 .name = with_level ? with_level->name : std::string(column.name),
                 .has_levels = with_level.has_value(),
                 .table = index},
                listing);
    }
  }
  if (!schema.has_metadata()) {
    add_plain(schema, {.storage = Storage::profile, .name = schema.kind() == ObjectKind::buff ? "Bufftip" : "Name"},
              listing);
  }
}

void add_constants_of(Schema& schema, const Profile& constants, std::string_view name) {
  const Profile::Section* section = constants.section(name);
  if (section == nullptr) return;
  std::vector<ProfileEntry> entries(section->entries().begin(), section->entries().end());
  std::ranges::sort(entries, {}, &ProfileEntry::order);
  for (const ProfileEntry& entry : entries) {
    const std::string key(entry.key());
    const std::string column = name == "Misc" ? key : fmt::format("{}.{}", name, key);
    if (key.empty() || !schema.by_column(column).empty()) continue;
    schema.add({.column = column, .label = column},
               {.storage = Storage::constant, .name = key, .pick = Pick::whole_list, .section = std::string(name)}, {});
  }
}

/// Every key of `[Misc]`, and of any other section that the map or the campaign has.
void add_other_constants(Schema& schema, const Profile& constants) {
  add_constants_of(schema, constants, "Misc");
  std::set<std::string> seen{"misc"};
  for (const auto& file : constants.files()) {
    const std::string_view path = file->file().path;
    const auto is_it = [&](std::string_view name) { return equal_ignoring_case(path, name); };
    if (!is_it("war3mapMisc.txt") && !is_it("war3campaignMisc.txt") && !is_it("table/misc.ini")) continue;
    for (const ProfileFile::Part& part : file->parts()) {
      if (seen.insert(lower(part.name)).second) add_constants_of(schema, constants, part.name);
    }
  }
}

}  // namespace

Rawcode behaviour_of(const Slk& abilities, const Slk::Row& row) {
  const auto code = abilities.cell(row, abilities.column("code")).value_or("");
  return Rawcode::from_bytes(is_blank_cell(code) ? row.key : code);
}

void add_fields(Schema& schema, const Inputs& inputs) {
  if (const auto& metadata = inputs.metadata[schema.kind()]) {
    MetadataReader reader(schema, *metadata, inputs);
    for (const Slk::Row& row : metadata->rows()) reader.add(row);
  }
  if (schema.kind() == ObjectKind::misc) {
    add_other_constants(schema, inputs.constants);
    return;
  }
  if (schema.kind() == ObjectKind::unit) add_formulas(schema);
  add_other_columns(schema);
}

}  // namespace lode::wc3::detail
