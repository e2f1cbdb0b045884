#include "wc3/formats/w3f.hpp"

#include "core/reader.hpp"

namespace lode::wc3 {

CampaignInfo read_campaign_info(const File& file) {
  Reader in(file);
  CampaignInfo info;
  const std::int32_t version = in.i32("the version");
  in.take(8, "the number of saves and the editor version");
  info.name = in.text("the campaign's name");
  in.text("the difficulty");
  info.author = in.text("the author");
  in.text("the description");
  in.take(8, "the flags and the background");
  in.text("the background's path");
  in.text("the minimap's path");
  in.take(4, "the ambient sound");
  in.text("the ambient sound's path");
  in.take(version >= 2 ? 28 : 24, "the fog and the race");
  for (std::size_t buttons = in.count(7, "the count of buttons"); buttons > 0; --buttons) {
    in.take(4, "a button's visibility");
    in.text("a button's chapter");
    in.text("a button's title");
    in.text("a button's map");
  }
  for (std::size_t maps = in.count(2, "the count of maps"); maps > 0; --maps) {
    in.text("a map's title");
    info.maps.emplace_back(in.text("a map's path"));
  }
  return info;
}

}  // namespace lode::wc3
