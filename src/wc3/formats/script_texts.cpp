#include "wc3/formats/script_texts.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {
namespace {

struct ShownArgument {
  std::string_view role;
  std::size_t argument;  ///< From 0.
  std::string_view functions;
};

// Roles are contexts in users' .po files, so they cannot change.
constexpr auto kShownArguments = std::to_array<ShownArgument>({
    {"map name", 0, "SetMapName"},
    {"map description", 0, "SetMapDescription"},
    {"quest title", 1, "CreateQuestBJ QuestSetTitle QuestSetTitleBJ"},
    {"quest description", 1, "QuestSetDescription QuestSetDescriptionBJ"},
    {"quest description", 2, "CreateQuestBJ"},
    {"quest requirement", 0, "CreateDefeatConditionBJ"},
    {"quest requirement", 1, "CreateQuestItemBJ QuestItemSetDescription QuestItemSetDescriptionBJ"},
    {"quest requirement", 1, "DefeatConditionSetDescription DefeatConditionSetDescriptionBJ"},
    {"quest message", 2, "QuestMessageBJ"},
    {"trigger message", 0, "print BJDebugMsg"},
    {"trigger message", 1, "DisplayTextToForce CustomDefeatBJ"},
    {"trigger message", 2, "DisplayTimedTextToForce BlzDisplayChatMessage"},
    {"trigger message", 3, "DisplayTextToPlayer"},
    {"trigger message", 4, "DisplayTimedTextToPlayer DisplayTimedTextFromPlayer"},
    {"trigger speaker", 2, "TransmissionFromUnitWithNameBJ SetCinematicScene"},
    {"trigger speaker", 3, "TransmissionFromUnitTypeWithNameBJ"},
    {"trigger speech", 3, "SetCinematicScene"},
    {"trigger speech", 4, "TransmissionFromUnitWithNameBJ"},
    {"trigger speech", 6, "TransmissionFromUnitTypeWithNameBJ"},
    {"trigger dialog", 1, "DialogSetMessage DialogSetMessageBJ"},
    {"trigger button", 1, "DialogAddButton DialogAddButtonBJ DialogAddButtonWithHotkeyBJ"},
    {"trigger timer", 1, "CreateTimerDialogBJ TimerDialogSetTitle TimerDialogSetTitleBJ"},
    {"trigger board", 1, "CreateLeaderboardBJ LeaderboardSetLabel LeaderboardSetLabelBJ LeaderboardAddItem"},
    {"trigger board", 1, "MultiboardSetTitleText MultiboardSetItemValue MultiboardSetItemsValue"},
    {"trigger board", 2, "LeaderboardAddItemBJ LeaderboardSetItemLabel LeaderboardSetPlayerItemLabelBJ"},
    {"trigger board", 2, "CreateMultiboardBJ"},
    {"trigger board", 3, "MultiboardSetItemValueBJ"},
    {"trigger floating text", 0, "CreateTextTagLocBJ CreateTextTagUnitBJ"},
    {"trigger floating text", 1, "SetTextTagText SetTextTagTextBJ"},
    {"trigger name", 1, "BlzSetUnitName BlzSetHeroProperName BlzSetItemName SetPlayerName"},
    {"trigger tooltip", 1, "BlzSetAbilityResearchTooltip BlzSetAbilityResearchExtendedTooltip"},
    {"trigger tooltip", 1, "BlzSetAbilityActivatedTooltip BlzSetAbilityActivatedExtendedTooltip"},
    {"trigger tooltip", 1, "BlzSetAbilityTooltip BlzSetAbilityExtendedTooltip"},
    {"trigger tooltip", 1, "BlzSetItemTooltip BlzSetItemExtendedTooltip BlzSetItemDescription"},
    {"trigger frame", 1, "BlzFrameSetText BlzFrameAddText"},
});

// Each letter of the first stands for the character below it.
constexpr std::string_view kScriptEscapes = "nrtbf\\\"'";
constexpr std::string_view kScriptEscaped = "\n\r\t\b\f\\\"'";

constexpr bool is_name_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// Empty if it has an escape that is not known here.
std::optional<std::string> without_escapes(std::string_view quoted) {
  std::string text;
  for (std::size_t at = quoted.find('\\'); at != std::string_view::npos; at = quoted.find('\\')) {
    text += quoted.substr(0, at);
    quoted.remove_prefix(at + 1);
    const std::size_t letter = kScriptEscapes.find(quoted.empty() ? ' ' : quoted.front());
    const bool is_hex = quoted.starts_with('x');
    const std::string_view digits = quoted.substr(0, is_hex ? 3 : quoted.find_first_not_of("0123456789")).substr(0, 3);
    const auto byte = is_hex ? parse_integer<std::uint8_t>(digits.substr(1), 16) : parse_integer<std::uint8_t>(digits);
    if (letter == std::string_view::npos && !byte) return std::nullopt;
    text += byte ? static_cast<char>(*byte) : kScriptEscaped[letter];
    quoted.remove_prefix(byte ? digits.size() : 1);
  }
  return text += quoted;
}

class TextScanner {
 public:
  TextScanner(std::string_view script, ScriptLanguage language)
      : rest_(script), is_lua_(language == ScriptLanguage::lua) {
    for (const ShownArgument& row : kShownArguments) {
      for (const std::string_view function : split(row.functions, " ")) shown_[{function, row.argument}] = {row.role};
    }
  }

