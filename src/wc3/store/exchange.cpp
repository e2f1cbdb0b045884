#include "wc3/store/exchange.hpp"

#include <fmt/format.h>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/toml_comments.hpp"
#include "core/write_lock.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kRecordHeading = "lode exchange 1";
constexpr const char* kLatestRecord = ".lode/latest";
constexpr char kEarlierMark = '~';

std::string record_of_map(const fs::path& folder, const fs::path& map) {
  const fs::path bare = without_last_slash(map);
  return ".lode/map-" + digest_of(to_text(replaced_file(bare).lexically_proximate(replaced_file(folder))));
}

std::string digest_of_work(const std::string& name, const std::string& bytes) {
  if (is_import(name)) return bytes;
  if (!takes_comments(name)) return digest_of(counts_saves(name) ? with_save_count(bytes, 0) : bytes);
  const std::string bare = without_comments(bytes);
  return digest_of(
      trim(std::string_view(bare).substr(0, bare.find(name == kManifestFile ? "\nfiles=" : "\n[stored."))));
}

/// A record that cannot be read counts as missing, so every difference is then taken for someone's work.
std::optional<Snapshot> read_record(const fs::path& path) {
  const std::string text = is_file(path) ? read_file(path).bytes : "";
  const auto lines = split(text, "\n");
  if (lines.size() < 2 || lines[0] != kRecordHeading) return std::nullopt;
  Snapshot snapshot{parse_integer<std::int32_t>(lines[1]).value_or(0)};
  for (const std::string_view line : std::span(lines).subspan(2)) {
    const std::string_view digest = line.substr(0, line.find(' '));
    const std::string_view name = line.substr(line.find(' ') + 1);
    line.starts_with(kEarlierMark) ? void(snapshot.earlier.emplace(name, digest.substr(1)))
                                   : void(snapshot.digests.emplace(name, digest));
  }
  return snapshot;
}

}  // namespace

std::string Snapshot::digest(const std::string& name) const {
  const auto found = digests.find(name);
  return found != digests.end() ? found->second : "0";
}

Snapshot snapshot_of(const FileChanges& text, std::int32_t saves) {
  Snapshot snapshot{saves};
  for (const auto& [name, bytes] : text) {
    if (bytes && name != kMemberListFile) snapshot.digests[name] = digest_of_work(name, *bytes);
  }
  return snapshot;
}

Snapshot snapshot_of(const Source& map, const std::string& prefix) {
  return snapshot_of(unpack(map, {prefix, {}, {}, {}, kUnpackedVersion, true}), save_count(map));
}

std::vector<std::string> differences(const Snapshot& a, const Snapshot& b) {
  std::set<std::string> names;
  for (const Snapshot* side : {&a, &b}) {
    for (const auto& [name, digest] : side->digests) {
      if (a.digest(name) != b.digest(name)) names.insert(name);
    }
  }
  return {names.begin(), names.end()};
}

bool has_exchanged(const fs::path& folder, const fs::path& map) { return is_file(folder / record_of_map(folder, map)); }

std::optional<Snapshot> last_exchange(const fs::path& folder, const fs::path& map) {
  return read_record(folder / (has_exchanged(folder, map) ? record_of_map(folder, map) : kLatestRecord));
}

FileChanges record_exchange(const fs::path& folder, const fs::path& map, const Snapshot& snapshot) {
  std::string text = fmt::format("{}\n{}\n", kRecordHeading, snapshot.saves);
  for (const auto& [name, digest] : snapshot.digests) text += fmt::format("{} {}\n", digest, name);
  for (const auto& [name, digest] : snapshot.earlier) text += fmt::format("{}{} {}\n", kEarlierMark, digest, name);
  return {{".lode/.gitignore", "*\n"}, {kLatestRecord, text}, {record_of_map(folder, map), text}};
}

}  // namespace lode::wc3
