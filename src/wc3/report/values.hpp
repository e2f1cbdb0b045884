// One field of one object: its value, and why it has that value.
#pragma once

#include "wc3/data/explain.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct ValueRequest {
  std::string map;
  GameChoice game;
  std::string id;     ///< A rawcode or a name.
  std::string field;  ///< A code, a column or a label.
  std::string kind;   ///< Needed only where `id` fits objects of several kinds.
  std::optional<std::int32_t> level;
  bool raw = false;  ///< Leaves `TRIGSTR_` and `WESTRING_` references as they are stored.
};

/// What a field's name and a level mean on an object.
struct Target {
  const Object* object;
  const Field* field;
  std::optional<std::int32_t> level;  ///< Empty if none was named, or the field has none.

  bool is_every_level() const { return field->has_levels && !level; }
};

Target find_target(const Object& object, std::string_view field, std::optional<std::int32_t> level,
                   const Workspace& workspace);

/// Throws `Error` if the value would come from game data that is missing.
void require_known(const Target& target, std::int32_t level);

struct ValueReport {
  ObjectData data;
  Target target;
  std::vector<Cell> values{};  ///< One, or one for each level. A value that is not known is empty.
};

ValueReport get_value(const ValueRequest& request, const Workspace& workspace);
void write_members(Json& json, const ValueReport& report);

struct WhyReport {
  ObjectData data;
  Target target;
  Explanation story;  ///< Of level 1, if no level was named.
  std::optional<Disagreement> other_rules;

  /// The story's notes, then those of its inputs.
  std::vector<std::string> notes() const;
};

WhyReport explain_value(const ValueRequest& request, const Workspace& workspace);
void write_members(Json& json, const WhyReport& report);

}  // namespace lode::wc3
