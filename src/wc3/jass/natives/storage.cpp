// Hashtables and game caches. Each keeps integers, reals, booleans, strings and handles apart.
#include <fmt/core.h>

#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

constexpr std::size_t kMostHashtables = 255;
constexpr std::size_t kMostStoredValues = 4'000'000;

enum Shelf : std::uint8_t { kIntegers, kReals, kBooleans, kStrings, kHandles, kShelves };

struct Shelves {
  std::array<Word, kShelves> words{};
  unsigned filled = 0;
};

template <class Key, class Children, class Parents>
struct Store : HandleObject {
  Shelves* find(const Key& parent, const Key& child) {
    const auto outer = entries.find(parent);
    if (outer == entries.end()) return nullptr;
    const auto inner = outer->second.find(child);
    return inner != outer->second.end() ? &inner->second : nullptr;
  }

  Parents entries;
};

struct Hashtable final : Store<Word, IdMap<Word, Shelves>, IdMap<Word, IdMap<Word, Shelves>>> {
  static constexpr Text kType = "hashtable";
  using Key = Word;
  static std::size_t weight(Word /*key*/) { return 1; }
};

struct GameCache final : Store<Text, NameMap<Shelves>, NameMap<NameMap<Shelves>>> {
  static constexpr Text kType = "gamecache";
  using Key = Text;
  static std::size_t weight(Text key) { return 2 + key.size() / 32; }
};

template <class Kind, Shelf Which, class As, class Result = void>
Result save(M match, Kind& store, typename Kind::Key parent, typename Kind::Key child, As value) {
  Shelves* shelves = store.find(parent, child);
  if (shelves == nullptr) {
    if (match.stored_values >= kMostStoredValues)
      throw Error(fmt::format("hashtables and game caches hold more than the room of {} values", kMostStoredValues));
    using Owned = typename decltype(store.entries)::key_type;
    const auto [outer, is_new] = store.entries.try_emplace(Owned(parent));
    match.stored_values += Kind::weight(child) + (is_new ? 3 * Kind::weight(parent) : 0);
    shelves = &outer->second[Owned(child)];
  }
  shelves->words[Which] = Passed<As>::write(match, value);
  shelves->filled |= 1U << Which;
  return static_cast<Result>(true);
}

template <class Kind, Shelf Which, class As>
As load(M match, Kind& store, typename Kind::Key parent, typename Kind::Key child) {
  const Shelves* shelves = store.find(parent, child);
  const Word word = shelves != nullptr ? shelves->words[Which] : 0;
  return *Passed<As>::read(
      match, Which == kHandles && word >= Handles::kFirst && match.handles.find(word) == nullptr ? 0 : word);
}

template <class Kind, Shelf Which>
bool has(M /*match*/, Kind& store, typename Kind::Key parent, typename Kind::Key child) {
  const Shelves* shelves = store.find(parent, child);
  return shelves != nullptr && (shelves->filled >> Which & 1) != 0;
}

template <class Kind>
void flush_children(M match, Kind& store, typename Kind::Key parent) {
  const auto outer = store.entries.find(parent);
  if (outer == store.entries.end()) return;
  for (const auto& [child, shelves] : outer->second) match.stored_values -= Kind::weight(child);
  match.stored_values -= 3 * Kind::weight(parent);
  store.entries.erase(outer);
}

template <class Kind, Shelf Which>
void unsave(M match, Kind& store, typename Kind::Key parent, typename Kind::Key child) {
  Shelves* shelves = store.find(parent, child);
  if (shelves == nullptr) return;
  shelves->words[Which] = 0;
  shelves->filled &= ~(1U << Which);
  if (shelves->filled != 0) return;
  auto& children = store.entries.find(parent)->second;
  children.erase(children.find(child));
  match.stored_values -= Kind::weight(child);
  if (children.empty()) flush_children(match, store, parent);
}

template <class Kind>
void flush(M match, Kind& store) {
  while (!store.entries.empty()) flush_children(match, store, store.entries.begin()->first);
  destroy(match, store);
}

template <class Kind>
void forget_flushed(M match, Kind& ids) {
  std::erase_if(ids, [&](Word id) { return match.handles.find(id) == nullptr; });
}

