#include "wc3/unpacked/manifest.hpp"

#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "core/working_folder.hpp"
#include "wc3/unpacked/object_text.hpp"
#include "wc3/unpacked/world.hpp"

namespace lode::wc3 {

Manifest read_manifest(const std::filesystem::path& folder) {
  constexpr std::int64_t kLongestHeader = std::int64_t{64} << 20;
  File file = read_file(folder / kManifestFile);
  check_checked_out(file);
  const toml::table root = parse_toml(file);
  const int version = root["format"].value_or(0);
  if (version < 1 || version > kUnpackedVersion) {
    throw Error(
        file.location(), fmt::format("expected format = {} or less", kUnpackedVersion),
        version > kUnpackedVersion ? "a newer lode may have written this folder" : "write the number without quotes");
  }
  Manifest manifest{version, root["campaign"].value_or(false),
                    root["strings_end_with_lf"].value_or(false) ? "\n" : "\r\n",
                    percent_decode(root["header"].value_or(std::string()))};
  const auto size = root["header_size"].value_or(std::int64_t{0});
  if (size > kLongestHeader || std::cmp_less(size, manifest.prefix.size()) || size % 512 != 0)
    throw Error(file.location(), "header_size must be a multiple of 512 that the header fits in");
  manifest.prefix.resize(static_cast<std::size_t>(size));
  if (const toml::node* files = root.get("files")) {
    if (!files->is_array()) throw Error(location_of(file, *files), "expected a list of paths");
    std::vector<std::string>& names = manifest.files.emplace();
    for (const toml::node& name : *files->as_array()) {
      if (!name.is_string()) throw Error(location_of(file, name), "expected a path, in quotes");
      names.push_back(name.value_or(std::string()));
    }
  }
  if (version > 1 && is_file(folder / kMemberListFile)) {
    File list = read_file(folder / kMemberListFile);
    decode_text(list);
    check_checked_out(list);
    std::vector<std::string>& names = manifest.files.emplace();
    for (const std::string_view line : split(list.bytes, "\r\n")) {
      if (!line.starts_with("# ")) names.emplace_back(line);
    }
  }
  return manifest;
}

FileChanges write_manifest(const Manifest& manifest) {
  std::string text =
      fmt::format("# A Warcraft III map as text. `lode wc3 pack` turns this folder back into the map.\nformat = {}\n",
                  manifest.version);
  if (manifest.in_campaign) text += "campaign = true\n";
  if (manifest.line_end == "\n") text += "strings_end_with_lf = true\n";
  if (const std::string& prefix = manifest.prefix; !prefix.empty()) {
    text += fmt::format("header = \"{}\"\nheader_size = {}\n",
                        encode_word(prefix.substr(0, prefix.find_last_not_of('\0') + 1)), prefix.size());
  }
  constexpr std::string_view kAdvice =
      "# Packing stops if the map would lack one of these. A new file needs no line here.\n";
  if (!manifest.files) return {{std::string(kManifestFile), text}};
  std::string list(kAdvice);
  if (manifest.version > 1) {
    // A name may start or end with a space, or look like a comment.
    for (const std::string& name : *manifest.files)
      list += (name[0] == ' ' ? "%20" + name.substr(1) : replace_all(name, "# ", "%23 ")) + '\n';
    return {{std::string(kManifestFile), text}, {kMemberListFile, list}};
  }
  list += "files = [\n";
  for (const std::string& name : *manifest.files) list += fmt::format("  {},\n", toml_string(name));
  return {{std::string(kManifestFile), text + '\n' + list + "]\n"}};
}

}  // namespace lode::wc3
