#include "cli/samples.hpp"
#include "cli/wc3/diff_report.hpp"
#include "cli/wc3/edit_commands.hpp"
#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/text.hpp"
#include "wc3/formats/loose_file.hpp"

namespace lode::cli {
namespace {

/// For a map in a campaign, the campaign.
std::filesystem::path own_path(const std::string& map) {
  std::filesystem::path path = to_path(map);
  while (!is_file(path) && !is_folder(path) && path.has_relative_path()) path = path.parent_path();
  return path;
}

std::filesystem::path target_of(const EditArguments& arguments) {
  return arguments.in_place ? own_path(arguments.map) : to_path(arguments.report.output);
}

}  // namespace

std::unique_ptr<WriteLock> lock_result(const EditArguments& arguments, Console& console) {
  const bool has_output = !arguments.report.output.empty();
  if (has_output && arguments.in_place) throw Error("-o and --in-place exclude each other");
  if (!has_output && !arguments.in_place && !arguments.dry_run)
    throw Error("say where the result goes: -o OUT, --in-place or --dry-run");
  if (arguments.in_place && (arguments.map == kDemo || arguments.map == "stock"))
    throw Error(arguments.map + " is no file, so it cannot be changed in place");
  return arguments.dry_run ? nullptr : console.lock(target_of(arguments));
}

Exit finish_editing(const wc3::ObjectData& data, const wc3::Editor& editor, const EditArguments& arguments,
                    Console& console) {
  wc3::Options options = data.options();
  options.data_set = data.data_set().data_set;
  const auto after = wc3::ObjectData::resolve(data.game(), editor.map(), options);
  const std::vector<wc3::ObjectDiff> changes = wc3::diff(data, after);
  if (!arguments.dry_run) editor.save(target_of(arguments), console.overwrite());
  report_diff(changes, {arguments.report.json, {}}, false, console);
  if (changes.empty()) console.note("no value changes");
  if (arguments.dry_run) console.note("this was a dry run, so nothing was written");
  return Exit::success;
}

wc3::Map open_version(const std::string& path, const std::string& name, const wc3::Setup& setup, Console& console) {
  std::error_code error;
  // Git for Windows respells /dev/null for a native program.
  const bool is_null_device = path == "/dev/null" || lower(path) == "nul" || lower(path) == R"(\\.\nul)";
  if (is_null_device || (!name.empty() && std::filesystem::file_size(to_path(path), error) == 0))
    return wc3::Map(memory_source(path, {}));
  constexpr std::uintmax_t kLongestPointer = 1024;
  if (is_file(to_path(path)) && std::filesystem::file_size(to_path(path), error) <= kLongestPointer &&
      is_lfs_pointer(read_file(to_path(path)).bytes)) {
    throw Error({.source = path}, "this is a Git LFS pointer, and not " + (name.empty() ? "the map" : name) + " itself",
                "git lfs pull fetches the map. To merge, use the driver under \"With Git LFS\" in docs/wc3-git.md");
  }
  if (const auto kind = wc3::kind_of_object_file(name); kind && is_file(to_path(path)))
    return wc3::Map(std::make_shared<wc3::LooseFile>(to_path(path), *kind));
  return wc3::open_map(path, setup, console);
}

}  // namespace lode::cli
