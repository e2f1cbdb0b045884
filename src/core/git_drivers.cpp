#include "core/git_drivers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "core/writing.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

/// Git hands a driver what is stored, which with Git LFS is a pointer. So each side goes through the path's filters
/// first, and the result goes back through them. `{0}` is the program, and `{1}` the game.
constexpr std::string_view kMergeDriver =
    R"(f() {{ for side in "$1" "$2" "$3"; do )"
    R"(blob=$(git hash-object -w --no-filters "$side") && git cat-file --filters --path="$4" $blob >"$side.whole" && mv "$side.whole" "$side" || return 2; done; )"
    R"({0} {1} merge "$1" "$2" "$3" -o "$2" --name="$4"; status=$?; )"
    R"(blob=$(git hash-object -w --path="$4" "$2") && git cat-file blob $blob >"$2" && return $status; }}; f %O %A %B %P)";
constexpr std::string_view kDiffCommand = R"(f() {{ {0} {1} diff --name="${{8:-$1}}" --exit-zero -- "$2" "$5"; }}; f)";
struct Repository {
  fs::path top;
  fs::path shared;  ///< The folder of its configuration, which its worktrees share.
};

Repository repository_around(const fs::path& start) {
  if (!is_folder(start)) throw Error({.source = to_text(start)}, "there is no such folder");
  for (fs::path top = without_last_slash(fs::absolute(start).lexically_normal());; top = top.parent_path()) {
    fs::path git = top / ".git";
    const auto linked = [](const fs::path& file, std::string_view prefix) {
      const std::string text = read_file(file).bytes;
      return (file.parent_path() /
              to_path(trim(std::string_view(text).substr(text.starts_with(prefix) ? prefix.size() : 0))))
          .lexically_normal();
    };
    if (is_file(git)) git = linked(git, "gitdir:");
    if (is_file(git / "commondir")) git = linked(git / "commondir", "");
    if (is_file(git / "config")) return {top, git};
    if (!top.has_relative_path())
      throw Error({.source = to_text(start)}, "is in no git repository", "git init makes one");
  }
}

/// For a shell. It is the bare name where that finds this program, so that lode can be moved or updated.
std::string program_word() {
  const fs::path program = platform::program_path();
  const std::string search_path = platform::environment("PATH").value_or("");
  std::string whole = '\'' + replace_all(to_text(program), "'", "'\\''") + '\'';
  for (const std::string_view folder : split(search_path, std::string{platform::path_list_separator()})) {
    for (const char* name : {"lode", "lode.exe"}) {
      if (const fs::path found = to_path(folder) / name; is_file(found))
        return is_same_place(found, program) ? "lode" : whole;
    }
  }
  return whole;
}

/// The lines of a file that `is_ours` does not pick, and then `block`. Of two lines for one path, git takes the later.
std::string with_block(const fs::path& path, const std::function<bool(std::string_view)>& is_ours,
                       const std::string& block) {
  const std::string old = is_file(path) ? read_file(path).bytes : "";
  if (old.find('\0') != std::string::npos)
    throw Error({.file = to_text(path)}, "is not UTF-8, so git cannot read it", "save it as UTF-8");
  std::string text;
  Lines lines(old);
  for (std::string_view line; lines.next(line);) {
    if (!is_ours(trim(line))) (text += line) += '\n';
  }
  while (text.ends_with("\n\n")) text.pop_back();
  text += (text.empty() ? "" : "\n") + block;
  return old.find("\r\n") != std::string::npos ? replace_all(text, "\n", "\r\n") : text;
}

/// Returns whether the file changed.
bool write_block(const fs::path& path, const std::function<bool(std::string_view)>& is_ours, const std::string& block) {
  make_folder(path.parent_path());
  const WriteLock lock(path);
  const std::string text = with_block(path, is_ours, block);
  if (is_file(path) && has_bytes(path, text)) return false;
  write_file({.path = path, .is_next_version = true}, {}, text);
  return true;
}

bool write_attributes(const fs::path& path, const GitDrivers& drivers) {
  std::string block = fmt::format("# {}. In each clone, run: lode {} git-setup\n", drivers.files, drivers.game);
  for (const std::string_view pattern : split(drivers.binary_patterns, " "))
    block += fmt::format("{0} diff={1} merge={1} -text\n", pattern, drivers.name);
  for (const std::string_view pattern : split(drivers.text_patterns, " "))
    block += fmt::format("{} merge={}\n", pattern, drivers.name);
  const std::vector<std::string_view> own = split(block, "\n");
  return write_block(path, [&](std::string_view line) { return std::ranges::count(own, line) > 0; }, block);
}

void write_config(const fs::path& path, const std::string& program, const GitDrivers& drivers) {
  const auto quoted = [](const std::string& value) {
    return '"' + replace_all(replace_all(replace_all(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
  };
  const std::string diff = fmt::format("[diff \"{}\"]", drivers.name),
                    merge = fmt::format("[merge \"{}\"]", drivers.name);
  // Where branches have merged each other, git is to merge from the version that they last shared.
  const std::string block =
      fmt::format("{}\n\tcommand = {}\n{}\n\tname = {}, by meaning\n\tdriver = {}\n\trecursive = binary\n", diff,
                  quoted(fmt::format(kDiffCommand, program, drivers.game)), merge, drivers.files,
                  quoted(fmt::format(kMergeDriver, replace_all(program, "%", "%%"), drivers.game)));
  // The aliases' section is shared, so that line stays where it is for as long as it is right.
  const std::string alias_start = fmt::format("{} =", drivers.alias_name);
  const std::string alias = alias_start + ' ' + quoted(fmt::format(fmt::runtime(drivers.alias), program));
  const bool lacks_alias = !drivers.alias.empty() && read_file(path).bytes.find(alias) == std::string::npos;
  bool is_in_own_section = false;
  const auto is_ours = [&](std::string_view line) {
    if (line.starts_with('['))
      is_in_own_section = starts_ignoring_case(line, diff) || starts_ignoring_case(line, merge);
    return is_in_own_section || (lacks_alias && line.starts_with(alias_start));
  };
  write_block(path, is_ours, lacks_alias ? "[alias]\n\t" + alias + "\n\n" + block : block);
}

}  // namespace

GitSetupReport install_git_drivers(const GitSetupRequest& request, const GitDrivers& drivers) {
  const Repository repository = repository_around(to_path(request.folder));
  const fs::path attributes = repository.top / ".gitattributes";
  GitSetupReport report{to_text(attributes), to_text(repository.shared / "config"), program_word()};
  report.has_changed_attributes = write_attributes(attributes, drivers);
  // This copy outranks every other file, such as one to which `git lfs track` adds a line later, and holds on old
  // branches.
  write_attributes(repository.shared / "info" / "attributes", drivers);
  write_config(repository.shared / "config", report.program, drivers);
  return report;
}

void write_members(Json& json, const GitSetupReport& report) {
  json.members({{"attributes", report.attributes},
                {"attributes_changed", report.has_changed_attributes},
                {"config", report.config},
                {"program", report.program}});
}

}  // namespace lode
