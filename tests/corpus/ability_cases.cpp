#include "corpus/ability_cases.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "corpus/ability_measures.hpp"
#include "wc3/data/row_schema.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/destructables.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/production/orders.hpp"
#include "wc3/sim/production/shops.hpp"
#include "wc3/sim/skills.hpp"
#include "wc3/sim/tech.hpp"

namespace lode::test {
namespace cases {
namespace {

using namespace wc3;
using Words = std::vector<std::string>;

std::filesystem::path folder() { return to_path(LODE_ROOT) / "tests/corpus/abilities"; }

Words words_of(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  return {words.begin(), words.end()};
}

const std::map<std::string, std::string> kUsualUnits{{"me", "me = dummy 0,0"},
                                                     {"pal", "pal = dummy 0,200 life=5000 mana=500"},
                                                     {"foe", "foe = dummy 300,0 enemy"},
                                                     {"foe2", "foe2 = dummy 400,0 enemy"},
                                                     {"far", "far = dummy 2500,0 enemy"}};

void make_dummy(World& world, Unit& unit, bool shoots) {
  UnitRows& rows = own_rows(unit);
  rows.balance.base_life = 10'000;
  rows.balance.base_mana = 1000;
  rows.balance.base_armor = rows.balance.life_regen = rows.balance.mana_regen = 0;
  rows.balance.defense_type = DefenseType::normal;
  rows.balance.speed = 300;
  Weapon& weapon = rows.weapons.weapons[0];
  weapon.damage_base = 99;
  weapon.cooldown = 1;
  if (shoots) {
    weapon.weapon_type = WeaponType::instant;
    weapon.range = 600;
    own_type(unit).targets[0] = TargetFilter(trait::ground | trait::air | trait::structure);
  }
  refresh_stats(world, unit);
}

class Performance {
 public:
  Performance(const AbilityCase& each, const Catalogue& catalogue, bool is_blanked)
      : case_(each),
        is_blanked_(is_blanked),
        landscape_(mentions("terrain") ? std::make_unique<Landscape>(catalogue.data()) : nullptr),
        world_(catalogue, {.seed = 1, .landscape = landscape_.get()}),
        record_(world_),
        table_(*catalogue.data().table("Units\\AbilityData.slk")) {
    world_.events.subscribe<Created>(Subject::anyone(),
                                     [this](const Created& event) { prepare(*world_.find(event.unit)); });
  }

  /// Throws `Error` at the first statement that fails.
  void run() {
    const auto is_setting = [](const Words& words) {
      return words[0] == "hour" || words[0] == "research" || words[0] == "gold";
    };
    const auto first_deed = std::ranges::find_if_not(case_.statements, is_setting);
    std::for_each(case_.statements.begin(), first_deed, [this](const Words& words) { carry_out(words); });
    for (const char* name : {"me", "pal", "foe", "foe2", "far"}) {
      const auto makes_it = [&](const Words& words) { return words.size() > 1 && words[0] == name && words[1] == "="; };
      const bool is_needed = mentions(name) || (name == std::string_view("me") && case_.code);
      if (is_needed && std::ranges::none_of(case_.statements, makes_it)) make(words_of(kUsualUnits.at(name)));
    }
    std::for_each(first_deed, case_.statements.end(), [this](const Words& words) { carry_out(words); });
  }

 private:
  bool mentions(std::string_view name) const {
    return std::ranges::any_of(case_.statements, [&](const Words& words) {
      return std::ranges::any_of(words,
                                 [&](const std::string& word) { return word.substr(0, word.find('.')) == name; });
    });
  }

  SharedAbilityData blanked(const SharedAbilityData& data) const {
    if (!is_blanked_ || data->code != case_.code) return data;
    const auto copy = std::make_shared<AbilityData>(*data);
    copy->code = "none";
    copy->order = name_of_order(Rank(data, 1).orders.cast);
    return copy;
  }

  void prepare(Unit& unit) {
    newest_[to_string(unit.type->id())] = newest_["newest"] = unit.id;
    for (Weapon& weapon : own_rows(unit).weapons.weapons) weapon.sides = std::min(weapon.sides, 1);
    refresh_stats(world_, unit);
    for (std::size_t i = 0; i < unit.abilities.size(); ++i) {
      if (const SharedAbilityData data = blanked(unit.abilities[i].data); data != unit.abilities[i].data)
        replace_rows(world_, unit, unit.abilities[i], data);
    }
  }

