#include "cli/samples.hpp"

#include <fmt/core.h>

#include "core/embedded.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/text.hpp"

namespace lode {
std::span<const EmbeddedFile> sample_files();
}

namespace lode::cli {
namespace {

struct SampleArguments {
  std::string game;
  std::string folder;
};

Exit write_sample(const SampleArguments& arguments, Console& console) {
  const auto sample = sample_source(arguments.game, "sample");
  const std::vector<Member> files = sample->list();
  FolderUpdate update(console.destination(arguments.folder));
  for (const Member& file : files) update.write(file.path, sample->read(file.path).value_or(File{}).bytes);
  update.protect_differing_files("the sample");
  update.commit();
  console.note(
      fmt::format("wrote {} to {}; its README.md says what to try", counted(files.size(), "file"), arguments.folder));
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
      "sample", "Write out a made-up game and map to play with", {"lode sample wc3 -o playground"}, write_sample,
      [](SampleArguments& values) {
        return std::vector{
            required({"GAME", &values.game, "wc3, ta, wow or firefall", "", {"wc3", "ta", "wow", "firefall"}}),
            required({"-o,--output", &values.folder, "The folder to write into", "DIR"})};
      });
}

}  // namespace lode::cli
