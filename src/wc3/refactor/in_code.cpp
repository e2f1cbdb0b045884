#include "wc3/refactor/in_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/reader.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/formats/wct.hpp"
#include "wc3/uses/index.hpp"

namespace lode::wc3 {
namespace {

/// What an id names, going by the words around it. That matters only where objects of two kinds share it.
Kinds kinds_suggested_by(std::string_view context) {
  const auto has_any = [text = lower(context)](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
  };
  const bool is_scenery = has_any({"destruct", "doodad"});
  if (is_scenery == has_any({"buf", "w3h", "abil", "spell", "timedlife"})) return kObjectKinds;
  return is_scenery ? kKindsOfScenery : kKindsInPlay;
}

Kinds kinds_in_code(const Rewriter& rewriter, const ScriptId& found, std::string_view place) {
  if (rewriter.renaming().namesakes.empty()) return kObjectKinds;
  for (const Kinds kinds : {kinds_named_by(found), kinds_suggested_by(found.call)}) {
    if (kinds.size() < kObjectKinds.size()) return kinds;
  }
  return kinds_suggested_by(rewriter.surroundings(place));
}

/// What stands before and after a literal, past any call of FourCC around it.
struct Neighbours {
  std::string_view before;
  std::string_view after;
  bool is_converted = false;

  Neighbours(std::string_view code, const ScriptId& found)
      : before(code.substr(0, found.offset)), after(code.substr(found.offset + found.size)) {
    // The line above may end in a comment.
    constexpr std::size_t kReach = 40;
    before.remove_prefix(before.size() - std::min(before.size(), kReach));
    before = trim(before.substr(before.find_last_of("\r\n") + 1));
    const auto skip_spaces = [&] { after.remove_prefix(std::min(after.find_first_not_of(" \t"), after.size())); };
    skip_spaces();
    for (const std::string_view call : {"FourCC(", "FourCC"}) {
      if (is_converted || !before.ends_with(call)) continue;
      is_converted = true;
      before = trim(before.substr(0, before.size() - call.size()));
      if (call.ends_with('(') && after.starts_with(')')) after.remove_prefix(1);
      skip_spaces();
    }
  }

