// A folder of the members themselves, as the World Editor saves one.
#include <fmt/format.h>

#include <map>
#include <set>

#include "archive/mpq/archive.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/map_folder.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

class MemberFolderStore final : public MapStore {
 public:
  explicit MemberFolderStore(const fs::path& folder) : MapStore(kMemberFolderForm, open_folder(folder), folder) {}

  std::vector<Member> list() const override { return listing().members; }

  std::shared_ptr<const MapStore> campaign() const override {
    const fs::path parent = without_last_slash(place()).parent_path();
    return extension_of(parent) == ".w3n" && holds_campaign(*open_folder(parent))
               ? std::make_shared<MemberFolderStore>(parent)
               : nullptr;
  }

  void check_complete(const Diagnostics& diagnostics) const override {
    check_members(place(), listing(), diagnostics);
    check_vital_members(*this, place());
  }

 private:
  WorkingFiles listing() const {
    WorkingFiles files = list_members(place(), place());
    if (std::erase_if(files.members, [](const Member& member) { return member.path == "lode.toml"; }) > 0)
      files.leftovers.emplace_back("lode.toml");
    return files;
  }
};

/// Into a folder that is not the map's own.
void write_members(const NewVersion& version, const Destination& to) {
  const auto members = version.members();
  const Source& map = *members;
  FolderUpdate update(to);
  std::map<std::string, std::string> spellings;
  if (is_folder(to.path)) {
    for (const Member& member : list_working_files(to.path, to.path).members)
      spellings[path_key(member.path)] = member.path;
  }
  std::set<std::string> written;
  for (const Member& member : map.list()) {
    if (!member.named)
      throw Error({.source = map.name()}, "the archive has lost members' names, so it cannot become a folder");
    if (mpq::is_bookkeeping(member.path)) continue;
    // In another letter case it would lie beside the old file, on a system that tells the two apart.
    const std::string& name = spellings.try_emplace(path_key(member.path), member.path).first->second;
    update.write(name, map.read(member.path).value_or(File{}).bytes);
    written.insert(path_key(member.path));
  }
  const Inspection inspection;
  const MemberFolderStore old(to.path);
  const bool is_map = !is_unpacked_map(to.path) && (holds_map(old) || holds_campaign(old));
  std::set<std::string> imports;
  for (const std::string& name : imported_names(old)) imports.insert(path_key(name));
  for (const Member& member : old.list()) {
    if (written.contains(path_key(member.path))) continue;
    if (is_map && (starts_ignoring_case(member.path, "war3") || imports.contains(path_key(member.path)))) {
      update.remove(member.path);
    } else if (!to.is_forced) {
      throw Refusal({.file = to_text(to.path)}, "this folder is not the map's own, as it holds " + member.path,
                    "choose another folder");
    }
  }
  if (!is_map || !version.origin->remembers(to.path)) {
    update.protect_differing_files("the result");
  } else if (!to.is_forced) {
    version.origin->protect({to.path, old, std::nullopt, {}});
  }
  update.commit();
  if (version.changes.empty()) version.origin->remember(to.path, map);
}

void save_member_folder(const NewVersion& version, const Destination& to) {
  if (!to.is_next_version) return write_members(version, to);
  check_rewritable(*version.origin, version.changes);
  update_folder(to, version.changes);
}

}  // namespace

const Form kMemberFolderForm{
    .lies_at = is_folder,
    .open = [](const fs::path& path, const Guides&, const Diagnostics&) -> std::shared_ptr<const MapStore> {
      return std::make_shared<MemberFolderStore>(path);
    },
    .is_asked_for = [](const fs::path&, const MapStore&) { return true; },
    .save = save_member_folder};

}  // namespace lode::wc3
