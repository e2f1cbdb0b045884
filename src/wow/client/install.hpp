// A client that Battle.net installed, from 6.0 on. Its files have numbers, and no names.
#pragma once

#include <map>

#include "archive/casc/data_files.hpp"
#include "archive/casc/encoding.hpp"
#include "core/text.hpp"

namespace lode::wow {

/// Empty unless `folder` is such an install, or one of its flavours such as `_classic_era_`.
std::optional<casc::Build> find_install(const std::filesystem::path& folder);

/// The FileDataIDs of tables by their file names, from the manifest.json that comes with the definitions in `dbd`.
std::map<std::string, std::uint32_t> read_table_ids(const std::filesystem::path& dbd);

/// As a source it has the tables of `table_ids` that are installed.
class Install final : public Source {
 public:
  /// With no `locale` it is the one that was chosen in the launcher.
  Install(const casc::Build& build, const std::string& locale,
          const std::map<std::string, std::uint32_t>& table_ids = {});

  std::string name() const override { return name_; }
  bool contains(std::string_view path) const override { return tables_.contains(path); }
  /// Rows that are not released yet come out as zeros.
  std::optional<File> read(std::string_view path) const override;
  std::vector<Member> list() const override;

  /// Of every file that is installed, in ascending order.
  std::vector<std::uint32_t> file_ids() const;

 private:
  std::optional<casc::Span> installed_form(std::string_view content_key) const;

  std::string name_, locale_;
  casc::DataFiles data_;
  mutable std::optional<casc::Encoding> encoding_;
  File root_;
  NameMap<casc::Span> tables_;
};

}  // namespace lode::wow
