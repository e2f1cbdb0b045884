// A map that is a member of a campaign's archive, named as in "Tides.w3n/Chapter1.w3x".
#include <fmt/format.h>

#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/archive.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

class ChapterStore final : public ArchiveStore {
 public:
  ChapterStore(const std::shared_ptr<const mpq::Archive>& chapter, std::shared_ptr<const MapStore> campaign)
      : ArchiveStore(kChapterForm, chapter, campaign->place()), campaign_(std::move(campaign)) {}

  std::shared_ptr<const MapStore> campaign() const override { return campaign_; }

 private:
  std::shared_ptr<const MapStore> campaign_;
};

/// The file that `path` leads into. Empty if there is none.
fs::path enclosing_file(const fs::path& path) {
  for (fs::path outer = path.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
    if (is_file(outer)) return outer;
  }
  return {};
}

std::shared_ptr<const MapStore> open_chapter(const fs::path& path, const Guides& guides,
                                             const Diagnostics& diagnostics) {
  const auto campaign = kArchiveForm.open(enclosing_file(path), guides, diagnostics);
  const std::string chapter = to_text(path.lexically_relative(campaign->place()));
  auto member = campaign->read(chapter);
  if (!member) {
    const std::vector<std::string> maps = campaign_maps(*campaign);
    throw Error({.source = campaign->name()}, fmt::format("holds no map '{}'", chapter),
                maps.empty() ? "" : "its maps are " + join(maps, ", "));
  }
  return std::make_shared<ChapterStore>(open_archive(std::move(*member), diagnostics), campaign);
}

std::string member_name(const MapStore& chapter) {
  return chapter.name().substr(chapter.campaign()->name().size() + 1);
}

/// Puts any map in the place of the chapter that `to` names.
void replace_chapter(const NewVersion& version, const Destination& to) {
  const WriteLock lock(enclosing_file(to.path));
  const auto old = open_chapter(to.path, {}, version.diagnostics);
  const auto campaign = old->campaign();
  const File chapter{{}, member_name(*old), pack_archive(version, mpq::Seal::output)};
  const auto fresh = open_archive(chapter, {});
  if (!to.is_forced)
    protect_version({to.path, *old, mpq::seal_of(old->archive()->file()), {}}, *version.origin, *fresh);
  kArchiveForm.save(
      {.origin = campaign, .changes = {{chapter.path, chapter.bytes}}, .diagnostics = version.diagnostics},
      {.path = campaign->place(), .is_next_version = true});
  if (version.changes.empty()) version.origin->remember(to.path, *fresh);
}

void save_chapter(const NewVersion& version, const Destination& to) {
  if (const fs::path file = enclosing_file(to.path); !file.empty()) {
    const bool is_own = version.origin->is(kChapterForm) && is_same_place(file, version.origin->place()) &&
                        path_key(to_text(to.path.lexically_relative(file))) == path_key(member_name(*version.origin));
    return is_own ? save_version(version, {file, to.is_forced}) : replace_chapter(version, to);
  }
  NewVersion campaign{.origin = version.origin->campaign(), .diagnostics = version.diagnostics};
  if (!version.changes.empty())
    campaign.changes[member_name(*version.origin)] = pack_archive(version, mpq::Seal::edited);
  kArchiveForm.save(campaign, to);
}

}  // namespace

const Form kChapterForm{
    .lies_at = [](const fs::path& path) { return !enclosing_file(path).empty(); },
    .open = open_chapter,
    .is_asked_for =
        [](const fs::path& target, const MapStore& origin) {
          const bool names_campaign = names_archive(target) && extension_of(target) == ".w3n";
          return !enclosing_file(target).empty() ||
                 (origin.is(kChapterForm) && (names_campaign || is_same_place(target, origin.place())));
        },
    .save = save_chapter};

std::shared_ptr<const MapStore> open_campaign_map(const Source& campaign, const std::string& name) {
  const std::string folder = path_key(name) + '/';
  std::vector<std::pair<std::string, std::string>> files;
  for (const Member& member : campaign.list()) {
    if (path_key(member.path).starts_with(folder))
      files.emplace_back(member.path.substr(folder.size()), campaign.read(member.path).value_or(File{}).bytes);
  }
  if (!files.empty()) return store_of(memory_source(campaign.name() + '/' + name, std::move(files)));
  return std::make_shared<ArchiveStore>(
      kArchiveForm, open_archive(campaign.read(name).value_or(File{campaign.name(), name, {}}), {}), fs::path());
}

void change_campaign_map(const std::string& name, const NewVersion& version, FileChanges& campaign) {
  if (version.origin->archive() == nullptr) {
    for (const auto& [path, bytes] : version.changes) campaign[name + '/' + path] = bytes;
  } else if (!version.changes.empty() || !version.header.empty()) {
    campaign[name] = pack_archive(version, mpq::Seal::edited);
  }
}

}  // namespace lode::wc3
