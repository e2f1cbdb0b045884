#include "wc3/formats/w3f.hpp"

#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

std::vector<ThingKind> campaign_kinds(const Dialect& dialect) {
  using namespace layout;
  return {{"campaign",
           Identity::only,
           {integer("saves").as(ValueRole::highest), integer("editor_version").as(ValueRole::highest), text("name"),
            text("difficulty"), text("author"), text("description"), bits("flags").as(ValueRole::flags),
            integer("background"), text("background_path"), text("minimap_path"), integer("ambient_sound"),
            text("ambient_sound_path"), integer("fog_style"), real("fog_start"), real("fog_end"), real("fog_density"),
            colour("fog_colour"), integer("race"), integer("background_version").when(dialect.version >= 2)}},
          {"button", Identity::keyed, {integer("is_visible"), text("chapter"), text("title"), text("map")}, {"map"}},
          {"chapter", Identity::path, {text("title"), text("path")}, {"path"}}};
}

}  // namespace

const ThingFormat& campaign_info_format() {
  static const ThingFormat format{
      .member = "war3campaign.w3f", .versions = {1, 2, 3}, .kinds = campaign_kinds, .required_lists = 3};
  return format;
}

CampaignInfo read_campaign_info(const File& file) {
  const ThingFile things = read_things(file, campaign_info_format(), UnknownVersion::read_as_nearest);
  const ThingView head(things.lists.front().kind, things.lists.front().things.front());
  CampaignInfo info{std::string(head.text("name")), std::string(head.text("author")), {}};
  const ThingList& chapters = things.lists.back();
  for (const Thing& chapter : chapters.things) info.maps.emplace_back(ThingView(chapters.kind, chapter).text("path"));
  return info;
}

}  // namespace lode::wc3
