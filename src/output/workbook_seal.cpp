#include "output/sheets.hpp"

#include <algorithm>

#include "core/digest.hpp"
#include "core/inputs.hpp"
#include "core/mapped_file.hpp"

namespace lode::output {
namespace {

constexpr std::string_view kSealStart = "lode1-";
constexpr std::size_t kSealBytes = kSealStart.size() + 16;

std::string seal_of(std::string_view zip) { return std::string(kSealStart) + digest_of(zip); }

}  // namespace

void seal_workbook(PendingFile& file) {
  const Inspection inspection;
  std::string zip(MappedFile(file.hand_over()).bytes());
  // A zip ends with the length of its comment, in two bytes.
  const std::size_t length_at = zip.size() - 2;
  zip.at(length_at) = static_cast<char>(kSealBytes);
  std::filesystem::resize_file(file.hand_over(), length_at);
  file.write(zip.substr(length_at) + seal_of(zip));
}

FileKind workbook_kind(const std::function<void(const std::filesystem::path& old)>& protect_saved) {
  FileKind kind = kind_with_signature("a workbook", "PK\3\4");
  kind.protect_work = [protect_saved](const std::filesystem::path& old, const std::filesystem::path& /*fresh*/) {
    const MappedFile file(old);
    const std::string_view zip = file.bytes();
    if (zip.size() > kSealBytes && zip.ends_with(seal_of(zip.substr(0, zip.size() - kSealBytes)))) return;
    // A spreadsheet drops the seal. Whatever kept it may have changed something that no reader of cells sees.
    const bool kept_seal = zip.find(kSealStart, std::min(zip.rfind("PK\5\6"), zip.size())) != std::string_view::npos;
    if (protect_saved && !kept_seal) return protect_saved(old);
    throw Refusal({.file = to_text(old)}, "was last saved by another program, so it may hold edits that would be lost",
                  "move it, or write elsewhere");
  };
  return kind;
}

}  // namespace lode::output
