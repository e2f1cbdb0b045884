#include "wc3/report/players/hiding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>

#include <set>
#include "core/files.hpp"
#include "core/settings.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/toml_reader.hpp"
#include "core/unicode.hpp"
#include "lode/overwrite.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/report/players/presence.hpp"
#include "wc3/report/players/wording.hpp"

namespace lode::wc3 {
namespace {

bool fits_pattern(std::string_view text, std::string_view pattern) {
  const std::size_t first = pattern.find('*');
  if (first == std::string_view::npos) return text == pattern;
  if (!text.starts_with(pattern.substr(0, first))) return false;
  text.remove_prefix(first);
  pattern.remove_prefix(first + 1);
  for (std::size_t star = pattern.find('*'); star != std::string_view::npos; star = pattern.find('*')) {
    const std::size_t at = text.find(pattern.substr(0, star));
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + star);
    pattern.remove_prefix(star + 1);
  }
  return text.ends_with(pattern);
}

/// An object with what it can be asked for by, in one letter case.
struct Called {
  const Object* object;
  std::string name;
  std::string full_name;
};

std::vector<Called> callings_of(std::span<const IndexedMap> versions) {
  std::vector<Called> all;
  for (const IndexedMap& version : versions) {
    for (const Object* object : select(version.data)) {
      const std::string name = fold_case(plain_name(*object));
      all.push_back({object, name, std::string(trim(name + ' ' + fold_case(plain_suffix(*object))))});
    }
  }
  return all;
}

/// False if nothing is called so.
bool add_called(Hidden& chosen, std::span<const Called> all, const std::string& typed) {
  const std::string pattern = fold_case(trim(typed));
  const auto id = Rawcode::parse(typed);
  bool is_found = false;
  for (const Called& each : pattern.empty() ? all.first(0) : all) {
    if (id != each.object->id() && !fits_pattern(each.name, pattern) && !fits_pattern(each.full_name, pattern))
      continue;
    chosen.add(*each.object);
    is_found = true;
  }
  return is_found;
}

void refuse_unknown(std::span<const Called> all, const std::string& typed, const Workspace& workspace) {
  const std::string problem = fmt::format("there is no object '{}' to hide", typed);
  if (workspace.is_forced()) return workspace.diagnostics().warn({}, problem);
  Suggestions nearest(typed);
  for (const Called& each : all) {
    nearest.consider(to_string(each.object->id()), describe(*each.object));
    nearest.consider(each.name, describe(*each.object));
  }
  throw Refusal({}, problem, nearest.hint().empty() ? "name it by its id, or by its whole name" : nearest.hint());
}

/// Locust makes a unit impossible to select, and scripts cast their spells through such units.
bool has_locust(const ObjectData& data, const Object& object) {
  if (object.kind() != ObjectKind::unit) return false;
  const std::string abilities = detail::column_value(object, "abilList").text();
  return std::ranges::any_of(ids_in(abilities), [&](std::string_view id) {
    const Object* ability = data.find(ObjectKind::ability, Rawcode::from_bytes(id));
    return id == "Aloc" || (ability != nullptr && ability->record().behaviour == Rawcode("Aloc"));
  });
}

bool looks_like_a_dummy(const Object& object) {
  if (lower(plain_name(object) + plain_suffix(object)).find("dummy") != std::string::npos) return true;
  const Value model = object.kind() == ObjectKind::unit ? detail::column_value(object, "file") : Value{};
  if (model.origin.file == nullptr) return false;
  const std::string path = lower(trim(model.text()));
  const std::string_view file = std::string_view(path).substr(path.find_last_of("/\\") + 1);
  const std::string_view stem = trim(file.substr(0, file.rfind('.')));
  return is_blank_cell(stem) || stem == "none" || stem.find("dummy") != std::string_view::npos;
}

struct Chosen {
  Hidden secrets;
  Hidden shown;
};

/// Whether only secrets that are placed carry, drop or know it.
bool is_loot_of_secrets(const UseIndex& index, const Object& object, const Chosen& chosen) {
  const auto is_secret = [&](Rawcode id) {
    return chosen.secrets.contains(id, kObjectKinds) && !chosen.shown.contains(id, kObjectKinds);
  };
  return is_placed(index, object) && std::ranges::all_of(index.of(object), [&](const Use* use) {
           return use->via != Via::placed && std::ranges::all_of(use->holders, is_secret);
         });
}

/// The objects to hide in one version. `suspects` go too, unless something that stays gives them or they are placed.
ObjectSet hidden_in(const IndexedMap& map, const Changes& changes, const Chosen& chosen, bool hides_dummies,
                    const Hidden& suspects) {
  const auto is_secret = [&](const Object& object) {
    return chosen.secrets.contains(object) && !chosen.shown.contains(object);
  };
  ObjectSet own;
  ObjectSet dummies;
  std::vector<const Object*> seeds;
  for (const Object* object : select(map.data)) {
    if (changes.is_new(*object) || changes.has_changed(*object)) own.insert(object);
    if (hides_dummies && own.contains(object) && (has_locust(map.data, *object) || looks_like_a_dummy(*object)))
      dummies.insert(object);
    if (is_secret(*object) || dummies.contains(object) || suspects.contains(*object) ||
        is_loot_of_secrets(map.index, *object, chosen))
      seeds.push_back(object);
  }
  ObjectSet hidden = given_by(map.index, seeds, [&](const Object& object) { return chosen.shown.contains(object); });
  std::vector<const Object*> staying;
  for (const Object* object : starting_objects(map.data, map.index)) {
    const bool is_seen = is_placed(map.index, *object) && !is_loot_of_secrets(map.index, *object, chosen) &&
                         !(dummies.contains(object) && has_locust(map.data, *object));
    if (is_seen || !own.contains(object)) staying.push_back(object);
  }
  for (const Object* object : select(map.data)) {
    if (own.contains(object) ? !hidden.contains(object) : chosen.shown.contains(*object)) staying.push_back(object);
  }
  const ObjectSet stays = given_by(map.index, std::move(staying), is_secret);
  // The game's own objects give nothing away, as long as the map leaves them as they are.
  std::erase_if(hidden, [&](const Object* object) {
    return !is_secret(*object) && (stays.contains(object) || !own.contains(object));
  });
  return hidden;
}

std::vector<std::string> names_of(const Object& object) {
  std::vector<std::string> names = proper_names(object);
  names.push_back(plain_name(object));
  return names;
}

/// A name that an object on show has too cannot be taken out of texts, and is mostly a common word, such as "Slow".
void add_secret_names(Hidden& hidden, std::span<const Object* const> secrets, const Chosen& chosen,
                      const ObjectData& newest, const Diagnostics& diagnostics) {
  std::vector<std::pair<const Object*, std::string>> on_show;
  for (const Object* object : select(newest)) {
    if (!hidden.contains(*object)) on_show.emplace_back(object, fold_case(join(names_of(*object), "\n")));
  }
  for (const Object* secret : secrets) {
    for (const std::string& name : names_of(*secret)) {
      if (name.empty() || !hidden.contains(*secret)) continue;
      const std::string word = fold_case(name);
      const auto other = std::ranges::find_if(
          on_show, [&](const auto& each) { return find_word(each.second, word) != std::string::npos; });
      if (other == on_show.end()) {
        hidden.add_name(name);
      } else if (chosen.secrets.contains(*secret) && name == plain_name(*secret) &&
                 newest.find(secret->kind(), secret->id()) == secret) {
        diagnostics.warn({}, fmt::format("{} is hidden, but its name stays, since {} has it too", describe(*secret),
                                         describe(*other->first)));
      }
    }
  }
}

Hiding with_settings(Hiding asked, const std::filesystem::path& path) {
  File file = read_file(path);
  const toml::table root = parse_toml(file);
  const toml::node* table = root["wc3"]["publish"].node();
  if (table == nullptr) return asked;
  TomlKeys keys({file, "publish", *table});
  for (const auto& [key, list] : {std::pair("hide", &asked.hide), {"show", &asked.show}}) {
    if (const auto item = keys.take(key)) std::ranges::move(item->list_of(&TomlItem::text), std::back_inserter(*list));
  }
  if (const auto item = keys.take("hide-dummies")) asked.hide_dummies |= item->flag();
  keys.finish();
  return asked;
}

/// A project's secrets stay hidden from wherever lode is run.
Hiding with_all_settings(Hiding hiding, const Map& map) {
  if (map.files() && map.files()->name() == kDemo) return hiding;
  const auto here = nearest_settings_file();
  const auto of_map = settings_file_of(map);
  if (here) hiding = with_settings(std::move(hiding), *here);
  if (of_map && !(here && is_same_place(*here, *of_map))) hiding = with_settings(std::move(hiding), *of_map);
  return hiding;
}

}  // namespace

