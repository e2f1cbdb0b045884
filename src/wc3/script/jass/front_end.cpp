#include "wc3/script/jass/front_end.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/encoding.hpp"
#include "wc3/script/jass/top_level.hpp"

namespace lode::wc3::script::jass {
namespace {

constexpr auto kVjassWords =
    std::to_array<std::string_view>({"library", "library_once", "scope", "struct", "module", "interface", "private",
                                     "public", "static", "keyword", "hook"});

/// Throws if the file is vJASS. It is called only after a mistake, since plain JASS may use vJASS's words as names.
void refuse_vjass(const File& file) {
  for (Lexer lexer(file.bytes); lexer.peek().kind != Token::Kind::end; lexer.skip_line()) {
    if (std::ranges::count(kVjassWords, lexer.peek().text) == 0) continue;
    const Token word = lexer.take();
    if (lexer.peek().kind != Token::Kind::name && lexer.peek().kind != Token::Kind::keyword) continue;
    throw Error({file.source, file.path, word.line},
                fmt::format("this is vJASS ('{}'), which neither the game nor lode runs as it is", word.text),
                "save the map with JassHelper switched on, which turns it into JASS");
  }
}

Mistake mistake_of(const File& file, Problem problem) {
  constexpr std::size_t kContext = 60;
  Mistake mistake{{file.source, file.path, problem.line},
                  std::move(problem.message),
                  std::move(problem.hint),
                  problem.is_unknown_name};
  if (problem.offset > file.bytes.size()) return mistake;
  const std::size_t start = problem.offset == 0 ? 0 : file.bytes.find_last_of("\r\n", problem.offset - 1) + 1;
  const std::size_t end = std::min(file.bytes.find_first_of("\r\n", problem.offset), file.bytes.size());
  const std::size_t shown = std::max(start + kContext, problem.offset) - kContext;
  mistake.column = problem.offset - start + 1;
  mistake.column_in_excerpt = problem.offset - shown;
  mistake.excerpt = file.bytes.substr(shown, std::min(end, problem.offset + kContext) - shown);
  std::ranges::replace(mistake.excerpt, '\t', ' ');
  return mistake;
}

}  // namespace

std::vector<Mistake> read_scripts(std::vector<Script> scripts, Scope& scope, Backend& backend,
                                  const Diagnostics& diagnostics, std::deque<Passage>* passages) {
  std::vector<Mistake> mistakes;
  for (std::uint32_t index = 0; index < scripts.size() && mistakes.empty(); ++index) {
    auto& [file, role] = scope.program.scripts.emplace_back(std::move(scripts[index]));
    if (file.bytes.size() > kLargestScriptBytes)
      throw Error(file.location(), fmt::format("a script has at most {} MiB", kLargestScriptBytes >> 20));
    if (convert_utf16(file) && role == Script::Role::map)
      diagnostics.warn(file.location(), "this file is UTF-16; save it as UTF-8 for the game");
    scope.role = role;
    ScriptContext context{Lexer(file.bytes, passages), scope, backend, index};
    read_top_level(context);
    backend.close_script();
    if (!context.problems.empty()) refuse_vjass(file);
    context.problems.resize(std::min(context.problems.size(), kMostProblems));
    for (Problem& problem : context.problems) mistakes.push_back(mistake_of(file, std::move(problem)));
    if (role == Script::Role::library || role == Script::Role::helpers) continue;
    for (const Problem& warning : context.lexer.warnings())
      diagnostics.warn({file.source, file.path, warning.line}, warning.message);
  }
  return mistakes;
}

}  // namespace lode::wc3::script::jass
