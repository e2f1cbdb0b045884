// From listfiles to a folder of path tables.
//
// Each header in this folder is one job: a function that opens what the user named, and its result with a JSON form.
// The work itself is in paths/, which writes and searches path tables, and in tables/, which reads any client table.
#pragma once

#include "core/json.hpp"
#include "core/settings.hpp"
#include "core/workspace.hpp"
#include "lode/wow/path_tables.hpp"

namespace lode::wow {

/// The table [wow] of the nearest lode.toml.
Settings load_settings(const Diagnostics& diagnostics);

struct GenerateRequest {
  std::vector<std::string> listfiles{};  ///< Paths, "-" for standard input, or the demo. By default, lode.toml's.
  std::string folder = "out";
  std::string separator{};  ///< "slash", or by default a backslash.
  std::vector<std::string> themes{};
  std::string theme_file{};
  bool all_themes = false;
  bool adds = false;     ///< Whether the rows of the tables in `folder` stay, but for those that a listfile replaces.
  std::string client{};  ///< An install, whose ids are the only ones to keep.
  std::string locale{};
  bool strict = false;  ///< Each faulty line is a failure, and nothing is written if there is one.
  std::optional<std::int32_t> jobs{};
};

struct Generated {
  std::vector<ListfileReport> listfiles{};
  std::uint64_t lines = 0;
  std::uint64_t kept = 0;
  double seconds = 0;  ///< Spent on reading.
  std::vector<WrittenTable> tables{};
};

Generated generate_tables(const GenerateRequest& request, const Workspace& workspace);

void write_members(Json& json, const Generated& result);

}  // namespace lode::wow
