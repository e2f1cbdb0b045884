// What renaming and copying read.
#include <array>

#include "fuzz/targets.hpp"
#include "wc3/formats/mdx.hpp"
#include "wc3/formats/w3o.hpp"
#include "wc3/lint/lint.hpp"
#include "wc3/refactor/rename.hpp"

namespace lode::fuzz {
namespace {

constexpr auto kRenamedMembers =
    std::to_array<const char*>({"war3map.w3u", "war3map.wts", "war3mapMisc.txt", "war3map.j", "war3mapUnits.doo",
                                "war3map.doo", "war3map.wtg", "war3map.wct", "war3map.lua", "a.ts", "a.slk"});

/// The first byte picks a member of the sample map, and the rest takes its place.
void rename_with_member(const File& input) {
  if (input.bytes.empty()) return;
  static const wc3::Game game(sample("wc3/game"));
  const char* member = kRenamedMembers.at(static_cast<std::uint8_t>(input.bytes[0]) % kRenamedMembers.size());
  const auto data = wc3::ObjectData::resolve(
      game, wc3::Map(with_changes(open_folder(sample("wc3/map")), {{member, input.bytes.substr(1)}})), {.threads = 1});
  wc3::rename(data, {}, data.object("A000"), "0abc", true);
  wc3::lint::inspect(data);
}

std::vector<std::string> rename_seeds() {
  const auto map = open_folder(sample("wc3/map"));
  std::vector<std::string> seeds;
  seeds.reserve(kRenamedMembers.size());
  for (const char* member : kRenamedMembers)
    seeds.push_back(static_cast<char>(seeds.size()) +
                    map->read(member).value_or(File{{}, {}, "ID;P\nf('A000', $41303030)"}).bytes);
  return seeds;
}

}  // namespace

std::vector<Target> moving_targets() {
  using namespace std::string_literals;
  return {
      {"w3o",
       [] {
         return std::vector{wc3::write_bundle({{wc3::ObjectKind::unit, samples("wc3/map/war3map.w3u")().front()}})};
       },
       [](const File& input) {
         require(wc3::write_bundle(wc3::read_bundle(input)) == input.bytes, "a bundle comes back");
       }},
      {"mdx",
       [] {
         return std::vector{
             "MDLXTEXS\x0C\1\0\0\0\0\0\0a.blp"s + std::string(259, '\0') + "ATCH\x08\0\0\0\x08\0\0\0\4\0\0\0"s,
             "Image \"a.blp\""s};
       },
       [](const File& input) {
         for (const wc3::ModelLink& link : wc3::model_links(input.bytes)) {
           std::string model = input.bytes;
           relink_model(model, link, "b.blp");
         }
       }},
      {"rename", rename_seeds, rename_with_member},
  };
}

}  // namespace lode::fuzz
