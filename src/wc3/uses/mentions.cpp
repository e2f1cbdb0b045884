#include "wc3/uses/mentions.hpp"

#include <fmt/format.h>

#include <array>
#include <deque>
#include <functional>

#include "core/encoding.hpp"
#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/locator.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/tooltip.hpp"
#include "wc3/data/value.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/store.hpp"
#include "wc3/uses/index.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kIdBytes = 4;
constexpr std::array kPlayKinds{ObjectKind::unit, ObjectKind::item, ObjectKind::ability, ObjectKind::upgrade};
constexpr std::array kSceneryKinds{ObjectKind::destructable, ObjectKind::doodad};

using IsWanted = std::function<bool(ObjectKey)>;
/// Called for a script or a campaign's map that cannot be read, and so may refer to anything.
using OnUnread = std::function<void(const std::string& path)>;

/// Searches one map, or a campaign's own members.
class MentionFinder {
 public:
  MentionFinder(const ObjectData& data, const IdFinder& ids, const IsWanted& is_wanted, const OnUnread& on_unread)
      : data_(data), ids_(ids), is_wanted_(is_wanted), on_unread_(on_unread) {}

  std::vector<Mention> run(const Diagnostics& diagnostics) && {
    const UseIndex index(data_, {}, diagnostics);
    for (const Use& use : index.all()) {
      if (use.target == nullptr && use.via != Via::script) add_use(use);
    }
    for (const Object* object : select(data_)) search_object(*object);
    for (const Profile* profile : {&data_.store().inputs.constants, &data_.store().inputs.profile}) {
      for (const auto& file : profile->files()) {
        if (data_.store().is_of_map(file->file())) search_profile(file->file());
      }
    }
    if (const auto& source = data_.map().files() ? data_.map().files() : data_.map().campaign())
      search_members(*source, diagnostics);
    return std::move(found_);
  }

 private:
  /// `how` is called only for an id that is wanted.
  template <class How>
  void add(Rawcode id, std::span<const ObjectKind> kinds, const Origin& origin, const How& how) {
    for (const ObjectKind kind : kinds) {
      if (is_wanted_({kind, id}) && data_.find(kind, id) == nullptr)
        found_.push_back({{kind, id}, how(), locator_.locate(origin).value_or(Location{})});
    }
  }

  /// Records a match of the bare id, unless the file is already known to have that id.
  void add_once(Rawcode id, std::span<const ObjectKind> kinds, const Origin& origin, std::string_view how) {
    const auto is_wanted = [&](ObjectKind kind) { return is_wanted_({kind, id}); };
    if (std::ranges::any_of(kinds, is_wanted) && known_.emplace(origin.file->path, id).second)
      add(id, kinds, origin, [how] { return std::string(how); });
  }

  static std::string name_of(const Object& user) {
    return fmt::format("{} {}", wc3::to_string(user.kind()), describe(user));
  }

  void add_use(const Use& use) {
    if (use.origin.file != nullptr) known_.emplace(use.origin.file->path, use.id);
    add(use.id, use.kinds, use.origin, [&] {
      if (use.user == nullptr) return how(use);
      return use.via == Via::base ? name_of(*use.user) + ' ' + how(use) : how(use) + " of " + name_of(*use.user);
    });
  }

  /// Searches what the index passes over: text of an unknown type, and edits above the level count.
  void search_object(const Object& user) {
    for (const detail::Edit& edit : user.record().edits) {
      const Field& field = *edit.field;
      const bool is_unknown = field.editor_type.empty();
      if (edit.stored->type != StoredType::text || (!is_unknown && edit.level <= user.levels())) continue;
      const std::string text = user.value(field, edit.level).text();
      const auto how = [&] {
        return fmt::format("{}{} of {}", field.key(), field.has_levels ? fmt::format(", level {},", edit.level) : "",
                           name_of(user));
      };
      for (const std::string_view id : ids_in(text)) {
        if (id.size() == kIdBytes)
          add(Rawcode::from_bytes(id), is_unknown ? kObjectKinds : kinds_named_by(field), edit.origin(), how);
      }
      for (const Quote& quote : quotes_in(text)) add(quote.id, kObjectKinds, edit.origin(), how);
    }
  }

