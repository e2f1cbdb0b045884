// The winner comes from `resolve` itself, so the story cannot disagree with the value. This file finds the losers.
#include "wc3/data/explain.hpp"

#include <fmt/format.h>

#include <utility>

#include "wc3/data/resolve.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {
namespace {

using detail::KeyList;
using detail::Pick;
using detail::Record;
using detail::Repeats;
using detail::Slot;
using detail::Storage;
using detail::Store;

using Role = Step::Role;

// A story lists only this many repeats, since a file may have thousands.
constexpr std::size_t kMostRepeatsTold = 20;

std::string_view column_title(const Slk& table, std::optional<Slk::ColumnId> id) {
  const auto found = std::ranges::lower_bound(table.columns(), id.value_or(Slk::ColumnId{}), {}, &Slk::Column::id);
  return found != table.columns().end() && found->id == id ? found->name : std::string_view();
}

/// Calls `use` with each copy of `path` that the one in use hides.
void for_shadowed(const Layers& layers, std::string_view path, std::vector<std::string>& problems,
                  const std::function<void(File)>& use) {
  const auto holders = layers.holders(path);
  for (std::size_t i = 1; i < holders.size(); ++i) {
    try {
      if (auto file = holders[i]->read_at_most(path, detail::kMaxDataFileBytes))
        use(detail::prepare_text(std::move(*file), {}));
    } catch (const Error& error) {
      problems.push_back(fmt::format("a shadowed file cannot be read: {}", error.what()));
    }
  }
}

}  // namespace

/// The story of one value.
class Narrator {
 public:
  Narrator(Explainer& explainer, const Record& record, const Field& field, std::int32_t level)
      : explainer_(explainer),
        record_(record),
        store_(*record.store),
        field_(field),
        slot_(record.schema->slot(field)),
        slot_index_(record.schema->facts(field).slot),
        level_(level),
        source_(source_of_level(record, field, level)),
        file_level_(source_.level > 0 ? source_.level : level) {}

  Explanation tell() && {
    if (slot_.storage == Storage::computed) {
      story_ = detail::explain_formula(Object(record_), *slot_.formula, explainer_);
      add_replaced_column("as stored, blind to edits");
      return std::move(story_);
    }
    story_.steps.reserve(4);
    winner_ = resolve(record_, field_, level_);
    story_.value = winner_;
    if (const auto found = spelling_of(winner_)) story_.value.data = std::string(found->text);
    add_edits(level_);
    if (source_.may_be_edited && source_.level > 0) add_edits(source_.level);
    if (slot_.storage == Storage::table) add_tables();
    if (slot_.storage == Storage::constant) add_lines(store_.inputs.constants.section(slot_.section), Role::overridden);
    if (slot_.storage == Storage::profile || slot_.storage == Storage::constant) add_profiles();
    if (!std::ranges::is_sorted(story_.steps, {}, &Step::role)) std::ranges::stable_sort(story_.steps, {}, &Step::role);
    add_notes();
    return std::move(story_);
  }

 private:
  std::optional<detail::FoundText> spelling_of(const Value& value) const {
    const auto* text = std::get_if<std::string>(&value.data);
    if (text == nullptr) return std::nullopt;
    return store_.look_up(*text, value.origin.file);
  }

  void add(Role role, Value value, std::string note) {
    if (value.origin.file == nullptr) return;
    const bool wins = value.origin == winner_.origin;
    const auto found = spelling_of(value);
    const std::string reference = found ? value.text() : "";
    if (found) {
      note += ", as " + reference;
      value.data = std::string(found->text);
    }
    story_.steps.push_back({wins ? Role::sets : role, std::move(value), {}, std::move(note)});
    if (wins && found) story_.steps.push_back({Role::spells, {std::string(found->text), found->origin}, {}, reference});
  }

