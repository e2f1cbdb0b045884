#include "firefall/data/sdb.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "core/reader.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/sdb_image.hpp"

namespace lode::firefall {
namespace {

enum class Element : std::uint8_t { none, natural, integer, real, character };

struct TypeShape {
  std::string_view name;
  Element element;
  std::size_t element_bytes;
  std::size_t count;  ///< Of elements in the row. 0 if they are in the pool.
  std::size_t vector_width = 0;
};

// In the order of `FieldType`.
constexpr auto kShapes = std::to_array<TypeShape>({{"Unknown", Element::none, 0, 1},
                                                   {"Byte", Element::natural, 1, 1},
                                                   {"UShort", Element::natural, 2, 1},
                                                   {"UInt", Element::natural, 4, 1},
                                                   {"ULong", Element::natural, 8, 1},
                                                   {"SByte", Element::integer, 1, 1},
                                                   {"Short", Element::integer, 2, 1},
                                                   {"Int", Element::integer, 4, 1},
                                                   {"Long", Element::integer, 8, 1},
                                                   {"Float", Element::real, 4, 1},
                                                   {"Double", Element::real, 8, 1},
                                                   {"String", Element::character, 1, 0},
                                                   {"Vector2", Element::real, 4, 2},
                                                   {"Vector3", Element::real, 4, 3},
                                                   {"Vector4", Element::real, 4, 4},
                                                   {"Matrix4x4", Element::real, 4, 16},
                                                   {"Blob", Element::natural, 1, 0},
                                                   {"Box3", Element::real, 4, 6},
                                                   {"Vector2Array", Element::real, 4, 0, 2},
                                                   {"Vector3Array", Element::real, 4, 0, 3},
                                                   {"Vector4Array", Element::real, 4, 0, 4},
                                                   {"AsciiChar", Element::character, 1, 1},
                                                   {"ByteArray", Element::natural, 1, 0},
                                                   {"UShortArray", Element::natural, 2, 0},
                                                   {"UIntArray", Element::natural, 4, 0},
                                                   {"HalfMatrix4x3", Element::real, 2, 12},
                                                   {"Half", Element::real, 2, 1}});

constexpr std::uint32_t kOldMemoryVersion = 1000;
constexpr std::uint32_t kMemoryVersion = 1002;
constexpr std::uint32_t kClientFlag = 8;
constexpr std::uint8_t kNeverNull = 255;

const TypeShape& shape_of(FieldType type) { return kShapes.at(static_cast<std::size_t>(type)); }

std::uint64_t natural_of(std::string_view bytes) {
  if (bytes.size() == 4) return load_u32(bytes);
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
  return value;
}

/// Reads a float of 16 or 32 bits.
float real_of(std::string_view bytes) {
  if (bytes.size() == 4) return std::bit_cast<float>(load_u32(bytes));
  const int half = load_u16(bytes);
  const int exponent = half >> 10 & 31;
  const int fraction = half & 1023;
  const float size =
      exponent == 31
          ? (fraction == 0 ? std::numeric_limits<float>::infinity() : std::numeric_limits<float>::quiet_NaN())
          : std::ldexp(static_cast<float>(fraction + (exponent > 0 ? 1024 : 0)), std::max(exponent, 1) - 25);
  return half >> 15 != 0 ? -size : size;
}

template <class T, class Read>
std::vector<T> list_of(std::string_view bytes, const TypeShape& shape, Read read) {
  const std::size_t group = std::max<std::size_t>(shape.vector_width, 1);
  std::vector<T> list(bytes.size() / shape.element_bytes / group * group);
  for (std::size_t i = 0; i < list.size(); ++i)
    list[i] = static_cast<T>(read(bytes.substr(i * shape.element_bytes, shape.element_bytes)));
  return list;
}

Value decode(std::string_view bytes, const TypeShape& shape) {
  switch (shape.element) {
    case Element::natural:
      if (shape.count != 1) return list_of<std::int64_t>(bytes, shape, natural_of);
      if (bytes.size() == 8) return natural_of(bytes);
      return static_cast<std::int64_t>(natural_of(bytes));
    case Element::integer:
      return static_cast<std::int64_t>(natural_of(bytes) << (64 - 8 * bytes.size())) >> (64 - 8 * bytes.size());
    case Element::real:
      if (shape.count != 1) return list_of<float>(bytes, shape, real_of);
      if (bytes.size() == 8) return std::bit_cast<double>(natural_of(bytes));
      return real_of(bytes);
    case Element::character:
      // Only the last zero ends a string. Localised text has others within.
      return std::string(bytes.substr(0, bytes.size() - (shape.count == 0 && bytes.ends_with('\0') ? 1 : 0)));
    case Element::none:
      break;
  }
  return {};
}

struct SharedImage {
  SdbImage image;
  std::string_view pool{};

