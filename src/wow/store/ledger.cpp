#include "wow/store/ledger.hpp"

#include <algorithm>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/inputs.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode::wow {
namespace {

// After its heading, each line has the digest of a place's path, a name, and the digest of that file.
constexpr const char* kLedgerFile = ".lode/shared";
constexpr std::string_view kLedgerHeading = "lode shared 1";

}  // namespace

Ledger::Ledger(const std::filesystem::path& folder, const std::filesystem::path& place) {
  turn_to(place);
  const Inspection inspection;
  const std::string text = is_file(folder / kLedgerFile) ? read_file(folder / kLedgerFile).bytes : "";
  // Without it nothing is lost: lode only asks more often before it replaces a file.
  if (!text.starts_with(kLedgerHeading)) return;
  for (const std::string_view line : split(std::string_view(text).substr(kLedgerHeading.size()), "\r\n")) {
    if (const std::size_t space = line.rfind(' '); space != std::string_view::npos)
      digests_.emplace(line.substr(0, space), line.substr(space + 1));
  }
}

void Ledger::turn_to(const std::filesystem::path& place) {
  std::error_code ignored;
  place_ =
      digest_of(to_text(without_last_slash(platform::weakly_canonical(std::filesystem::absolute(place), ignored))));
}

bool Ledger::has_had(const std::string& name, std::string_view bytes) const {
  const std::string ending = key_of(name).substr(place_.size()), digest = digest_of(bytes);
  return std::ranges::any_of(
      digests_, [&](const auto& entry) { return entry.second == digest && entry.first.ends_with(ending); });
}

std::string Ledger::key_of(const std::string& name) const {
  return place_ + ' ' + percent_encode(path_key(name), [](char c) { return c > ' '; });
}

bool Ledger::is_shared(const std::string& name, std::string_view bytes) const {
  const auto found = digests_.find(key_of(name));
  return found != digests_.end() && found->second == digest_of(bytes);
}

void Ledger::share(const std::string& name, std::string_view bytes) { digests_[key_of(name)] = digest_of(bytes); }

FileChanges Ledger::files() const {
  std::string text = std::string(kLedgerHeading) + '\n';
  for (const auto& [key, digest] : digests_) text += key + ' ' + digest + '\n';
  return {{kLedgerFile, text}, {".lode/.gitignore", "/shared\n"}};
}

}  // namespace lode::wow
