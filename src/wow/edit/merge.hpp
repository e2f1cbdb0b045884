// Taking what they changed in a table into ours, by cell.
#pragma once

#include "core/sides.hpp"
#include "wow/edit/diff.hpp"

namespace lode::wow {

struct Conflict {
  std::string table;  ///< Or the path of a file that is no table.
  std::string problem;
  std::optional<std::int64_t> key{};
  std::string label{};
  std::string column{};
  Sides<Cell> values{};  ///< Empty where that side has no such row.
};

/// An id under which both sides added a row.
struct SharedId {
  std::string table;
  std::int64_t id;
  bool is_same;  ///< Otherwise it is a conflict too.
};

struct MergeFindings {
  std::vector<Conflict> conflicts{};
  std::vector<SharedId> shared_ids{};
};

/// Our side stands wherever there is a conflict. The three layouts are alike.
Draft merge_tables(const Draft& base, const Draft& ours, const Draft& theirs, MergeFindings& findings);

void write_members(Json& json, const Conflict& conflict);
void write_members(Json& json, const SharedId& shared);

}  // namespace lode::wow
