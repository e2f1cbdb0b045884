#include "wc3/merge/script.hpp"

#include "core/text.hpp"
#include "wc3/merge/text.hpp"
#include "wc3/merge/things.hpp"

namespace lode::wc3 {
namespace {

const ThingKind& function_kind() {
  static const ThingKind kind("function", Identity::keyed,
                              {layout::text("name"), layout::blob("text").as(ValueRole::lines)}, {"name"});
  return kind;
}

bool is_comment_or_blank(std::string_view line) {
  line = trim(line);
  return line.empty() || line.starts_with("//") || line.starts_with("--");
}

/// Each function with the comments above it. What stands before the first has no name.
std::vector<Thing> functions_of(std::string_view script) {
  constexpr std::string_view kKeyword = "function ";
  const LineList lines = lines_of(script);
  std::vector<Thing> functions;
  std::string_view name;
  std::size_t start = 0;
  const auto finish = [&](std::size_t end) {
    std::string text;
    for (const std::string_view line : LineRange{start, end}.of(lines)) (text += line) += '\n';
    functions.push_back(stored_text(name) + stored_blob(text));
    start = end;
  };
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (!lines[index].starts_with(kKeyword)) continue;
    std::size_t end = index;
    while (end > start && is_comment_or_blank(lines[end - 1])) --end;
    finish(end);
    name = lines[index].substr(kKeyword.size());
    name = name.substr(0, name.find_first_of(" ("));
  }
  finish(lines.size());
  return functions;
}

bool is_editors_function(std::string_view name) {
  constexpr auto kOwn = std::to_array<std::string_view>(
      {"", "main", "config", "InitGlobals", "InitSounds", "InitCustomTriggers", "RunInitializationTriggers",
       "InitCustomPlayerSlots", "InitCustomTeams", "InitAllyPriorities", "InitTechTree", "InitUpgrades",
       "CreateRegions", "CreateCameras"});
  constexpr auto kStarts =
      std::to_array<std::string_view>({"CreateAll", "CreateUnitsForPlayer", "CreateBuildingsForPlayer", "CreateNeutral",
                                       "CreatePlayer", "InitTechTree_", "InitUpgrades_"});
  return std::ranges::count(kOwn, name) > 0 ||
         std::ranges::any_of(kStarts, [&](std::string_view start) { return name.starts_with(start); });
}

/// Whether a line that both sides added would do harm if it stood twice.
bool stands_once(std::string_view line) {
  line = trim(line);
  if (line.starts_with("call ")) line.remove_prefix(5);
  return line.starts_with("Create") || line.starts_with("Init") || line.starts_with("local ") ||
         line.find("gg_") != std::string_view::npos || line.find("udg_") != std::string_view::npos;
}

/// Whether it goes on with the unit or the destructable of the line above.
bool continues_previous(std::string_view line) {
  return std::ranges::any_of(std::array{"( u,", "(u,", "( u ", "(u)", "( d,", "(d,", "( d ", "(d)"},
                             [&](std::string_view use) { return line.find(use) != std::string_view::npos; });
}

LineList both_of(LineSpan ours, LineSpan theirs) {
  if (!theirs.empty() && continues_previous(theirs.front())) std::swap(ours, theirs);
  LineList lines(ours.begin(), ours.end());
  const std::set<std::string_view> known(ours.begin(), ours.end());
  std::ranges::copy_if(theirs, std::back_inserter(lines),
                       [&](std::string_view line) { return !known.contains(line) || !stands_once(line); });
  return lines;
}

/// The editor declares its variables in no fixed order.
LineList with_declarations_sorted(std::string_view text) {
  LineList lines = lines_of(text);
  sort_runs(lines, is_declaration_of_editor);
  return lines;
}

/// For a function that both added: its heading, its locals and its end.
LineList common_frame(const LineList& ours, const LineList& theirs) {
  LineList frame(ours.begin(), std::ranges::mismatch(ours, theirs).in1);
  if (frame.size() < std::min(ours.size(), theirs.size()) && ours.back() == theirs.back()) frame.push_back(ours.back());
  return frame;
}

std::string merge_function(const Sides<std::string_view>& texts, const Conflict& where, Conflicts& conflicts) {
  if (!texts.clash() || !is_editors_function(where.id)) return merge_text(texts, where, conflicts);
  Sides<LineList> lines = texts.map(where.id.empty() ? with_declarations_sorted : lines_of);
  if (lines.base.empty()) lines.base = common_frame(lines.ours, lines.theirs);
  const auto settle = [&](const Sides<LineSpan>& parts, std::size_t line) {
    LineList merged(parts.ours.begin(), parts.ours.end());
    // The comment at the top has the time of the save.
    const auto is_remark = [](const LineSpan* part) { return std::ranges::all_of(*part, is_comment_or_blank); };
    if (std::ranges::equal(parts.ours, parts.theirs) || std::ranges::all_of(parts.all(), is_remark)) return merged;
    if (parts.base.empty()) return both_of(parts.ours, parts.theirs);
    bool is_settled = parts.ours.size() == parts.base.size() && parts.theirs.size() == parts.base.size();
    for (std::size_t index = 0; is_settled && index < merged.size(); ++index) {
      const Sides<std::string_view> versions{parts.base[index], parts.ours[index], parts.theirs[index]};
      merged[index] = versions.newer();
      is_settled = !versions.clash();
    }
    if (!is_settled) conflicts.push_back(conflict_in_lines(where, parts, line));
    return merged;
  };
  return text_of_lines(merge_lines(lines, Touching::merge, settle), {"\n", "\n", "\n"});
}

bool is_remade(const std::string& function, Remade remade) {
  if (remade == Remade::nothing || remade == Remade::everything) return remade == Remade::everything;
  return is_editors_function(function) &&
         (remade == Remade::own_functions || (!function.empty() && function != "main"));
}

}  // namespace

bool is_generated_script(std::string_view script) {
  return is_text(script) && script.find("\nfunction InitCustomPlayerSlots") != std::string_view::npos;
}

MergedScript merge_generated_script(const Sides<std::string_view>& scripts, const std::string& member, Remade remade,
                                    Conflicts& conflicts) {
  ThingMerge merge(function_kind(), scripts.map(functions_of));
  merge.blend = merge_function;
  // A whole function is too much to show.
  merge.show = [](const ThingView&, std::string_view) { return "..."; };
  Conflicts found;
  merge.merge(member, found);
  std::ranges::copy_if(found, std::back_inserter(conflicts),
                       [&](const Conflict& each) { return !is_remade(each.id, remade); });
  std::string text;
  for (const Thing& function : std::move(merge).results()) text += ThingView(function_kind(), function).text("text");
  return {text_of_lines(lines_of(text), scripts), found.empty()};
}

}  // namespace lode::wc3
