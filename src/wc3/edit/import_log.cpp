#include "wc3/edit/import_log.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/writing.hpp"

namespace lode::wc3 {
namespace {

// After it, a line for each cell: the row, before, after, "taken" or "followed", and the column.
// A sheet in a code page also has a line with "encoding" and its name.
constexpr std::string_view kLogHeading = "lode import log 1";

std::filesystem::path log_path(std::filesystem::path sheet) { return sheet += ".imported"; }

}  // namespace

ImportLog read_import_log(const std::filesystem::path& sheet) {
  if (!is_file(log_path(sheet))) return {};
  const File file = read_file(log_path(sheet));
  const auto damaged = [&](std::size_t at) {
    return Error(file.line_at(at), "this is not a log of imports as this version of lode writes it",
                 "move it away; lode then forgets which cells of the sheet it has imported");
  };
  Lines lines(file.bytes);
  std::string_view line;
  if (!lines.next(line) || line != kLogHeading) throw damaged(0);
  ImportLog log;
  for (std::size_t at = lines.position(); lines.next(line); at = lines.position()) {
    const std::vector<std::string_view> parts = split(line, "\t");
    if (parts.size() == 2 && parts[0] == "encoding") {
      log.encoding = parts[1];
      continue;
    }
    if (parts.size() != 5) throw damaged(at);
    const auto digest = [&](std::size_t part) {
      const auto number = parse_integer<std::uint64_t>(parts[part], 16);
      if (!number) throw damaged(at);
      return *number;
    };
    log.rows[digest(0)][std::string(parts[4])] = {digest(1), digest(2), parts[3] == "taken"};
  }
  return log;
}

void write_import_log(const std::filesystem::path& sheet, const ImportLog& log) {
  if (!is_file(sheet)) return;
  const std::filesystem::path path = log_path(sheet);
  if (log == ImportLog{}) {
    std::error_code error;
    if (is_file(path) && read_file(path).bytes.starts_with(kLogHeading)) std::filesystem::remove(path, error);
    if (error) throw Error({.file = to_text(path)}, "cannot be removed: " + error.message());
    return;
  }
  std::string text = fmt::format("{}\n", kLogHeading);
  if (!log.encoding.empty()) text += fmt::format("encoding\t{}\n", log.encoding);
  for (const auto& [row, cells] : log.rows) {
    for (const auto& [column, cell] : cells) {
      text += fmt::format("{:x}\t{:x}\t{:x}\t{}\t{}\n", row, cell.before, cell.after,
                          cell.is_taken ? "taken" : "followed", column);
    }
  }
  write_file({.path = path, .is_next_version = true}, {}, text);
}

}  // namespace lode::wc3