  void search_profile(const File& file) {
    Lines lines(file.bytes);
    for (std::string_view line; lines.next(line);) {
      const std::size_t equals = line.find('=');
      if (equals == std::string_view::npos || trim(line).starts_with("//")) continue;
      for (const std::string_view id : split(line.substr(equals + 1), ",\"")) {
        if (id.size() == kIdBytes)
          add_once(Rawcode::from_bytes(id), kPlayKinds, origin_of(file, id), trim(line.substr(0, equals)));
      }
    }
  }

  void search_members(const Source& source, const Diagnostics& diagnostics) {
    const std::vector<std::string> maps = data_.map().files() ? std::vector<std::string>() : campaign_maps(source);
    for (const Member& member : source.list()) {
      const std::string key = path_key(member.path);
      // A campaign's map may be a folder in it, and is searched with its own objects.
      if (std::ranges::any_of(maps, [&](const std::string& map) { return key.starts_with(path_key(map) + '/'); }))
        continue;
      const auto read = [&]() -> File& { return files_.emplace_back(source.read(member.path).value_or(File{})); };
      try {
        if (const auto syntax = syntax_of(key)) search_script(read(), *syntax);
        if (key == "war3map.wtg" || key == "war3map.wct") search_triggers(read());
        if (key == "war3map.w3i") search_bytes(read(), kPlayKinds, "in the techtree or a random table");
        if (key == "war3mapunits.doo") search_bytes(read(), kPlayKinds, "named by a placed object");
        if (key == "war3map.doo") search_bytes(read(), kSceneryKinds, "named by a placed object");
      } catch (const Error& error) {
        // Protectors damage what only the editor reads, and the game runs without it.
        if (key.ends_with("war3map.j") || key.ends_with("war3map.lua")) on_unread_(member.path);
        diagnostics.warn({}, fmt::format("{}; what it refers to is not known", error.what()));
      }
    }
  }

  void search_script(File& file, Syntax syntax) {
    convert_utf16(file);
    for (const ScriptId& found : ids_.ids_in(file.bytes, syntax)) {
      const Use use{.via = Via::script, .id = found.id, .function = found.function, .call = found.call};
      add(found.id, kinds_named_by(found), {&file, found.offset, true}, [&] { return how(use); });
    }
  }

  /// The editor makes the script anew from these. Each parameter, and each piece of code, is text that ends in a NUL.
  void search_triggers(const File& file) {
    constexpr std::string_view kHow = "named by a trigger";
    const ScriptLanguage language = data_.map().info().value_or(MapInfo{}).script.value_or(ScriptLanguage::jass);
    for (const std::string_view text : split(file.bytes, std::string_view("\0", 1))) {
      if (text.size() == kIdBytes)
        add_once(Rawcode::from_bytes(text), kObjectKinds, origin_of(file, text, false), kHow);
      for (const ScriptId& found : ids_.ids_in(text, syntax_of(language)))
        add_once(found.id, kinds_named_by(found), origin_of(file, text.substr(found.offset), false), kHow);
    }
  }

  /// Any four bytes may be an id. This finds skins and tables too, and works where a protector has damaged the file.
  void search_bytes(const File& file, std::span<const ObjectKind> kinds, std::string_view how) {
    const auto is_printable = [](char c) { return c >= ' ' && c <= '~'; };
    for (std::string_view rest = file.bytes; rest.size() >= kIdBytes; rest.remove_prefix(1)) {
      const std::string_view id = rest.substr(0, kIdBytes);
      if (std::ranges::all_of(id, is_printable))
        add_once(Rawcode::from_bytes(id), kinds, origin_of(file, id, false), how);
    }
  }

