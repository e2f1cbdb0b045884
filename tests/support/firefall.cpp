#include "support/firefall.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "firefall/data/command_types.hpp"
#include "firefall/data/text_table.hpp"

namespace lode::test {
namespace {

std::string json_row(int id, std::span<const std::string_view> cells) {
  std::string row = fmt::format("{{\"id\":{}", id);
  for (const std::string_view cell : cells) {
    const std::string_view key = cell.substr(0, cell.find('='));
    const std::string_view value = key.size() == cell.size() ? "1" : cell.substr(key.size() + 1);
    row += fmt::format(",\"{}\":{}{}", key, value, key.ends_with("chain") && value != "0" ? "00" : "");
  }
  return row + "}\n";
}

void add_chain(std::map<std::string, std::string>& tables, int chain, std::string_view text) {
  const auto commands = split(text, ";");
  for (std::size_t i = 0; i < commands.size(); ++i) {
    const auto words = split(commands[i], " ");
    const std::string_view name = words[0] == "Yes"  ? "ActiveInitiation"
                                  : words[0] == "No" ? "RegisterComparison"
                                                     : words[0];
    const auto type = std::ranges::find(firefall::known_types(), name, &firefall::KnownType::name);
    if (type == firefall::known_types().end()) throw Error(fmt::format("no type {}", name));
    const int id = 100 * chain + static_cast<int>(i);
    tables["apt_BaseCommandDef"] +=
        fmt::format("{{\"id\":{},\"subtype\":{},\"next\":{}}}\n", id, type->id, i + 1 < commands.size() ? id + 1 : 0);
    if (!type->table.empty()) tables[firefall::file_stem_of(type->table)] += json_row(id, std::span(words).subspan(1));
  }
}

}  // namespace

Files aptitude_files(std::string_view program) {
  std::map<std::string, std::string> tables{{"apt_AbilityData", "{\"id\":1,\"chain\":100}\n"}};
  for (const std::string_view part : split(program, "|")) {
    const std::size_t colon = part.find(':');
    const auto label = split(colon == std::string_view::npos ? "1" : part.substr(0, colon), " ");
    const int number = std::stoi(std::string(label.back()));
    if (label.size() == 1) {
      add_chain(tables, number, part.substr(colon + 1));
      continue;
    }
    const std::string_view table = label[0] == "effect"    ? "apt_StatusEffectData"
                                   : label[0] == "ability" ? "apt_AbilityData"
                                                           : label[0];
    tables[std::string(table)] += json_row(number, split(part.substr(colon + 1), " "));
  }
  Files files;
  for (const auto& [name, rows] : tables) files.emplace_back(name + ".jsonl", rows);
  return files;
}

firefall::Database aptitude(std::string_view program) {
  firefall::Database database;
  database.add_tables(*memory_source("db", aptitude_files(program)));
  return database;
}

firefall::Database with_next(std::string_view program, int id, int next) {
  firefall::Database database = aptitude(program);
  database.add_tables(*memory_source("top", {{"apt_BaseCommandDef.csv", fmt::format("id,next\n{},{}\n", id, next)}}));
  return database;
}

firefall::Played play_program(std::string_view program, const std::string& scenario, firefall::Environment side) {
  firefall::Scenario read = firefall::read_scenario({{}, "s.toml", "version = 1\n" + scenario});
  if (std::ranges::none_of(read.events, [](const firefall::Event& event) { return event.activate == 1; }))
    read.events.push_back({.activate = 1});
  return play(aptitude(program), read, side);
}

}  // namespace lode::test
