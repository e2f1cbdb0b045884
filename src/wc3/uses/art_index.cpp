#include "wc3/uses/art_index.hpp"

#include <algorithm>
#include <array>

#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace {

/// In a binary file a path follows a number, whose last byte is 0, or 0xFF if it is negative.
constexpr std::string_view kNameSeparators{"\0\xFF\"'`\\/,;=[]|\r\n", 15};

/// What is left of a path when text is cut into words.
std::string name_word(std::string_view path) {
  const std::string_view stem = art_stem(trim(path));
  return lower(trim(stem.substr(stem.find_last_of(kNameSeparators) + 1)));
}

/// The names under which a file of this name comes along with another, or is one of a numbered set.
std::vector<std::string> names_leading_to(const std::string& name) {
  constexpr std::string_view kPortrait = "_portrait";
  std::vector<std::string> names{name};
  if (name.starts_with("dis")) names.push_back(name.substr(3));
  if (name.ends_with(kPortrait)) names.push_back(name.substr(0, name.size() - kPortrait.size()));
  // A destructable's variation may have a letter after its number.
  for (std::string rest = name.substr(0, name.size() - (name.ends_with('s') || name.ends_with('d') ? 1 : 0));
       !rest.empty() && is_digit(rest.back());) {
    rest.pop_back();
    names.emplace_back(trim(rest));
  }
  return names;
}

/// The terrain and the like hold no text, and are large.
bool may_hold_text(std::string_view path) {
  constexpr auto kEndings = std::to_array<std::string_view>({".w3e", ".wpm", ".shd", ".doo", ".mmp", ".imp", ".ttf"});
  return !art_sort_of(path) && !path.starts_with('(') &&
         std::ranges::none_of(kEndings, [&](std::string_view end) { return ends_ignoring_case(path, end); });
}

}  // namespace

ArtIndex::ArtIndex(const ObjectData& data, const UseIndex& index) : data_(data), own_(own_layers(data.map())) {
  if (own_.all().empty()) return;
  for (const Object* object : select(data)) add_fields(*object);
  if (!data.map().files()) return;
  add_sounds();
  if (const File* script = index.script()) add_code(*script, syntax_of(script->path).value_or(Syntax::jass));
  for (const SourceFile& source : index.sources().files) add_code(source.file, source.syntax);
  imports_ = data.map().files()->list();
  std::erase_if(imports_, [](const Member& member) { return !art_sort_of(member.path); });
  note_texts();
  for (const SourceFile& source : index.sources().files) note_words(source.file.bytes);
  follow_models();
}

std::optional<File> ArtIndex::read(const std::string& path) const {
  std::optional<File> file;
  can_be_read([&] { return (file = own_.read(path)).has_value(); });
  return file;
}

void ArtIndex::add(ArtUse first) {
  std::size_t next = uses_.size();
  uses_.push_back(std::move(first));
  for (; next < uses_.size(); ++next) {
    ArtUse& use = uses_[next];
    const auto [known, is_new] = is_imported_.try_emplace({path_key(use.art.path), use.art.sort});
    use.is_imported = known->second;
    if (!is_new) continue;
    linked_.insert(name_word(use.art.path));
    const std::vector<std::string> paths = paths_of_family(use.art);
    const std::size_t own_paths = paths_tried(use.art).size();
    for (std::size_t each = 0; each < paths.size(); ++each) {
      if (own_.holders(paths[each]).empty()) continue;
      known->second = use.is_imported |= each < own_paths;
      if (!answered_.insert(path_key(paths[each])).second || art_sort_of(paths[each]) != ArtSort::model) continue;
      const File model = read(paths[each]).value_or(File{});
      const File& place = files_.emplace_back(File{model.source, model.path, {}});
      for (ModelLink& link : model_links(model.bytes))
        uses_.push_back({Art{std::move(link.path), link.sort},
                         {&place, static_cast<std::uint32_t>(link.offset)},
                         use.user,
                         nullptr,
                         model.path});
    }
  }
}

