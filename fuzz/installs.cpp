// The parts of an installed game.
#include "archive/casc/blte.hpp"
#include "archive/casc/bucket.hpp"
#include "archive/casc/build.hpp"
#include "fuzz/casc.hpp"
#include "fuzz/targets.hpp"
#include "site/dds.hpp"
#include "wc3/data/find_game.hpp"

namespace lode::fuzz {
namespace {

constexpr std::size_t kPlainBytes = 100;

std::function<std::vector<std::string>()> stored_files(std::string start) {
  return [start = std::move(start)] {
    std::vector<std::string> seeds;
    for (const auto& [path, bytes] : write_storage({{{"war3.w3mod:units/a.txt", "a"}}})) {
      if (path.starts_with(start)) seeds.push_back(bytes);
    }
    return seeds;
  };
}

std::vector<std::string> frame_seeds() {
  const std::string plain(kPlainBytes, 'x');
  return {write_blte(plain, 0), write_blte(plain, 0, true), write_blte(plain, 30, true)};
}

std::vector<std::string> index_seeds() {
  return {write_index({index_entry("123456789", 0, 0, 30), index_entry("123456789", 1, 30, 99)},
                      {index_entry("abcdefghi", 0, 200, 99) + '\0', index_entry("abcdefghi", 0, 0, 0) + '\3'})};
}

void bucket(const File& input) {
  const casc::Bucket index(input);
  for (const char* key : {"123456789", "abcdefghi"}) index.find(key);
}

std::vector<std::string> manifest_seeds() {
  return {write_manifest({{"units/unitdata.slk", "a"}, {"units/unitui.slk", "b"}, {"ui/x", "c"}})};
}

void manifest(const File& input) {
  const casc::Manifest names(input);
  for (const char* start : {"", "units/unitu"})
    names.walk(start, [](const std::string&, const auto& spans) { require(!spans.empty(), "a file has a part"); });
}

std::vector<std::string> product_seeds() { return {"\x0A\x0B\x12\x02w3\x1A\x03\x0A\x01/\x20\x01"}; }

std::vector<std::string> dds_seeds() {
  std::string picture(128 + 32, '\0');
  return {picture.replace(0, 4, "DDS ").replace(12, 1, "\x04").replace(16, 1, "\x06").replace(84, 4, "DXT5")};
}

}  // namespace

std::vector<Target> install_targets() {
  return {
      {"casc_info", stored_files(".build.info"), [](const File& input) { casc::choose_build(input, "w3", true); }},
      {"casc_config", stored_files("Data/config"), [](const File& input) { casc::read_build_config(input); }},
      {"casc_index", index_seeds, bucket},
      {"casc_frames", frame_seeds, [](const File& input) { casc::decode_blte(input.bytes, "", kPlainBytes); }},
      {"casc_manifest", manifest_seeds, manifest},
      {"product_list", product_seeds, [](const File& input) { wc3::read_product_list(input); }},
      {"dds", dds_seeds, [](const File& input) { site::read_dds(input); }},
  };
}

}  // namespace lode::fuzz