  std::vector<ScriptText> scan() && {
    for (std::string_view token = next_token(); !token.empty();
         before_last_ = std::exchange(last_, std::exchange(token, next_token()))) {
      if (token.front() == '"' || (is_lua_ && token.front() == '\'')) {
        read_literal(token);
      } else if (is_name_part(token.front())) {
        read_name(token);
      } else {
        read_symbol(token);
      }
    }
    return std::move(found_);
  }

 private:
  struct Shown {
    std::string_view role{};
    bool stays_whole = true;  ///< False for an argument of the script's own function that adds to it.
  };
  /// An open bracket. One that only groups has the place of the bracket around it.
  struct Bracket {
    std::pair<std::string_view, std::size_t> place;  ///< The function, and which argument.
    bool is_call;
  };
  struct Parameter {
    std::size_t index;
    Shown shown{};
    bool has_other_use = false;
  };

  std::string_view take(std::size_t size) {
    return std::exchange(rest_, rest_.substr(std::min(size, rest_.size()))).substr(0, size);
  }

  /// Of the `[==[ ... ]==]` that `text` starts with in Lua, or 0.
  std::size_t long_bracket_size(std::string_view text) const {
    const std::size_t second =
        is_lua_ && text.starts_with('[') ? text.find_first_not_of('=', 1) : std::string_view::npos;
    if (second == std::string_view::npos || text[second] != '[') return 0;
    return std::min(text.find(']' + std::string(second - 1, '=') + ']', second), text.size()) + second + 1;
  }

  void skip_blanks() {
    for (take(rest_.find_first_not_of(is_lua_ ? " \t\r\n" : " \t")); rest_.starts_with(is_lua_ ? "--" : "//");) {
      take(2);
      const std::size_t size = long_bracket_size(rest_);
      take(size > 0 ? size : rest_.find_first_of("\r\n"));
      take(rest_.find_first_not_of(is_lua_ ? " \t\r\n" : " \t"));
    }
  }

  std::string_view next_token() {
    skip_blanks();
    if (rest_.empty()) return {};
    const char first = rest_.front();
    std::size_t size = 1;
    if (first == '"' || first == '\'') {
      while (size < rest_.size() && rest_[size] != first) size += rest_[size] == '\\' ? 2U : 1U;
      return take(size + 1);
    }
    while (is_name_part(first) && size < rest_.size() && is_name_part(rest_[size])) ++size;
    return take(std::max(size, long_bracket_size(rest_)));
  }

