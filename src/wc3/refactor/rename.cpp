#include "wc3/refactor/rename.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"
#include "wc3/refactor/in_code.hpp"
#include "wc3/refactor/in_data.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"
#include "wc3/uses/art.hpp"

namespace lode::wc3 {
namespace {

/// Goes through the members of one map, or a campaign's own.
class MemberRenamer {
 public:
  MemberRenamer(const ObjectData& data, const Renaming& renaming, Renamed& into)
      : data_(data), renaming_(renaming), into_(into) {}

  FileChanges run(const Map& map) && {
    syntax_ = syntax_of(map.info().value_or(MapInfo{}).script.value_or(ScriptLanguage::jass));
    const auto source = edited_source(map);
    const std::vector<std::string> chapters = map.files() ? std::vector<std::string>() : campaign_maps(*source);
    std::vector<std::string> paths = collect(source->list(), &Member::path);
    std::erase_if(paths, [&](const std::string& path) {
      return std::ranges::any_of(chapters, [&](const std::string& name) { return path.starts_with(name + '/'); });
    });
    // The object files say what the strings are.
    std::ranges::stable_partition(paths, [](const std::string& path) { return kind_of_object_file(path).has_value(); });
    for (const std::string& path : paths) rename_member(*source, path);
    for (const std::string& name : chapters) {
      const auto chapter = open_campaign_map(*source, name);
      if (has_own_object(Map(chapter))) {
        into_.unsure.push_back({{chapter->name()}, {}, "this map has an object of its own under the id"});
        continue;
      }
      change_campaign_map(name, {chapter, MemberRenamer(data_, renaming_, into_).run(Map(chapter, source))}, changes_);
    }
    return std::move(changes_);
  }

 private:
  struct Method {
    std::function<std::string(Rewriter&)> rewrite{};
    bool has_lines = false;
    bool is_always_read = false;  ///< It may spell the id as a number, or say that a string is a list.
  };

  static Method in_place(std::function<void(Rewriter&)> mark, bool has_lines, bool is_always_read = false) {
    const auto rewrite = [mark = std::move(mark)](Rewriter& rewriter) {
      mark(rewriter);
      return rewriter.result(rewriter.file().bytes);
    };
    return {rewrite, has_lines, is_always_read};
  }

  /// A campaign's map lists the campaign's object too if it edits it, but then with the same base.
  bool has_own_object(const Map& chapter) const {
    const Object* object = data_.find(renaming_.kind, renaming_.from);
    const EditedFiles files(chapter);
    const auto found = files.files().find({renaming_.kind, false});
    return object != nullptr && found != files.files().end() &&
           std::ranges::any_of(found->second.content().custom, [&](const ObjectEdit& each) {
             return each.id() == object->id() && each.base != object->base();
           });
  }

  static void doubt_bytes(Rewriter& rewriter, const std::string& reason) {
    const std::string_view bytes = rewriter.file().bytes;
    if (const std::size_t at = bytes.find(rewriter.old_text()); at != std::string_view::npos)
      rewriter.doubt(bytes.substr(at, rewriter.old_text().size()), reason);
  }

  /// Has no `rewrite` for a member that holds no ids.
  Method method_for(const std::string& name) {
    if (const auto kind = kind_of_object_file(name))
      return in_place([=, this](Rewriter& file) { rename_in_objects(file, *kind, data_, strings_); }, false, true);
    if (const auto syntax = name.ends_with(".json") ? Syntax::braces : syntax_of(name))
      return in_place([=](Rewriter& file) { rename_in_code(file, file.file().bytes, *syntax); }, true, true);
    if (name == kTriggersMember)
      return in_place([this](Rewriter& file) { rename_in_triggers(file, syntax_); }, false, true);
    if (name == kCustomTextMember)
      return {[this](Rewriter& file) { return rename_in_custom_text(file, syntax_); }, false, true};
    if (name.ends_with(".wts")) return in_place([this](Rewriter& file) { rename_in_strings(file, strings_); }, true);
    if (name.ends_with(".txt")) return in_place([this](Rewriter& file) { rename_in_profile(file, data_); }, true);
    if (name.ends_with(".slk")) return in_place([this](Rewriter& file) { rename_in_table(file, data_); }, true);
    if (name.ends_with(".wai"))
      return in_place([](Rewriter& file) { doubt_bytes(file, "lode does not read the AI editor's files"); }, false);
    for (const ThingFormat* format :
         {&map_info_format(), &placed_units_format(), &placed_doodads_format(), &sounds_format()}) {
      if (equal_ignoring_case(name, format->member))
        return in_place([=](Rewriter& file) { rename_in_things(file, *format); }, false);
    }
    return {};
  }

