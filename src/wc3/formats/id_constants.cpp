#include "wc3/formats/id_constants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/formats/generated_ids.hpp"

namespace lode::wc3 {
namespace {

// Lua's are globals, since a map's script is one file and a chunk holds only 200 locals.
constexpr auto kIdLanguages = std::to_array<IdLanguage>({
    {"typescript", ".ts", "//", "", "/** {} */", "export const {} = {};", "\nexport {};\n"},
    {"jass", ".j", "//", "globals\n", "    // {}", "    constant integer {} = {}", "\nendglobals\n", true},
    {"lua", ".lua", "--", "", "-- {}", "{} = {}", ""},
    {"wurst", ".wurst", "//", "package {}\n", "/** {} */", "public constant {} = {}", "", true},
    {"csharp", ".cs", "//", "public static class {}\n{{", "    /// <summary>{}</summary>",
     "    public const int {} = {};", "}\n", false, true},
});

constexpr std::size_t kLongestNameWords = 60;

/// What common.j's own constants go on with, as in UNIT_TYPE_HERO and ABILITY_RLF_COOLDOWN.
constexpr std::string_view kGameWords = "TYPE STATE CATEGORY WEAPON BF IF RF SF BLF ILF RLF SLF BLAF ILAF RLAF SLAF";

/// From U+0430. Many maps are written in Russian.
constexpr auto kCyrillic = std::to_array<std::string_view>(
    {"a", "b", "v", "g", "d", "e",  "zh", "z",  "i",  "y",    "k", "l", "m", "n", "o",  "p",
     "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "",  "y", "",  "e", "yu", "ya"});
/// Letters that are no ASCII letter with an accent.
constexpr auto kOtherLetters = std::to_array<std::pair<char32_t, std::string_view>>({{0xE6, "ae"},
                                                                                     {0xF0, "d"},
                                                                                     {0xF8, "o"},
                                                                                     {0xFE, "th"},
                                                                                     {0x111, "d"},
                                                                                     {0x131, "i"},
                                                                                     {0x142, "l"},
                                                                                     {0x153, "oe"},
                                                                                     {0x454, "ye"},
                                                                                     {0x456, "i"},
                                                                                     {0x491, "g"}});

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(), upper);
  return text;
}

bool is_plain_id(Rawcode id) {
  return std::ranges::all_of(id.bytes(), [](char c) { return is_letter(c) || is_digit(c); });
}

/// A constant's two possible names.
struct NameChoice {
  std::string plain;  ///< Empty if the title alone cannot name it.
  std::string with_id;
  std::string stem;  ///< What comes before the id.
};

NameChoice names_for(const IdConstant& constant) {
  std::string letters;
  bool has_lost_letters = false;
  const std::string title = without_accents(replace_all(constant.title, "\u2019", "'"));
  for (std::string_view rest = title; !rest.empty(); rest.remove_prefix(first_code_point(rest).size)) {
    const char32_t c = first_code_point(rest).value.value_or(U' ');
    const auto other = std::ranges::find(kOtherLetters, c, [](const auto& row) { return row.first; });
    if (is_letter(rest.front()) || is_digit(rest.front())) {
      letters += rest.front();
    } else if (c >= 0x430 && c < 0x430 + kCyrillic.size()) {
      letters += kCyrillic[c - 0x430];
    } else if (other != kOtherLetters.end()) {
      letters += other->second;
    } else if (c != U'\'') {
      letters += ' ';
      has_lost_letters |= is_any_letter(c);
    }
  }
  letters = in_capitals(letters.substr(0, kLongestNameWords));
  const std::vector<std::string_view> words = split(letters, " ");
  std::string name = in_capitals(std::string(to_string(constant.kind)));
  for (const std::string_view word : words) (name += '_') += word;

  const bool may_be_games = words.size() > 1 && std::ranges::count(split(kGameWords, " "), words.front()) > 0;
  const std::string id = is_plain_id(constant.id) ? constant.id.bytes() : fmt::format("x{:08x}", constant.id.number());
  return {words.empty() || has_lost_letters || may_be_games ? "" : name, name + '_' + id, name + '_'};
}

std::string declaration_of(const std::string& name, Rawcode id, const IdLanguage& language) {
  // The game's integers have 32 bits and a sign.
  const std::string value = language.has_rawcodes && is_plain_id(id)
                                ? '\'' + id.bytes() + '\''
                                : std::to_string(static_cast<std::int32_t>(id.number()));
  return fmt::format(fmt::runtime(language.declaration), name, value);
}

/// The constants of an earlier file, however a formatter has laid their lines out since.
std::map<std::string_view, Rawcode> declarations_in(std::string_view file) {
  std::map<std::string_view, Rawcode> declared;
  for (const std::string_view line : split(file, "\r\n")) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || !is_letter(line.front())) continue;
    const std::string_view left = trim(line.substr(0, equals));
    const std::string_view value = trim(line.substr(equals + 1, line.find(';', equals) - equals - 1));
    const auto number = static_cast<std::uint32_t>(parse_integer<std::int64_t>(value).value_or(0));
    declared[left.substr(left.find_last_of(" \t") + 1)] =
        value.starts_with('\'') ? Rawcode::from_bytes(value.substr(1)) : Rawcode(number);
  }
  return declared;
}

