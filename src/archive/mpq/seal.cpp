#include "archive/mpq/seal.hpp"

#include "core/digest.hpp"

namespace lode::mpq {
namespace {

constexpr std::size_t kSealBytes = 5 + 16;

std::string_view mark_of(Seal kind) { return kind == Seal::output ? "lode1" : "edit1"; }

bool has_mark(std::string_view bytes, Seal kind) {
  return bytes.size() >= kSealBytes && bytes.substr(bytes.size() - kSealBytes).starts_with(mark_of(kind));
}

}  // namespace

std::string sealed(std::string archive, Seal kind) {
  const std::string digest = digest_of(archive);
  return std::move(archive.append(mark_of(kind)).append(digest));
}

std::string seal_for(const MappedFile& archive, Seal kind) {
  return std::string(mark_of(kind)) + digest_of(archive.bytes(), [&] { archive.forget(); });
}

std::optional<Seal> seal_of(const MappedFile& archive) {
  const std::string_view bytes = archive.bytes();
  for (const Seal kind : {Seal::output, Seal::edited}) {
    if (has_mark(bytes, kind) && bytes.ends_with(digest_of(without_seal(bytes), [&] { archive.forget(); })))
      return kind;
  }
  return std::nullopt;
}

std::string_view without_seal(std::string_view bytes) {
  return bytes.substr(0,
                      bytes.size() - (has_mark(bytes, Seal::output) || has_mark(bytes, Seal::edited) ? kSealBytes : 0));
}

}  // namespace lode::mpq
