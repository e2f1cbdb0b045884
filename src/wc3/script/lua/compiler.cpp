#include "wc3/script/lua/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/script/jass/to_lua.hpp"
#include "wc3/script/lua/outline.hpp"

namespace lode::wc3::script::lua {
namespace {

/// Points at the token that Lua's message names, if the line has it only once.
void add_excerpt(Mistake& mistake, const File& file) {
  constexpr std::size_t kContext = 60;
  Lines lines(file.bytes);
  std::string_view line;
  for (std::uint64_t number = 0; number < mistake.location.line; ++number) {
    if (!lines.next(line)) return;
  }
  constexpr std::string_view kNear = " near '";
  const std::string_view message = mistake.message;
  const std::size_t quote = message.find(kNear);
  std::string_view token = quote != std::string_view::npos ? message.substr(quote + kNear.size()) : "";
  if (token.ends_with('\'')) token.remove_suffix(1);
  std::size_t offset = token.empty() ? std::string_view::npos : line.find(token);
  if (offset == std::string_view::npos || offset != line.rfind(token))
    offset = std::min(line.find_first_not_of(" \t"), line.size());
  const std::size_t shown = std::max(kContext, offset) - kContext;
  mistake.column = offset + 1;
  mistake.column_in_excerpt = offset - shown;
  mistake.excerpt = line.substr(shown, offset + kContext - shown);
  std::ranges::replace(mistake.excerpt, '\t', ' ');
}

/// Lua's message is "NAME:LINE: PROBLEM", with a long name cut short.
Mistake mistake_of(const File& file, std::string_view name, std::string_view message) {
  constexpr std::size_t kLongestMessage = 300;
  Mistake mistake{file.location(), std::string(message), {}};
  const std::size_t start = std::min<std::size_t>(name.size(), LUA_IDSIZE - 1) + 1;
  const std::size_t end = message.find(": ", start);
  if (end == std::string_view::npos) return mistake;
  mistake.location.line = parse_integer<std::uint64_t>(message.substr(start, end - start));
  if (!mistake.location.line) return mistake;
  mistake.message = message.substr(end + 2, kLongestMessage);
  add_excerpt(mistake, file);
  return mistake;
}

int append_bytecode(lua_State* /*thread*/, const void* bytes, std::size_t size, void* bytecode) {
  static_cast<std::string*>(bytecode)->append(static_cast<const char*>(bytes), size);
  return 0;
}

std::optional<Mistake> compile_chunk(Chunk& chunk, std::uint32_t index, const File& file, std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  // Debug Utils finds the map's own lines in a message by this name.
  const std::string name = file.path.substr(file.path.find_last_of("/\\") + 1);
  std::int64_t steps = INT64_MAX;
  State state(steps);
  lua_State* main = state.main();
  lua_gc(main, LUA_GCSTOP, 0);
  main->nCcalls = LUAI_MAXCCALLS - kDeepestSyntax;
  const std::string chunk_name = "=" + name;
  if (const State::MemoryRule limited(state, true);
      luaL_loadbufferx(main, text.data(), text.size(), chunk_name.c_str(), "t") != LUA_OK)
    return mistake_of(file, name, text_of(tsvalue(main->top - 1)));
  chunk.bytecode.reserve(text.size());
  lua_dump(main, append_bytecode, &chunk.bytecode, 0);
  outline(*getproto(main->top - 1), index, chunk);
  return std::nullopt;
}

void find_enumerations(Chunks& program) {
  program.handle_kinds.assign(program.types.size(), HandleKind::object);
  for (const Declaration& native : program.natives) {
    if (!native.name.starts_with("Convert") || native.result <= Type::handle) continue;
    program.handle_kinds[static_cast<std::size_t>(native.result)] = HandleKind::enumeration;
    const Type parent = program.types[static_cast<std::size_t>(native.result)].parent;
    HandleKind& kind = program.handle_kinds[static_cast<std::size_t>(parent)];
    if (parent > Type::handle && kind == HandleKind::object && program.name_of(parent) != "agent")
      kind = HandleKind::number;
  }
}

/// `indices` says where each of the translated scripts is among all.
void take_declarations(Chunks& program, const Program& translated, const std::vector<std::uint32_t>& indices) {
  program.types = translated.types;
  program.enumerators = translated.enumerators;
  program.natives = translated.natives;
  for (Declaration& native : program.natives) native.place.script = indices[native.place.script];
  find_enumerations(program);
  // JASS says what a function returns, which its translation does not.
  for (const std::uint32_t index : indices) program.chunks[index].global_functions.clear();
  using enum Script::Role;
  for (const Script::Role role : {library, map, helpers, tests}) {
    for (Declaration& function : translated.functions_of(role)) {
      function.place.script = indices[function.place.script];
      program.chunks[function.place.script].global_functions.push_back(std::move(function));
    }
  }
}

}  // namespace

bool is_jass(const File& file) { return ends_ignoring_case(file.path, ".j"); }

Compilation compile(std::vector<Script> scripts, const Diagnostics& diagnostics,
                    const std::optional<File>& source_map) {
  const auto program = std::make_shared<Chunks>();
  std::vector<Script> in_jass;
  std::vector<std::uint32_t> indices;
  bool is_after_map = false;
  for (Script& script : scripts) {
    if (script.file.bytes.size() > kLargestScriptBytes)
      throw Error(script.file.location(), fmt::format("a script has at most {} MiB", kLargestScriptBytes >> 20));
    if (convert_utf16(script.file) && script.role == Script::Role::map)
      diagnostics.warn(script.file.location(), "this file is UTF-16; save it as UTF-8 for the game");
    if (is_jass(script.file)) {
      indices.push_back(static_cast<std::uint32_t>(program->scripts.size()));
      in_jass.push_back(script);
    }
    program->chunks.emplace_back().is_for_tests =
        script.role == Script::Role::tests || (script.role == Script::Role::helpers && is_after_map);
    is_after_map = is_after_map || script.role == Script::Role::map;
    program->scripts.push_back(std::move(script));
  }

  jass::Translation translation = jass::translate(std::move(in_jass), diagnostics);
  Compilation result{program, std::move(translation.compilation.mistakes)};
  auto translated = translation.lua.begin();
  for (std::uint32_t index = 0; index < program->scripts.size() && result.mistakes.empty(); ++index) {
    const auto& [file, role] = program->scripts[index];
    Chunk& chunk = program->chunks[index];
    if (auto mistake = compile_chunk(chunk, index, file, is_jass(file) ? *translated++ : file.bytes))
      result.mistakes.push_back(std::move(*mistake));
    for (const Declaration& local : chunk.local_functions) {
      if (local.name.starts_with("test_"))
        diagnostics.warn({file.source, file.path, local.place.line}, local.name + " is not run, since it is local");
    }
    if (!is_jass(file))
      chunk.source_map =
          find_source_map(file, role == Script::Role::map && source_map ? &*source_map : nullptr, diagnostics);
  }
  if (result.mistakes.empty()) take_declarations(*program, *translation.compilation.program, indices);
  return result;
}

}  // namespace lode::wc3::script::lua
