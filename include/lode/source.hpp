// Files as layers: a source is a folder or an archive, and a stack of sources answers a path.
// Everywhere here a path ignores ASCII letter case and slash direction.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lode/error.hpp"

namespace lode {

/// A whole file, and where it was found.
struct File {
  std::string source;
  std::string path;
  std::string bytes;

  Location location() const { return {source, path}; }
  Location byte_at(std::size_t offset) const { return {source, path, std::nullopt, offset}; }
  /// Counts the lines before `offset`, so it belongs in messages and not in loops.
  Location line_at(std::size_t offset) const;
};

struct Member {
  std::string path;
  std::uint64_t size = 0;
  bool named = true;  ///< False where an archive has lost the name, and `path` is a stand-in that `read` accepts.
};

/// Implement this to give lode files from your own file system. Several threads may call it at once.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// What messages call it.
  virtual std::string name() const = 0;
  virtual bool contains(std::string_view path) const = 0;
  /// Empty if there is no such file. Throws `Error` if there is one that cannot be read.
  virtual std::optional<File> read(std::string_view path) const = 0;
  /// The same, but also throws for a file of over `most_bytes`. Override it if you can tell that before reading.
  virtual std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const;
  /// Every file, sorted by path.
  virtual std::vector<Member> list() const = 0;
};

/// Throws `Error` unless `folder` is one.
std::shared_ptr<const Source> open_folder(const std::filesystem::path& folder);

/// A source that holds `files`, each a path and its bytes.
std::shared_ptr<const Source> memory_source(std::string name, std::vector<std::pair<std::string, std::string>> files);

/// A source, or one folder in it.
struct Layer {
  std::shared_ptr<const Source> source;
  std::string folder{};

  bool contains(std::string_view path) const;
  std::optional<File> read(std::string_view path) const;
  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const;
};

/// A file is found whole, in the first layer that has it. It shadows the others.
class Layers {
 public:
  /// Puts `layer` beneath those already there.
  void add(Layer layer) { layers_.push_back(std::move(layer)); }

  std::optional<File> read(std::string_view path) const;
  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const;
  /// The layers that have `path`: first the one that answers, then those it shadows.
  std::vector<const Layer*> holders(std::string_view path) const;
  std::span<const Layer> all() const { return layers_; }

 private:
  std::vector<Layer> layers_;
};

}  // namespace lode
