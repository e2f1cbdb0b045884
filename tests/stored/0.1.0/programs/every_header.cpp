// Uses each header of 0.1.0 as its docs show. It runs in samples/, and writes to the folder that it is given.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <lode/error.hpp>
#include <lode/firefall/runtime.hpp>
#include <lode/source.hpp>
#include <lode/ta/placement.hpp>
#include <lode/wc3/animation.hpp>
#include <lode/wc3/editor.hpp>
#include <lode/wc3/rules.hpp>
#include <lode/wow/client_table.hpp>
#include <lode/wow/path_tables.hpp>

namespace {

void check(bool holds, const char* what) {
  if (!holds) throw lode::Error(lode::Location{.file = what}, "is not as it was");
}

class OwnFiles : public lode::Source {
 public:
  std::string name() const override { return "own"; }
  bool contains(std::string_view path) const override { return folder_->contains(path); }
  std::optional<lode::File> read(std::string_view path) const override { return folder_->read(path); }
  std::vector<lode::Member> list() const override { return folder_->list(); }

 private:
  std::shared_ptr<const lode::Source> folder_ = lode::open_folder("wc3/game");
};

void warcraft(const std::filesystem::path& out) {
  using namespace lode::wc3;
  Game game;
  game.add(std::make_shared<OwnFiles>());
  const Options options{Edition::tft, DataSet::custom, "", false, false, Rules::openrealm(), 1, {}};
  const auto data = ObjectData::resolve(game, Map::open("wc3/map"), options, lode::Diagnostics([](const auto&) {}));
  const auto [number, origin] = data.object("Awav").value("DataA", 2);
  check(Value{number}.integer() == 130 && origin.location()->file == "Units/AbilityData.slk", "a value");
  check(data.object("H000").explain(data.object("H000").field("ustr")).steps.front().role == Step::Role::sets, "why");
  check(data.constants().value("MaxHeroLevel").integer() == 15, "a constant");
  check(data.dictionary({"UI/war3skins.txt"}).find("Human", "Cursor")->is_text(), "a dictionary");
  check(data.table("Units/ItemData.slk")->find("harp", "goldcost")->integer() == 325, "a table");
  check(!data.map().info()->is_reign_of_chaos() && to_string(data.data_set().data_set) == "custom", "the map");

  const Rows rows(data);
  const UnitRows& hero = *rows.unit("H000");
  check(hero.balance.max_life == 870 && hero.balance.defense_type == DefenseType::hero, "a unit");
  check(rows.ability("Awav")->data(2, 1) == 130 && rows.item("brot")->charges == 2, "an ability and an item");
  check(rows.unit_integer("H000", "uhpm") == 870 && model_file("a") == "a.mdx", "an accessor");

  const Constants constants = Constants::read(data);
  check(damage_taken(constants, {100, AttackType::pierce}, DefenseType::medium, 0) == 80, "damage");
  check(attributes_at(hero.balance, 1).strength == 24 && experience_for_level(constants, 3) == 450, "a hero");
  const std::vector<Receiver> receivers{{1, 0, 1, false, 1}};
  check(kill_experience(constants, {.level = 1}, receivers) == std::vector{25}, "experience");
  check(revived_life(constants.altar, 600) == 600, "revival");
  const std::vector<std::string> sequences{"Stand", "Stand Alternate"}, tags{"alternate"};
  check(choose_sequence(sequences, "stand", tags) == 1U, "an animation");

  Editor editor(data);
  editor.create(data.object("Awav"), "A0ZZ").set("Name", "Hail").set("DataA", 45, 2).set(ability_art::kButtonX, 3);
  editor.edit(data.object("H000")).reset("ustr");
  editor.save(out / "Siege2.w3x");
  const auto saved = ObjectData::resolve(game, Map::open(out / "Siege2.w3x"));
  check(saved.object("Hail").value("DataA", 2).real() == 45, "an edit");
}

void total_annihilation() {
  using namespace lode::ta;
  const std::vector<Definition> definitions{{2, 2, false, false}};
  const std::vector<Candidate> candidates{{0, {0, 0}, ListedIn::tnt}, {0, {1, 1}, ListedIn::ota}};
  const auto [anchors, kept, lost, complete] = place(Grid{8, 8, {}}, candidates, definitions, Rules::basic());
  check(complete && kept == std::vector<std::size_t>{1} && lost.front().reason == Reason::replaced, "placement");
}

void world_of_warcraft(const std::filesystem::path& out) {
  using namespace lode::wow;
  PathTables tables(default_themes(), Separator::slash, 1);
  tables.add("wow/listfile.csv");
  check(tables.write(out, lode::Diagnostics()).front().rows == 5, "path tables");
  const auto table = ClientTable::open(out / "ModelFilePath.db2", {.dbd = {}, .build = Build{7, 3, 5, 26972}});
  std::vector<Value> row;
  table.read(table.find(1001).value(), row);
  check(std::get<std::string_view>(row[table.fields()[1].first_value]) == "creature/marshcrab/marshcrab.m2", "a row");
}

void firefall() {
  using namespace lode::firefall;
  struct OneEntity : World {
    std::optional<Entity> entity(EntityId /*id*/) const override { return Entity{EntityKind::character, {1, 2, 3}}; }
    std::vector<EntityId> entities_near(Vector /*centre*/, float /*radius*/) const override { return {}; }
    double quantity(EntityId /*id*/, Quantity what, std::uint32_t key) const override {
      return what == Quantity::stat ? key : 0;
    }
  } world;
  struct Counter : Observer {
    void command_started(std::uint32_t /*id*/, std::string_view /*type*/, Handling /*how*/, Basis /*basis*/) override {
      ++commands;
    }
    std::uint64_t commands = 0;
  } counter;
  const Database database = Database::open("firefall");
  check(database.find("apt::AbilityData", 100).id("chain") == 1000, "the database");
  Runtime runtime(database, world, {Environment::server, 7, &counter});
  runtime.apply_effect(10, EntityId{1}, EntityId{1});
  const auto [success, context] = runtime.activate(100, EntityId{1});
  runtime.advance_to(Time(10));
  check(success && context.ability == 100 && runtime.effects_on(EntityId{1}).size() == 2, "an activation");
  check(counter.commands > 0 && runtime.stat(EntityId{1}, 9) == 9 && combine(2, 3, 4) == 12, "the runtime");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    std::filesystem::remove_all(argv[1]);
    std::filesystem::create_directories(argv[1]);
    warcraft(argv[1]);
    total_annihilation();
    world_of_warcraft(argv[1]);
    firefall();
    std::cout << "All is as it was.\n";
  } catch (const lode::Error& error) {
    std::cerr << error.what() << '\n' << error.hint() << '\n';
    return 1;
  }
}
