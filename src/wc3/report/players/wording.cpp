#include "wc3/report/players/wording.hpp"

#include <fmt/format.h>

#include <array>

#include "core/numbers.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/row_schema.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/tooltip.hpp"

namespace lode::wc3 {
namespace {

struct ChoiceWords {
  std::string_view type;
  std::string_view words;  ///< One that is not here is shown with a capital. For flags, the numbers are those of bits.
  bool beats_editor = false;  ///< The editor says Large where the game says Heavy.
};

// Most are for a copy of the game without the editor's UnitEditorData.txt.
constexpr auto kChoiceWords = std::to_array<ChoiceWords>({
    {"defenseType",
     "small=Light,medium=Medium,large=Heavy,fort=Fortified,normal=Normal,hero=Hero,divine=Divine,none=Unarmored", true},
    {"attackType", "pierce=Piercing,unknown=None", true},
    {"bool", "0=No,1=Yes"},
    {"attackBits", "0=None,1=Attack 1 only,2=Attack 2 only,3=Both"},
    {"attributeType", "STR=Strength,AGI=Agility,INT=Intelligence"},
    {"channelFlags", "0=Visible,1=Targeting image,2=Physical spell,3=Universal spell,4=Unique cast"},
    {"channelType", "0=No target,1=Unit target,2=Point target,3=Unit or point target"},
    {"deathType", "0=No corpse,1=Can be raised,2=Decays,3=Can be raised and decays"},
    {"detectionType", "0=None,1=Invisible,2=Burrowed,3=Both"},
    {"itemClass", "PowerUp=Power Up"},
    {"moveType", "amph=Amphibious"},
    {"regenType", "blight=On blight,day=By day,night=At night"},
    {"silenceFlags", "0=Melee,1=Ranged,2=Special,3=Spells"},
    {"stackFlags", "0=Damage,1=Movement,2=Attack rate,3=Kills"},
    {"targetList",
     "ally=Allies,enemy=Enemies,"
     "aliv=Alive,alli=Allies,debr=Debris,enem=Enemies,frie=Friend,grou=Ground,invu=Invulnerable,mech=Mechanical,"
     "neut=Neutral,nonancient=Non-Ancient,nonh=Non-Hero,nonhero=Non-Hero,nonsapper=Non-Suicidal,nots=Not Self,"
     "notself=Not Self,orga=Organic,sapper=Suicidal,stru=Structure,vuln=Vulnerable"},
    {"unitClass", "peon=Worker,sapper=Suicidal,standon=Walkable,townhall=Town Hall"},
    {"unitRace", "nightelf=Night Elf,unknown=None"},
    {"upgradeClass", ""},
    {"upgradeEffect",
     "radl=Damage Loss,rarm=Armour,rart=Armour Type,rasd=Spill Distance,rasr=Spill Radius,ratc=Targets,"
     "ratd=Damage Dice,ratr=Attack Range,rats=Attack Speed (%),ratt=Attack,ratx=Damage,raud=Aura,rauv=Ultravision,"
     "rent=Entangled Gold,renw=Attacks Enabled,rhpo=Life (%),rhpr=Life Regeneration,rhpx=Life,rlev=Ability Level,"
     "rlum=Lumber Harvest,rman=Mana (%),rmim=Magic Immunity,rmin=Gold Harvest,rmnr=Mana Regeneration,rmnx=Mana,"
     "rmov=Movement Speed (%),rmvx=Movement Speed,rrai=Raise Dead Duration,rroo=Attacks While Rooted,rsig=Sight,"
     "rspi=Spikes,rspp=Spikes (%),rtma=Unit Availability,ruro=Attacks While Uprooted"},
    {"weaponType", "msplash=Missile (Splash),mbounce=Missile (Bounce),mline=Missile (Line),aline=Artillery (Line)"},
});

bool holds_flags(const Field& field) {
  return field.editor_type.ends_with("Flags") && field.editor_type != "fullFlags";
}

std::string plain_column(const Object& object, std::string_view column) {
  const Value value = detail::column_value(object, column);
  return value.is_text() && !is_blank_cell(value.text()) ? std::string(trim(plain_text(value.text()))) : "";
}

}  // namespace

bool is_hero(const Object& object) { return object.kind() == ObjectKind::unit && detail::is_hero_id(object.id()); }

std::string plain_name(const Object& object) { return std::string(trim(plain_text(object.name()))); }

std::string plain_suffix(const Object& object) { return plain_column(object, "EditorSuffix"); }

std::vector<std::string> proper_names(const Object& object) {
  if (!is_hero(object)) return {};
  const std::string list = plain_column(object, "Propernames");
  const std::vector<std::string_view> names = split(list, ",");
  return {names.begin(), names.end()};
}

Wording::Wording(const ObjectData& data, const Hidden& hidden, Nameless nameless)
    : data_(data), hidden_(hidden), nameless_(nameless) {
  add_editors_words();
  for (const ChoiceWords& each : kChoiceWords) {
    NameMap<std::string>& words = words_[std::string(each.type)];
    for (const std::string_view pair : split(each.words, ",")) {
      const std::size_t equals = pair.find('=');
      std::string& word = words[std::string(pair.substr(0, equals))];
      if (word.empty() || each.beats_editor) word = pair.substr(equals + 1);
    }
  }
  add_maps_words();
  // Some abilities name a defence type by its place in the damage table.
  for (std::size_t number = 0; const std::string_view word : detail::kNames<DefenseType>)
    words_["defenseTypeInt"][std::to_string(number++)] = choice("defenseType", word);
}

void Wording::add_editors_words() {
  const detail::Store& store = data_.store();
  for (const auto& file : store.editor_choices().files()) {
    for (const ProfileFile::Part& part : file->parts()) {
      for (const ProfileEntry& entry : store.editor_choices().section(part.name)->entries()) {
        const auto label = entry.elements.size() > 1 ? store.inputs.editor_string(entry.elements[1]) : std::nullopt;
        if (label)
          words_[std::string(part.name)][std::string(entry.elements[0])] = without_accelerator(trim(label->text));
      }
    }
  }
}

/// A map renames a type in its game interface: `ARMOR_NORMAL="Type: |Cffffcc00Gate|R"`.
void Wording::add_maps_words() {
  const Dictionary skin = data_.dictionary({"war3mapSkin.txt"});
  const auto add = [&](const char* type, std::string_view prefix, std::span<const std::string_view> words) {
    for (const std::string_view word : words) {
      const std::string label =
          plain(skin.find("FrameDef", fmt::format("{}_{}", prefix, word)).value_or(Value{""}).text());
      const std::string_view name = trim(std::string_view(label).substr(label.find(':') + 1));
      if (!name.empty()) words_[type][std::string(word)] = name;
    }
  };
  add("defenseType", "ARMOR", detail::kNames<DefenseType>);
  add("attackType", "DAMAGE", detail::kNames<AttackType>);
}

std::string Wording::markup(std::string_view text) const {
  std::string result;
  const char* done = text.data();
  for (const Quote& quote : quotes_in(text)) {
    const bool is_hidden = hidden_.contains(quote.id, std::span(kObjectKinds).first(5));
    result.append(done, quote.whole.data()) += is_hidden ? "?" : quoted_text(data_, quote).value_or("?");
    done = quote.whole.data() + quote.whole.size();
  }
  return hidden_.scrubbed(result.append(done, text.data() + text.size()));
}

std::string Wording::plain(std::string_view text) const { return std::string(trim(plain_text(markup(text)))); }

std::string Wording::name(const Object& object) const {
  const std::string text = plain(object.name());
  return text.empty() ? plain(plain_column(object, "Tip")) : text;
}

std::string Wording::choice(std::string_view type, std::string_view word) const {
  if (const auto words = words_.find(type); words != words_.end()) {
    if (const auto found = words->second.find(word); found != words->second.end()) return found->second;
  }
  std::string text = hidden_.scrubbed(word);
  if (!text.empty()) text.front() = upper(text.front());
  return text;
}

std::vector<Listed> Wording::listed(const Field& field, std::string_view ids, std::string_view amounts) const {
  const auto kinds = kinds_named_by(field);
  const std::vector<std::string_view> numbers = split(amounts, ",");
  std::vector<Listed> all;
  for (std::size_t next = 0; const std::string_view id : ids_in(ids)) {
    const std::size_t place = next++;
    const Rawcode code = Rawcode::from_bytes(id);
    const Object* object = find_among(data_, kinds, code);
    if (object != nullptr ? hidden_.contains(*object) : hidden_.contains(code, kObjectKinds)) continue;
    std::string called =
        object != nullptr ? name(*object) : plain(plain_column(data_.constants(), std::string(id) + ".Name"));
    if (called.empty() && nameless_ == Nameless::left_out) continue;
    Listed& each = all.emplace_back(Listed{object, called.empty() ? plain(id) : std::move(called), {}});
    const auto amount = place < numbers.size() ? parse_integer<std::int32_t>(numbers[place]).value_or(1) : 1;
    if (amount > 1)
      each.amount =
          fmt::format("{}{}", object != nullptr && object->kind() == ObjectKind::upgrade ? "level " : "×", amount);
  }
  return all;
}

bool Wording::is_set(const Field& field) const {
  if (!kinds_named_by(field).empty()) return field.editor_type.ends_with("List");
  if (field.column == "Propernames") return true;
  const std::string& type = field.editor_type;
  return words_.contains(type) && (holds_flags(field) || type == "unitClass" || type.find("List") != std::string::npos);
}

std::vector<std::string> Wording::parts(const Field& field, const Value& value, std::string_view amounts) const {
  const std::string stored = value.text();
  std::vector<std::string> all;
  if (value.is_text() && is_blank_cell(stored)) return all;
  if (value.is_text() && !kinds_named_by(field).empty()) {
    for (const Listed& each : listed(field, stored, amounts))
      all.push_back(each.amount.empty() ? each.name : fmt::format("{} ({})", each.name, each.amount));
  } else if (field.column == "Propernames") {
    for (const std::string_view each : split(stored, ",")) all.push_back(plain(each));
  } else if (!words_.contains(field.editor_type)) {
    if (std::string shown = value.is_text() ? plain(stored) : stored; !shown.empty()) all.push_back(std::move(shown));
  } else if (holds_flags(field)) {
    const auto bits = static_cast<std::uint32_t>(value.integer());
    for (std::uint32_t bit = 0; bit < 32; ++bit) {
      if ((bits >> bit & 1) != 0) all.push_back(choice(field.editor_type, std::to_string(bit)));
    }
  } else {
    for (const std::string_view word : ids_in(stored)) all.push_back(choice(field.editor_type, word));
  }
  return all;
}

std::string Wording::text(const Field& field, const Value& value) const {
  if (!value.is_text() && !words_.contains(field.editor_type)) return value.text();
  return join(parts(field, value), ", ");
}

}  // namespace lode::wc3
