#include "archive/casc/build.hpp"

#include <fmt/format.h>

#include <array>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"

namespace lode::casc {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMd5Digits = 32;
constexpr std::size_t kMaxInfoBytes = std::size_t{1} << 20;

using Row = NameMap<std::string>;

/// Lines of cells between `|`. The first names the columns, each as `Name!TYPE:size`.
std::vector<Row> read_rows(const File& file) {
  std::vector<std::string_view> columns;
  std::vector<Row> rows;
  std::string_view line;
  for (Lines lines(file.bytes); lines.next(line);) {
    if (line.empty() || line.starts_with('#')) continue;
    if (columns.empty()) {
      columns = split(line, "|");
      continue;
    }
    Row& row = rows.emplace_back();
    for (std::size_t column = 0; column < columns.size() && !line.empty(); ++column) {
      const std::string_view cell = line.substr(0, line.find('|'));
      row.emplace(columns[column].substr(0, columns[column].find('!')), trim(cell));
      line.remove_prefix(std::min(cell.size() + 1, line.size()));
    }
  }
  return rows;
}

/// Tags come in groups, such as "Windows x86_64 EU? enUS speech?:Windows x86_64 EU? deDE text?".
std::string text_language(std::string_view tags) {
  const auto is_language = [](std::string_view word) {
    return word.size() == 4 && std::ranges::all_of(word, is_letter) && !is_upper(word[0]) && is_upper(word[3]);
  };
  for (const std::string_view group : split(tags, ":")) {
    const auto words = split(group, " ");
    const auto language = std::ranges::find_if(words, is_language);
    if (language != words.end() && std::ranges::count(words, "text?") > 0) return std::string(*language);
  }
  return {};
}

/// The first `size` bytes. Empty unless `digits` are an MD5.
std::optional<Key> parse_key(std::string_view digits, std::size_t size = kKeyBytes) {
  if (digits.size() != kMd5Digits) return std::nullopt;
  Key key;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    const auto byte = parse_integer<std::uint8_t>(digits.substr(0, 2), 16);
    if (!byte) return std::nullopt;
    key += static_cast<char>(*byte);
  }
  return key.substr(0, size);
}

/// `_retail_`, `_ptr_`, `_classic_era_`.
bool is_flavour(const fs::path& folder) {
  const std::string name = to_text(folder.filename());
  return name.starts_with('_') && name.ends_with('_');
}

std::string product_of_flavour(const fs::path& flavour, std::string_view usual_product) {
  if (const auto info = find_entry(flavour, ".flavor.info")) {
    auto rows = read_rows(read_file(*info, kMaxInfoBytes));
    if (!rows.empty() && !rows.front()["Product Flavor"].empty()) return rows.front()["Product Flavor"];
  }
  return std::string(usual_product) + (equal_ignoring_case(to_text(flavour.filename()), "_ptr_") ? "t" : "");
}

}  // namespace

Build choose_build(const File& info, std::string_view product, bool is_optional) {
  std::vector<Build> active;
  for (Row& row : read_rows(info)) {
    if (row["Active"] == "1")
      active.push_back({{}, row["Product"], row["Version"], text_language(row["Tags"]), lower(row["Build Key"])});
  }
  auto chosen = std::ranges::find(active, product, &Build::product);
  if (chosen == active.end() && active.size() == 1 && (is_optional || active.front().product.empty()))
    chosen = active.begin();
  if (chosen == active.end()) {
    throw Error(info.location(), fmt::format("choosing the build: none of the product '{}' is active", product),
                active.empty() ? "let Battle.net finish installing the game"
                               : "it has " + join(collect(active, &Build::product), ", "));
  }
  if (!parse_key(chosen->config))
    throw Error(info.location(), "choosing the build: its Build Key is not 32 hex digits");
  return *chosen;
}

std::optional<Build> find_build(const fs::path& folder, std::string_view usual_product) {
  const auto build_in = [](const fs::path& top, std::string_view product, bool is_optional) -> std::optional<Build> {
    const auto info = find_entry(top, ".build.info");
    if (!info) return std::nullopt;
    Build build = choose_build(read_file(*info, kMaxInfoBytes), product, is_optional);
    build.folder = top;
    return build;
  };
  if (auto build = build_in(folder, usual_product, true)) return build;
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  const bool holds_program = lower(to_text(real.filename())).starts_with("x86");
  const fs::path flavour = holds_program ? real.parent_path() : real;
  if (!is_flavour(flavour)) return holds_program ? build_in(flavour, usual_product, true) : std::nullopt;
  return build_in(flavour.parent_path(), product_of_flavour(flavour, usual_product), false);
}

ManifestList read_build_config(const File& config) {
  // Each manifest has two lines: `vfs-1 = CONTENT-KEY STORED-KEY` and `vfs-1-size = PLAIN STORED`.
  std::map<std::string, std::vector<std::string_view>> lines_by_name;
  std::string_view line;
  for (Lines lines(config.bytes); lines.next(line);) {
    if (auto words = split(line, " ="); line.starts_with("vfs-")) lines_by_name[std::string(words[0])] = words;
  }
  ManifestList list;
  for (const auto& [name, words] : lines_by_name) {
    if (name.find('-', 4) != std::string::npos) continue;
    const auto sizes = lines_by_name.find(name + "-size");
    const auto key = parse_key(words.size() > 2 ? words[2] : "");
    const bool has_size = sizes != lines_by_name.end() && sizes->second.size() > 1;
    const auto size = parse_integer<std::uint32_t>(has_size ? sizes->second[1] : "");
    if (!key || !size) throw Error(config.location(), fmt::format("expected two keys and a size for {}", name));
    list.sizes[*key] = *size;
    if (name == "vfs-root") list.top = {*key, *size};
  }
  if (list.top.key.empty()) throw Error(config.location(), "expected a line vfs-root, which names the top manifest");
  return list;
}

ContentTables read_content_tables(const File& config) {
  const auto word = [&](std::string_view name, std::size_t place) {
    std::string_view line;
    for (Lines lines(config.bytes); lines.next(line);) {
      if (const auto words = split(line, " ="); words.size() > place && words[0] == name) return words[place];
    }
    return std::string_view();
  };
  const auto encoding = parse_key(word("encoding", 2));
  const auto root = parse_key(word("root", 1), kMd5Digits / 2);
  if (!encoding || !root)
    throw Error(config.location(), "expected a line root with one key, and a line encoding with two");
  return {{*encoding, parse_integer<std::uint32_t>(word("encoding-size", 1)).value_or(0)}, *root};
}

}  // namespace lode::casc