  /// With the research that it needs.
  void grant(Unit& unit, Rawcode id, std::int32_t level = 1) {
    const AbilityData& data = world_.catalogue().ability(to_string(id));
    for (const Requirement& each : requirements_of(data.requirements, data.requirement_amounts)) {
      if (const Upgrade* upgrade = world_.catalogue().find_upgrade(each.id))
        set_upgrade_level(world_, unit.owner, *upgrade, each.amount);
    }
    kept_rows_.push_back(blanked(borrowed(data)));
    add_ability(world_, unit, *kept_rows_.back(), level);
  }

  void apply_option(Unit& unit, const std::string& word) {
    const std::string value = word.substr(word.find('=') + 1);
    if (word.starts_with('+'))
      grant(unit, Rawcode::from_bytes(word.substr(1, 4)), word.size() > 5 ? whole_part(sum(value)) : 1);
    if (word.starts_with("level=")) raise_to_level(world_, unit, whole_part(sum(value)));
    if (word.starts_with("life=")) set_life(world_, unit, to_float(sum(value)));
    if (word.starts_with("mana=")) set_mana(world_, unit, to_float(sum(value)));
    if (word.starts_with("facing=")) unit.facing = direction_of(to_radians(sum(value)));
    if (word == "dead") kill(world_, unit);
  }

  void make(const Words& words) {
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    const std::size_t times = is_digit(words[2][0]) ? words[2].find('x') + 1 : 0;
    const std::string type = words[2].substr(times);
    const bool is_dummy = type == "dummy" || type == "bowman";
    NewUnit settings{.owner = PlayerId{has("enemy")},
                     .position = point_of(words[3]),
                     .statuses = has("awake") ? 0 : status::holds_fire};
    if (has("creep")) settings.owner = world_.players.neutral_hostile();
    if (has("neutral")) settings.owner = world_.players.neutral_passive();
    for (int left = times > 0 ? std::stoi(words[2]) : 1; left > 0; --left) {
      Unit& unit = *world_.find(world_.create(world_.catalogue().unit(is_dummy ? "hfoo" : type), settings));
      newest_.emplace(words[0], unit.id);
      if (is_dummy) make_dummy(world_, unit, type == "bowman");
      set_mana(world_, unit, unit.stats.max_mana);
      if (words[0] == "me" && case_.code && !has("plain")) grant(unit, case_.id);
      for (const std::string& word : words) apply_option(unit, word);
    }
  }

  Unit* find_named(const std::string& name) { return newest_.contains(name) ? world_.find(newest_.at(name)) : nullptr; }

  Unit& unit_named(const std::string& name) {
    if (find_named(name) == nullptr) throw Error("there is no " + name);
    return *find_named(name);
  }

  Point point_of(const std::string& text) const {
    return {to_float(sum(text.substr(0, text.find(',')))), to_float(sum(text.substr(text.find(',') + 1)))};
  }

  OrderTarget target_of(const Words& words, std::size_t index) {
    if (index >= words.size()) return {};
    if (words[index] == "tree") return tree_;
    return words[index].find(',') != std::string::npos ? OrderTarget(point_of(words[index]))
                                                       : unit_named(words[index]).id;
  }

  double column(const std::string& name) const {
    if (const auto changed = changed_columns_.find(name); changed != changed_columns_.end()) return changed->second;
    const auto cell = table_.find(to_string(case_.id), (name.size() == 1 ? "Data" : "") + name + '1');
    if (!cell) throw Error("the table has no " + name);
    return cell->real();
  }

  double sum(const std::string& text) const {
    return evaluate(text, [this](const std::string& name) { return column(name); });
  }

