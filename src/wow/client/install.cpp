#include "wow/client/install.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/id_map.hpp"
#include "core/source.hpp"
#include "core/workspace.hpp"
#include "wow/client/load_order.hpp"
#include "wow/client/root.hpp"

namespace lode::wow {
namespace fs = std::filesystem;

std::optional<casc::Build> find_install(const fs::path& folder) { return casc::find_build(folder, "wow"); }

std::map<std::string, std::uint32_t> read_table_ids(const fs::path& dbd) {
  const fs::path folder = is_folder(dbd) ? dbd : dbd.parent_path();
  std::optional<fs::path> manifest = find_entry(folder, "manifest.json");
  if (!manifest && !dbd.empty()) manifest = find_entry(folder / "..", "manifest.json");
  if (!manifest)
    throw OptionError({.source = to_text(dbd)},
                      "an installed client knows its tables only by number, and no manifest.json gives those",
                      "name the whole WoWDBDefs folder", "dbd");
  File file = read_file(*manifest);
  decode_text(file);
  std::map<std::string, std::uint32_t> ids;
  try {
    for (const nlohmann::json& table : nlohmann::json::parse(file.bytes)) {
      for (const std::string extension : {"dbc", "db2"}) {
        if (table.contains(extension + "FileDataID"))
          ids[table.at("tableName").get<std::string>() + '.' + extension] = table.at(extension + "FileDataID");
      }
    }
  } catch (const nlohmann::json::exception& error) {
    throw Error(file.location(), std::string("is not WoWDBDefs' list of tables: ") + error.what());
  }
  return ids;
}

Install::Install(const casc::Build& build, const std::string& locale,
                 const std::map<std::string, std::uint32_t>& table_ids)
    : name_(to_text(without_last_slash(build.folder))),
      locale_(!locale.empty()           ? locale
              : !build.language.empty() ? build.language
                                        : "enUS"),
      data_(build) {
  const casc::ContentTables tables =
      casc::step("reading", "the build's config", [&] { return casc::read_content_tables(read_file(data_.config())); });
  casc::step("reading the encoding table of", name_, [&] { encoding_.emplace(data_.read_in_parts(tables.encoding)); });
  root_ = {name_, "root", casc::step("reading the root file of", name_, [&] {
             const auto root = installed_form(tables.root);
             if (!root) throw Error("it is not installed");
             return data_.read(*root);
           })};
  IdMap<std::uint32_t, std::string> names;
  for (const auto& [name, id] : table_ids) names[id] = std::string(kTableFolder) + name;
  for_each_root_entry(root_, locale_, [&](std::uint32_t id, std::string_view content_key) {
    const auto name = names.find(id);
    if (name == names.end() || tables_.contains(name->second)) return;
    if (const auto stored = installed_form(content_key)) tables_[name->second] = *stored;
  });
}

std::optional<casc::Span> Install::installed_form(std::string_view content_key) const {
  for (casc::Span& span :
       casc::step("searching the encoding table of", name_, [&] { return encoding_->find(content_key); })) {
    if (data_.locate(span.key)) return std::move(span);
  }
  return std::nullopt;
}

std::optional<File> Install::read(std::string_view path) const {
  const auto found = tables_.find(path);
  if (found == tables_.end()) return std::nullopt;
  return File{name_, found->first, casc::step("reading", found->first, [&] {
                return data_.read(found->second, casc::Encrypted::as_zeros);
              })};
}

std::vector<Member> Install::list() const {
  std::vector<Member> members;
  members.reserve(tables_.size());
  for (const auto& [path, span] : tables_) members.push_back({path, span.size});
  sort_members(members);
  return members;
}

std::vector<std::uint32_t> Install::file_ids() const {
  std::vector<std::uint32_t> ids;
  for_each_root_entry(root_, locale_, [&](std::uint32_t id, std::string_view content_key) {
    if (installed_form(content_key)) ids.push_back(id);
  });
  std::ranges::sort(ids);
  return ids;
}

}  // namespace lode::wow
