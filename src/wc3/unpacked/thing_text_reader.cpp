#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/things/spelling.hpp"
#include "wc3/unpacked/thing_text.hpp"
#include "wc3/unpacked/value_reader.hpp"

namespace lode::wc3 {
namespace {

struct StoredLine {
  std::size_t place;
  std::optional<std::int32_t> number;
  bool is_twin;
};

/// After a merge it has both sides' lines, and the first for a thing counts.
std::unordered_map<std::string, StoredLine> read_stored_lines(const File& file) {
  std::unordered_map<std::string, StoredLine> lines;
  for (const std::string_view line : split(file.bytes, "\r\n")) {
    if (line.starts_with('#')) continue;
    const auto words = split(line, " ");
    lines.try_emplace(std::string(words.front()),
                      StoredLine{lines.size(), words.size() > 1 ? parse_integer<std::int32_t>(words[1]) : std::nullopt,
                                 words.size() > 1 && words.back() == kTwinMark});
  }
  return lines;
}

/// The highest of the lines for a property, as its bytes.
std::string highest_value(const File& file, const Property& property) {
  std::vector<std::int32_t> highest;
  for (const std::string_view line : split(file.bytes, "\r\n")) {
    const auto words = split(line, " ");
    if (words.size() != property.times + 1 || words.front() != property.name) continue;
    const auto numbers = collect(std::span(words).subspan(1),
                                 [](std::string_view word) { return parse_integer<std::int32_t>(word).value_or(0); });
    highest = std::max(highest, numbers);
  }
  if (highest.empty())
    throw Error(file.location(), fmt::format("expected a line for {}", property.name), "restore this file");
  return join(collect(highest, stored_integer), "");
}

/// A thing of the first list.
struct Found {
  Thing thing;
  Home home;
  Location location;
  StoredLine stored{SIZE_MAX, std::nullopt, false};
};

class ThingTextReader {
 public:
  ThingTextReader(const ThingFormat& format, std::string stem)
      : text_{std::string(format.member), {&format, {}}}, stem_(std::move(stem)) {}

  ThingText run(TextFiles files) && {
    File stored_file = std::move(files[stem_ + std::string(kStoredEnding)]);
    files.erase(stem_ + std::string(kStoredEnding));
    // The path of the head sorts before those in its folder.
    for (auto& [path, file] : files) {
      const toml::table root = parse_toml(file);
      TomlKeys keys({file, path, root});
      if (text_.file.lists.empty()) read_head(keys);
      read_lists(keys, path);
      keys.finish();
    }
    for (const ThingList& list : text_.file.lists) {
      if (list.kind.identity == Identity::only && list.things.size() != 1)
        throw Error(files.begin()->second.location(), fmt::format("expected one table [{}]", list.kind.name));
    }
    if (stored_file.path.empty()) stored_file.path = stem_ + std::string(kStoredEnding);
    decode_text(stored_file);
    text_.is_spread() ? arrange(read_stored_lines(stored_file)) : take_rising_values(stored_file);
    return std::move(text_);
  }

 private:
  void read_head(TomlKeys& keys) {
    const ThingFormat& format = *text_.file.format;
    const auto whole = [](const TomlItem& item) {
      return static_cast<std::int32_t>(load_u32(stored_value(layout::integer(""), item)));
    };
    const TomlItem version = keys.require("version");
    Dialect dialect{whole(version), format.has_subversion ? whole(keys.require("subversion")) : 0};
    if (std::ranges::count(format.versions, dialect.version) == 0)
      version.expected(fmt::format("one of {}", fmt::join(format.versions, ", ")));
    if (!format.extras.empty()) keys.read(format.extras, dialect.has_extras, &TomlItem::flag);
    text_.file = empty_things(format, dialect);
    std::vector<ThingList>& lists = text_.file.lists;
    for (ThingList& list : lists) list.things.clear();
    if (const auto member = keys.take("member")) {
      if (!equal_ignoring_case(member->text(), format.member))
        member->expected(fmt::format("{} in any letter case", format.member));
      text_.member = member->text();
    }
    if (const auto end = keys.take("ends_before")) {
      const auto first = std::ranges::find(lists.begin() + 1, lists.end(), end->text(),
                                           [](const ThingList& list) { return list.kind.name; });
      if (first == lists.end()) end->expected("the name of a list");
      lists.erase(first, lists.end());
    }
    if (const auto trailing = keys.take("trailing")) text_.file.trailing = percent_decode(trailing->text());
  }

