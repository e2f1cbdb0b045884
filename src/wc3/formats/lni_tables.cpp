#include "wc3/formats/lni_tables.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/numbers.hpp"
#include "wc3/formats/profile.hpp"

namespace lode::wc3 {
namespace {

using LniType = LniValue::Type;
using StoredValue = decltype(FieldEdit::value);

/// One warning for a file's lines of one sort, since a project that is newer than the game has thousands.
class OddLines {
 public:
  OddLines(const File& file, std::string_view problem) : file_(file), problem_(problem) {}

  void add(std::size_t offset, const std::string& what) {
    if (names_.empty()) first_ = offset;
    const bool is_shown = !names_.empty() && names_.size() < kMostShown;
    names_.push_back(is_shown ? fmt::format("{} (line {})", what, file_.line_at(offset).line.value_or(0)) : what);
  }
  void report(const Diagnostics& diagnostics) const {
    if (!names_.empty())
      diagnostics.warn(file_.line_at(first_), fmt::format("{}: {}", problem_, some_of(names_, kMostShown)));
  }

 private:
  static constexpr std::size_t kMostShown = 5;

  const File& file_;
  std::string_view problem_;
  std::size_t first_ = 0;
  std::vector<std::string> names_;
};

constexpr std::string_view kUnknownLniKeys = "keys that name no field in this game's data are left out";
constexpr std::string_view kReplacedLniSections = "sections are left out because a later one has the same name";

/// False for `_parent` and the other notes of w3x2lni's own.
bool sets_a_field(const LniEntry& entry) {
  return !entry.is_replaced && entry.value.type != LniType::nil && !entry.key.starts_with('_') &&
         !equal_ignoring_case(entry.key, "W2LObject");
}

std::span<const LniValue> levels_of(const LniValue& value) {
  return value.type == LniType::list ? std::span(value.items) : std::span(&value, 1);
}

std::optional<StoredValue> stored_value(const LniValue& value, StoredType type) {
  if (value.type == LniType::list || value.text.find('\0') != std::string::npos) return std::nullopt;
  if (type == StoredType::text) return value.text;
  const std::string_view text = trim(value.text);
  const auto number = value.type == LniType::number ? value.number : parse_real(text.empty() ? "0" : text);
  if (!number) return std::nullopt;
  if (type != StoredType::integer) return to_float(*number);
  const double whole = std::floor(*number);
  if (whole_part(whole) != whole) return std::nullopt;
  return whole_part(whole);
}

std::string lni_spelling(const StoredValue& value, std::string_view line_end) {
  if (const auto* text = std::get_if<std::string>(&value)) return lni_text(*text, line_end);
  if (const auto* integer = std::get_if<std::int32_t>(&value)) return std::to_string(*integer);
  const std::string real = format_real(std::get<float>(value));
  return real.find_first_of(".e") == std::string::npos ? real + ".0" : real;
}

std::string_view parent_of(const LniSection& section) {
  const LniEntry* parent = section.find("_parent");
  return parent != nullptr ? parent->value.text : section.name;
}

/// w3x2lni passes over any other section, and real projects have some.
bool has_lni_ids(const LniSection& section) { return section.name.size() == 4 && parent_of(section).size() == 4; }

std::string lni_name_of(Rawcode id) {
  const std::string bytes = id.bytes();
  return bytes.substr(0, bytes.find_last_not_of('\0') + 1);
}

/// An object as its section has it: each value as it would be written, by key and level.
struct SpeltObject {
  Rawcode base;
  std::map<std::string, LniKeyChange> keys{};
};

std::map<std::string, SpeltObject> spell_objects(const File& file, ObjectKind kind, const ObjectFile& objects,
                                                 const LniGuide& guide) {
  const std::string_view line_end = line_end_of(file.bytes);
  std::map<std::string, SpeltObject> spelt;
  for (const auto* table : {&objects.original, &objects.custom}) {
    for (const ObjectEdit& object : *table) {
      SpeltObject& into = spelt[lni_name_of(object.id())];
      into.base = object.base;
      for (const FieldEdit& edit : object.fields) {
        const auto field = guide.by_code(kind, edit.field);
        if (!field || !guide.by_key(kind, object.base, field->key)) {
          throw Error(file.location(),
                      fmt::format("w3x2lni has no key for {} of {}", to_string(edit.field), to_string(object.id())));
        }
        LniKeyChange& key = into.keys[field->key];
        key.label = field->label;
        key.levels[std::max(edit.level, 1)] = lni_spelling(edit.value, line_end);
      }
    }
  }
  return spelt;
}

/// What turns `old` into `wanted`.
LniSectionChange lni_difference(const SpeltObject& old, const SpeltObject& wanted) {
  LniSectionChange change;
  for (const auto& [key, unused] : old.keys) {
    if (!wanted.keys.contains(key)) change.keys[key] = {};
  }
  for (const auto& [key, values] : wanted.keys) {
    LniKeyChange differing = values;
    if (const auto before = old.keys.find(key); before != old.keys.end()) {
      for (const auto& [level, value] : before->second.levels) {
        const auto [found, is_gone] = differing.levels.try_emplace(level);
        if (!is_gone && found->second == value) differing.levels.erase(found);
      }
    }
    if (!differing.levels.empty()) change.keys[key] = std::move(differing);
  }
  if (old.base != wanted.base) change.keys["_parent"].levels[1] = lni_text(lni_name_of(wanted.base), {});
  return change;
}

/// Whether `section` has more to it than `old`: comments, keys and values that were left out, or an earlier namesake.
bool has_more_than(const LniFile& lni, const LniSection& section, const SpeltObject& old) {
  if (std::ranges::count(lni.sections, section.name, &LniSection::name) > 1) return true;
  const std::size_t end = section.entries.empty() ? section.end : section.entries.back().value.end;
  const std::size_t line_end = std::min(lni.file.bytes.find_first_of("\r\n", end), lni.file.bytes.size());
  const auto next = std::ranges::upper_bound(lni.sections, section.begin, {}, &LniSection::begin);
  const std::size_t stop = next != lni.sections.end() ? std::min(line_end, next->begin) : line_end;
  const LniFile alone = read_lni({{}, {}, lni.file.bytes.substr(section.begin, stop - section.begin)});
  const LniFile rest = read_lni({{}, {}, write_lni(alone, {{section.name, lni_difference(old, {old.base})}})});
  const auto is_parent = [](const LniEntry& entry) { return equal_ignoring_case(entry.key, "_parent"); };
  return rest.file.bytes.find("--") != std::string::npos ||
         !std::ranges::all_of(rest.sections.front().entries, is_parent);
}

std::string constant_text(const LniValue& value) {
  std::vector<std::string> parts;
  for (const LniValue& item : levels_of(value)) parts.push_back(item.text);
  return replace_all(replace_all(join(parts, ","), "\r", ""), "\n", "|n");
}

void add_levels(const LniEntry& entry, const LniField& field, const LniSection& section, ObjectEdit& object,
                OddLines& unfit) {
  for (const LniValue& item : levels_of(entry.value)) {
    if (item.type == LniType::nil) continue;
    auto value = stored_value(item, field.type);
    if (!value || item.place < 1 || (item.place > 1 && !field.has_levels)) {
      unfit.add(item.begin, entry.key + " of " + section.name);
      continue;
    }
    object.fields.push_back({field.code, field.type, field.has_levels ? item.place : 0, field.data_pointer,
                             std::move(*value), Rawcode(), static_cast<std::uint32_t>(item.begin)});
  }
}

}  // namespace

ObjectFile read_lni_objects(const LniFile& lni, ObjectKind kind, const LniGuide& guide,
                            const Diagnostics& diagnostics) {
  ObjectFile objects;
  OddLines unknown(lni.file, kUnknownLniKeys);
  OddLines misnamed(lni.file, "objects whose id or _parent is not of four bytes are left out");
  OddLines unfit(lni.file, "values that their field cannot hold, by their type or their level, are left out");
  OddLines replaced(lni.file, kReplacedLniSections);
  for (const LniSection& section : lni.sections) {
    if (section.is_replaced || !has_lni_ids(section)) {
      (section.is_replaced ? replaced : misnamed).add(section.begin, section.name);
      continue;
    }
    const Rawcode id = Rawcode::from_bytes(section.name);
    const Rawcode base = Rawcode::from_bytes(parent_of(section));
    ObjectEdit object{
        .base = base, .copy = id != base ? id : Rawcode(), .offset = static_cast<std::uint32_t>(section.begin)};
    for (const LniEntry& entry : section.entries) {
      if (!sets_a_field(entry)) continue;
      const auto field = guide.by_key(kind, base, entry.key);
      if (!field) {
        unknown.add(entry.begin, entry.key + " of " + section.name);
        continue;
      }
      add_levels(entry, *field, section, object, unfit);
    }
    (object.copy ? objects.custom : objects.original).push_back(std::move(object));
  }
  for (const OddLines* lines : {&replaced, &misnamed, &unknown, &unfit}) lines->report(diagnostics);
  return objects;
}

LniFile with_lni_id_changed(const LniFile& lni, const IdChange& change) {
  const LniChanges changes{{lni_name_of(change.from), {.new_name = lni_name_of(change.to)}}};
  return read_lni({lni.file.source, lni.file.path, write_lni(lni, changes)});
}

std::string write_lni_objects(const LniFile& lni, ObjectKind kind, const ObjectFile& objects, const LniGuide& guide) {
  const auto spell_text = [&](const LniFile& text) {
    return spell_objects(lni.file, kind, read_lni_objects(text, kind, guide, {}), guide);
  };
  auto old = spell_text(lni);
  auto wanted = spell_objects(lni.file, kind, objects, guide);
  LniChanges changes;
  for (const LniSection& section : lni.sections) {
    if (section.is_replaced || !has_lni_ids(section) || wanted.contains(section.name)) continue;
    // A stock object that loses its last edit was not asked to lose anything else.
    const Rawcode base = old[section.name].base;
    if (lni_name_of(base) == section.name && has_more_than(lni, section, old[section.name])) {
      wanted[section.name].base = base;
    } else {
      changes[section.name].is_removed = true;
    }
  }
  for (const auto& [name, object] : wanted) changes[name] = lni_difference(old[name], object);
  std::string text = write_lni(lni, changes);

  const auto is_same = [](const auto& a, const auto& b) {
    return a.first == b.first && lni_difference(a.second, b.second).keys.empty();
  };
  if (!std::ranges::equal(spell_text(read_lni({lni.file.source, lni.file.path, text})), wanted, is_same))
    throw Error(lni.file.location(), "the change would not read back as it was made", "make it in the text");
  return text;
}

std::string read_lni_constants(const LniFile& lni, const LniGuide& guide, const Diagnostics& diagnostics) {
  OddLines unknown(lni.file, kUnknownLniKeys);
  OddLines replaced(lni.file, kReplacedLniSections);
  std::string text;
  Lines lines(lni.file.bytes);
  const auto put = [&](std::size_t offset, const std::string& content) {
    // Each line that is passed is ended, but for the one that holds `offset`.
    for (std::string_view line; lines.position() <= offset && lines.next(line);) {
      if (lines.position() <= offset) text += '\n';
    }
    text += content + '\n';
  };
  for (const LniSection& section : lni.sections) {
    if (section.is_replaced) {
      replaced.add(section.begin, section.name);
      continue;
    }
    put(section.begin, '[' + section.name + ']');
    for (const LniEntry& entry : section.entries) {
      if (!sets_a_field(entry)) continue;
      // The other sections are mostly the interface's, whose files are not among the game's constants.
      const auto field = guide.constant(section.name, entry.key);
      if (field || section.name != "Misc") {
        put(entry.begin, (field ? field->key : entry.key) + '=' + constant_text(entry.value));
      } else {
        unknown.add(entry.begin, entry.key + " of " + section.name);
      }
    }
  }
  for (const OddLines* odd : {&replaced, &unknown}) odd->report(diagnostics);
  return text;
}

std::string write_lni_constants(const LniFile& lni, const std::string& constants, const LniGuide& guide) {
  const Profile old = Profile::of({{}, {}, read_lni_constants(lni, guide, {})});
  const Profile wanted = Profile::of({{}, {}, constants});
  LniChanges changes;
  for (const ProfileFile::Part& part : old.files().front()->parts()) {
    for (const ProfileEntry& entry : old.section(part.name)->entries()) {
      if (wanted.find(part.name, entry.key()).empty())
        changes[std::string(part.name)].keys[std::string(entry.key())] = {};
    }
  }
  for (const ProfileFile::Part& part : wanted.files().front()->parts()) {
    const std::string section(part.name);
    for (const ProfileEntry& entry : wanted.section(section)->entries()) {
      const std::string_view value = entry.whole_value();
      const auto before = old.find(section, entry.key());
      if (!before.empty() && before.front().whole_value() == value) continue;
      const auto field = guide.constant(section, entry.key());
      if (before.empty() && !(field && field->code)) {
        throw Error(lni.file.location(),
                    fmt::format("the editor has no constant {}, so w3x2lni may drop it", entry.key()),
                    "if it keeps this one, add it in the text");
      }
      const bool is_text = field && field->code && field->type == StoredType::text;
      changes[section].keys[std::string(entry.key())] = {
          field ? field->label : "", {{1, !is_text && parse_real(value) ? std::string(value) : lni_text(value, "\n")}}};
      if (old.section(section) == nullptr) changes[section].keys["_parent"].levels[1] = lni_text(section, {});
    }
  }
  return write_lni(lni, changes);
}

void check_lni_profile(const LniFile& lni, ObjectKind kind, const ObjectFile& objects, const LniGuide& guide,
                       const Diagnostics& diagnostics) {
  NameMap<Rawcode> bases;
  for (const auto* table : {&objects.original, &objects.custom}) {
    for (const ObjectEdit& object : *table) bases.emplace(lni_name_of(object.id()), object.base);
  }
  OddLines fields(lni.file, "keys here are not applied, though these name a field");
  for (const LniSection& section : lni.sections) {
    const auto base = bases.find(section.name);
    if (base == bases.end()) continue;
    for (const LniEntry& entry : section.entries) {
      if (sets_a_field(entry) && guide.by_key(kind, base->second, entry.key))
        fields.add(entry.begin, entry.key + " of " + section.name);
    }
  }
  fields.report(diagnostics);
}

}  // namespace lode::wc3
