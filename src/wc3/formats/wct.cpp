#include "wc3/formats/wct.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"
#include "wc3/formats/script_names.hpp"

namespace lode::wc3 {
namespace {

constexpr std::uint32_t kHighBit = 0x80000000;
/// From this edition the slots run to the end of the file, with no count.
constexpr std::uint32_t kUncountedEdition = 4;

CustomText::Slot read_slot(Reader& in) {
  const std::string_view bytes = in.take(in.u32("a text's length"), "a text");
  if (bytes.empty()) return std::nullopt;
  if (bytes.back() != '\0') in.fail(in.position() - 1, "expected a text to end with a NUL");
  return std::string(bytes.substr(0, bytes.size() - 1));
}

void append_slot(std::string& bytes, const CustomText::Slot& slot) {
  append_u32(bytes, slot ? static_cast<std::uint32_t>(slot->size() + 1) : 0);
  if (slot) (bytes += *slot) += '\0';
}

}  // namespace

CustomText read_custom_text(const File& file) {
  Reader in(file);
  CustomText text{.version = in.u32("the version")};
  if (text.version > kHighBit) text.edition = std::exchange(text.version, in.u32("the version")) - kHighBit;
  if (text.version > 1 || text.edition > kUncountedEdition)
    in.fail(0, fmt::format("lode does not know version {}", load_u32(file.bytes)));
  if (text.version == 1) {
    text.comment = in.text("the comment");
    text.header = read_slot(in);
  }
  if (text.edition == kUncountedEdition) {
    while (in.left() > 0) text.slots.push_back(read_slot(in));
  } else {
    text.slots.resize(in.count(4, "the count of triggers"));
    for (CustomText::Slot& slot : text.slots) slot = read_slot(in);
  }
  text.trailing = in.rest();
  return text;
}

std::string write_custom_text(const CustomText& text) {
  std::string bytes;
  if (text.edition != 0) append_u32(bytes, kHighBit + text.edition);
  append_u32(bytes, text.version);
  if (text.version == 1) {
    (bytes += text.comment) += '\0';
    append_slot(bytes, text.header);
  }
  if (text.edition != kUncountedEdition) append_u32(bytes, static_cast<std::uint32_t>(text.slots.size()));
  for (const CustomText::Slot& slot : text.slots) append_slot(bytes, slot);
  return bytes + text.trailing;
}

std::string trigger_name_in(std::string_view text) {
  constexpr std::string_view kPrefix = "InitTrig_";
  const std::size_t at = text.find(kPrefix);
  return at != std::string_view::npos ? std::string(word_at(text, at + kPrefix.size())) : "";
}

}  // namespace lode::wc3