  void set_column(const std::string& word) {
    const std::string name = word.substr(0, word.find('='));
    const float value = to_float(changed_columns_[name] = sum(word.substr(name.size() + 1)));
    Unit& me = unit_named("me");
    Ability& ability = *find_ability(me, case_.id);
    const auto copy = std::make_shared<AbilityData>(*ability.data);
    AbilityLevel& row = copy->from_level.at(1);
    if (name.size() == 1) row.data.at(static_cast<std::size_t>(name[0] - 'A')) = {value};
    for (const auto& each : wc3::detail::kAbilityLevelColumns) {
      if (const auto* member = std::get_if<float AbilityLevel::*>(&each.member);
          member != nullptr && each.column == name)
        row.** member = value;
    }
    replace_rows(world_, me, ability, copy);
  }

  bool hurt(Unit& source, const Words& words) {
    constexpr auto& kTypes = wc3::detail::kNames<AttackType>;
    Hit hit = spell_hit(to_float(sum(words[3])), Culprit::of(source), DamageType::magic);
    if (words.size() > 4)
      hit = {{hit.damage.amount, static_cast<AttackType>(std::ranges::find(kTypes, words[4]) - kTypes.begin())},
             hit.source};
    hit.is_attack = words.size() > 5;
    hit.is_ranged = words.back() == "ranged";
    strike(world_, unit_named(words[2]), hit);
    return true;
  }

  static Item* carried(const Unit& unit, const std::string& id) {
    const auto found = std::ranges::find_if(
        unit.inventory, [&](const Item* item) { return item != nullptr && to_string(item->type->row->id) == id; });
    return found != unit.inventory.end() ? *found : nullptr;
  }

  bool take(Unit& unit, const std::string& id) {
    Item& item = world_.create_item(world_.catalogue().item(id));
    for (SharedAbilityData& data : item.abilities) data = blanked(data);
    return give_item(world_, unit, item);
  }

  /// Returns whether the unit did as the statement says.
  bool act(const Words& words) {
    Unit& unit = unit_named(words[0]);
    const std::string& verb = words[1];
    if (verb == "dies") return kill(world_, unit), true;
    const Rawcode id = Rawcode::from_bytes(words[2].substr(0, 4));
    const std::int32_t order =
        order_named(words[2]) != 0 ? order_named(words[2]) : static_cast<std::int32_t>(id.number());
    if (verb == "orders") return issue(world_, unit, {order, target_of(words, 3)}) == Answer::accepted;
    if (verb == "serves") return issue_for(world_, PlayerId{0}, unit, {order, target_of(words, 3)}) == Answer::accepted;
    if (verb == "attacks") return issue(world_, unit, {order_id::kAttack, target_of(words, 2)}) == Answer::accepted;
    if (verb == "casts")
      return find_ability(unit, id) != nullptr && cast(world_, unit, *find_ability(unit, id), target_of(words, 3));
    if (verb == "hurts") return hurt(unit, words);
    if (verb == "takes") return take(unit, words[2]);
    if (verb == "uses")
      return carried(unit, words[2]) != nullptr && use_item(world_, *carried(unit, words[2]), target_of(words, 3));
    if (verb == "hands") return order_drop(world_, unit, *carried(unit, words[2]), target_of(words, 3));
    if (verb == "stocks")
      return add_to_stock(world_, unit, id, world_.catalogue().find_item(id) != nullptr, 1, 1), true;
    if (verb == "learns") return learn_skill(world_, unit, id);
    if (verb == "gains") return grant(unit, id), true;
    if (verb == "loses") return remove_ability(world_, unit, id);
    if (verb == "stands") return displace(world_, unit, point_of(words[2])), true;
    throw Error("no such verb");
  }

  void check(const Words& words) {
    const std::size_t dot = words[0].find('.');
    const std::string name = words[0].substr(0, dot);
    const std::vector<double> found = name == "tree"
                                          ? std::vector<double>{tree_->is_alive() ? 1.0 : 0.0}
                                          : record_.measure(name, find_named(name), words[0].substr(dot + 1));
    const std::vector<std::string_view> wanted = split(words[2], ",");
    bool holds = found.size() == wanted.size();
    for (std::size_t i = 0; holds && i < found.size(); ++i) {
      const double expected = sum(std::string(wanted[i]));
      const double slack = words[1] == "~" ? 0.0301 : 0.006 + 1e-4 * std::abs(expected);
      holds = words[1] == "<"   ? found[i] < expected
              : words[1] == ">" ? found[i] > expected
                                : std::abs(found[i] - expected) <= slack;
    }
    std::string text;
    for (const double number : found) text += fmt::format(" {:.6g}", number);
    if (!holds) throw Error("found" + text);
  }

