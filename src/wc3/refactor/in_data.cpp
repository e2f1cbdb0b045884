#include "wc3/refactor/in_data.hpp"

#include <algorithm>

#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/store.hpp"
#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

/// Empty for a field that holds no ids. One that no metadata describes may hold any.
Kinds kinds_in_field(const Field* field) {
  if (field == nullptr || field->editor_type.empty()) return kObjectKinds;
  return field->editor_type == "unitSkinList" ? only(ObjectKind::unit) : kinds_named_by(*field);
}

/// The same for a column of a table or a key of a profile, which may have its level after it.
Kinds kinds_in_column(const ObjectData& data, std::string_view column) {
  bool is_described = false;
  for (const std::string_view name : {column, column.substr(0, column.find_last_not_of("0123456789") + 1)}) {
    for (const ObjectKind kind : detail::kAllKinds) {
      for (const Field* field : data.store().kinds[kind].schema->by_column(name)) {
        if (field->editor_type.empty()) continue;
        if (!kinds_in_field(field).empty()) return kKindsInPlay;
        is_described = true;
      }
    }
  }
  return is_described ? Kinds() : kObjectKinds;
}

void rename_in_value(Rewriter& rewriter, std::string_view value, Kinds kinds) {
  const bool may_be_words = kinds.size() == kObjectKinds.size() && !rewriter.is_distinctive();
  if (!kinds.empty() && !may_be_words) rewriter.offer_list(value, kinds);
  rewriter.offer_quotes(value);
  if (!kinds.empty() || rewriter.is_distinctive()) rewriter.doubt_open_words(value, "it stands in a text");
}

void rename_in_property(Rewriter& rewriter, Reader& in, PropertyReader& values, const Property& property,
                        bool is_scenery) {
  for (std::size_t left = values.count(property); left > 0; --left) {
    const std::string_view start = in.rest();
    if (property.type == PropertyType::code && property.name != "weather")
      rewriter.offer_code(in.position(), is_scenery && property.name != "item" ? kKindsOfScenery : kKindsInPlay);
    if (property.type != PropertyType::group) {
      const std::string_view value = values.take_element(property);
      if (property.name == "speaker_unit") rewriter.offer_list(value.substr(0, value.size() - 1), kKindsInPlay);
    }
    for (const Property& part : property.parts) {
      if (PropertyReader::has_part(part, start)) rename_in_property(rewriter, in, values, part, is_scenery);
    }
  }
}

/// The ids of an entry, and those that end each of its edits.
void rename_in_entry(Rewriter& rewriter, const ObjectEdit& object, Kinds kinds, std::size_t bytes_before_value,
                     StringRoles& strings) {
  rewriter.offer_code(object.offset, kinds);
  rewriter.offer_code(object.offset + 4, kinds);
  for (const FieldEdit& edit : object.fields) {
    const auto* text = std::get_if<std::string>(&edit.value);
    rewriter.offer_code(edit.offset + bytes_before_value + (text != nullptr ? text->size() + 1 : 4), kinds);
    const auto number = string_number_of(edit);
    if (number && object.id() == rewriter.renaming().from) strings.own.insert(*number);
  }
}

}  // namespace

void rename_in_objects(Rewriter& rewriter, ObjectKind kind, const ObjectData& data, StringRoles& strings) {
  const ObjectFile content = read_object_file(rewriter.file(), kind);
  // The file of units has the items too in Reign of Chaos.
  const Kinds kinds = kind == ObjectKind::unit && content.version == 1 ? Kinds(kObjectKinds).first(2) : only(kind);
  const std::size_t bytes_before_value = stores_levels(kind, content.version) ? 16 : 8;
  const auto rename_in_edit = [&](const FieldEdit& edit) {
    const auto* text = std::get_if<std::string>(&edit.value);
    if (text == nullptr) return;
    const Field* field = data.store().kinds[kind].schema->by_code(edit.field);
    if (field == nullptr) field = data.store().kinds[kinds.back()].schema->by_code(edit.field);
    const Kinds named = kinds_in_field(field);
    rename_in_value(rewriter,
                    std::string_view(rewriter.file().bytes).substr(edit.offset + bytes_before_value, text->size()),
                    named);
    if (const auto number = string_number_of(edit); number && !named.empty()) strings.lists[*number] = named;
  };
  for (const auto* table : {&content.original, &content.custom}) {
    for (const ObjectEdit& object : *table) {
      if (std::ranges::count(kinds, rewriter.renaming().kind) > 0)
        rename_in_entry(rewriter, object, kinds, bytes_before_value, strings);
      std::ranges::for_each(object.fields, rename_in_edit);
    }
  }
}

