// A header, from 8.2 on, and then blocks. A block has a count, flags, a step to each id, and the MD5s and name hashes.
#include "wow/client/root.hpp"

#include <algorithm>
#include <array>

#include "archive/casc/encoding.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "core/workspace.hpp"

namespace lode::wow {
namespace {

/// By their bits in a block's language flags.
constexpr auto kFlaggedLocales =
    std::to_array<std::string_view>({"", "enUS", "koKR", "", "frFR", "deDE", "zhCN", "esES", "zhTW", "enGB", "enCN",
                                     "enTW", "esMX", "ruRU", "ptBR", "itIT", "ptPT"});
constexpr std::uint32_t kNotLoaded = 0x100, kLowViolence = 0x80, kHasNoNames = 0x10000000;
constexpr std::size_t kNameHashBytes = 8;

/// 0 for a file with no header, and else 1 or 2.
std::uint32_t read_root_version(Reader& in) {
  if (!in.rest().starts_with("TSFM")) return 0;
  in.take(4, "the signature");
  // These are two counts, or from 10.1.7 the header's size and a version.
  const std::uint32_t size = in.u32("the header"), version = in.u32("the header");
  if ((size != 20 && size != 24) || version == 0 || version >= 10) return 1;
  if (version > 2) in.fail(8, "the root file is of version " + std::to_string(version) + ", which lode does not read");
  in.take(size - in.position(), "the header");
  return version;
}

}  // namespace

void for_each_root_entry(const File& root, std::string_view locale,
                         const std::function<void(std::uint32_t, std::string_view)>& visit) {
  const auto named =
      std::ranges::find_if(kFlaggedLocales, [&](std::string_view each) { return equal_ignoring_case(each, locale); });
  if (named == kFlaggedLocales.end())
    throw OptionError({}, "there is no language " + std::string(locale), "name one such as enUS", "locale");
  const std::uint32_t language = 1U << (named - kFlaggedLocales.begin());
  Reader in(root);
  const std::uint32_t version = read_root_version(in);
  while (in.left() > 0) {
    const std::size_t count = in.count(4 + casc::kContentKeyBytes, "a block's count of files");
    std::uint32_t flags = in.u32("a block's flags"), languages = in.u32("a block's flags");
    if (version == 2) {
      std::swap(flags, languages);
      flags |= in.u32("a block's flags");
      flags |= std::uint32_t{in.u8("a block's flags")} << 17;
    }
    const std::string_view steps = in.take(4 * count, "a block's ids");
    const std::size_t stride = casc::kContentKeyBytes + (version == 0 ? kNameHashBytes : 0);
    const std::string_view keys = in.take(stride * count, "a block's keys");
    if (version > 0 && (flags & kHasNoNames) == 0) in.take(kNameHashBytes * count, "a block's name hashes");
    if ((flags & (kNotLoaded | kLowViolence)) != 0 || (languages != 0 && (languages & language) == 0)) continue;
    std::uint32_t id = 0;
    for (std::size_t i = 0; i < count; ++i, ++id) {
      id += load_u32(steps.substr(4 * i));
      visit(id, keys.substr(stride * i, casc::kContentKeyBytes));
    }
  }
}

}  // namespace lode::wow
