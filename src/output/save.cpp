#include "output/save.hpp"

#include <array>

#include "core/files.hpp"
#include "core/text.hpp"
#include "output/csv.hpp"
#include "output/json.hpp"
#include "output/sqlite.hpp"
#include "output/terminal.hpp"
#include "output/xlsx.hpp"

namespace lode::output {

Format format_of(const std::filesystem::path& path, std::span<const Format> allowed) {
  // In the order of `Format`.
  constexpr auto kExtensions =
      std::to_array<std::string_view>({".jsonl", ".json", ".csv", ".xlsx", ".sqlite", ".txt", ".png", ".dot", ".svg"});
  std::vector<std::string> names;
  for (const Format format : allowed) {
    if (names.emplace_back(kExtensions[static_cast<std::size_t>(format)]) == extension_of(path)) return format;
  }
  throw Error({.file = to_text(path)}, "the extension names no format that this command writes",
              "use one of " + join(names, " "));
}

void save(const std::filesystem::path& path, const std::function<void(Writer&)>& write) {
  PendingFile file(path);
  Writer out([&file](std::string_view bytes) { file.write(bytes); });
  write(out);
  out.flush();
  file.commit();
}

void save_tables(const std::filesystem::path& path, Format format, std::span<const Table> tables) {
  if (format == Format::xlsx || format == Format::sqlite) {
    PendingFile file(path);
    format == Format::xlsx ? write_xlsx(file, tables) : write_sqlite(file, tables);
    file.commit();
    return;
  }
  save(path, [&](Writer& out) {
    if (format == Format::csv) {
      write_csv(out, tables.front());
    } else if (format == Format::text) {
      Terminal(out, false, std::nullopt).table(tables.front());
    } else {
      write_json(out, tables.front(), format == Format::json ? JsonLayout::indented : JsonLayout::one_line);
    }
  });
}

}  // namespace lode::output
