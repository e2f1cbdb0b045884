#include "wc3/formats/mpq_envelope.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

namespace lode::wc3 {

bool is_bookkeeping(std::string_view member) {
  const std::string name = lower(member);
  return name == "(listfile)" || name == "(attributes)" || name == "(signature)";
}

std::string archive_prefix(const Archive& archive) {
  return read_file(archive.path()).bytes.substr(0, archive.header().offset);
}

bool is_signed(const Archive& archive) {
  constexpr std::size_t kStrongSignatureSize = 260;
  const std::string bytes = read_file(archive.path()).bytes;
  const bool has_strong =
      bytes.size() > kStrongSignatureSize && bytes.compare(bytes.size() - kStrongSignatureSize, 4, "NGIS") == 0;
  return has_strong || archive.contains("(signature)");
}

}  // namespace lode::wc3
