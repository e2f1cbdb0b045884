#include "corpus/corpus.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>

#include "core/files.hpp"
#include "core/text.hpp"
#include "support/paths.hpp"

namespace lode::test {

std::filesystem::path wc3_corpus(const std::string& path) { return corpus_root() / "wc3" / to_path(path); }

std::vector<std::string> corpus_maps() {
  std::vector<std::string> names = folder_entries(wc3_corpus("maps"));
  EXPECT_THAT(names, SizeIs(33));
  return names;
}

std::vector<std::string> sample_of(const std::vector<std::string>& names, const std::string& always) {
  std::vector<std::string> sample;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index % kSampleStep == 0 || names[index] == always) sample.push_back(names[index]);
  }
  EXPECT_THAT(sample, Contains(always));
  return sample;
}

void Corpus::SetUp() {
  if (!is_folder(wc3_corpus(""))) GTEST_SKIP() << "no corpus at " << corpus_root() << "; set LODE_CORPUS";
}

std::string read_unpacked(const std::filesystem::path& path) {
  gzFile file = gzopen(path.string().c_str(), "rb");
  if (file == nullptr) throw Error({.file = to_text(path)}, "cannot be opened");
  std::string text;
  std::array<char, 1 << 16> chunk{};
  for (int got = 0; (got = gzread(file, chunk.data(), chunk.size())) > 0;)
    text.append(chunk.data(), static_cast<std::size_t>(got));
  gzclose(file);
  return text;
}

std::vector<nlohmann::json> read_json_lines(const std::filesystem::path& path) {
  const std::string text = read_unpacked(path);
  std::vector<nlohmann::json> lines;
  for (const std::string_view line : split(text, "\n")) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

std::vector<std::vector<std::string>> read_tsv(const std::filesystem::path& path) {
  const std::string text = read_file(path).bytes;
  const auto lines = split(text, "\n");
  EXPECT_GT(lines.size(), 1U) << path << " has no rows";
  std::vector<std::vector<std::string>> rows;
  for (std::size_t line = 1; line < lines.size(); ++line) {
    const auto cells = split(lines[line], "\t");
    rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

wc3::Game corpus_game(const std::string& name) { return wc3::Game(wc3_corpus("stock/" + name)); }

wc3::ObjectKind kind_named(const std::string& name) {
  for (const wc3::ObjectKind kind : wc3::kObjectKinds) {
    if (to_string(kind) == name) return kind;
  }
  throw Error("no kind " + name);
}

}  // namespace lode::test
