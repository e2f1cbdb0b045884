#include "cli/general_commands.hpp"

#include "core/source.hpp"
#include "members/members.hpp"

namespace lode {
std::span<const EmbeddedFile> sample_files();
}

namespace lode::cli {
namespace {

struct SampleArguments {
  std::string game;
  std::string folder;
};

Exit sample(const SampleArguments& arguments, Console& console) {
  write_sample(arguments.game, arguments.folder, console);
  return Exit::success;
}

}  // namespace

std::shared_ptr<const Source> sample_source(std::string_view folder, std::string name) {
  const std::string prefix = std::string(folder) + '/';
  std::vector<std::pair<std::string, std::string>> files;
  for (const EmbeddedFile& file : sample_files()) {
    if (file.path.starts_with(prefix)) files.emplace_back(file.path.substr(prefix.size()), file.bytes);
  }
  return memory_source(std::move(name), std::move(files));
}

Command sample_command() {
  return command(
      "sample", "Write out a made-up game and map to play with", {"lode sample wc3 -o playground"}, sample,
      [](SampleArguments& values) {
        return std::vector{
            required({"GAME", &values.game, "wc3, ta, wow or firefall", "", {"wc3", "ta", "wow", "firefall"}}),
            required({"-o,--output", &values.folder, "The folder to write into", "DIR"})};
      });
}

}  // namespace lode::cli