  std::size_t pool_cell_bytes() const { return image.header.memory_version == kOldMemoryVersion ? 8 : 4; }
};

struct CellPlace {
  std::size_t offset;
  std::uint8_t null_bit;
};

struct TableLayout {
  Name name;
  std::size_t row_size;
  std::size_t field_count;
  std::size_t used_bytes;
  std::size_t mask_bytes;
  std::vector<Field> fields{};
  std::vector<CellPlace> places{};
  std::size_t first_row = 0;
  std::size_t rows = 0;
};

class SdbTable final : public DataTable {
 public:
  SdbTable(std::shared_ptr<const SharedImage> shared, TableLayout layout)
      : DataTable(layout.name, layout.fields, layout.rows), shared_(std::move(shared)), layout_(std::move(layout)) {}

  Location location(std::size_t /*row*/) const override { return {shared_->image.file, known_name(name())}; }

  Value value(std::size_t row, std::size_t field) const override {
    const std::string_view bytes(shared_->image.bytes.data() + layout_.first_row + row * layout_.row_size,
                                 layout_.row_size);
    const auto [offset, null_bit] = layout_.places[field];
    if (null_bit != kNeverNull && (bytes[layout_.used_bytes + null_bit / 8] >> null_bit % 8 & 1) != 0) return {};
    const TypeShape& shape = shape_of(fields()[field].type);
    if (shape.count > 0) return decode(bytes.substr(offset, shape.count * shape.element_bytes), shape);
    const std::string entry = pool_entry(bytes.substr(offset), row, field);
    return entry.empty() ? Value() : decode(entry, shape);
  }

 private:
  std::string pool_entry(std::string_view cell, std::size_t row, std::size_t field) const {
    const auto in_pool = [&](std::uint64_t address, std::uint64_t size) {
      if (size > 0 && address + size > shared_->pool.size())
        throw Error(location(row),
                    fmt::format("{} of row {} is {} bytes at {}, beyond the pool of {}",
                                known_name(fields()[field].name), row + 1, size, address, shared_->pool.size()));
      return size > 0 ? std::string(shared_->pool.substr(address, size)) : std::string();
    };
    const SdbHeader& header = shared_->image.header;
    const std::uint32_t key = load_u32(cell);
    const bool is_old = header.memory_version == kOldMemoryVersion;
    std::string entry = is_old           ? in_pool(key, load_u32(cell.substr(4)))
                        : (key & 1) != 0 ? in_pool((key >> 1) + 2, load_u16(in_pool(key >> 1, 2)))
                                         : in_pool(key >> 1 & 0x7FFFFF, key >> 24);
    if (!entry.empty() && (is_old || (header.flags & kClientFlag) != 0))
      apply_key_stream(entry, is_old ? static_cast<std::uint32_t>(row) : key);
    return entry;
  }

