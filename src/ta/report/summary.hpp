// A layout's totals and lost features.
//
// Each header in this folder is one job: a function that opens what the user named, and its result as plain data with
// a JSON form. The results outlive the map. Only clean.cpp writes files.
#pragma once

#include "core/json.hpp"
#include "ta/data/open.hpp"

namespace lode::ta {

inline constexpr std::array kReasons{Reason::replaced, Reason::blocked, Reason::off_map, Reason::void_cell,
                                     Reason::undefined};

/// A feature as a report names it.
struct Mention {
  std::size_t index = 0;  ///< In the order of placement, from 0.
  std::string name;
  Position anchor;
  std::string listed_in;  ///< "tnt", or its section in the OTA.
};

Mention mention(const Layout& layout, std::size_t candidate);

struct Removal {
  Mention feature;
  Role role = Role::scenery;
  Reason reason = Reason::undefined;
  std::optional<Mention> other{};
  std::optional<Position> cell{};
};

Removal removal(const Layout& layout, const Loss& loss);

/// What follows the reason in a sentence: "by Metal at 4,4, in cell 6,5".
std::string circumstances(const Removal& removal);

struct LayoutName {
  std::string map;
  std::size_t schema = 0;
  std::string type;  ///< The schema's, such as "Network 1".
};

inline LayoutName name_of(const Layout& layout) { return {layout.map->name, layout.schema, layout.type()}; }

struct Summary : LayoutName {
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::size_t from_tnt = 0;
  std::size_t from_ota = 0;
  std::size_t kept = 0;
  std::size_t deposits = 0;  ///< Among those kept. Touching deposits of one cell and one value count as one.
  std::size_t vents = 0;
  bool complete = true;
  std::vector<UndefinedName> undefined{};
  std::vector<Removal> removed{};

  std::size_t candidates() const { return from_tnt + from_ota; }
  std::size_t count(Reason reason) const;
};

Summary summarise(const Layout& layout);

struct PlaceRequest : MapChoice {
  bool lists_kept = false;
};

struct Survivor {
  Mention feature;
  Role role;
};

struct PlaceReport {
  std::string rules;
  Summary summary;
  std::string_view why_incomplete;  ///< Empty if the summary is complete.
  std::optional<std::vector<Survivor>> kept{};
};

PlaceReport place_map(const PlaceRequest& request, const Workspace& workspace);

std::string to_string(Position cell);

void write_members(Json& json, const Mention& feature);
/// Adds `reason`, and `other` and `cell` where the removal has them.
void write_cause(Json& json, const Removal& removal);
void write_members(Json& json, const Removal& removal);
/// The totals and the undefined names, without the removals.
void write_members(Json& json, const Summary& summary);
void write_members(Json& json, const PlaceReport& report);

}  // namespace lode::ta