  void add_edits(std::int32_t level) {
    Role role = Role::overridden;
    for (const Record* owner = &record_; owner != nullptr; owner = owner->parent) {
      const auto edits = owner->edits_of(slot_index_);
      for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (edit->level != level) continue;
        std::string note = fmt::format("edit of {} {}", to_string(owner->id), to_string(edit->stored->field));
        if (field_.has_levels) note += fmt::format(" level {}", level);
        if (owner != &record_) note += role == Role::ignored ? ", which a copy does not inherit" : ", inherited";
        add(role, {edit->stored->value, edit->origin()}, std::move(note));
      }
      if (!owner->inherits_edits) role = Role::ignored;
    }
  }

  void add_cell(Role role, const Slk& table, const Slk::Row* row, std::optional<Slk::ColumnId> column,
                std::string_view remark = {}) {
    Value value = detail::cell_value(table, row, column, field_.type);
    if (value.origin.file == nullptr) return;
    std::string note(column_title(table, column));
    note.append(" of ").append(to_string(record_.row_id)).append(remark.empty() ? "" : " ").append(remark);
    add(role, std::move(value), std::move(note));
  }

  void add_tables() {
    const Slk* table = record_.schema->table(slot_.table);
    const std::string_view path = files_of(record_.schema->kind()).tables[slot_.table].path;
    if (table == nullptr) {
      story_.notes.push_back(fmt::format("the game data has no {}", path));
      return;
    }
    add_cell(Role::overridden, *table, record_.rows[slot_.table],
             slot_.columns[static_cast<std::size_t>(file_level_ - 1)]);
    auto& hidden = explainer_.hidden_tables(store_.layers, path);
    for (Explainer::HiddenTable& each : hidden.files) {
      auto& columns = each.columns[&slot_];
      while (std::ssize(columns) < file_level_)
        columns.push_back(
            find_column(*each.table, record_.schema->kind(), slot_, static_cast<std::int32_t>(columns.size() + 1)));
      add_cell(Role::shadowed, *each.table, each.rows[record_.row_id],
               columns[static_cast<std::size_t>(file_level_ - 1)]);
    }
    story_.notes.insert(story_.notes.end(), hidden.problems.begin(), hidden.problems.end());
  }

  void add_replaced_column(std::string_view remark) {
    if (slot_.columns.empty()) return;
    const Slk& table = *record_.schema->table(slot_.table);
    const Slk::Row* row = record_.rows[slot_.table];
    const bool wins = detail::cell_value(table, row, slot_.columns.front(), field_.type).origin == winner_.origin;
    add_cell(Role::ignored, table, row, slot_.columns.front(), wins ? "stands in for a missing profile key" : remark);
  }

  std::string section_name() const {
    return slot_.storage == Storage::constant ? slot_.section : to_string(record_.row_id);
  }

  void add_lines(const Profile::Section* section, Role role) {
    const bool is_constant = slot_.storage == Storage::constant;
    const Profile::Entries lines = profile_lines(section, slot_, file_level_);
    if (lines.empty()) return;
    const KeyList list(lines, store_.suffixes, is_constant ? Repeats::first_wins : Repeats::append);
    const Value picked = pick(list, slot_, field_.type, file_level_);
    const bool joins_lines = slot_.pick == Pick::whole_list || slot_.pick == Pick::key_per_level;
    if (lines.size() > kMostRepeatsTold)
      story_.notes.push_back(fmt::format("{} lines have this key; not all are shown", lines.size()));
    for (const ProfileEntry& line : lines) {
      const bool is_picked = origin_of(*line.file, line.line) == picked.origin;
      if (!is_picked && std::cmp_greater_equal(&line - lines.data(), kMostRepeatsTold)) continue;
      std::string note = fmt::format("[{}] {}{}", section_name(), line.key(), line.suffix());
      if (is_picked) {
        add(role, picked, std::move(note));
      } else if (!store_.suffixes.rank(line)) {
        if (role != Role::shadowed) add(Role::ignored, own_value(line), note + ", a suffix that does not apply");
      } else if (!list.counts(line)) {
        add(role, own_value(line), std::move(note));
      } else if (joins_lines && picked.origin == winner_.origin) {
        add(Role::continues, own_value(line), note + " again");
      } else if (!joins_lines && role != Role::shadowed && lines.size() > 1) {
        add(Role::ignored, own_value(line), note + ", another part of the same list");
      }
    }
  }

  /// What one line would give if it stood alone.
  Value own_value(const ProfileEntry& line) const {
    const auto elements = line.elements;
    const Origin origin = origin_of(*line.file, line.line);
    if (slot_.pick == Pick::whole_list || slot_.pick == Pick::key_per_level) {
      return {parse_value(join(std::vector<std::string>(elements.begin(), elements.end()), ","), field_.type), origin};
    }
    const std::size_t index = slot_.pick == Pick::element ? slot_.element : static_cast<std::size_t>(file_level_ - 1);
    return {index < elements.size() ? parse_value(elements[index], field_.type) : unset_value(field_.type), origin};
  }

  void add_profiles() {
    add_lines(slot_.storage == Storage::constant ? store_.inputs.profile.section(slot_.section) : record_.section,
              Role::overridden);
    add_replaced_column("is left over: this game's metadata reads a profile key instead");
    for (const bool of_constants : {true, false}) {
      if (of_constants && slot_.storage != Storage::constant) continue;
      const auto& hidden = explainer_.hidden_profiles(store_.layers, of_constants);
      const auto [holders, is_new] = explainer_.holders_.try_emplace({of_constants, section_name()});
      for (std::size_t i = 0; is_new && i < hidden.files.size(); ++i) {
        if (const Profile::Section* section = hidden.files[i].section(section_name()))
          holders->second.push_back(section);
      }
      for (const Profile::Section* section : holders->second) add_lines(section, Role::shadowed);
      story_.notes.insert(story_.notes.end(), hidden.problems.begin(), hidden.problems.end());
    }
  }

  void add_notes() {
    auto& notes = story_.notes;
    const bool is_edited = record_.winning_edit(slot_index_, level_) != nullptr;
    if (!is_edited && source_.level > 0 && source_.level != level_) {
      notes.push_back(fmt::format("nothing sets level {}, so level {}{} stands in", level_, source_.level,
                                  source_.may_be_edited ? "" : " of the game's files"));
    }
    if (winner_.origin.file == nullptr) {
      notes.push_back(fmt::format("nothing sets {}{}, so it is {}", field_.column,
                                  field_.has_levels ? " at this level" : "", winner_.is_text() ? "empty" : "0"));
    }
    if (story_.value.is_text() && trigger_string_number(std::get<std::string>(story_.value.data)))
      notes.emplace_back("the map has no string of that number");
    if (!record_.is_complete)
      notes.push_back(fmt::format("no table has '{}', so only edits are known", to_string(record_.row_id)));
  }

  Explainer& explainer_;
  const Record& record_;
  const Store& store_;
  const Field& field_;
  const Slot& slot_;
  std::uint32_t slot_index_;
  std::int32_t level_;
  detail::LevelSource source_;
  std::int32_t file_level_;  // The level that is read from tables and profiles.
  Value winner_;
  Explanation story_;
};