  /// False if the statement is none about the world as a whole.
  bool arrange(const Words& words) {
    const std::string& verb = words[0];
    Player& player = world_.players[PlayerId{0}];
    if (verb == "at") {
      world_.run_until(to_time(sum(words[1])));
    } else if (verb == "set") {
      std::for_each(words.begin() + 1, words.end(), [this](const std::string& word) { set_column(word); });
    } else if (verb == "research") {
      raise_upgrade(world_, player.id, world_.catalogue().upgrade(words[1]), 1);
    } else if (verb == "gold") {
      for (const PlayerState state : {PlayerState::gold, PlayerState::lumber})
        set_player_state(world_, player, state, whole_part(sum(words[1])));
    } else if (verb == "hour") {
      world_.set_time_of_day(sum(words[1]));
    } else if (verb == "tree") {
      tree_ = &create_destructable(world_, *landscape_->destructable_type("LTlt"), point_of(words[1]), 270);
    } else {
      return verb == "terrain";
    }
    return true;
  }

  void carry_out(Words words) {
    const std::string text = join(words, " ");
    try {
      if (words[0] == "cast") words = words_of("me casts " + to_string(case_.id) + text.substr(4));
      if (words[0] == "refuse") words = words_of("me cannot casts " + to_string(case_.id) + text.substr(6));
      if (words[0].find('.') != std::string::npos) return check(words);
      if (words.size() > 1 && words[1] == "=") return make(words);
      if (arrange(words)) return;
      const bool must_fail = std::erase(words, "cannot") > 0;
      if (act(words) == must_fail) throw Error(must_fail ? "it was accepted" : "it was refused");
    } catch (const Error& error) {
      throw Error(fmt::format("at {} s, {}: {}", to_seconds(world_.now()), text, error.what()));
    }
  }

  const AbilityCase& case_;
  bool is_blanked_;
  std::unique_ptr<Landscape> landscape_;
  std::vector<SharedAbilityData> kept_rows_;
  World world_;
  AbilityRecord record_;
  RawTable table_;
  std::map<std::string, UnitId> newest_;
  std::map<std::string, double> changed_columns_;
  Destructable* tree_ = nullptr;
};

std::vector<AbilityCase> of_header(std::string_view header, const std::string& place) {
  if (!is_upper(header[0])) return {{place + std::string(header), {}, {}}};
  std::vector<AbilityCase> all;
  for (const std::string_view word : split(header, " ")) {
    if (word != "(inert)")
      all.push_back({place + std::string(word), Rawcode::from_bytes(word.substr(0, 4)),
                     Rawcode::from_bytes(word.substr(word.size() - 4)), header.ends_with("(inert)")});
  }
  return all;
}

}  // namespace
}  // namespace cases

std::vector<std::string> ability_case_files() { return folder_entries(cases::folder()); }

std::vector<AbilityCase> read_ability_cases(const std::string& file) {
  const File source = read_file(cases::folder() / file);
  std::vector<AbilityCase> all;
  std::size_t first_of_header = 0, number = 0;
  Lines lines(source.bytes);
  for (std::string_view line; lines.next(line);) {
    ++number;
    line = line.substr(0, line.find('#'));
    if (trim(line).empty()) continue;
    if (line[0] != ' ') {
      first_of_header = all.size();
      std::ranges::move(cases::of_header(trim(line), fmt::format("{}, line {}: ", file, number)),
                        std::back_inserter(all));
      continue;
    }
    for (AbilityCase& each : std::span(all).subspan(first_of_header)) {
      for (const std::string_view statement : split(trim(line), ";")) {
        const auto words = cases::words_of(statement);
        words[0] == "patch" ? void(each.patch = words[1]) : each.statements.push_back(words);
      }
    }
  }
  return all;
}

std::string failure_of(const AbilityCase& each, const wc3::Catalogue& catalogue, bool is_blanked) {
  try {
    cases::Performance(each, catalogue, is_blanked).run();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace lode::test
