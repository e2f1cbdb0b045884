#include "output/workbook_seal.hpp"

#include <algorithm>
#include <array>

#include "core/digest.hpp"
#include "core/inputs.hpp"
#include "core/mapped_file.hpp"
#include "core/reader.hpp"

namespace lode::output {
namespace {

constexpr std::string_view kSealStart = "lode1-";
constexpr std::size_t kSealBytes = kSealStart.size() + 16;

std::string seal_of(std::string_view zip) { return std::string(kSealStart) + digest_of(zip); }

/// A workbook of 0.1.0 is known by its zip directory. libxlsxwriter leaves each entry's maker, flags and attributes at
/// zero and its date at 1980, which a program that rewrites an entry does not, and the styles are lode's.
bool is_untouched_without_seal(std::string_view zip) {
  constexpr std::size_t kEndBytes = 22;
  constexpr std::size_t kEntryBytes = 46;
  constexpr std::uint32_t kStartOf1980 = 0x00210000;
  // The CRC-32 of the styles, with and without cells of text, and with and without notes.
  constexpr auto kStyles = std::to_array<std::uint32_t>({0xDD81F554, 0xC38DE570, 0x1C89707E, 0xF753E194});
  if (zip.size() < kEndBytes || !zip.substr(zip.size() - kEndBytes).starts_with("PK\5\6")) return false;
  const std::size_t start = load_u32(zip.substr(zip.size() - 6));
  std::string_view entries = zip.substr(0, zip.size() - kEndBytes);
  if (start > entries.size()) return false;
  entries.remove_prefix(start);
  bool has_styles = false;
  while (entries.size() >= kEntryBytes && entries.starts_with("PK\1\2")) {
    const bool is_plain = load_u16(entries.substr(4)) == 0 && load_u16(entries.substr(8)) == 0 &&
                          load_u32(entries.substr(12)) == kStartOf1980 && load_u32(entries.substr(30)) == 0 &&
                          load_u32(entries.substr(38)) == 0;
    if (!is_plain) return false;
    const std::string_view name = entries.substr(kEntryBytes, load_u16(entries.substr(28)));
    if (name == "xl/styles.xml") has_styles = std::ranges::count(kStyles, load_u32(entries.substr(16))) > 0;
    entries.remove_prefix(kEntryBytes + name.size());
  }
  return has_styles && entries.empty();
}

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

FileKind workbook_kind() {
  FileKind kind = kind_with_signature("a workbook", "PK\3\4");
  kind.protect_work = [](const std::filesystem::path& old, const std::filesystem::path& /*fresh*/) {
    const MappedFile file(old);
    const std::string_view zip = file.bytes();
    const bool is_sealed = zip.size() > kSealBytes && zip.ends_with(seal_of(zip.substr(0, zip.size() - kSealBytes)));
    if (is_sealed || is_untouched_without_seal(zip)) return;
    throw Refusal({.file = to_text(old)}, "was last saved by another program, so it may hold edits that would be lost",
                  "move it, or write elsewhere");
  };
  return kind;
}

}  // namespace lode::output
