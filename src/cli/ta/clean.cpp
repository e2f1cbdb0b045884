#include "ta/data/clean.hpp"

#include <fmt/core.h>

#include <map>

#include "cli/ta/open.hpp"
#include "core/files.hpp"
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

void write_archive(const std::filesystem::path& target, std::span<const File> files) {
  if (is_file(target) && ta::starts_like_hpi(target)) {
    std::map<std::string, std::string> others;
    const ta::HpiArchive old(target, {});
    for (const ta::HpiMember& member : old.members()) others[path_key(member.path)] = member.path;
    for (const File& file : files) others.erase(path_key(file.path));
    if (!others.empty()) {
      throw Error({.file = to_text(target)},
                  fmt::format("is already there, and has files that would be lost, such as {}", others.begin()->second),
                  "choose another name");
    }
  }
  write_file(target, ta::write_hpi(files));
}

void write_folder(const std::filesystem::path& target, std::vector<File> files) {
  const auto old = is_folder(target) ? open_folder(target) : memory_source({}, {});
  FileChanges changes;
  for (File& file : files) {
    // Two spellings side by side would leave it open which of them a reader takes.
    const auto twin = old->read(file.path);
    changes[twin ? twin->path : file.path] = std::move(file.bytes);
  }
  update_folder(target, changes);
}

}  // namespace

Exit ta_clean(const TaArguments& arguments, Console& console) {
  const auto target = to_path(arguments.report.output);
  if (extension_of(target) == ".tnt" || extension_of(target) == ".ota")
    throw Error({.file = arguments.report.output}, "a map is two files, so name a folder or a .ufo");
  const OpenTaMap open(arguments, console);
  if (!open.map.tnt) {
    throw Error(open.map.location(), "cannot be cleaned without its TNT, whose features decide which of these are lost",
                "name the game that has it with --game DIR");
  }
  ta::CleanMap map = ta::clean(open.map, open.features, open.setup.rules, console.diagnostics());
  if (!map.undefined.empty() && !arguments.keep_undefined) {
    throw Error(open.map.location(),
                fmt::format("nothing defines {}, so it is not certain what the game drops", some_of(map.undefined)),
                "add the feature pack with another --game, or use --keep-undefined");
  }
  if (open.input.archive) map.files = with_companions(std::move(map.files), *open.input.archive);
  const std::size_t written = map.files.size();
  ta::has_hpi_extension(target) ? write_archive(target, map.files) : write_folder(target, std::move(map.files));

  console.report(
      {arguments.report.json, {}},
      [&](output::Terminal& out) {
        out.line(fmt::format("{}: cut {} from the TNT and {} from the OTA; wrote {} to {}", open.map.name,
                             counted(map.cut_from_tnt, "feature"), map.cut_from_ota, counted(written, "file"),
                             arguments.report.output));
        if (map.left > 0)
          out.line(fmt::format("Left in: {} that one schema loses and another needs.", counted(map.left, "feature")));
      },
      [&](output::Json& json) {
        json.object([&] {
          json.key("map").value(open.map.name);
          json.key("cut_from_tnt").value(map.cut_from_tnt);
          json.key("cut_from_ota").value(map.cut_from_ota);
          json.key("left").value(map.left);
          json.key("undefined").values(map.undefined);
        });
      });
  if (map.cut_from_tnt > 0)
    console.note("to a multiplayer lobby this is a different map, so every player needs the new one");
  return Exit::success;
}

}  // namespace lode::cli