/// Nothing in it ends a comment, starts one, or gives a compiler or its reader an order.
std::string as_comment(std::string_view text, const IdLanguage& language) {
  std::string safe;
  for (; !text.empty(); text.remove_prefix(first_code_point(text).size)) {
    const char32_t c = first_code_point(text).value.value_or(0xFFFD);
    const bool steers_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    safe += is_control(c) || steers_text ? " " : to_utf8(c);
  }
  using Swap = std::pair<std::string_view, std::string_view>;
  for (const auto& [from, to] : {Swap("*/", "* /"), Swap("/*", "/ *"), Swap("//!", "// !"), Swap("@", "(at)")})
    safe = replace_all(safe, from, to);
  if (!language.has_xml_notes) return std::string(trim(safe));
  for (const auto& [from, to] : {Swap("&", "&amp;"), Swap("<", "&lt;"), Swap(">", "&gt;")})
    safe = replace_all(safe, from, to);
  return std::string(trim(safe));
}

/// It starts with a capital, which no keyword does.
std::string type_name(std::string_view stem) {
  std::string name;
  bool starts_word = true;
  for (const char c : stem.substr(0, stem.find('.'))) {
    const bool is_kept = is_letter(c) || is_digit(c) || c == '_';
    if (is_kept) name += starts_word ? upper(c) : c;
    starts_word = !is_kept;
  }
  return name.empty() || !is_letter(name.front()) ? "Ids" + name : name;
}

}  // namespace

std::span<const IdLanguage> id_languages() { return kIdLanguages; }

void name_constants(std::span<IdConstant> constants, std::string_view earlier) {
  const std::map<std::string_view, Rawcode> declared = declarations_in(earlier);
  std::multimap<Rawcode, std::string_view> old_names;
  for (const auto& [name, id] : declared) old_names.emplace(id, name);
  std::vector<NameChoice> choices;
  std::map<std::string, std::size_t> claims;
  std::set<std::string> taken;
  std::set<Rawcode> ids;
  for (const IdConstant& constant : constants) {
    const NameChoice& choice = choices.emplace_back(names_for(constant));
    ++claims[choice.plain];
    taken.insert(choice.with_id);
    ids.insert(constant.id);
  }
  for (std::size_t i = 0; i < constants.size(); ++i) {
    const auto& [plain, with_id, stem] = choices[i];
    std::string& name = constants[i].name;
    // After a rename, the id in a name is an earlier one.
    for (auto [old, end] = old_names.equal_range(constants[i].id); old != end && name.empty(); ++old) {
      const std::string_view id = old->second.substr(std::min(stem.size(), old->second.size()));
      const bool fits = old->second == plain ||
                        (old->second.starts_with(stem) && id.size() == 4 && !std::ranges::all_of(id, is_upper));
      if (old->second == with_id || (fits && taken.emplace(old->second).second)) name = old->second;
    }
    if (!name.empty()) continue;
    // No object gets a name that several could have, or that code may still use for another.
    const bool was_anothers = declared.contains(plain) && ids.contains(declared.at(plain));
    name = !plain.empty() && claims[plain] == 1 && !was_anothers && taken.insert(plain).second ? plain : with_id;
  }
}

std::string write_constants(std::span<const IdConstant> constants, const IdLanguage& language, std::string_view stem) {
  std::string out = fmt::format("{0} {1}\n{0} Do not edit this file: the next run replaces it.\n",
                                language.line_comment, kGeneratedIdsMark);
  out += fmt::format(fmt::runtime(language.opening), type_name(stem));
  for (const IdConstant& constant : constants) {
    const std::string note = as_comment(fmt::format("'{}' {}", to_string(constant.id), constant.title), language);
    out += fmt::format("\n{}\n{}\n", fmt::format(fmt::runtime(language.note), note),
                       declaration_of(constant.name, constant.id, language));
  }
  if (!out.ends_with('\n')) out += '\n';
  return out += language.closing;
}

}  // namespace lode::wc3
