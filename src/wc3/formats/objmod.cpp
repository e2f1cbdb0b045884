//   file    int version, counted objects (originals), counted objects (custom)
//   object  id base, id copy, [version 3: int set count, int set flag], counted edits
//   edit    id field, int type, [int level, int data pointer], int | float | text, id end token
#include "wc3/formats/objmod.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"
#include "core/text.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kSmallestObject = 12;
constexpr std::size_t kSmallestEdit = 13;

Rawcode read_id(Reader& in, std::string_view what) { return Rawcode::from_bytes(in.take(4, what)); }

FieldEdit read_edit(Reader& in, bool with_levels) {
  FieldEdit edit;
  edit.offset = static_cast<std::uint32_t>(in.position());
  edit.field = read_id(in, "a field code");
  const std::int32_t type = in.i32("a value's type");
  if (type < 0 || type > 3) {
    in.fail(edit.offset + 4, fmt::format("field '{}' has type {}; expected 0 (integer), 1 or 2 (real) or 3 (text)",
                                         to_string(edit.field), type));
  }
  edit.type = static_cast<StoredType>(type);
  if (with_levels) {
    edit.level = in.i32("a level");
    edit.data_pointer = in.i32("a data pointer");
  }
  if (edit.type == StoredType::integer) {
    edit.value = in.i32("an integer value");
  } else if (edit.type == StoredType::text) {
    edit.value = std::string(in.text("a text value"));
  } else {
    edit.value = in.f32("a real value");
  }
  edit.end_token = read_id(in, "an end token");
  return edit;
}

std::vector<ObjectEdit> read_table(Reader& in, ObjectKind kind, std::int32_t version, std::string_view what) {
  std::vector<ObjectEdit> objects;
  for (std::size_t left = in.count(kSmallestObject, what); left > 0; --left) {
    ObjectEdit& object = objects.emplace_back();
    object.offset = static_cast<std::uint32_t>(in.position());
    object.base = read_id(in, "a base id");
    object.copy = read_id(in, "a new id");
    if (version >= 3) {
      if (const std::int32_t sets = in.i32("a count of sets"); sets != 1) {
        in.fail(in.position() - 4, fmt::format("object '{}' has {} sets of edits; only objects with 1 are understood",
                                               to_string(object.id()), sets));
      }
      object.set_flag = in.i32("a set's flag");
    }
    const std::size_t edits = in.count(kSmallestEdit, "the count of edits");
    object.fields.reserve(edits);
    for (std::size_t i = 0; i < edits; ++i) object.fields.push_back(read_edit(in, stores_levels(kind, version)));
  }
  return objects;
}

void check_value(const FieldEdit& edit) {
  const auto* text = std::get_if<std::string>(&edit.value);
  const bool fits = edit.type == StoredType::integer ? std::holds_alternative<std::int32_t>(edit.value)
                    : edit.type == StoredType::text  ? text != nullptr
                                                     : std::holds_alternative<float>(edit.value);
  if (!fits) throw Error(fmt::format("the value of field '{}' is not of its type", to_string(edit.field)));
  if (text != nullptr && text->find('\0') != std::string::npos)
    throw Error(fmt::format("the text of field '{}' holds a NUL, which would end it", to_string(edit.field)));
}

void write_edit(std::string& out, const FieldEdit& edit, bool with_levels) {
  check_value(edit);
  out += edit.field.bytes();
  append_u32(out, static_cast<std::uint32_t>(edit.type));
  if (with_levels) {
    append_u32(out, static_cast<std::uint32_t>(edit.level));
    append_u32(out, static_cast<std::uint32_t>(edit.data_pointer));
  }
  if (edit.type == StoredType::integer) {
    append_u32(out, static_cast<std::uint32_t>(std::get<std::int32_t>(edit.value)));
  } else if (edit.type == StoredType::text) {
    out.append(std::get<std::string>(edit.value)).push_back('\0');
  } else {
    append_u32(out, std::bit_cast<std::uint32_t>(std::get<float>(edit.value)));
  }
  out += edit.end_token.bytes();
}

}  // namespace

std::string object_file_name(ObjectKind kind, bool in_campaign, bool is_skin) {
  return fmt::format("war3{}{}{}", in_campaign ? "campaign" : "map", is_skin ? "Skin" : "",
                     object_file_extension(kind));
}

std::string write_object_file(const ObjectFile& content, ObjectKind kind) {
  if (content.version < 1 || content.version > 3)
    throw Error(fmt::format("expected an object file of version 1, 2 or 3, found version {}", content.version));
  std::string out;
  append_u32(out, static_cast<std::uint32_t>(content.version));
  for (const auto* table : {&content.original, &content.custom}) {
    append_u32(out, static_cast<std::uint32_t>(table->size()));
    for (const ObjectEdit& object : *table) {
      out += object.base.bytes() + object.copy.bytes();
      if (content.version >= 3) {
        append_u32(out, 1);
        append_u32(out, static_cast<std::uint32_t>(object.set_flag));
      }
      append_u32(out, static_cast<std::uint32_t>(object.fields.size()));
      for (const FieldEdit& edit : object.fields) write_edit(out, edit, stores_levels(kind, content.version));
    }
  }
  return out + content.trailing;
}

std::optional<std::uint32_t> string_number_of(const FieldEdit& edit) {
  const auto* text = std::get_if<std::string>(&edit.value);
  return text != nullptr ? trigger_string_number(*text) : std::nullopt;
}

bool stores_levels(ObjectKind kind, std::int32_t version) {
  return kind_has_levels(kind) && (kind != ObjectKind::doodad || version >= 2);
}

std::string_view object_file_extension(ObjectKind kind) {
  constexpr auto kExtensions =
      std::to_array<std::string_view>({".w3u", ".w3t", ".w3a", ".w3h", ".w3q", ".w3b", ".w3d"});
  return kExtensions.at(static_cast<std::size_t>(kind));
}

std::optional<ObjectKind> kind_of_object_file(std::string_view path) {
  const std::string name = lower(path);
  for (const ObjectKind kind : kObjectKinds) {
    if (name.ends_with(object_file_extension(kind))) return kind;
  }
  return std::nullopt;
}

ObjectFile read_objects(Reader& in, ObjectKind kind) {
  const std::size_t start = in.position();
  ObjectFile result;
  result.version = in.i32("the version");
  if (result.version < 1 || result.version > 3) {
    in.fail(start, fmt::format("expected an object file of version 1, 2 or 3, found version {}", result.version));
  }
  result.original = read_table(in, kind, result.version, "the count of changed objects");
  result.custom = read_table(in, kind, result.version, "the count of custom objects");
  return result;
}

ObjectFile read_object_file(const File& file, ObjectKind kind) {
  Reader in(file);
  ObjectFile result = read_objects(in, kind);
  result.trailing = in.rest();
  return result;
}

}  // namespace lode::wc3
