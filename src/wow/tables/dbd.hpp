// WoWDBDefs definitions (.dbd): every column that a table ever had, then its columns in each version of the client.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/workspace.hpp"
#include "lode/wow/client_table.hpp"

namespace lode::wow {

struct DbdColumn {
  Field field;
  bool is_localised = false;
  bool is_id = false;
  bool is_inline = true;  ///< Otherwise it comes from the id list or the relationship data.
};

using BuildRange = std::pair<Build, Build>;  ///< It includes both ends.

struct DbdVersion {
  Location location;
  std::vector<std::uint32_t> layouts{};
  std::vector<BuildRange> builds{};
  std::vector<DbdColumn> columns{};
  std::optional<Error> fault{};  ///< Its first line that cannot be read. The other versions are none the worse for it.
};

/// The table does not say which version it has. Stating the client's build, or stating another, may help.
class BuildNeeded : public OptionError {
 public:
  BuildNeeded(Location location, const std::string& problem, const std::string& hint = {})
      : OptionError(std::move(location), problem, hint + (hint.empty() ? "" : "\n") + "give the client's version",
                    "build") {}
};

std::vector<DbdVersion> read_dbd(File file);

std::optional<Build> parse_build(std::string_view text);
std::string build_name(const Build& build);
bool includes(std::span<const BuildRange> ranges, const Build& build);

}  // namespace lode::wow
