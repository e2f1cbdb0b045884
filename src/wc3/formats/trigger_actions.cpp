#include "wc3/formats/trigger_actions.hpp"

#include <fmt/format.h>

#include <array>

namespace lode::wc3 {
namespace {

constexpr std::size_t kDeepestAction = 200;

class ActionReader {
 public:
  ActionReader(Reader& in, std::int32_t version, const TriggerData& data) : in_(in), version_(version), data_(data) {}

  std::string run() && {
    read_statements(0, false);
    return std::move(out_);
  }

 private:
  enum Argument : std::uint8_t { kPreset, kVariable, kCall, kLiteral };

  void read_statements(std::size_t depth, bool are_nested) {
    constexpr auto kSorts = std::to_array<std::string_view>({"event ", "condition "});
    for (std::size_t left = in_.count(9, "the count of actions"); left > 0; --left) {
      const std::uint32_t sort = in_.u32("an action's sort");
      out_.append(2 * depth, ' ');
      if (are_nested) out_ += fmt::format("[{}] ", in_.i32("an action's branch"));
      if (sort < kSorts.size()) out_ += kSorts[sort];
      if (!read_call(depth)) out_ += " (disabled)";
      out_ += '\n';
      if (version_ >= 7) read_statements(depth + 1, true);
    }
  }

  /// Returns whether it is enabled.
  bool read_call(std::size_t depth) {
    const std::size_t start = in_.position();
    const std::string_view name = in_.text("a function's name");
    const bool is_enabled = in_.u32("a function's switch") != 0;
    if (data_.empty())
      in_.fail(start, fmt::format("its actions cannot be read without the game's {}", kTriggerDataFile));
    const auto arguments = data_.find(name);
    if (arguments == data_.end())
      in_.fail(start, fmt::format("the game's {} has no function '{}'", kTriggerDataFile, name.substr(0, 60)));
    check_depth(depth);
    (out_ += name) += '(';
    for (std::size_t index = 0; index < arguments->second; ++index) {
      if (index > 0) out_ += ", ";
      read_argument(depth + 1);
    }
    out_ += ')';
    return is_enabled;
  }

  void read_argument(std::size_t depth) {
    check_depth(depth);
    const std::uint32_t sort = in_.u32("an argument's sort");
    const std::string_view value = in_.text("an argument");
    if (in_.u32("an argument's call") != 0) {
      in_.take(4, "a call's sort");
      read_call(depth);
      if (version_ >= 7) read_statements(depth + 1, true);
    } else if (sort == kLiteral) {
      out_ += '"' + replace_all(replace_all(value, "\r", ""), "\n", "|n") + '"';
    } else {
      (out_ += sort == kVariable && !value.starts_with("gg_") ? "udg_" : "") += value;
    }
    if (in_.u32("an argument's index") == 0) return;
    out_ += '[';
    read_argument(depth + 1);
    out_ += ']';
  }

  void check_depth(std::size_t depth) const {
    if (depth > kDeepestAction)
      in_.fail(in_.position(), fmt::format("actions are nested over the limit of {} deep", kDeepestAction));
  }

  Reader& in_;
  std::int32_t version_;
  const TriggerData& data_;
  std::string out_;
};

}  // namespace

TriggerData read_trigger_data(const File& file) {
  constexpr auto kSections =
      std::to_array<std::string_view>({"[TriggerEvents]", "[TriggerConditions]", "[TriggerActions]", "[TriggerCalls]"});
  TriggerData data;
  std::string_view section;
  Lines lines(file.bytes);
  for (std::string_view line; lines.next(line);) {
    line = trim(line.substr(0, line.find("//")));
    if (line.starts_with('[')) section = line;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || line.starts_with('_') || std::ranges::count(kSections, section) == 0)
      continue;
    // Numbers come first, then a call's result, and then the arguments.
    const auto is_type = [](std::string_view word) { return !is_digit(word.front()) && word != "nothing"; };
    auto types = static_cast<std::size_t>(std::ranges::count_if(split(line.substr(equals + 1), ","), is_type));
    if (section == kSections.back() && types > 0) --types;
    data.insert_or_assign(std::string(trim(line.substr(0, equals))), types);
  }
  return data;
}

std::string read_trigger_actions(Reader& in, std::int32_t version, const TriggerData& data) {
  return ActionReader(in, version, data).run();
}

}  // namespace lode::wc3