  const ObjectData& data_;
  const IdFinder& ids_;
  const IsWanted& is_wanted_;
  const OnUnread& on_unread_;
  std::deque<File> files_;  // The locator knows a file by its address.
  Locator locator_;
  std::set<std::pair<std::string, Rawcode>> known_;
  std::vector<Mention> found_;
};

/// Visits `data`, and if that is a campaign, each of its maps.
void for_each_part(const ObjectData& data, const Diagnostics& diagnostics, const OnUnread& on_unread,
                   const std::function<void(const ObjectData&)>& visit) {
  visit(data);
  const auto& campaign = data.map().campaign();
  if (data.map().files() || !campaign) return;
  for (const std::string& name : campaign_maps(*campaign)) {
    try {
      visit(ObjectData::resolve(data.game(), Map(open_campaign_map(*campaign, name), campaign), data.options()));
    } catch (const Error& error) {
      on_unread(name);
      diagnostics.warn({}, fmt::format("{}; what {} refers to is not known", error.what(), name));
    }
  }
}

}  // namespace

std::string to_string(const Mention& mention) {
  const std::string place = to_string(mention.location);
  return place.empty() ? mention.how : fmt::format("{}, at {}", mention.how, place);
}

std::vector<Mention> mentions_of_missing(const ObjectData& data, const std::set<ObjectKey>& objects,
                                         const SourceCode& sources, const Diagnostics& diagnostics) {
  const IsWanted is_wanted = [&](ObjectKey key) { return objects.contains(key); };
  const IdFinder finder(sources);
  std::vector<Mention> mentions;
  std::set<std::pair<ObjectKey, std::string>> seen;  // Each of a campaign's maps has the campaign's objects too.
  const OnUnread on_unread = [&](const std::string& path) {
    for (const ObjectKey& key : objects) {
      if (data.find(key.first, key.second) == nullptr)
        mentions.push_back({key, fmt::format("perhaps in {}, which cannot be read", path), {}});
    }
  };
  for_each_part(data, diagnostics, on_unread, [&](const ObjectData& part) {
    for (Mention& each : MentionFinder(part, finder, is_wanted, on_unread).run(diagnostics)) {
      if (seen.emplace(each.object, to_string(each)).second) mentions.push_back(std::move(each));
    }
  });
  Locator locator;
  for (const SourceFile& source : sources.files) {
    for (const ScriptId& found : finder.ids_in(source.file.bytes, source.syntax)) {
      for (const ObjectKind kind : kinds_named_by(found)) {
        if (!is_wanted({kind, found.id}) || data.find(kind, found.id) != nullptr) continue;
        mentions.push_back({{kind, found.id},
                            how({.via = Via::script, .id = found.id, .call = found.call, .in_sources = true}),
                            locator.locate({&source.file, found.offset, true}).value_or(Location{})});
      }
    }
  }
  std::ranges::stable_sort(mentions, {}, &Mention::object);
  return mentions;
}

std::set<Rawcode> reserved_ids(const ObjectData& data, const Diagnostics& diagnostics) {
  const IsWanted is_wanted = [](ObjectKey) { return true; };
  const SourceCode sources = find_source_code(data.map());
  const IdFinder finder(sources);
  std::set<Rawcode> ids;
  const OnUnread on_unread = [](const std::string& path) {
    throw Error(fmt::format("{} cannot be read, so no id is known to be free", path), "give the new object an id");
  };
  for_each_part(data, diagnostics, on_unread, [&](const ObjectData& part) {
    for (const Mention& each : MentionFinder(part, finder, is_wanted, on_unread).run(diagnostics))
      ids.insert(each.object.second);
    // The map's own objects are no secret, but a chapter's are to its campaign.
    if (&part == &data) return;
    for (const Object* object : select(part)) {
      if (data.find(object->kind(), object->id()) == nullptr) ids.insert(object->id());
    }
  });
  for (const SourceFile& source : sources.files) {
    for (const ScriptId& found : finder.ids_in(source.file.bytes, source.syntax)) ids.insert(found.id);
  }
  return ids;
}

}  // namespace lode::wc3
