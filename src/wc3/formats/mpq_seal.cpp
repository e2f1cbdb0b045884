#include "wc3/formats/mpq_seal.hpp"

#include "core/digest.hpp"
#include "core/inputs.hpp"
#include "core/mapped_file.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kSealSize = 5 + 16;

std::string_view mark_of(Seal kind) { return kind == Seal::output ? "lode1" : "edit1"; }

std::optional<Seal> find_seal(std::string_view archive) {
  if (archive.size() < kSealSize) return std::nullopt;
  const std::string_view rest = archive.substr(0, archive.size() - kSealSize);
  for (const Seal kind : {Seal::output, Seal::edited}) {
    if (archive.substr(rest.size()).starts_with(mark_of(kind)) && archive.ends_with(digest_of(rest))) return kind;
  }
  return std::nullopt;
}

}  // namespace

void seal(PendingFile& archive, Seal kind) {
  const Inspection inspection;
  const std::string digest = digest_of(MappedFile(archive.hand_over()).bytes());
  archive.write(std::string(mark_of(kind)) + digest);
}

std::optional<Seal> seal_of(const std::filesystem::path& archive) { return find_seal(MappedFile(archive).bytes()); }

std::string_view without_seal(std::string_view archive) {
  return archive.substr(0, archive.size() - (find_seal(archive) ? kSealSize : 0));
}

}  // namespace lode::wc3
