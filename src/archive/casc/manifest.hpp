// TVFS, the manifest that gives a storage's files their names.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "archive/casc/numbers.hpp"

namespace lode::casc {

inline constexpr std::size_t kDeepestNameTree = 128;

/// A part of a file. Only very large files have several.
struct Span {
  Key key;
  std::uint32_t size = 0;
};

class Manifest {
 public:
  /// Called with a file's name, which has `/` between folders, and its parts.
  using Visit = std::function<void(const std::string& name, const std::vector<Span>& spans)>;

  /// Throws `Error` unless `file` starts as a manifest. The rest is checked as it is walked.
  explicit Manifest(File file);

  /// Visits each file whose name starts with `start`, and each whose name `start` starts with, ignoring case. Only the
  /// branches of the tree that lead to those are read.
  void walk(std::string_view start, const Visit& visit) const;

 private:
  struct Extent {
    std::size_t offset = 0, size = 0;
  };

  Reader reader_at(const Extent& table, std::size_t offset) const;
  void walk(Reader& in, std::size_t end, std::string& name, std::string_view start, std::size_t depth,
            const Visit& visit) const;
  std::vector<Span> spans_at(std::size_t offset) const;

  File file_;
  Extent names_, spans_, containers_;
};

}  // namespace lode::casc