void rename_in_strings(Rewriter& rewriter, const StringRoles& roles) {
  const TriggerStrings strings(rewriter.file(), {});
  const auto in_file = [&](std::string_view part) {
    const auto at = static_cast<std::size_t>(part.data() - strings.file().bytes.data());
    return std::string_view(rewriter.file().bytes).substr(at, part.size());
  };
  for (const TriggerStrings::Entry& entry : strings.entries()) {
    const auto list = roles.lists.find(entry.number);
    if (!entry.text.empty())
      rename_in_value(rewriter, in_file(entry.text), list != roles.lists.end() ? list->second : Kinds());
    // The editor writes "// Units: h000 (Pikeman), Name (Name)".
    const std::string_view comment = in_file(entry.whole.substr(0, entry.whole.find('{')));
    const std::vector<std::string_view> words = rewriter.open_words(comment);
    if (!words.empty() && roles.own.contains(entry.number))
      rewriter.offer(words.front(), only(rewriter.renaming().kind));
  }
}

void rename_in_profile(Rewriter& rewriter, const ObjectData& data) {
  Lines lines(rewriter.file().bytes);
  for (std::string_view line; lines.next(line);) {
    line = trim(line);
    if (line.find(rewriter.old_text()) == std::string_view::npos || line.starts_with("//")) continue;
    if (line.starts_with('[' + rewriter.old_text() + ']')) {
      rewriter.offer(line.substr(1, rewriter.old_text().size()), kKindsInPlay);
    } else if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
      const std::string_view value = line.substr(equals + 1);
      rename_in_value(rewriter, value.substr(0, value.find("//")),
                      kinds_in_column(data, trim(line.substr(0, line.find_first_of(":=")))));
    }
  }
}

void rename_in_table(Rewriter& rewriter, const ObjectData& data) {
  const Slk table(rewriter.file(), {});
  Kinds of_rows;
  for (const ObjectKind kind : kObjectKinds) {
    for (const TableFile& each : files_of(kind).tables) {
      if (path_key(rewriter.file().path).ends_with(path_key(each.path))) of_rows = only(kind);
    }
  }
  for (const Slk::Row& row : table.rows()) {
    for (const Slk::Column& column : table.columns()) {
      const std::string_view cell = table.cell(row, column.id).value_or("");
      if (cell.find(rewriter.old_text()) == std::string_view::npos) continue;
      const auto at = static_cast<std::size_t>(cell.data() - table.file().bytes.data());
      const bool is_key = cell.data() == row.key.data();
      rename_in_value(rewriter, std::string_view(rewriter.file().bytes).substr(at, cell.size()),
                      is_key ? of_rows : kinds_in_column(data, column.name));
    }
  }
}

void rename_in_things(Rewriter& rewriter, const ThingFormat& format) {
  for (const ThingList& list : read_things(rewriter.file(), format).lists) {
    Reader in(rewriter.file());
    in.take(list.offset, "the things before");
    for (std::size_t left = list.things.size(); left > 0; --left) {
      PropertyReader values(in);
      for (const Property& property : list.kind.properties)
        rename_in_property(rewriter, in, values, property, &format == &placed_doodads_format());
    }
  }
}

}  // namespace lode::wc3