Explanation Explainer::explain(const Object& object, const Field& field, std::int32_t level) {
  return Narrator(*this, object.record(), field, level).tell();
}

void Explainer::locate(Explanation& story) {
  for (Step& step : story.steps)
    step.location = locator_.locate(std::exchange(step.value.origin, {})).value_or(Location{});
  for (Explanation& input : story.inputs) locate(input);
}

Explainer::Hidden<Explainer::HiddenTable>& Explainer::hidden_tables(const Layers& layers, std::string_view path) {
  const auto [entry, is_new] = tables_.try_emplace(path);
  Hidden<HiddenTable>& hidden = entry->second;
  if (!is_new) return hidden;
  for_shadowed(layers, path, hidden.problems, [&](File file) {
    HiddenTable& added =
        hidden.files.emplace_back(HiddenTable{std::make_unique<const Slk>(std::move(file), Diagnostics())});
    for (const Slk::Row& row : added.table->rows()) {
      if (row.key.size() <= 4) added.rows[Rawcode::from_bytes(row.key)] = &row;
    }
  });
  return hidden;
}

const Explainer::Hidden<Profile>& Explainer::hidden_profiles(const Layers& layers, bool of_constants) {
  const auto [entry, is_new] = profiles_.try_emplace(of_constants);
  Hidden<Profile>& hidden = entry->second;
  if (!is_new) return hidden;
  for (const std::string& path :
       of_constants ? std::vector<std::string>(kConstantFiles.begin(), kConstantFiles.end()) : profile_files()) {
    for_shadowed(layers, path, hidden.problems,
                 [&](File file) { hidden.files.push_back(Profile::of(std::move(file))); });
  }
  return hidden;
}

std::string_view to_string(Step::Role role) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"sets", "continues", "spells", "overridden", "shadowed", "ignored"});
  return kNames.at(static_cast<std::size_t>(role));
}

std::string_view rules_name(const Rules& rules) { return rules == Rules::game() ? "game" : "openrealm"; }

std::optional<Disagreement> compare_rules(const ObjectData& data, const Object& object, const Field& field,
                                          std::int32_t level) {
  Options options = data.options();
  options.rules = data.rules() == Rules::game() ? Rules::openrealm() : Rules::game();
  const DataSetChoice choice = choose_data_set(data.map(), options);
  const bool same_data_set = choice.data_set == data.data_set().data_set;
  if (same_data_set && !object.is_custom()) return std::nullopt;

  const ObjectData other = ObjectData::resolve(data.game(), data.map(), options);
  const Object* twin = other.find(object.kind(), object.id());
  const Field* twin_field = twin != nullptr ? twin->find_field(field.key()) : nullptr;
  Disagreement result{options.rules, std::nullopt, {}};
  if (twin_field != nullptr) {
    result.value = Value{twin->value(*twin_field, level).data};
    if (same_value(*result.value, object.value(field, level))) return std::nullopt;
  }
  const bool edit_decides =
      twin_field != nullptr && twin->is_edited(*twin_field, level) != object.is_edited(field, level);
  if (same_data_set || edit_decides) {
    result.reason =
        fmt::format("a custom object {} the map's edits to its base, {}",
                    options.rules.inherit_base_edits ? "inherits" : "does not inherit", to_string(object.base()));
  } else {
    result.reason = fmt::format("the data set is {}, since {}", to_string(choice.data_set), choice.reason);
  }
  return result;
}

}  // namespace lode::wc3