Hidden find_hidden(const Hiding& asked, const IndexedMap& map, const ObjectData* before, const Workspace& workspace) {
  const Hiding hiding = with_all_settings(asked, map.data.map());
  if (hiding.hide.empty() && !hiding.hide_dummies) return {};
  std::optional<UseIndex> old_index;
  std::vector<IndexedMap> versions;
  if (before != nullptr) versions.push_back({*before, old_index.emplace(*before)});
  versions.push_back(map);
  const std::vector<Called> all = callings_of(versions);
  Chosen chosen;
  for (const std::string& typed : hiding.hide) {
    if (!add_called(chosen.secrets, all, typed)) refuse_unknown(all, typed, workspace);
  }
  for (const std::string& typed : hiding.show) {
    if (!add_called(chosen.shown, all, typed))
      workspace.diagnostics().warn({}, fmt::format("there is no object '{}' to show", typed));
  }
  const ObjectData& newest = map.data;
  Hidden hidden(std::set(hiding.hide.begin(), hiding.hide.end()).size() + (hiding.hide_dummies ? 1 : 0));
  Hidden earlier;
  std::vector<const Object*> secrets;  // Without the dummies, whose names are no secret.
  for (const IndexedMap& version : versions) {
    const Changes changes(version.data);
    const ObjectSet now = hidden_in(version, changes, chosen, hiding.hide_dummies, earlier);
    const ObjectSet of_secrets = hidden_in(version, changes, chosen, false, {});
    for (const Object* object : select(version.data)) {
      if (!now.contains(object)) continue;
      // The editor gives a dummy's id out again, so only what was part of a secret stays suspect.
      if (of_secrets.contains(object)) earlier.add(*object);
      if (&version == &versions.back() || newest.find(object->kind(), object->id()) == nullptr) hidden.add(*object);
      if (of_secrets.contains(object)) secrets.push_back(object);
    }
  }
  add_secret_names(hidden, secrets, chosen, newest, workspace.diagnostics());
  std::vector<std::string> listed;
  for (const Object* object : select(newest)) {
    hidden.contains(*object) ? listed.push_back(describe(*object)) : hidden.spare_id(object->id());
  }
  constexpr std::size_t kMostListed = 200;
  if (!listed.empty())
    workspace.note(fmt::format("left out {}: {}", counted(listed.size(), "object"), some_of(listed, kMostListed)));
  return hidden;
}

}  // namespace lode::wc3
