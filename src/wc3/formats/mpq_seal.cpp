#include "wc3/formats/mpq_seal.hpp"

#include "core/digest.hpp"
#include "core/inputs.hpp"
#include "core/mapped_file.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kSealMark = "lode1";
constexpr std::size_t kSealSize = kSealMark.size() + 16;

std::string seal_of(std::string_view archive) { return std::string(kSealMark) + digest_of(archive); }

}  // namespace

void seal(PendingFile& archive) {
  const Inspection inspection;
  const std::string text = seal_of(MappedFile(archive.hand_over()).bytes());
  archive.write(text);
}

bool is_sealed(const std::filesystem::path& archive) {
  const MappedFile file(archive);
  return without_seal(file.bytes()).size() != file.bytes().size();
}

std::string_view without_seal(std::string_view archive) {
  if (archive.size() < kSealSize) return archive;
  const std::string_view rest = archive.substr(0, archive.size() - kSealSize);
  const std::string_view tail = archive.substr(rest.size());
  return tail.starts_with(kSealMark) && tail == seal_of(rest) ? rest : archive;
}

}  // namespace lode::wc3