Handle new_hashtable(M match) {
  forget_flushed(match, match.tables);
  return {match.tables.size() == kMostHashtables ? 0 : match.tables.emplace_back(match.make<Hashtable>().id)};
}

Handle open_cache(M match, Text name) {
  std::erase_if(match.caches, [&](const auto& entry) { return match.handles.find(entry.second) == nullptr; });
  if (const auto known = match.caches.find(lower(name)); known != match.caches.end()) return {known->second};
  return {match.caches.size() == kMostHashtables ? 0 : match.caches[lower(name)] = match.make<GameCache>().id};
}

bool save_handle(M match, Hashtable& table, Word parent, Word child, Handle handle) {
  return handle && save<Hashtable, kHandles, Handle, bool>(match, table, parent, child, handle);
}

template <class Kind>
void mark_strings_of(M match, Word id) {
  const Kind* store = match.handles.find_as<Kind>(id);
  if (store == nullptr) return;
  for (const auto& [parent, children] : store->entries) {
    for (const auto& [child, shelves] : children) match.machine.strings.mark({&shelves.words[kStrings], 1});
  }
}

}  // namespace

void mark_stored_strings(M match) {
  for (const Word id : match.tables) mark_strings_of<Hashtable>(match, id);
  for (const auto& [name, id] : match.caches) mark_strings_of<GameCache>(match, id);
}

Natives storage_natives() {
  using H = Hashtable;
  using C = GameCache;
  return {
      {"InitHashtable", new_hashtable},
      {"SaveInteger", save<H, kIntegers, Word>},
      {"SaveReal", save<H, kReals, float>},
      {"SaveBoolean", save<H, kBooleans, bool>},
      {"SaveStr", save<H, kStrings, StringWord, bool>},
      {"Save*Handle", save_handle},
      {"LoadInteger", load<H, kIntegers, Word>},
      {"LoadReal", load<H, kReals, float>},
      {"LoadBoolean", load<H, kBooleans, bool>},
      {"LoadStr", load<H, kStrings, StringWord>},
      {"Load*Handle", load<H, kHandles, Handle>},
      {"HaveSavedInteger", has<H, kIntegers>},
      {"HaveSavedReal", has<H, kReals>},
      {"HaveSavedBoolean", has<H, kBooleans>},
      {"HaveSavedString", has<H, kStrings>},
      {"HaveSavedHandle", has<H, kHandles>},
      {"RemoveSavedInteger", unsave<H, kIntegers>},
      {"RemoveSavedReal", unsave<H, kReals>},
      {"RemoveSavedBoolean", unsave<H, kBooleans>},
      {"RemoveSavedString", unsave<H, kStrings>},
      {"RemoveSavedHandle", unsave<H, kHandles>},
      {"FlushChildHashtable", flush_children<H>},
      {"FlushParentHashtable", flush<H>},

      {"InitGameCache", open_cache},
      {"StoreInteger", save<C, kIntegers, Word>},
      {"StoreReal", save<C, kReals, float>},
      {"StoreBoolean", save<C, kBooleans, bool>},
      {"StoreString", save<C, kStrings, StringWord, bool>},
      {"GetStoredInteger", load<C, kIntegers, Word>},
      {"GetStoredReal", load<C, kReals, float>},
      {"GetStoredBoolean", load<C, kBooleans, bool>},
      {"GetStoredString", load<C, kStrings, StringWord>},
      {"HaveStoredInteger", has<C, kIntegers>},
      {"HaveStoredReal", has<C, kReals>},
      {"HaveStoredBoolean", has<C, kBooleans>},
      {"HaveStoredString", has<C, kStrings>},
      {"FlushStoredInteger", unsave<C, kIntegers>},
      {"FlushStoredReal", unsave<C, kReals>},
      {"FlushStoredBoolean", unsave<C, kBooleans>},
      {"FlushStoredString", unsave<C, kStrings>},
      {"FlushStoredMission", flush_children<C>},
      {"FlushGameCache", flush<C>},
  };
}

}  // namespace lode::wc3::jass
