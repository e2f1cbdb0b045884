// Rows of an engine's own types, each declared as a table of columns.
// Usage: own_rows GAME_FOLDER MAP
#include <iostream>
#include <lode/wc3/own_rows.hpp>

namespace {

using namespace lode::wc3;

struct Price {
  Rawcode id;
  std::int32_t gold = 0;
  DefenseType defense{};
};

struct Skin {
  std::string race, cursor;
};

void print_rows(const ObjectData& data) {
  const OwnColumns<Price> price{{"", &Price::id}, {"goldcost", &Price::gold}, {"defType", &Price::defense}};
  const OwnRows<Price> stock(data.table("Units/UnitBalance.slk").value(), price);
  const OwnRows<Price> edited(data, ObjectKind::unit, price);
  for (const Price& row : edited.all()) {
    const bool is_custom = stock.find(to_string(row.id)) == nullptr;
    if (row.defense == DefenseType::hero)
      std::cout << to_string(row.id) << " costs " << row.gold << (is_custom ? " in this map\n" : "\n");
  }

  const OwnRows<Skin> skins(data.dictionary({"UI/war3skins.txt"}), {{"", &Skin::race}, {"Cursor", &Skin::cursor}});
  for (const Skin& skin : skins.all()) std::cout << skin.race << ": " << skin.cursor << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  try {
    print_rows(ObjectData::resolve(Game(argv[1]), Map::open(argv[2])));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
