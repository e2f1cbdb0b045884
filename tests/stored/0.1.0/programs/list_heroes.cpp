// Prints a map's heroes, with their life and where their strength is set.
#include <iostream>
#include <lode/wc3/rows.hpp>

int main(int argc, char** argv) {
  namespace wc3 = lode::wc3;
  if (argc != 3) {
    std::cerr << "usage: list_heroes GAME_FOLDER MAP\n";
    return 2;
  }
  try {
    const lode::Diagnostics warnings([](const lode::Warning& warning) { std::cerr << to_string(warning) << '\n'; });
    const auto data = wc3::ObjectData::resolve(wc3::Game(argv[1]), wc3::Map::open(argv[2]), {}, warnings);
    const wc3::Rows rows(data);

    for (const wc3::Object& object : data.objects(wc3::ObjectKind::unit)) {
      const wc3::UnitRows& unit = *rows.unit(object.id());
      if (!unit.is_hero || !object.is_complete()) continue;
      std::cout << to_string(unit.id) << ' ' << unit.profile.name << ": " << unit.balance.max_life << " life\n";

      const wc3::Value strength = object.value("ustr");
      if (const auto place = strength.origin.location()) {
        std::cout << "  strength " << strength.integer() << " from " << to_string(*place) << '\n';
      }
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