  void read_lists(TomlKeys& keys, const std::string& path) {
    for (ThingList& list : text_.file.lists) {
      const auto table = keys.take(list.kind.name);
      if (!table) continue;
      if (list.kind.identity == Identity::only) {
        list.things.push_back(read_thing(list.kind, *table, false));
        continue;
      }
      if (table->node.is_array())
        table->expected("a label", fmt::format("write [{}.LABEL], with any word as the label", list.kind.name));
      for (const TomlItem& item : table->members()) {
        Thing thing = read_thing(list.kind, item, &list == text_.file.lists.data());
        if (&list != &text_.file.lists.front()) {
          list.things.push_back(std::move(thing));
        } else {
          const bool shows_serial = list.kind.serial && item.node.as_table()->contains("serial");
          found_.push_back({std::move(thing), {path, item.name, found_.size(), shows_serial}, item.location()});
        }
      }
    }
  }

  static Thing read_thing(const ThingKind& kind, const TomlItem& table, bool is_spread) {
    TomlKeys keys(table);
    std::vector<std::pair<std::string_view, std::string>> values;
    for (const Property& property : kind.properties) {
      if (property.role == ValueRole::highest) continue;
      const bool is_needed =
          !property.usual && property.copies.empty() && (property.role != ValueRole::serial || !is_spread);
      const auto item = is_needed ? keys.require(property.name) : keys.take(property.name);
      if (item) values.emplace_back(property.name, stored_value(property, *item));
    }
    keys.finish();
    return kind.make(values);
  }

  void take_rising_values(const File& stored) {
    ThingList& head = text_.file.lists.front();
    for (std::size_t index = 0; index < head.kind.properties.size(); ++index) {
      if (const Property& property = head.kind.properties[index]; property.role == ValueRole::highest)
        head.things.front() = ThingView(head.kind, head.things.front()).with(index, highest_value(stored, property));
    }
  }

  void arrange(std::unordered_map<std::string, StoredLine> stored) {
    for (Found& each : found_) {
      if (auto line = stored.extract(each.home.key(stem_))) each.stored = line.mapped();
    }
    for (const auto& [label, line] : stored) text_.missing.push_back(label);
    std::ranges::sort(text_.missing);
    std::ranges::stable_sort(found_, {}, [](const Found& each) { return each.stored.place; });
    ThingList& list = text_.file.lists.front();
    drop_repeats(list.kind);
    if (list.kind.serial) number(list.kind, *list.kind.serial);
    for (Found& each : found_) {
      list.things.push_back(std::move(each.thing));
      text_.homes.push_back(std::move(each.home));
    }
  }

  /// Two people may have added the same import, or the same unit may have reached both.
  void drop_repeats(const ThingKind& kind) {
    struct First {
      std::string meaning;
      Location location;
    };
    std::unordered_map<std::string, First> known;
    std::erase_if(found_, [&](const Found& each) {
      const ThingView thing(kind, each.thing);
      const auto [first, is_new] = known.try_emplace(likeness_of(thing), First{thing.meaning(), each.location});
      if (is_new || each.stored.is_twin) return false;
      if (kind.key.empty()) return first->second.location.file != each.location.file && !each.home.shows_serial;
      if (kind.identity == Identity::path || first->second.meaning == thing.meaning()) return true;
      throw Error(each.location, fmt::format("{} is also in {}", label_of(thing, 0), to_string(first->second.location)),
                  "give one of them another name");
    });
  }

  void number(const ThingKind& kind, std::size_t serial_index) {
    std::unordered_map<std::int32_t, const Found*> owners;
    std::int64_t highest = -1;
    for (const Found& each : found_) {
      const auto serial = each.home.shows_serial ? kind.serial_of(each.thing) : each.stored.number;
      highest = std::max<std::int64_t>(highest, serial.value_or(-1));
      if (!each.home.shows_serial || !serial) continue;
      if (const auto [first, is_new] = owners.try_emplace(*serial, &each); !is_new) {
        throw Error(
            each.location,
            fmt::format("the serial number {} is also that of {}", *serial, to_string(first->second->location)),
            "take one of the two lines out, and mend what names that one in the script, the triggers or a waygate");
      }
    }
    for (Found& each : found_) {
      if (each.home.shows_serial) continue;
      const auto stored = each.stored.number;
      const bool is_free = stored && (owners.try_emplace(*stored, &each).second || each.stored.is_twin);
      text_.has_new_serials |= !is_free;
      each.thing = ThingView(kind, each.thing)
                       .with(serial_index, stored_integer(is_free ? *stored : static_cast<std::int32_t>(++highest)));
    }
  }

  ThingText text_;
  std::string stem_;
  std::vector<Found> found_;
};

}  // namespace

ThingText read_thing_text(TextFiles files, const std::string& stem, const ThingFormat& format) {
  return ThingTextReader(format, stem).run(std::move(files));
}

}  // namespace lode::wc3
