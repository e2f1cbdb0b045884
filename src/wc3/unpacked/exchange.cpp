#include "wc3/unpacked/exchange.hpp"

#include <fmt/core.h>

#include <set>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/folder.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/toml_comments.hpp"
#include "core/write_lock.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kRecordHeading = "lode exchange 1";
constexpr const char* kUnpackedRecord = ".lode/unpacked";

std::string packed_record(const fs::path& folder, const fs::path& map) {
  return ".lode/packed-" + digest_of(to_text(replaced_file(map).lexically_proximate(replaced_file(folder))));
}

FileChanges record(const std::string& name, const Snapshot& snapshot) {
  std::string text = fmt::format("{}\n{}\n", kRecordHeading, snapshot.saves);
  for (const auto& [file, digest] : snapshot.digests) text += fmt::format("{} {}\n", digest, file);
  return {{".lode/.gitignore", "*\n"}, {name, std::move(text)}};
}

// One that cannot be read is as good as none: lode then takes every difference for someone's work.
std::optional<Snapshot> read_record(const fs::path& path) {
  const std::string text = is_file(path) ? read_file(path).bytes : "";
  const auto lines = split(text, "\n");
  if (lines.size() < 2 || lines[0] != kRecordHeading) return std::nullopt;
  Snapshot snapshot{parse_integer<std::int32_t>(lines[1]).value_or(0)};
  for (const std::string_view line : std::span(lines).subspan(2))
    snapshot.digests.emplace(line.substr(line.find(' ') + 1), line.substr(0, line.find(' ')));
  return snapshot;
}

}  // namespace

std::string Snapshot::digest(const std::string& name) const {
  const auto found = digests.find(name);
  return found != digests.end() ? found->second : "";
}

Snapshot snapshot_of(const FileChanges& text, std::int32_t saves) {
  Snapshot snapshot{saves};
  for (const auto& [name, bytes] : text) {
    if (bytes) snapshot.digests[name] = takes_comments(name) ? digest_of(without_comments(*bytes)) : digest_of(*bytes);
  }
  return snapshot;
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

std::optional<Snapshot> last_exchange(const fs::path& folder, const fs::path& map) {
  auto packed = read_record(folder / packed_record(folder, map));
  return packed ? packed : read_record(folder / kUnpackedRecord);
}

FileChanges record_unpacking(const fs::path& folder, const Snapshot& map) {
  FileChanges changes = record(kUnpackedRecord, map);
  for (const std::string& name : folder_entries(folder / ".lode")) {
    if (name.starts_with("packed-")) changes.try_emplace(".lode/" + name);
  }
  return changes;
}

FileChanges record_packing(const fs::path& folder, const fs::path& map, const Snapshot& packed) {
  return last_exchange(folder, map) == packed ? FileChanges() : record(packed_record(folder, map), packed);
}

}  // namespace lode::wc3
