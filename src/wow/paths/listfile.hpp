// Reading a listfile into a list of rows for each theme. Threads take blocks of lines in turn, parse them while they
// are in the cache, and their rows are gathered in the order of the blocks. Only the paths that some theme wants are
// kept.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/platform.hpp"
#include "wow/paths/themes.hpp"

namespace lode::wow {

inline constexpr std::size_t kMostFaultsKept = 1000;
inline constexpr std::uint64_t kMaxListfileLines = 20'000'000;

struct PathEntry {
  const char* text;  ///< Followed by a NUL.
  std::uint64_t hash;
  std::uint32_t id;
  std::uint16_t size;
  bool is_counted;  ///< False where an earlier theme has the same line.

  std::string_view path() const { return {text, size}; }
  void prefetch_path() const {
    platform::prefetch(text);
    platform::prefetch(text + size);
  }
};

struct IdOnLine {
  std::uint32_t id;
  std::uint32_t line;
};

/// Every list ascends by id, and equal ids are in the order of their lines.
struct Listfile {
  ListfileReport report;
  std::uint64_t kept = 0;  ///< The lines that some theme wants.
  std::vector<std::vector<PathEntry>> themes{};
  std::vector<IdOnLine> ids{};            ///< Of every usable line, wanted or not.
  std::vector<IdOnLine> withdrawn{};      ///< Of every line that has an id and no path.
  std::vector<std::vector<char>> text{};  ///< What the entries point into.
};

struct ListfileOptions {
  const ThemeMatcher* matcher;
  std::size_t themes;
  Separator separator;
  unsigned threads;
  std::uint64_t size_hint;  ///< The bytes to expect, or 0.
  bool is_later;            ///< Whether it comes after another, from which a line with no path takes a name away.
};

Listfile read_listfile(const std::string& name, const ByteStream& bytes, const ListfileOptions& options);

}  // namespace lode::wow