  std::shared_ptr<const SharedImage> shared_;
  TableLayout layout_;
};

void read_field(Reader& in, TableLayout& table, std::size_t pool_cell_bytes) {
  const std::size_t at = in.position();
  const Name name(in.u32("a field's name"));
  const CellPlace place{in.u16("a field's offset"), in.u8("a field's null bit")};
  const std::uint8_t type = in.u8("a field's type");
  const auto fail = [&](const std::string& problem) {
    in.fail(at, fmt::format("{} of {} {}", known_name(name), known_name(table.name), problem));
  };
  if (type >= kShapes.size()) fail(fmt::format("has the unknown type {}", type));
  const std::size_t size =
      kShapes[type].count > 0 ? kShapes[type].count * kShapes[type].element_bytes : pool_cell_bytes;
  if (place.offset + size > table.row_size)
    fail(fmt::format("ends at byte {} of a row of {}", place.offset + size, table.row_size));
  if (place.null_bit != kNeverNull && place.null_bit >= 8 * table.mask_bytes)
    fail(fmt::format("has null bit {} in a mask of {} bits", place.null_bit, 8 * table.mask_bytes));
  table.fields.push_back({name, static_cast<FieldType>(type)});
  table.places.push_back(place);
}

}  // namespace

std::string_view to_string(FieldType type) { return shape_of(type).name; }
std::size_t vector_width(FieldType type) { return shape_of(type).vector_width; }

Sdb read_sdb(SdbImage image) {
  const auto shared = std::make_shared<SharedImage>(SharedImage{std::move(image)});
  const std::string_view bytes(shared->image.bytes.data(), shared->image.bytes.size());
  Reader in({shared->image.file, "image"}, bytes);
  const std::uint32_t version = shared->image.header.memory_version = in.u32("the memory version");
  if (version != kMemoryVersion && version != kOldMemoryVersion)
    in.fail(0, fmt::format("expected memory version {} or {}, found {}", kOldMemoryVersion, kMemoryVersion, version));

  std::vector<TableLayout> layouts;
  for (std::size_t count = in.u16("the table count"); layouts.size() < count;) {
    const std::size_t at = in.position();
    const TableLayout& table = layouts.emplace_back(TableLayout{Name(in.u32("a table's name")), in.u16("a row's size"),
                                                                in.u16("a field count"), in.u16("a row's used bytes"),
                                                                in.u8("a null mask's size")});
    if (table.field_count > kMaxTableFields)
      in.fail(at, fmt::format("{} has over the limit of {} fields", known_name(table.name), kMaxTableFields));
    if (table.used_bytes + table.mask_bytes > table.row_size) {
      in.fail(at, fmt::format("{} uses {} bytes of a row of {}", known_name(table.name),
                              table.used_bytes + table.mask_bytes, table.row_size));
    }
  }
  for (TableLayout& table : layouts) {
    while (table.fields.size() < table.field_count) read_field(in, table, shared->pool_cell_bytes());
  }
  const std::size_t row_infos = in.position();
  for (TableLayout& table : layouts) {
    table.first_row = in.u32("a table's offset");
    table.rows = in.u32("a row count");
  }
  const std::uint32_t pool = in.u32("the pool's offset");
  if (pool > bytes.size())
    in.fail(in.position() - 4,
            fmt::format("the pool is said to be at {}, in an image of {} bytes", pool, bytes.size()));
  shared->pool = bytes.substr(pool);

  Sdb sdb{shared->image.header, {}};
  for (TableLayout& table : layouts) {
    if (table.rows > 0 &&
        (table.row_size == 0 || table.first_row + std::uint64_t{table.rows} * table.row_size > pool)) {
      in.fail(row_infos + 8 * sdb.tables.size(),
              fmt::format("the {} rows of {}, of {} bytes from {}, do not fit before the pool at {}", table.rows,
                          known_name(table.name), table.row_size, table.first_row, pool));
    }
    if (table.rows > kMaxTableRows)
      in.fail(row_infos + 8 * sdb.tables.size(),
              fmt::format("{} has over the limit of {} rows", known_name(table.name), kMaxTableRows));
    sdb.tables.push_back(std::make_shared<SdbTable>(shared, std::move(table)));
  }
  return sdb;
}

}  // namespace lode::firefall
