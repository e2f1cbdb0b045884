#include "ta/data/install.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::ta {
namespace fs = std::filesystem;
namespace {

/// Sorts as NTFS lists: by upper-case name, and a folder's contents where the folder stands.
std::string listing_key(std::string path) {
  for (char& c : path) c = c == '/' ? '\0' : upper(c);
  return path;
}

bool is_searched(std::string_view path) {
  return starts_ignoring_case(path, "features/") || starts_ignoring_case(path, "maps/");
}

Rank rank_of(const fs::path& archive) {
  const std::string extension = extension_of(archive);
  return extension == ".gp3"   ? Rank::gp3
         : extension == ".ccx" ? Rank::ccx
         : extension == ".hpi" ? Rank::hpi
                               : Rank::ufo;
}

std::pair<Rank, std::string> search_order(const Part& part) {
  return {part.rank, listing_key(to_text(part.path.filename()))};
}

/// Lists only the two folders that matter, so that naming a home folder by mistake costs nothing.
Part folder_part(const fs::path& folder) {
  Part part{open_folder(folder), Rank::loose, folder};
  for (const std::string& name : folder_entries(folder)) {
    if (!is_searched(name + '/') || !is_folder(folder / to_path(name))) continue;
    for (const Member& member : open_folder(folder / to_path(name))->list())
      part.files.push_back(name + '/' + member.path);
  }
  std::ranges::stable_sort(part.files, {}, listing_key);
  return part;
}

bool is_other_patch(const fs::path& archive, std::span<const std::string> patches) {
  const std::string name = to_text(archive.filename());
  const auto names_it = [&](const std::string& patch) {
    return equal_ignoring_case(name, patch) || equal_ignoring_case(name, patch + ".gp3");
  };
  return rank_of(archive) == Rank::gp3 && std::ranges::none_of(patches, names_it);
}

}  // namespace

Part archive_part(const fs::path& archive, const Diagnostics& diagnostics) {
  const auto source = std::make_shared<HpiArchive>(archive, diagnostics);
  Part part{source, rank_of(archive), archive};
  for (const HpiMember& member : source->members()) {
    if (is_searched(member.path)) part.files.push_back(member.path);
  }
  return part;
}

Part loose_part(std::shared_ptr<const Source> files) {
  Part part{std::move(files)};
  for (Member& member : part.source->list()) {
    if (is_searched(member.path)) part.files.push_back(std::move(member.path));
  }
  std::ranges::stable_sort(part.files, {}, listing_key);
  return part;
}

void Install::add(const fs::path& game, std::span<const std::string> patches, const Diagnostics& diagnostics) {
  if (is_file(game)) return add(archive_part(game, diagnostics));
  std::vector<Part> parts{folder_part(game)};
  for (const std::string& name : folder_entries(game)) {
    const fs::path path = game / to_path(name);
    if (!has_hpi_extension(path) || is_folder(path)) continue;
    const Location where{.source = to_text(path)};
    try {
      if (is_other_patch(path, patches)) {
        diagnostics.warn(where, "is not loaded, as the game takes only " + join(patches, " and ") +
                                    "; for a mod that loads it, name it in the gp3 option");
      } else if (const auto reason = is_file(path) ? reason_to_skip_archive(path) : "is no file that can be read") {
        diagnostics.warn(where, *reason);
        // Real installs have empty archives, as placeholders.
        if (!is_file(path) || fs::file_size(path) > 0) unreadable_.emplace_back(game, Error(where, *reason));
      } else {
        parts.push_back(archive_part(path, diagnostics));
      }
    } catch (const Error& error) {
      damaged_.push_back(error);
    }
  }
  std::ranges::stable_sort(parts, {}, search_order);
  games_.push_back(std::move(parts));
}

void Install::add(Part part) { games_.emplace_back().push_back(std::move(part)); }

void Install::drop_in(Part archive) {
  const auto is_it = [&](const Part* part) {
    return part->path.filename() == archive.path.filename() && is_same_place(part->path, archive.path);
  };
  if (std::ranges::any_of(parts(), is_it)) return;
  if (games_.empty()) games_.emplace_back();
  std::vector<Part>& game = games_.front();
  const auto place = std::ranges::lower_bound(game, search_order(archive), {}, search_order);
  game.insert(place, std::move(archive));
}

std::vector<const Part*> Install::parts() const {
  std::vector<const Part*> all;
  for (auto game = games_.rbegin(); game != games_.rend(); ++game) {
    for (const Part& part : *game) all.push_back(&part);
  }
  return all;
}

std::vector<const Part*> Install::parts_of(const fs::path& folder) const {
  std::vector<const Part*> found;
  for (const std::vector<Part>& game : games_) {
    if (!is_same_place(game.front().path, folder)) continue;
    found.clear();
    for (const Part& part : game) found.push_back(&part);
  }
  return found;
}

std::vector<Error> Install::unreadable_in(const fs::path& folder) const {
  std::vector<Error> errors;
  for (const auto& [game, error] : unreadable_) {
    if (is_same_place(game, folder)) errors.push_back(error);
  }
  return errors;
}

Layers Install::layers() const {
  Layers layers;
  for (const Part* part : parts()) layers.add({part->source});
  return layers;
}

bool is_under(std::string_view path, std::string_view folder, std::string_view extension) {
  return path.size() > folder.size() + extension.size() && starts_ignoring_case(path, folder) &&
         ends_ignoring_case(path, extension);
}

}  // namespace lode::ta