void ArtIndex::add_fields(const Object& object) {
  for (const Field* field : object.fields()) {
    if (!names_art(*field)) continue;
    std::string before;
    for (std::int32_t level = 1; level <= (field->has_levels ? listed_levels(object) : 1); ++level) {
      const Value value = object.value(*field, level);
      if (!value.is_text() || value.text() == before) continue;
      before = value.text();
      for (const std::string_view element : art_elements(*field, before)) {
        const auto art = art_named(object.kind(), *field, element);
        if (art && data_.store().is_of_map(value.origin)) add({*art, value.origin, &object, field});
        if (art) linked_.insert(name_word(art->path));
      }
    }
  }
}

void ArtIndex::add_sounds() {
  const auto found = read(std::string(sounds_format().member));
  if (!found) return;
  const File& file = files_.emplace_back(*found);
  can_be_read([&] {
    const ThingList list = std::move(read_things(file, sounds_format()).lists.front());
    std::size_t offset = list.offset;
    for (const Thing& bytes : list.things) {
      const ThingView sound(list.kind, bytes);
      if (art_sort_of(sound.text("path")))
        add({.art = Art{std::string(sound.text("path")), ArtSort::sound},
             .origin = {&file, static_cast<std::uint32_t>(offset)},
             .sound = std::string(sound.text("name"))});
      offset += bytes.size();
    }
    return true;
  });
}

void ArtIndex::add_code(const File& file, Syntax syntax) {
  for (const std::string_view text : quoted_texts(file.bytes, syntax)) {
    const std::string path = replace_all(text, "\\\\", "\\");
    const std::string key = path_key(path);
    if (const std::size_t open = key.find_first_of("{%$"); open != std::string::npos || key.ends_with('/')) {
      folders_.insert(key.substr(0, key.rfind('/', open) + 1));
      continue;
    }
    const auto sort = art_sort_of(path);
    const std::string_view before = trim(std::string_view(file.bytes).substr(0, origin_of(file, text).offset - 1));
    // A bare name, or the end of a sum, may be only a part of the path.
    if (sort && key.find('/') != std::string::npos && !before.ends_with('+') && !before.ends_with(".."))
      add({Art{path, *sort}, origin_of(file, text)});
  }
  folders_.erase("");
  folders_.erase("war3mapimported/");
}

void ArtIndex::note_words(std::string_view text) {
  constexpr std::size_t kLongestName = 260;
  for (const std::string_view word :
       imports_.empty() ? std::vector<std::string_view>() : split(text, kNameSeparators)) {
    if (word.size() <= kLongestName) words_.insert(name_word(word));
  }
}

void ArtIndex::note_texts() {
  for (const Member& member : imports_.empty() ? std::vector<Member>() : data_.map().files()->list()) {
    if (may_hold_text(member.path) && member.named) note_words(read(member.path).value_or(File{}).bytes);
  }
}

/// A model that only a text names has textures too, and so has one that replaces the game's.
void ArtIndex::follow_models() {
  std::vector<const Member*> unread;
  for (const Member& member : imports_) {
    if (art_sort_of(member.path) == ArtSort::model && !answered_.contains(path_key(member.path)))
      unread.push_back(&member);
  }
  const auto follow = [&](const Member* model) {
    if (!may_be_used(*model) && !is_in_games_folders(model->path)) return false;
    for (const ModelLink& link : model_links(read(model->path).value_or(File{}).bytes))
      words_.insert(name_word(link.path));
    return true;
  };
  while (std::erase_if(unread, follow) > 0) {
  }
}

bool ArtIndex::is_in_named_folder(const Member& import) const {
  const std::string key = path_key(import.path);
  return std::ranges::any_of(folders_, [&](const std::string& folder) { return key.starts_with(folder); });
}

bool ArtIndex::may_be_used(const Member& import) const {
  return is_in_named_folder(import) ||
         std::ranges::any_of(names_leading_to(name_word(import.path)),
                             [&](const std::string& name) { return words_.contains(name) || linked_.contains(name); });
}

bool ArtIndex::is_used_where_it_is(const Member& import) const {
  return answered_.contains(path_key(import.path)) || words_.contains(name_word(import.path)) ||
         is_in_named_folder(import) || is_in_games_folders(import.path);
}

}  // namespace lode::wc3
