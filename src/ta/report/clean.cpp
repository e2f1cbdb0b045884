#include "ta/report/clean.hpp"

#include <fmt/format.h>

#include <set>

#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::ta {
namespace {

/// The OTA entries that a schema loses, except those that must stay because they remove a TNT feature that stays.
std::vector<const OtaFeature*> cuttable_entries(const Layout& layout, const std::vector<bool>& cut_from_tnt,
                                                std::size_t& left) {
  std::vector<bool> needed(layout.features.size());
  std::vector<const OtaFeature*> entries;
  // A feature is only ever replaced by a later one, so one pass in order follows every chain.
  for (const Loss& loss : layout.placement.lost) {
    if (loss.reason == Reason::undefined) continue;
    const OtaFeature* listed = layout.features[loss.candidate].listed;
    if (listed == nullptr ? !cut_from_tnt[loss.candidate] : needed[loss.candidate]) {
      if (loss.reason == Reason::replaced) needed[*loss.other] = true;
      if (listed != nullptr) ++left;
    } else if (listed != nullptr) {
      entries.push_back(listed);
    }
  }
  return entries;
}

/// A map's archive often brings its own features and their art. They go along, in their order.
std::vector<File> with_companions(std::vector<File> cleaned, const HpiArchive& archive) {
  std::vector<File> files;
  for (const HpiMember& member : archive.members()) {
    const auto found =
        std::ranges::find(cleaned, path_key(member.path), [](const File& file) { return path_key(file.path); });
    if (found == cleaned.end()) {
      files.push_back(*archive.read(member.path));
    } else {
      files.push_back({{}, member.path, std::move(found->bytes)});
      cleaned.erase(found);
    }
  }
  std::ranges::move(cleaned, std::back_inserter(files));
  return files;
}

FileKind archive_kind() {
  return {"an archive of Total Annihilation", starts_like_hpi, [](const auto& old, const auto& fresh) {
            const HpiArchive before(old, {});
            const HpiArchive after(fresh, {});
            std::vector<std::string> lost;
            for (const HpiMember& member : before.members()) {
              const auto twin = after.read(member.path);
              if (!twin || twin->bytes != before.read(member.path).value_or(File{}).bytes) lost.push_back(member.path);
            }
            if (!lost.empty()) {
              throw Refusal({.file = to_text(old)},
                            "is already there, and has files that would be lost: " + some_of(lost),
                            "choose another name");
            }
          }};
}

void write_folder(const Destination& to, std::span<const File> files) {
  FolderUpdate update(to);
  const auto old = open_folder(to.path);
  for (const File& file : files) {
    // Keep the letter case of a file that is already there. With both spellings, a reader might take either.
    const Inspection inspection;
    update.write(old->read(file.path).value_or(file).path, file.bytes);
  }
  update.protect_differing_files("the cleaned map");
  update.commit();
}

/// Refuses where lode cannot be sure what the game drops.
CleanMap clean_with_care(const OpenMap& open, bool keep_undefined, const Workspace& workspace) {
  if (!open.map.tnt)
    throw OptionError(open.map.location(),
                      "cannot be cleaned without its TNT, whose features decide which of these are lost",
                      "name the game that has it", "game");
  if (!open.features.is_whole())
    throw Error(open.map.location(), "is not cleaned, since an archive that may define its features cannot be read");
  CleanMap map = clean(open.map, open.features, open.setup.rules, workspace.diagnostics());
  if (!map.undefined.empty() && !keep_undefined)
    throw OptionError(
        open.map.location(),
        fmt::format("nothing defines {}, so it is not certain what the game drops", some_of(map.undefined)),
        "add the feature pack as another game, or leave those features alone", "keep-undefined");
  if (open.setup.rules_name != "game" &&
      !std::ranges::equal(map.files, clean(open.map, open.features, {}, {}).files, {}, &File::bytes, &File::bytes))
    workspace.diagnostics().warn(
        open.map.location(),
        "the game's rules drop other features than these, so the game may play this map differently");
  return map;
}

/// The definitions of a map's own folder are not copied, since nothing says which art goes with them.
void warn_of_own_features(const OpenMap& open, const Workspace& workspace) {
  if (open.input.archive || open.setup.game.empty()) return;
  const auto parts = open.setup.game.parts();
  for (const FeatureType& type : open.features.types()) {
    if (std::ranges::any_of(parts, [&](const Part* part) { return part->source->name() == type.location.source; }))
      continue;
    return workspace.diagnostics().warn({type.location.source, type.location.file},
                                        "is not the game's, and is not copied; ship the map's own features with it");
  }
}

}  // namespace

