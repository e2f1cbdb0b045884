// References to war3map.wts.
#include <fmt/format.h>

#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/lint/checks.hpp"
#include "wc3/uses/script_ids.hpp"

namespace lode::wc3::lint {
namespace {

/// The other members that the game reads text from, the script aside.
constexpr auto kMembersWithText =
    std::to_array<std::string_view>({"war3map.w3i", "war3mapMisc.txt", "war3mapSkin.txt"});
/// The members that only the editor reads. A trigger that is switched off keeps its strings.
constexpr auto kEditorMembers = std::to_array<std::string_view>({"war3map.wtg", "war3map.wct", "war3map.w3s"});

std::optional<File> read_member(const Inspection& map, std::string_view path) {
  try {
    return map.data.map().files() ? map.data.map().files()->read(path) : std::nullopt;
  } catch (const Error& error) {
    map.diagnostics.warn({}, fmt::format("{}; the strings that it uses are not known", error.what()));
    return std::nullopt;
  }
}

void check_string(Inspection& map, std::uint32_t number, Origin origin, const Object* object = nullptr,
                  const Field* field = nullptr) {
  const detail::Store& store = map.data.store();
  const TriggerStrings* strings = store.strings_for(origin.file);
  if (strings != nullptr && strings->find(number) != nullptr) return;
  map.report({object, field, origin, std::to_string(number),
              fmt::format("string {} ({}) is missing from {}", number, trigger_string_reference(number),
                          strings_file_name(store.is_campaign_file(*origin.file))),
              "add the string, or type the text again"});
}

}  // namespace

void missing_strings(Inspection& map) {
  for (const Object* object : select(map.data)) {
    for (const detail::Edit& edit : object->record().edits) {
      const auto number = string_number_of(*edit.stored);
      if (number && edit.level <= object->levels() && object->record().winning_edit(edit.slot, edit.level) == &edit)
        check_string(map, *number, edit.origin(), object, edit.field);
    }
  }
  const auto check_file = [&](const File& file, bool is_text) {
    for (const StringReference& each : string_references(file.bytes))
      check_string(map, each.number, {&file, each.offset, is_text});
  };
  if (const File* script = map.index.script()) {
    const auto language = ends_ignoring_case(script->path, ".lua") ? ScriptLanguage::lua : ScriptLanguage::jass;
    for (const StringReference& each : script_strings(script->bytes, language))
      check_string(map, each.number, {script, each.offset, true});
  }
  for (const auto& profile : map.data.store().inputs.profile.files()) {
    if (map.data.store().is_of_map(profile->file())) check_file(profile->file(), true);
  }
  for (const std::string_view path : kMembersWithText) {
    if (auto file = read_member(map, path)) check_file(map.keep(std::move(*file)), path.ends_with(".txt"));
  }
}

void unused_strings(Inspection& map) {
  const detail::Inputs& inputs = map.data.store().inputs;
  if (!inputs.map_strings) return;
  std::set<std::uint32_t> used;
  for (const auto& file : inputs.edit_files) {
    if (!file->in_campaign) note_references(file->file.bytes, used);
  }
  for (const File* file : map.data.store().own_files) note_references(file->bytes, used);
  if (map.index.script() != nullptr) note_references(map.index.script()->bytes, used);
  for (const auto& paths : {kMembersWithText, kEditorMembers}) {
    for (const std::string_view path : paths) note_references(read_member(map, path).value_or(File{}).bytes, used);
  }
  std::vector<std::string> unused;
  Origin first;
  for (const TriggerStrings::Entry& entry : inputs.map_strings->entries()) {
    if (!used.insert(entry.number).second) continue;
    if (unused.empty()) first = origin_of(inputs.map_strings->file(), entry.whole);
    unused.push_back(std::to_string(entry.number));
  }
  if (unused.empty()) return;
  map.report({.origin = first,
              .message = unused.size() == 1
                             ? fmt::format("string {} is unused", unused.front())
                             : fmt::format("{} strings are unused: {}", unused.size(), some_of(unused, 10)),
              .fix = "nothing need be done; they only take up room"});
}

}  // namespace lode::wc3::lint
