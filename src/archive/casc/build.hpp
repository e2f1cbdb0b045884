// Which build of which game an install holds: `.build.info`, and the build's config.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "archive/casc/manifest.hpp"

namespace lode::casc {

struct Build {
  std::filesystem::path folder{};  ///< The one with `.build.info` and `Data`.
  std::string product{};           ///< Such as "w3", or "w3t" for the test realm. Empty in old installs.
  std::string version{};           ///< "2.0.3.23101"
  std::string language{};          ///< Of the text that was chosen in the launcher: "enUS".
  std::string config{};            ///< The config's MD5, which is its name.
};

/// The active row of `product` in a `.build.info`. If `is_optional`, the only active row will do as well.
Build choose_build(const File& info, std::string_view product, bool is_optional);

/// Empty unless `folder` is an install, one of its flavours (`_retail_`, `_ptr_`), or a flavour's program folder. A
/// flavour names its own product, and the install's is `usual_product`. Throws `Error` if the install is damaged.
std::optional<Build> find_build(const std::filesystem::path& folder, std::string_view usual_product);

/// The manifests that a build's config names.
struct ManifestList {
  Span top;
  std::map<Key, std::uint32_t> sizes;  ///< Of all of them. A file with one of these keys is a folder.
};

ManifestList read_build_config(const File& config);

/// What a game that finds its files by their MD5 starts from.
struct ContentTables {
  Span encoding;     ///< Its size is 0 if the config does not give it.
  std::string root;  ///< The MD5 of the game's own list of files.
};

ContentTables read_content_tables(const File& config);

}  // namespace lode::casc
