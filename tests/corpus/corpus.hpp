// Real files, and what other readers make of them. The corpus's own README says how its values were normalised.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "support/testing.hpp"

namespace lode::test {

/// A path within the corpus's Warcraft III folder.
std::filesystem::path wc3_corpus(const std::string& path);

/// Sanitizers make the tests that walk the whole corpus many times slower, so under them those take a sample.
#ifdef __SANITIZE_ADDRESS__
inline constexpr std::size_t kSampleStep = 7;
#else
inline constexpr std::size_t kSampleStep = 1;
#endif

/// The names of all the maps. A corpus that lacks one fails the test.
std::vector<std::string> corpus_maps();
/// Every `kSampleStep`th of `names`, and `always`, which is one that the test cannot do without.
std::vector<std::string> sample_of(const std::vector<std::string>& names, const std::string& always);

/// Skips its tests where there is no corpus.
class Corpus : public ::testing::Test {
 protected:
  void SetUp() override;
};

/// A file, gunzipped if it is gzipped.
std::string read_unpacked(const std::filesystem::path& path);

/// The lines of a .jsonl or .jsonl.gz file.
std::vector<nlohmann::json> read_json_lines(const std::filesystem::path& path);

/// The rows of a .tsv file, without its header. A file with none fails the test.
std::vector<std::vector<std::string>> read_tsv(const std::filesystem::path& path);

/// In lower-case hex.
std::string sha256(std::string_view bytes);

wc3::Game corpus_game(const std::string& name);
wc3::ObjectKind kind_named(const std::string& name);

}  // namespace lode::test