CleanMap clean(const Map& map, const Features& features, const Rules& rules, const Diagnostics& diagnostics) {
  CleanMap result{map.name};
  // The TNT's features come first in every schema, so an index means the same one in all of them.
  std::vector<std::size_t> schemas_lost(map.tnt ? map.tnt->features.size() : 0);
  std::set<std::string> undefined;
  for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
    const Layout layout = lay_out(map, schema, features, rules, diagnostics);
    for (const UndefinedName& each : layout.undefined) undefined.insert(each.name);
    for (const Loss& loss : layout.placement.lost) {
      if (loss.candidate < schemas_lost.size() && loss.reason != Reason::undefined) ++schemas_lost[loss.candidate];
    }
  }
  result.undefined.assign(undefined.begin(), undefined.end());

  std::vector<bool> cut_from_tnt(schemas_lost.size());
  std::vector<Position> cells;
  for (std::size_t i = 0; i < schemas_lost.size(); ++i) {
    cut_from_tnt[i] = schemas_lost[i] == map.schema_count();
    if (cut_from_tnt[i]) cells.push_back(map.tnt->features[i].anchor);
    if (!cut_from_tnt[i] && schemas_lost[i] > 0) ++result.left;
  }
  std::vector<const OtaFeature*> entries;
  for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
    const auto more = cuttable_entries(lay_out(map, schema, features, rules, {}), cut_from_tnt, result.left);
    entries.insert(entries.end(), more.begin(), more.end());
  }

  result.cut_from_tnt = cells.size();
  result.cut_from_ota = entries.size();
  if (map.ota) result.files.push_back({{}, "maps/" + map.name + ".ota", without_features(*map.ota, entries)});
  if (map.tnt) result.files.push_back({{}, "maps/" + map.name + ".tnt", without_features(*map.tnt, cells)});
  return result;
}

CleanMap clean_map(const CleanRequest& request, const Workspace& workspace) {
  const Destination to = workspace.destination(request.output);
  constexpr auto kOtherKinds = std::to_array<std::string_view>({".tnt", ".ota", ".zip", ".7z", ".rar"});
  if (std::ranges::count(kOtherKinds, extension_of(to.path)) > 0)
    throw Error({.file = request.output}, "a cleaned map is written as a folder or a .ufo");
  const OpenMap open(request, workspace);
  CleanMap map = clean_with_care(open, request.keep_undefined, workspace);
  warn_of_own_features(open, workspace);
  if (open.input.archive) map.files = with_companions(std::move(map.files), *open.input.archive);
  has_hpi_extension(to.path) ? write_file(to, archive_kind(), write_hpi(map.files)) : write_folder(to, map.files);
  if (map.cut_from_tnt > 0)
    workspace.note(
        "take the original out of the game, where it may hide this one; in a lobby, every player needs the new one");
  return map;
}

void write_members(Json& json, const CleanMap& map) {
  json.members({{"map", map.name},
                {"cut_from_tnt", map.cut_from_tnt},
                {"cut_from_ota", map.cut_from_ota},
                {"left", map.left},
                {"undefined", map.undefined}});
}

}  // namespace lode::ta
