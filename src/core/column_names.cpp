#include "core/column_names.hpp"

#include <fmt/format.h>

#include <set>

#include "core/text.hpp"

namespace lode {

std::vector<std::string> distinct_column_names(const Table& table, LetterCase letter_case) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Column& column : table.columns) {
    std::string name = column.name;
    for (int copy = 2; !taken.insert(letter_case == LetterCase::ignored ? lower(name) : name).second; ++copy)
      name = fmt::format("{}:{}", column.name, copy);
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace lode
