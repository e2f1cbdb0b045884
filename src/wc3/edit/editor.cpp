#include "lode/wc3/editor.hpp"

#include <fmt/format.h>

#include "wc3/data/changes.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/field_edits.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/free_ids.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/uses/mentions.hpp"

namespace lode::wc3 {

struct detail::EditorState {
  ObjectData data;
  Diagnostics diagnostics;
  EditedFiles files;
  std::map<std::pair<ObjectKind, Rawcode>, Rawcode> created{};      ///< Each new object's base.
  std::map<std::pair<ObjectKind, Rawcode>, std::int32_t> levels{};  ///< Counts that have been set.
  std::set<ObjectKey> removed{};
  FreeIds free_ids{data, diagnostics};
  /// By object, slot and level: the translated string of a value that has been set.
  std::map<std::tuple<ObjectKey, std::uint32_t, std::int32_t>, std::uint32_t> reworded{};

  static const EditorState& of(const Editor& editor) { return *editor.state_; }

  ObjectName name_of(const Object& like, Rawcode id) const {
    const auto found = created.find({like.kind(), id});
    return {like.kind(), id, found != created.end() ? found->second : like.base()};
  }

  /// Whether an object of one of `kinds` has the id, be it an old or a new one.
  bool is_taken(Rawcode id, std::span<const ObjectKind> kinds = kObjectKinds) const {
    return std::ranges::any_of(
        kinds, [&](ObjectKind kind) { return data.find(kind, id) != nullptr || created.contains({kind, id}); });
  }
};

namespace {

using detail::EditorState;

bool is_level_count(const Field& field) { return field.code == "alev" || field.code == "glvl" || field.code == "dvar"; }

/// What to store for new text. Where the old text has translations, that is a reference, and the string is changed.
std::string text_to_store(EditorState& state, const Object& object, const Field& field, std::int32_t level,
                          const std::string& text) {
  // The editor keeps an upgrade's effect among the strings too, and that must change in every language.
  if (!takes_any_text(field)) return text;
  const detail::Record& record = object.record();
  const std::uint32_t slot = record.schema->facts(field).slot;
  const auto place = std::tuple(ObjectKey(object.kind(), object.id()), slot, level);
  const bool was_reworded = state.reworded.contains(place);
  const Value old = object.raw_value(field, level);
  const auto number = was_reworded ? state.reworded.at(place) : trigger_string_number(old.text());
  // A campaign's references are to the campaign's strings.
  const bool is_ours = record.store->is_of_map(old.origin) &&
                       record.store->is_campaign_file(*old.origin.file) == state.files.in_campaign();
  if (!number || !is_ours || trigger_string_number(text) || !state.files.translated_strings().contains(*number))
    return text;

  const bool is_own_edit = std::ranges::count(record.edits_of(slot), level, &detail::Edit::level) > 0;
  const bool is_own_constant = equal_ignoring_case(old.origin.file->path, state.files.constants_name());
  const std::string& locale = state.data.options().locale;
  state.reworded[place] = state.files.reword(*number, was_reworded || is_own_edit || is_own_constant, text,
                                             locale.empty() ? "enUS" : locale);
  if (text != object.value(field, level).text()) {
    state.diagnostics.warn({}, fmt::format("{} {}: the map's other languages keep their text for it, as string {}",
                                           to_string(object.id()), field.key(), state.reworded[place]));
  }
  return trigger_string_reference(state.reworded[place]);
}

/// An id that names nothing yet is only a warning, since its object may be made next.
void note_ids(EditorState& state, const Object& like, Rawcode id, const Field& field, const std::string& list) {
  const auto kinds = kinds_named_by(field);
  const auto has_tables = [&](ObjectKind kind) { return state.data.store().kinds[kind].schema->table(0) != nullptr; };
  const bool is_label = field.column == "cooldownID" || field.editor_type == "string";
  const bool can_tell = !kinds.empty() && !is_label && std::ranges::all_of(kinds, has_tables);
  for (const std::string_view word : ids_in(list)) {
    const auto named = Rawcode::parse(word);
    if (!named) continue;
    state.free_ids.reserve(*named);
    if (can_tell && !state.is_taken(*named, kinds) && !is_tech_group(state.data, *named) &&
        like.value(field).text().find(word) == std::string::npos) {
      state.diagnostics.warn(
          {}, fmt::format("{} {}: there is no {} {}", to_string(id), field.key(), to_string(kinds.front()), word));
    }
  }
}

void put(EditorState& state, const Object& like, Rawcode id, const Field& field, ValueData value, std::int32_t level) {
  if (auto* text = std::get_if<std::string>(&value); text != nullptr && id == like.id())
    *text = text_to_store(state, like, field, level, *text);
  if (like.kind() == ObjectKind::misc) {
    const detail::Slot& slot = like.record().schema->slot(field);
    return state.files.set_constant(slot.section, slot.name, Value{value}.text());
  }
  put_value(state.files, state.data, state.name_of(like, id), field, std::move(value), level);
}

/// The level that the name or the argument gives. Empty for every level, and for a field without any.
std::optional<std::int32_t> level_of(const FieldAndLevel& named, std::optional<std::int32_t> level) {
  if (!named.field->has_levels) return std::nullopt;
  if (named.level) level = named.level;
  if (level.value_or(1) < 1) throw Error(fmt::format("{} has levels, and they count from 1", named.field->key()));
  return level;
}

}  // namespace

std::int32_t Draft::levels() const {
  const auto count = state_->levels.find({like_->kind(), id_});
  return count != state_->levels.end() ? count->second : like_->levels();
}

Draft& Draft::set(std::string_view field, const NewValue& value, std::optional<std::int32_t> level) {
  const FieldAndLevel named = field_and_level(*like_, field);
  level = level_of(named, level);
  const ValueData checked = checked_value(*like_, *named.field, value);
  if (const auto problem = range_problem(*like_, *named.field, checked)) {
    state_->diagnostics.warn({}, fmt::format("{} {}: {}", to_string(id_), named.field->key(), *problem));
  }
  if (const auto* text = std::get_if<std::string>(&checked)) note_ids(*state_, *like_, id_, *named.field, *text);
  const std::int32_t levels = !named.field->has_levels || level ? 1 : this->levels();
  if (levels > kMostLevelsListed)
    throw Error(fmt::format("{} has {} levels, which is too many to set at once; name one", to_string(id_), levels));
  for (std::int32_t i = 0; i < levels; ++i) put(*state_, *like_, id_, *named.field, checked, level.value_or(i + 1));
  if (is_level_count(*named.field)) state_->levels[{like_->kind(), id_}] = std::max(1, Value{checked}.integer());
  return *this;
}

NewValue Draft::stored(const std::vector<std::string>& list) { return join(list, ","); }

Draft& Draft::set_by_code(Rawcode code, const NewValue& value) {
  if (like_->kind() != ObjectKind::ability) throw Error(fmt::format("{} is a field of abilities", to_string(code)));
  if (like_->find_field(to_string(code)) != nullptr) return set(to_string(code), value);
  FieldEdit edit{code};
  if (const auto* integer = std::get_if<std::int32_t>(&value)) edit.value = *integer;
  if (const auto* real = std::get_if<double>(&value))
    edit = {code, StoredType::unreal, 0, 0, static_cast<float>(*real)};
  if (const auto* text = std::get_if<std::string>(&value))
    edit = {code, StoredType::text, 0, 0, text->substr(0, text->find('\0'))};
  const bool in_skin = code != ability_art::kMissileSpeed.code && code != ability_art::kMissileHoming.code;
  state_->files.put(state_->name_of(*like_, id_), std::move(edit), in_skin,
                    [code](const FieldEdit& old) { return old.field == code; });
  return *this;
}

Draft& Draft::reset(std::string_view field, std::optional<std::int32_t> level) {
  const FieldAndLevel named = field_and_level(*like_, field);
  if (like_->kind() == ObjectKind::misc) {
    const detail::Slot& slot = like_->record().schema->slot(*named.field);
    state_->files.set_constant(slot.section, slot.name, std::nullopt);
  } else {
    state_->files.erase(state_->name_of(*like_, id_),
                        edits_to(state_->files, state_->data, like_->kind(), *named.field, level_of(named, level)));
  }
  return *this;
}

Draft& Draft::reset() {
  if (like_->kind() != ObjectKind::misc) {
    state_->files.erase(state_->name_of(*like_, id_), [](const FieldEdit&) { return true; });
    return *this;
  }
  for (const Field* field : like_->fields()) reset(field->key());
  return *this;
}

Editor::Editor(const ObjectData& data, Diagnostics diagnostics)
    : state_(std::make_unique<EditorState>(EditorState{data, std::move(diagnostics), EditedFiles(data.map())})) {}
Editor::Editor(Editor&&) noexcept = default;
Editor& Editor::operator=(Editor&&) noexcept = default;
Editor::~Editor() = default;

Draft Editor::edit(const Object& object) { return {*state_, object, object.id()}; }

Draft Editor::create(const Object& base, Rawcode id) {
  if (base.kind() == ObjectKind::misc) throw Error("the constants cannot be copied");
  if (!id) id = state_->free_ids.take_like(base);
  if (state_->is_taken(id)) throw Error(fmt::format("the id {} is taken", to_string(id)));
  if (base.kind() == ObjectKind::unit && detail::is_hero_id(id) != detail::is_hero_id(base.id()))
    state_->diagnostics.warn(
        {}, fmt::format("a unit is a hero if its id starts with a capital, so {} and its base differ in that",
                        to_string(id)));
  const ObjectName copy{base.kind(), id, base.base()};
  state_->created[{copy.kind, id}] = copy.base;
  state_->free_ids.reserve(id);
  state_->files.add(copy);
  if (base.is_custom()) {
    for (const detail::Edit& each : base.record().edits) {
      FieldEdit edit = *each.stored;
      // Two objects must not share a string, or renaming one in the editor would rename both.
      if (const auto number = string_number_of(edit)) {
        const bool is_ours = state_->data.store().is_campaign_file(each.file->file) == state_->files.in_campaign();
        const auto own = is_ours ? state_->files.copy_translated(*number) : std::nullopt;
        edit.value = own ? trigger_string_reference(*own) : base.value(*each.field, each.level).text();
      }
      const auto is_same = [&](const FieldEdit& old) {
        return old.field == each.stored->field && old.level == each.stored->level;
      };
      state_->files.put(copy, std::move(edit), each.file->is_skin, is_same);
    }
  }
  return {*state_, base, id};
}

void Editor::remove(const Object& object) {
  if (!object.is_custom() && Changes(state_->data).is_new(object))
    throw Error(
        fmt::format("{} lives in the map's SLK tables, so it cannot be removed", describe(object)),
        "an optimiser put it there, and lode edits only object files; remove it from the map before it is optimised");
  if (!object.is_custom())
    throw Error(fmt::format("{} is not a custom object, so it cannot be removed", describe(object)),
                "reset removes its edits");
  const ObjectName name = state_->name_of(object, object.id());
  if (!state_->files.lists(name))
    throw Error(fmt::format("{} belongs to the campaign, not to this map", describe(object)));
  state_->files.remove(name);
  state_->removed.insert({object.kind(), object.id()});
}

void Editor::check_removals() const {
  constexpr std::size_t kMostUsesListed = 100;
  if (state_->removed.empty()) return;
  const ObjectData& before = state_->data;
  const std::vector<Mention> mentions =
      mentions_of_missing(ObjectData::resolve(before.game(), map(), before.options()), state_->removed,
                          find_source_code(before.map()), state_->diagnostics);
  if (mentions.empty()) return;
  std::vector<std::string> names;
  std::vector<std::string> lines;
  for (const Mention& each : mentions) {
    const std::string name = describe(*before.find(each.object.first, each.object.second));
    if (names.empty() || names.back() != name) names.push_back(name);
    if (lines.size() < kMostUsesListed)
      lines.push_back(fmt::format("{}: {}", to_string(each.object.second), to_string(each)));
  }
  if (mentions.size() > lines.size()) lines.push_back(fmt::format("and {} more", mentions.size() - lines.size()));
  throw Refusal(Location{}, fmt::format("{} {} still in use", some_of(names), names.size() == 1 ? "is" : "are"),
                join(lines, "\n"));
}

FileChanges changes_of(const Editor& editor) { return EditorState::of(editor).files.changes(); }

Map Editor::map() const { return changed_map(state_->data.map(), state_->files.changes()); }

void Editor::save(const std::filesystem::path& path, Overwrite overwrite) const {
  if (overwrite != Overwrite::anything) check_removals();
  save_map(state_->data, state_->files.changes(), {path, overwrite == Overwrite::anything}, state_->diagnostics);
}

}  // namespace lode::wc3
