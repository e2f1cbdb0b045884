// A project of w3x2lni, which keeps a map's objects as text in table/ and its other members in map/.
#include <fmt/format.h>

#include <array>

#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/leftovers.hpp"
#include "core/workspace.hpp"
#include "wc3/formats/map_folder.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxLniBytes = std::size_t{64} << 20;
constexpr const char* kLniInfoMember = "war3map.w3i";
constexpr const char* kLniConstantsMember = "war3mapMisc.txt";

/// The project that `path` is, or whose map/ folder it is.
std::optional<fs::path> lni_project_at(const fs::path& path) {
  if (is_lni_project(path)) return path;
  const fs::path parent = (path / "..").lexically_normal();
  const auto members = is_folder(path) ? find_entry(parent, "map") : std::nullopt;
  return members && is_same_place(*members, path) && is_lni_project(parent) ? std::optional(parent) : std::nullopt;
}

/// The members that a project stands for. One that is a file of its own has that file's path, such as map/war3map.j.
class LniMembers final : public Source {
 public:
  LniMembers(const fs::path& top, LniGuide guide, const Diagnostics& diagnostics)
      : top_(top), files_(open_folder(top)), guide_(std::move(guide)) {
    if (const LniFile* info = load("w3i", kLniInfoMember)) build(kLniInfoMember, read_lni_info(*info));
    if (const LniFile* constants = load("misc", kLniConstantsMember))
      build(kLniConstantsMember, read_lni_constants(*constants, guide_, diagnostics), constants->file.path);
    const LniFile profile = read_lni(files_->read_at_most("table/txt.ini", kMaxLniBytes).value_or(File{}));
    for (const ObjectKind kind : kObjectKinds) {
      const std::string member = object_file_name(kind, false, false);
      const LniFile* table = load(to_string(kind), member);
      if (table == nullptr) continue;
      ObjectFile objects = read_lni_objects(*table, kind, guide_, diagnostics);
      check_lni_profile(profile, kind, objects, guide_, diagnostics);
      build(member, write_object_file(objects, kind));
      lines_.emplace(member, ObjectLines{table->file, std::move(objects)});
    }
  }

  std::string name() const override { return files_->name(); }
  bool contains(std::string_view path) const override { return built_.contains(path) || file_of(path).has_value(); }
  std::optional<File> read(std::string_view path) const override { return read_at_most(path, kMaxFileBytes); }

  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const override {
    if (const auto found = built_.find(path); found != built_.end()) return found->second;
    const auto file = file_of(path);
    return file ? files_->read_at_most(*file, most_bytes) : std::nullopt;
  }

  std::vector<Member> list() const override {
    std::map<std::string, Member> by_key;
    for (const auto& [path, file] : built_) by_key.emplace(path_key(path), Member{path, file.bytes.size()});
    for (const Shelf& shelf : kShelves) {
      const auto folder = find_entry(top_, shelf.folder);
      if (!folder || !is_folder(*folder)) continue;
      for (Member member : open_folder(*folder)->list()) {
        member.path.insert(0, shelf.prefix);
        if (std::ranges::none_of(split(member.path, "/"), is_leftover)) by_key.emplace(path_key(member.path), member);
      }
    }
    std::vector<Member> members;
    members.reserve(by_key.size());
    for (auto& [key, member] : by_key) members.push_back(std::move(member));
    sort_members(members);
    return members;
  }

  const fs::path& top() const { return top_; }

  const ObjectLines* lines_of(std::string_view path) const {
    const auto found = lines_.find(path);
    return found != lines_.end() ? &found->second : nullptr;
  }

  /// From changes to members, those to the project's files.
  FileChanges to_files(const FileChanges& changes, const std::optional<IdChange>& renamed) const {
    FileChanges files;
    for (const auto& [member, bytes] : changes) {
      if (path_key(member) == kLniInfoMember && built_.contains(member)) {
        files[tables_.at(member).file.path] = write_lni_info(tables_.at(member), bytes.value_or(""));
        continue;
      }
      const auto kind = kind_of_object_file(member);
      const bool is_objects = kind && path_key(member) == object_file_name(*kind, false, false);
      if (const auto file = file_of(member);
          file || !(is_objects || equal_ignoring_case(member, kLniConstantsMember))) {
        files[file ? files_->read(*file).value_or(File{}).path : spelt("map") + '/' + member] = bytes;
        continue;
      }
      const auto found = tables_.find(member);
      const LniFile blank{
          {name(), fmt::format("{}/{}.ini", spelt("table"), to_string(kind.value_or(ObjectKind::misc))), {}}};
      const LniFile& table = found != tables_.end() ? found->second : blank;
      if (!bytes && found == tables_.end()) continue;
      // A table outlives its member, since it also has comments and keys that were left out.
      const ObjectFile objects = kind && bytes ? read_object_file({name(), member, *bytes}, *kind) : ObjectFile();
      files[table.file.path] =
          kind ? write_lni_objects(renamed && renamed->kind == kind ? with_lni_id_changed(table, *renamed) : table,
                                   *kind, objects, guide_)
               : write_lni_constants(table, bytes.value_or(""), guide_);
    }
    return files;
  }

