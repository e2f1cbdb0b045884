#include "cli/general_commands.hpp"

#include "members/members.hpp"

namespace lode::cli {
namespace {

struct ArchiveArguments : MembersRequest {
  std::string member;
  OutputChoice report;
};

Exit list(const ArchiveArguments& arguments, Console& console) {
  console.report(arguments.report, list_archive(arguments, console));
  return Exit::success;
}

Exit print(const ArchiveArguments& arguments, Console& console) {
  console.screen().contents(read_member(arguments.archive, arguments.member, console));
  return Exit::success;
}

Exit extract(const ArchiveArguments& arguments, Console& console) {
  return extract_members(arguments, console) ? Exit::success : Exit::bad_input;
}

Arguments archive_argument(ArchiveArguments& values) {
  return {required({"ARCHIVE", &values.archive,
                    "An MPQ (.mpq, .w3x, .w3m, .w3n), an HPI (.hpi, .ufo, .ccx, .gp3), a map in a campaign, a "
                    "Battle.net install, a folder, "
                    "or demo"})};
}

}  // namespace

std::vector<Command> archive_commands() {
  return {
      command("ls", "List the members of an archive", {"lode ls Siege.w3x", "lode ls Tides.w3n/Chapter1.w3x --json"},
              list,
              [](ArchiveArguments& values) { return archive_argument(values) + report_arguments(values.report); }),
      command(
          "cat", "Print one member of an archive", {"lode cat Siege.w3x war3map.j", "lode cat demo war3map.wts"}, print,
          [](ArchiveArguments& values) {
            return archive_argument(values) +
                   std::vector{required({"MEMBER", &values.member, "Its path, in any letter case, with either slash"})};
          }),
      command("extract", "Write the members of an archive into a folder",
              {"lode extract Siege.w3x -o siege", "lode extract War3x.mpq Units/UnitData.slk -o tables"}, extract,
              [](ArchiveArguments& values) {
                return archive_argument(values) +
                       Arguments{{"MEMBER", &values.members, "Only these; without any, all of them"},
                                 {"-o,--output", &values.folder,
                                  "The folder; by default, the archive's name without its extension", "DIR"}};
              }),
  };
}

}  // namespace lode::cli