  /// Whether it is added to, or ends a range, and so stands for other ids too.
  bool is_arithmetic() const {
    const bool is_arrow = before.ends_with("=>") || before.ends_with("->");
    const auto has = [&](std::string_view sign) {
      return (before.ends_with(sign) && !is_arrow) ||
             (after.starts_with(sign) && !after.starts_with("--") && !after.starts_with("->"));
    };
    return std::ranges::any_of(std::to_array<std::string_view>({"+", "-", "<", ">", "<=", ">="}), has);
  }
};

/// A number in hexadecimal may have no letter to show its case, so all of a script's are asked.
bool has_small_hex_digits(std::string_view code, std::span<const ScriptId> ids) {
  return std::ranges::any_of(ids, [&](const ScriptId& each) {
    const std::string_view literal = code.substr(each.offset, each.size);
    return (is_digit(literal[0]) || literal[0] == '$') && literal.find_first_of("abcdef") != std::string_view::npos;
  });
}

void rename_literal(Rewriter& rewriter, std::string_view literal, Kinds kinds, bool in_small_hex) {
  const Rawcode to = rewriter.renaming().to;
  if (literal.size() <= 6) return rewriter.offer(literal.substr((literal.size() - 4) / 2, 4), kinds, to.bytes());
  const std::size_t prefix = literal.starts_with('$') ? 1 : starts_ignoring_case(literal, "0x") ? 2 : 0;
  const std::string_view digits = literal.substr(prefix);
  const bool is_small = std::ranges::any_of(digits, is_letter) ? std::ranges::none_of(digits, is_upper) : in_small_hex;
  rewriter.offer(digits, kinds,
                 prefix == 0 ? std::to_string(to.number())
                 : is_small  ? fmt::format("{:08x}", to.number())
                             : fmt::format("{:08X}", to.number()));
}

/// The editor names a placed thing after its type, and would give it the new name at its next save.
void rename_in_names(Rewriter& rewriter, std::string_view code) {
  constexpr auto kSorts = std::to_array<std::pair<std::string_view, ObjectKind>>(
      {{"gg_unit_", ObjectKind::unit}, {"gg_item_", ObjectKind::item}, {"gg_dest_", ObjectKind::destructable}});
  const std::string new_id = rewriter.renaming().to.bytes();
  const bool is_word = word_at(new_id, 0) == new_id;
  for_each_script_name(code, [&](std::string_view name) {
    for (const auto& [start, kind] : kSorts) {
      if (!name.starts_with(std::string(start) + rewriter.old_text() + '_')) continue;
      const std::string_view id = name.substr(start.size(), rewriter.old_text().size());
      if (kind != rewriter.renaming().kind) rewriter.pass(id);
      is_word ? rewriter.offer(id, only(kind)) : rewriter.doubt(id, "a name cannot have the signs of the new id");
    }
  });
}

}  // namespace

void rename_in_code(Rewriter& rewriter, std::string_view code, Syntax syntax) {
  const Rawcode from = rewriter.renaming().from;
  const std::vector<ScriptId> ids = script_ids(code, syntax);
  const bool in_small_hex = has_small_hex_digits(code, ids);
  for (const ScriptId& found : ids) {
    if (found.id.number() >> 8 != from.number() >> 8) continue;
    const std::string_view literal = code.substr(found.offset, found.size);
    const Neighbours neighbours(code, found);
    const bool is_string = (literal.size() == 4 && syntax != Syntax::outline) || literal.starts_with('"') ||
                           literal.starts_with('`') || (literal.starts_with('\'') && syntax != Syntax::jass);
    const bool is_known_as_id =
        !is_string || neighbours.is_converted || kinds_named_by(found).size() < kObjectKinds.size();
    if (is_known_as_id && syntax != Syntax::outline && neighbours.is_arithmetic()) {
      rewriter.doubt(literal, found.id == from ? "other ids are worked out from it" : "the id may be worked out here");
    } else if (found.id == from && !is_known_as_id && !rewriter.is_distinctive()) {
      rewriter.doubt(literal, "it may be only a word");
    } else if (found.id == from) {
      rename_literal(rewriter, literal, kinds_in_code(rewriter, found, literal), in_small_hex);
    }
  }
  if (code.find(rewriter.old_text()) == std::string_view::npos) return;
  rename_in_names(rewriter, code);
  rewriter.offer_quotes(code);
  for (const std::string_view word : rewriter.open_words(code)) {
    // In a macro's argument, in code that is kept as text, or in a line that is commented out for now.
    const auto at = static_cast<std::size_t>(word.data() - code.data());
    const std::string_view quoted = at > 0 ? code.substr(at - 1, word.size() + 2) : "";
    const bool is_quoted = quoted.size() == word.size() + 2 && quoted.front() == quoted.back() &&
                           std::string_view("'\"`").find(quoted.front()) != std::string_view::npos;
    // That is the game's name for a custom unit, in orders and in UnitId.
    if (code.substr(0, at).ends_with("custom_") || (is_quoted && rewriter.is_distinctive()))
      rewriter.offer(word, kinds_in_code(rewriter, {}, word));
  }
  rewriter.doubt_open_words(code, "it stands in a comment, a name or a longer text");
}

void rename_in_triggers(Rewriter& rewriter, Syntax syntax) {
  constexpr std::uint32_t kLiteralArgument = 3;
  constexpr std::size_t kContextBytes = 160;
  const std::string_view bytes = rewriter.file().bytes;
  std::string_view last_word;
  for (const std::string_view text : split(bytes, std::string_view("\0", 1))) {
    const auto at = static_cast<std::size_t>(text.data() - bytes.data());
    // A variable's first value follows its type, such as "unitcode".
    const bool is_value =
        last_word.ends_with("code") || (at >= 4 && load_u32(bytes.substr(at - 4)) == kLiteralArgument);
    if (text == rewriter.old_text() && is_value) {
      const std::size_t start = at - std::min(at, kContextBytes);
      const Kinds nearest = kinds_suggested_by(last_word);
      rewriter.offer(
          text, nearest.size() < kObjectKinds.size() ? nearest : kinds_suggested_by(bytes.substr(start, at - start)));
    } else if (text.size() >= rewriter.old_text().size()) {
      rename_in_code(rewriter, text, syntax);
    }
    if (text.size() > 4) last_word = text;
  }
}

std::string rename_in_custom_text(Rewriter& rewriter, Syntax syntax) {
  const std::string_view bytes = rewriter.file().bytes;
  CustomText text = read_custom_text(rewriter.file());
  std::size_t at = text.comment.size();
  const auto rename = [&](CustomText::Slot& slot) {
    if (!slot) return;
    at = bytes.find(*slot, at);
    const std::string_view code = bytes.substr(at, slot->size());
    at += code.size();
    rename_in_code(rewriter, code, syntax);
    slot = rewriter.result(code);
  };
  rename(text.header);
  std::ranges::for_each(text.slots, rename);
  return write_custom_text(text);
}

}  // namespace lode::wc3
