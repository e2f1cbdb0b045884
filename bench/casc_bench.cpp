// docs/performance.md has the target and the figures.
#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/writing.hpp"
#include "fuzz/casc.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

/// As many names as patch 2.0.3 has: a sixth in the main mod, speech in twelve languages, and the rest HD art.
void add_art(fuzz::StoragePlan& plan) {
  constexpr std::size_t kNames = 135'000;
  const auto languages = split("enus dede eses esmx frfr itit kokr plpl ptbr ruru zhcn zhtw", " ");
  const auto folders = split("units buildings doodads abilities replaceabletextures sound ui", " ");
  for (std::size_t i = plan.files.size(); i < kNames; ++i) {
    const std::size_t language = i / 6 % languages.size();
    const bool is_speech = i % 6 == 1;
    const std::string mod = is_speech    ? fmt::format("_locales/{}.w3mod:", languages[language])
                            : i % 6 == 0 ? ""
                                         : "_hd.w3mod:";
    const std::string path =
        fmt::format("war3.w3mod:{}{}/set{}/thing{}/part{}.dds", mod, folders[i % folders.size()], i % 13, i / 200, i);
    (is_speech && language > 0 ? plan.absent : plan.files)[path] = path;
  }
}

void get_from_a_storage(benchmark::State& state) {
  const std::string extraction = corpus_path("wc3/stock/2.0.3-enUS");
  const auto tables = open_folder(to_path(extraction));
  fuzz::StoragePlan plan{{{"war3.w3mod:_locales/enus.w3mod:config.txt", "English"}}};
  for (const Member& member : tables->list())
    plan.files[replace_all(member.path, ".w3mod/", ".w3mod:")] = tables->read(member.path).value().bytes;
  add_art(plan);
  const TemporaryFolder install;
  for (const auto& [path, bytes] : fuzz::write_storage(plan)) {
    make_folder((install.path() / path).parent_path());
    write_scratch_file(install.path() / path, bytes);
  }
  const auto get = [](const std::string& game) {
    return Command{LODE_PROGRAM, "wc3", "get", "stock", "hfoo", "uhpm", "--game", game};
  };
  compare(state, get(to_text(install.path())), get(extraction));
}

BENCHMARK(get_from_a_storage)->Apply(in_turns);

}  // namespace
}  // namespace lode::bench