  Shown shown_here() const {
    const auto found = brackets_.empty() ? shown_.end() : shown_.find(brackets_.back().place);
    return found != shown_.end() ? found->second : Shown();
  }

  /// Whether the token that was just read reaches the game with nothing joined to it.
  bool is_whole_argument() {
    skip_blanks();
    return shown_here().stays_whole && !brackets_.empty() && brackets_.back().is_call &&
           (last_ == "(" || last_ == ",") && (rest_.starts_with(',') || rest_.starts_with(')'));
  }

  void read_literal(std::string_view literal) {
    const Shown shown = shown_here();
    if (literal.size() < 2 || literal.back() != literal.front()) return;
    auto text = without_escapes(literal.substr(1, literal.size() - 2));
    const bool is_whole = is_whole_argument();
    const bool is_compared = last_ == "=" || rest_.starts_with("==") || rest_.starts_with("~=");
    if (!text || (!trigger_string_number(*text) && (shown.role.empty() || is_compared))) return;
    found_.push_back(
        {literal, std::move(*text), shown.role.empty() ? kAnyTriggerText : shown.role, function_, is_whole});
  }

  void read_name(std::string_view name) {
    if (last_ == "function" && brackets_.empty()) {
      function_ = name;
      if (!is_lua_) read_parameters();
    } else if (name == "endfunction") {
      for (const auto& [parameter, uses] : std::exchange(parameters_, {})) {
        if (!uses.shown.role.empty() && !uses.has_other_use) shown_[{function_, uses.index}] = uses.shown;
      }
    } else if (const auto parameter = parameters_.find(name); parameter != parameters_.end()) {
      skip_blanks();
      if (rest_.starts_with("!=") || rest_.starts_with("==")) return;  // It is only tested for being empty.
      const std::string_view role = shown_here().role;
      if (role.empty()) parameter->second.has_other_use = true;
      parameter->second.shown = {role, parameter->second.shown.stays_whole && is_whole_argument()};
    }
  }

  void read_parameters() {
    parameters_.clear();
    std::size_t index = 0;
    for (std::string_view token = next_token(); !token.empty() && token != "returns"; token = next_token()) {
      if (token == ",") ++index;
      if (token == "string") parameters_.emplace(next_token(), Parameter{index});
    }
  }

  void read_symbol(std::string_view symbol) {
    const bool follows_value = !last_.empty() && (is_name_part(last_.back()) || last_ == ")" || last_ == "]");
    const bool is_format = is_lua_ && last_ == "format" && before_last_ == ".";
    if (symbol == "(" && (!follows_value || is_format) && !brackets_.empty()) {
      brackets_.push_back({brackets_.back().place, false});
    } else if (symbol == "(" || symbol == "[" || symbol == "{") {
      brackets_.push_back({{symbol == "(" ? last_ : "", 0}, true});
    } else if (is_line_end(symbol.front())) {
      brackets_.clear();
    } else if (!brackets_.empty() && symbol == ",") {
      ++brackets_.back().place.second;
    } else if (!brackets_.empty() && (symbol == ")" || symbol == "]" || symbol == "}")) {
      brackets_.pop_back();
    }
  }

  std::string_view rest_;
  bool is_lua_;
  std::map<std::pair<std::string_view, std::size_t>, Shown> shown_;
  std::string_view last_;  // The token before this one.
  std::string_view before_last_;
  std::vector<Bracket> brackets_;
  std::string_view function_;
  std::map<std::string_view, Parameter> parameters_;  // Those of `function_` that are strings.
  std::vector<ScriptText> found_;
};

}  // namespace

std::vector<ScriptText> script_texts(std::string_view script, ScriptLanguage language) {
  return TextScanner(script, language).scan();
}

std::string script_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : replace_all(text, "\r\n", "\n")) {
    const std::size_t letter = c == '\'' ? std::string_view::npos : kScriptEscaped.find(c);
    literal += letter != std::string_view::npos ? std::string{'\\', kScriptEscapes[letter]} : std::string(1, c);
  }
  return literal + '"';
}

}  // namespace lode::wc3
