#include "wow/tables/dbd.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_set>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wow/tables/db2.hpp"

namespace lode::wow {
namespace {

class DbdParser {
 public:
  explicit DbdParser(const File& file) : place_{file.source, file.path, 0}, lines_(file.bytes) {}

  std::vector<DbdVersion> parse() {
    std::string_view line;
    while (next(line) && line.empty()) {
    }
    if (line != "COLUMNS") fail("expected COLUMNS, with which a .dbd file starts");
    while (next(line)) {
      if (line.empty() || line.starts_with("COMMENT")) continue;
      try {
        read_line(line);
      } catch (const Error& error) {
        // A column that could not be declared is missed by each version that has it.
        if (!versions_.empty() && !versions_.back().fault) versions_.back().fault = error;
      }
    }
    return std::move(versions_);
  }

 private:
  void read_line(std::string_view line) {
    const bool is_layout = line.starts_with("LAYOUT ");
    if (!is_layout && !line.starts_with("BUILD ")) {
      is_among_columns_ = true;
      return versions_.empty() ? declare(line) : add_column(line);
    }
    if (std::exchange(is_among_columns_, false)) start_version();
    for (const auto item : split(line.substr(line.find(' ')), ",")) is_layout ? add_layout(item) : add_builds(item);
  }

  bool next(std::string_view& line) {
    ++*place_.line;
    if (!lines_.next(line)) return false;
    line = trim(line.substr(0, line.find("//")));
    return true;
  }

  [[noreturn]] void fail(const std::string& problem) const { throw Error(place_, problem); }

  /// Cuts the part between `open` and `close` out of `text`.
  std::optional<std::string> cut(std::string& text, char open, char close) const {
    const std::size_t begin = text.find(open);
    if (begin == std::string::npos) return std::nullopt;
    const std::size_t end = text.find(close, begin + 1);
    if (end == std::string::npos) fail(fmt::format("expected '{}' after '{}'", close, open));
    std::string inside = text.substr(begin + 1, end - begin - 1);
    text.erase(begin, end - begin + 1);
    return inside;
  }

  void declare(std::string_view line) {
    std::string text(line);
    DbdColumn column;
    column.field.refers_to = cut(text, '<', '>').value_or("");
    const auto words = split(text, " \t?");
    if (words.size() != 2) fail("expected a type and a column's name");
    column.field.name = words[1];
    column.is_localised = words[0] == "locstring";
    if (words[0] == "float") {
      column.field.type = FieldType::real;
    } else if (words[0] == "string" || column.is_localised) {
      column.field.type = FieldType::text;
    } else if (words[0] != "int") {
      unknown_types_[column.field.name] = words[0];
      return;
    }
    declared_[column.field.name] = column;
  }

  void start_version() {
    versions_.push_back({place_});
    used_.clear();
  }

  void add_layout(std::string_view text) {
    const auto hash = parse_integer<std::uint32_t>(text, 16);
    if (!hash) fail(fmt::format("expected a layout hash of 8 hex digits, found '{}'", text));
    versions_.back().layouts.push_back(*hash);
  }

  void add_builds(std::string_view text) {
    const auto first = parse_build(text.substr(0, text.find('-')));
    const auto last = parse_build(text.substr(text.find('-') + 1));
    if (!first || !last)
      fail(fmt::format("expected a build such as 3.3.5.12340, or a range of them, found '{}'", text));
    versions_.back().builds.emplace_back(*first, *last);
  }

  void add_column(std::string_view line) {
    std::string name(line);
    const std::string annotations = cut(name, '$', '$').value_or("");
    const auto width = cut(name, '<', '>');
    const auto length = cut(name, '[', ']');
    const auto found = declared_.find(std::string(trim(name)));
    if (const auto odd = unknown_types_.find(std::string(trim(name))); odd != unknown_types_.end())
      fail(fmt::format("expected {} to be an int, float, string or locstring, found '{}'", odd->first, odd->second));
    if (found == declared_.end()) fail(fmt::format("'{}' is not among the COLUMNS", name));
    if (!used_.insert(found->first).second) fail(fmt::format("this version has '{}' twice", found->first));
    DbdColumn& column = versions_.back().columns.emplace_back(found->second);
    for (const std::string_view annotation : split(annotations, ",")) {
      column.is_id |= annotation == "id";
      column.is_inline &= annotation != "noninline";
    }
    Field& field = column.field;
    // A relationship is an id, whatever a column of that name is in other versions.
    if (!column.is_inline) field.type = FieldType::integer;
    if (width && field.type == FieldType::integer) {
      field.is_signed = !width->starts_with('u');
      field.bits = parse_integer<unsigned>(width->substr(field.is_signed ? 0 : 1)).value_or(0);
      if (field.bits != 8 && field.bits != 16 && field.bits != 32 && field.bits != 64)
        fail(fmt::format("expected a width of 8, 16, 32 or 64, found '{}'", *width));
    }
    if (length) {
      field.is_array = true;
      field.length = parse_integer<std::size_t>(*length).value_or(0);
      if (field.length == 0 || field.length > kMaxRowValues)
        fail(fmt::format("expected a length of 1 to {}, found '{}'", kMaxRowValues, *length));
    }
    if ((column.is_id || !column.is_inline) && (field.type != FieldType::integer || field.is_array))
      fail("an id or a noninline column must be one integer");
  }

  Location place_;
  Lines lines_;
  std::unordered_map<std::string, DbdColumn> declared_;
  std::unordered_map<std::string, std::string> unknown_types_;
  std::vector<DbdVersion> versions_;
  std::unordered_set<std::string_view> used_;
  bool is_among_columns_ = true;
};

}  // namespace

std::vector<DbdVersion> read_dbd(File file) {
  decode_text(file);
  return DbdParser(file).parse();
}

std::optional<Build> parse_build(std::string_view text) {
  const auto parts = split(text, ".");
  Build build{};
  if (parts.size() != build.size()) return std::nullopt;
  for (std::size_t i = 0; i < build.size(); ++i) {
    const auto number = parse_integer<std::uint32_t>(parts[i]);
    if (!number) return std::nullopt;
    build[i] = *number;
  }
  return build;
}

std::string build_name(const Build& build) { return fmt::format("{}", fmt::join(build, ".")); }

bool includes(std::span<const BuildRange> ranges, const Build& build) {
  return std::ranges::any_of(ranges,
                             [&](const BuildRange& each) { return each.first <= build && build <= each.second; });
}

}  // namespace lode::wow
