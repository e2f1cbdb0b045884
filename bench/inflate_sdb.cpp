// With one argument, the baseline of opening a database: it only undoes the obfuscation and inflates.
// With a second, it opens the database through the library and reads every cell of one row.
#include <zlib.h>

#include <algorithm>
#include <random>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "lode/firefall/database.hpp"

namespace {

using namespace lode;

bool inflate_only(const char* path) {
  File file = read_file(path);
  std::mt19937 twister(firefall::Name(std::string_view(&file.bytes[24])).hash());
  for (std::size_t at = 128; at + 4 <= file.bytes.size(); at += 4)
    store_u32(&file.bytes[at], load_u32({&file.bytes[at], 4}) ^ static_cast<std::uint32_t>(twister()));
  for (std::size_t at = file.bytes.size() / 4 * 4; at < file.bytes.size(); ++at)
    file.bytes[at] = static_cast<char>(static_cast<std::uint8_t>(file.bytes[at]) ^ twister());
  std::vector<Bytef> image(load_u32({&file.bytes[128], 4}));
  z_stream zlib{};
  zlib.next_in = reinterpret_cast<Bytef*>(&file.bytes[138]);
  zlib.avail_in = static_cast<uInt>(file.bytes.size() - 138);
  zlib.next_out = image.data();
  zlib.avail_out = static_cast<uInt>(image.size());
  return inflateInit2(&zlib, -MAX_WBITS) == Z_OK && inflate(&zlib, Z_FINISH) == Z_STREAM_END;
}

/// The last row of the largest table, found by its id if it has one.
bool read_one_row(const char* path) {
  const auto database = firefall::Database::open(path);
  const auto& table = **std::ranges::max_element(database.tables(), {}, &firefall::DataTable::size);
  firefall::Row row = table.row(table.size() - 1);
  if (row.id("id") != 0) row = table.find(row.id("id"));
  for (const firefall::Field& field : table.fields()) row.value(field.name);
  return static_cast<bool>(row);
}

}  // namespace

int main(int argc, char** argv) {
  return argc >= 2 && (argc == 2 ? inflate_only(argv[1]) : read_one_row(argv[1])) ? 0 : 1;
}
