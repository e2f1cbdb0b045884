#include "ta/data/clean.hpp"

#include <fmt/core.h>

#include "cli/ta/open.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "ta/formats/hpi.hpp"
#include "ta/formats/hpi_writer.hpp"

namespace lode::cli {
namespace {

/// A map's archive often brings its own features and their art. They go along, in their order.
std::vector<File> with_companions(std::vector<File> cleaned, const ta::HpiArchive& archive) {
  std::vector<File> files;
  for (const ta::HpiMember& member : archive.members()) {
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
  return {"an archive of Total Annihilation", ta::starts_like_hpi, [](const auto& old, const auto& fresh) {
            const ta::HpiArchive before(old, {});
            const ta::HpiArchive after(fresh, {});
            std::vector<std::string> lost;
            for (const ta::HpiMember& member : before.members()) {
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
    // Two spellings side by side would leave it open which of them a reader takes.
    const Inspection inspection;
    update.write(old->read(file.path).value_or(file).path, file.bytes);
  }
  update.protect_differing_files("the cleaned map");
  update.commit();
}

/// Refuses where lode cannot be sure what the game drops.
ta::CleanMap clean_with_care(const OpenTaMap& open, bool keep_undefined, Console& console) {
  if (!open.map.tnt) {
    throw Error(open.map.location(), "cannot be cleaned without its TNT, whose features decide which of these are lost",
                "name the game that has it with --game DIR");
  }
  if (!open.features.is_whole())
    throw Error(open.map.location(), "is not cleaned, since an archive that may define its features cannot be read");
  ta::CleanMap map = ta::clean(open.map, open.features, open.setup.rules, console.diagnostics());
  if (!map.undefined.empty() && !keep_undefined) {
    throw Error(open.map.location(),
                fmt::format("nothing defines {}, so it is not certain what the game drops", some_of(map.undefined)),
                "add the feature pack with another --game, or use --keep-undefined");
  }
  if (open.setup.rules_name != "game" &&
      !std::ranges::equal(map.files, ta::clean(open.map, open.features, {}, {}).files, {}, &File::bytes, &File::bytes))
    console.diagnostics().warn(
        open.map.location(),
        "the game's rules drop other features than these, so the game may play this map differently");
  return map;
}

/// The definitions of a map's own folder are not copied, since nothing says which art goes with them.
void warn_of_own_features(const OpenTaMap& open, Console& console) {
  if (open.input.archive || open.setup.game.empty()) return;
  const auto parts = open.setup.game.parts();
  for (const ta::FeatureType& type : open.features.types()) {
    if (std::ranges::any_of(parts, [&](const ta::Part* part) { return part->source->name() == type.location.source; }))
      continue;
    return console.diagnostics().warn({type.location.source, type.location.file},
                                      "is not the game's, and is not copied; ship the map's own features with it");
  }
}

}  // namespace

Exit ta_clean(const TaArguments& arguments, Console& console) {
  const auto target = to_path(arguments.report.output);
  if (std::ranges::count(std::array<std::string_view, 5>{".tnt", ".ota", ".zip", ".7z", ".rar"}, extension_of(target)) >
      0)
    throw Error({.file = arguments.report.output}, "a cleaned map is written as a folder or a .ufo");
  const OpenTaMap open(arguments, console);
  ta::CleanMap map = clean_with_care(open, arguments.keep_undefined, console);
  warn_of_own_features(open, console);
  if (open.input.archive) map.files = with_companions(std::move(map.files), *open.input.archive);
  const std::size_t written = map.files.size();
  const Destination to = console.destination(arguments.report.output);
  ta::has_hpi_extension(target) ? write_file(to, archive_kind(), ta::write_hpi(map.files))
                                : write_folder(to, map.files);

  console.report(
      {arguments.report.json, {}},
      [&](output::Terminal& out) {
        out.line(fmt::format("{}: cut {} from the TNT and {} from the OTA; wrote {} to {}", open.map.name,
                             counted(map.cut_from_tnt, "feature"), map.cut_from_ota, counted(written, "file"),
                             arguments.report.output));
        if (map.left > 0)
          out.line(fmt::format("Left in: {} that one schema loses and another needs.", counted(map.left, "feature")));
      },
      [&](Json& json) {
        json.object([&] {
          json.key("map").value(open.map.name);
          json.key("cut_from_tnt").value(map.cut_from_tnt);
          json.key("cut_from_ota").value(map.cut_from_ota);
          json.key("left").value(map.left);
          json.key("undefined").values(map.undefined);
        });
      });
  if (map.cut_from_tnt > 0)
    console.note(
        "take the original out of the game, where it may hide this one; in a lobby, every player needs the new one");
  return Exit::success;
}

}  // namespace lode::cli