  void rename_member(const Source& source, const std::string& path) {
    const Method method = method_for(lower(last_part(path)));
    if (!method.rewrite) return;
    std::optional<File> file;
    try {
      file = source.read(path);
      if (file && method.has_lines) convert_utf16(*file);
    } catch (const Error& error) {
      // The game runs without what only the editor reads, and protectors damage that.
      if (syntax_of(path)) throw;
      into_.unsure.push_back({{source.name(), path}, {}, "it cannot be read: " + problem_of(error)});
    }
    if (!file) return;
    Rewriter rewriter(renaming_, *file, method.has_lines);
    if (!method.is_always_read && file->bytes.find(rewriter.old_text()) == std::string::npos) return;
    try {
      std::string bytes = method.rewrite(rewriter);
      if (rewriter.count() > 0) {
        changes_[path] = std::move(bytes);
        into_.members.push_back({file->location(), rewriter.count()});
      }
    } catch (const Error& error) {
      doubt_bytes(rewriter, "the file cannot be read: " + problem_of(error));
    }
    std::ranges::move(rewriter.unsure(), std::back_inserter(into_.unsure));
  }

  const ObjectData& data_;
  const Renaming& renaming_;
  Renamed& into_;
  Syntax syntax_ = Syntax::jass;
  StringRoles strings_;
  FileChanges changes_;
};

Renamed rename_everywhere(const ObjectData& data, const SourceCode& sources, ObjectKind kind, Rawcode from,
                          Rawcode to) {
  Renaming renaming{kind, from, to};
  std::ranges::copy_if(kObjectKinds, std::back_inserter(renaming.namesakes),
                       [&](ObjectKind other) { return other != kind && data.find(other, from) != nullptr; });
  Renamed renamed;
  renamed.changes = MemberRenamer(data, renaming, renamed).run(data.map());
  // A build that makes objects may make a buff under a destructable's id, or the reverse.
  if (kind == ObjectKind::buff || kind == ObjectKind::destructable) {
    if (sources.makes_objects())
      renaming.namesakes.push_back(kind == ObjectKind::buff ? ObjectKind::destructable : ObjectKind::buff);
  }
  for (const SourceFile& source : sources.files) {
    Rewriter rewriter(renaming, source.file, true);
    rename_in_code(rewriter, source.file.bytes, source.syntax);
    if (rewriter.count() > 0)
      renamed.sources.push_back({&source, rewriter.count(), rewriter.result(source.file.bytes)});
    std::ranges::move(rewriter.unsure(), std::back_inserter(renamed.unsure));
  }
  return renamed;
}

void check_is_maps_own(const ObjectData& data, const Object& object) {
  if (object.kind() == ObjectKind::misc || !Changes(data).is_new(object)) {
    throw Error(fmt::format("{} is the game's own, so its id cannot change", describe(object)),
                "make a custom copy of it, under the id that you want");
  }
  const File* origin = detail::first_origin(object.record()).file;
  if (data.map().files() && origin != nullptr && data.store().is_campaign_file(*origin))
    throw Error(fmt::format("{} belongs to the campaign, not to this map", describe(object)),
                "rename it in the campaign");
}

/// Throws `Refusal` for an id that the game or a script would take differently.
void check_new_id(const Object& object, Rawcode to) {
  const auto is_plain = [](char c) {
    return c > ' ' && c <= '~' && std::string_view("\"'\\,;:=/<>[]|").find(c) == std::string_view::npos;
  };
  if (!std::ranges::all_of(to.bytes(), is_plain)) {
    throw Refusal(Location{},
                  fmt::format("the new id must be four letters, digits or plain signs, found '{}'", to_string(to)),
                  "a space, a quote, a bracket or a separator would break a list, a tooltip or the script");
  }
  if (object.kind() == ObjectKind::unit && detail::is_hero_id(to) != detail::is_hero_id(object.id())) {
    throw Refusal(Location{},
                  fmt::format("a unit is a hero if its id starts with a capital, so {} would {} one", describe(object),
                              detail::is_hero_id(to) ? "become" : "no longer be"),
                  "keep the case of the first letter");
  }
}

/// Throws `Refusal` if something has the new id already, and would come to mean the object.
void check_unused(const Renamed& of_new_id, const Renamed& of_old_id, const SourceCode& sources, Rawcode to) {
  auto files = collect(of_new_id.members, [](const RenamedFile& each) { return to_string(each.file); });
  for (const Renamed::Source& each : of_new_id.sources) files.push_back(each.file->file.path);
  // Sources that have only the new id may have been renamed along with another map of the project.
  if (of_new_id.members.empty() && !files.empty() && of_old_id.sources.empty() && !sources.project.empty() &&
      maps_below(sources.project).size() > 1)
    return;
  if (files.empty()) return;
  throw Refusal(Location{}, fmt::format("{} is already used, in {}", to_string(to), some_of(files)),
                "those places would come to mean this object, so choose another id");
}

}  // namespace

Renamed rename(const ObjectData& data, const SourceCode& sources, const Object& object, Rawcode to, bool is_forced) {
  check_is_maps_own(data, object);
  for (const ObjectKind kind : kObjectKinds) {
    const Object* holder = data.find(kind, to);
    if (holder == nullptr || may_share_id(kind, object.kind()) || (is_forced && kind != object.kind())) continue;
    throw Error(fmt::format("the id {} is taken, by the {} {}", to_string(to), to_string(kind), describe(*holder)));
  }
  if (!is_forced) check_new_id(object, to);
  Renamed renamed = rename_everywhere(data, sources, object.kind(), object.id(), to);
  if (!is_forced) check_unused(rename_everywhere(data, sources, object.kind(), to, to), renamed, sources, to);
  return renamed;
}

}  // namespace lode::wc3
