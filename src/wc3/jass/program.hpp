// Compiled JASS. Types are all settled, so a value is 32 untagged bits and each instruction names the registers of its
// frame.
//
// jass/ compiles scripts to this form (compiler.hpp) and runs them (machine.hpp). Only natives/ knows the world: it
// binds the natives to sim/, which never includes this folder.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3::jass {

/// An integer, a boolean, the bits of a real, or the number of a string, handle or function. 0 is each one's default.
using Word = std::int32_t;

/// Handle types follow these, in the order of their declarations.
// NOLINTNEXTLINE(performance-enum-size): scripts declare thousands more.
enum class Type : std::uint16_t { nothing, integer, real, boolean, string, code, null, unknown, handle };

/// `a` is the register that is written or tested. `b` and `c` are registers too, unless it says otherwise.
enum class Op : std::uint8_t {
  move,
  constant,  // b is the value.
  load_global,
  store_global,
  store_watched,  // b is the global.
  check_local,
  check_global,  // Fault unless register a, or global b, is set. c is the variable's name.
  load_element,
  store_element,  // b is a global array, c the index.
  load_local_element,
  store_local_element,  // Register b holds the array.
  new_array,            // b says whether it holds strings.
  free_arrays,          // Frees the last b local arrays.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  add_constant,
  multiply_constant,
  divide_constant,  // c is the value.
  add_real,
  subtract_real,
  multiply_real,
  divide_real,
  negate_real,
  to_real,
  real_less,
  real_at_most,
  real_equal,
  real_unequal,
  join,
  string_equal,
  jump,
  loop,  // Each jump goes to c.
  jump_less,
  jump_at_most,
  jump_equal,
  jump_unequal,
  jump_less_constant,
  jump_at_least_constant,
  jump_at_most_constant,
  jump_greater_constant,  // b is the value.
  jump_equal_constant,
  jump_unequal_constant,
  call,
  call_native,  // Function b, whose registers start at a. Its result is left there.
  return_value,
};

struct Instruction {
  Op op;
  std::uint8_t cost;  ///< What it counts against the operation limit.
  std::uint16_t a;
  std::int32_t b, c;
};

struct SourceLine {
  std::uint32_t script = 0;
  std::uint32_t line = 0;

  auto operator<=>(const SourceLine&) const = default;
};

struct Script {
  enum class Role : std::uint8_t {
    library,  ///< common.j or Blizzard.j.
    map,
    helpers,  ///< Natives for tests. They may hide a name, and be hidden.
    tests,
  };

  File file;
  Role role;
};

struct Function {
  std::string name;
  std::vector<Type> parameters{};
  Type result = Type::nothing;
  bool is_native = false;
  SourceLine place{};
  std::int32_t entry = 0;
  std::int32_t registers = 0;
};

struct Global {
  std::string name;
  Type type;
};

struct Program {
  struct TypeInfo {
    std::string name;
    Type parent;
  };

  std::deque<Script> scripts;
  std::vector<TypeInfo> types;
  std::vector<Function> functions;
  std::unordered_map<std::string, std::int32_t> function_numbers;
  std::vector<std::int32_t> initialisers;  ///< A function for each `globals` block, in order.
  std::vector<Global> globals;
  std::vector<Global> arrays;
  std::int32_t array_size = 8192;
  std::vector<std::string> strings{""};  ///< The literals. Number 0 is null.
  std::vector<Instruction> code;
  std::vector<SourceLine> lines;  ///< For each instruction.

  const std::string& name_of(Type type) const { return types[static_cast<std::size_t>(type)].name; }
  /// Whether `type` is the one with that name, or extends it.
  bool extends(Type type, std::string_view name) const;
  const Function& function(std::int32_t number) const { return functions[static_cast<std::size_t>(number)]; }
  std::optional<std::int32_t> find_function(const std::string& name) const;
  Location location_of(SourceLine place) const;
};

}  // namespace lode::wc3::jass