 private:
  /// A folder of members, and what their paths start with.
  struct Shelf {
    std::string_view folder;
    std::string_view prefix;
  };
  static constexpr auto kShelves =
      std::to_array<Shelf>({{"map", ""}, {"resource", ""}, {"sound", ""}, {"scripts", "scripts/"}});

  std::string spelt(std::string_view folder) const {
    return to_text(find_entry(top_, folder).value_or(to_path(folder)).filename());
  }

  std::optional<std::string> file_of(std::string_view member) const {
    for (const Shelf& shelf : kShelves) {
      if (!path_key(member).starts_with(shelf.prefix)) continue;
      std::string path = fmt::format("{}/{}", shelf.folder, member.substr(shelf.prefix.size()));
      if (files_->contains(path)) return path;
    }
    return std::nullopt;
  }

  /// The table that stands for `member`, or null.
  const LniFile* load(std::string_view table, const std::string& member) {
    auto file = files_->read_at_most(fmt::format("table/{}.ini", table), kMaxLniBytes);
    if (!file) return nullptr;
    if (const auto twin = file_of(member)) {
      throw Error(file->location(), fmt::format("the project also has {}, which this file stands for", *twin),
                  "delete the one that is out of date, or let w3x2lni convert the project again");
    }
    return &tables_.emplace(member, read_lni(std::move(*file))).first->second;
  }

  /// Only text that keeps the lines of its table may take that table's `path`.
  void build(const std::string& member, std::string bytes, const std::string& path = {}) {
    built_.emplace(member, File{name(), path.empty() ? member : path, std::move(bytes)});
  }

  fs::path top_;
  std::shared_ptr<const Source> files_;
  LniGuide guide_;
  NameMap<LniFile> tables_;  // By member, like the next two.
  NameMap<File> built_;
  NameMap<ObjectLines> lines_;
};

class LniStore final : public MapStore {
 public:
  LniStore(const std::shared_ptr<const LniMembers>& members, const fs::path& place)
      : MapStore(kLniForm, members, place), project_(members.get()) {}

  const ObjectLines* object_lines(std::string_view path) const override { return project_->lines_of(path); }

  void check_complete(const Diagnostics& /*diagnostics*/) const override {
    throw Error({.source = name()},
                "lode cannot make a whole map of a w3x2lni project: only w3x2lni builds its triggers, information and "
                "imports",
                "edit the project in place, and let w3x2lni build the map");
  }

  void save(const NewVersion& version, const Destination& to) const {
    check_rewritable(*this, version.changes);
    update_folder({project_->top(), to.is_forced, true}, project_->to_files(version.changes, version.renamed));
  }

 private:
  const LniMembers* project_;
};

void save_lni_project(const NewVersion& version, const Destination& to) {
  if (!to.is_next_version || !version.origin->is(kLniForm))
    throw Error({.file = to_text(to.path)}, "is a project of w3x2lni, which lode changes only in place",
                "write elsewhere");
  dynamic_cast<const LniStore&>(*version.origin).save(version, to);
}

std::shared_ptr<const MapStore> open_lni_project(const fs::path& path, const Guides& guides,
                                                 const Diagnostics& diagnostics) {
  if (!guides.lni_keys) {
    throw OptionError({.source = to_text(path)},
                      "this is a project of w3x2lni, and only the game's data can say which fields its keys name",
                      "let w3x2lni build the map and name that, or name your copy of the game", "game");
  }
  const fs::path top = lni_project_at(path).value_or(path);
  finish_update(top);
  return std::make_shared<LniStore>(std::make_shared<LniMembers>(top, guides.lni_keys(), diagnostics), path);
}

}  // namespace

const Form kLniForm{
    .lies_at = [](const fs::path& path) { return lni_project_at(path).has_value(); },
    .open = open_lni_project,
    .is_asked_for = [](const fs::path& target, const MapStore&) { return lni_project_at(target).has_value(); },
    .save = save_lni_project};

}  // namespace lode::wc3
