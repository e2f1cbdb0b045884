// The one way to write a file. It keeps four rules, of which forcing lifts the second and third:
//
//   1. The file appears whole or not at all, and two writers take turns.
//   2. It never replaces an input, or a file of another kind.
//   3. Work that only the old file has is never lost.
//   4. An output that nobody has touched may be written again.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/files.hpp"
#include "core/temporary.hpp"
#include "core/write_lock.hpp"
#include "lode/overwrite.hpp"

namespace lode {

/// The system would not write, as when the disk is full.
class WriteFailure : public Error {
 public:
  WriteFailure(const std::filesystem::path& path, const std::string& reason)
      : Error({.file = to_text(path)}, "cannot be written: " + reason) {}
};

/// Where a file or folder is to be written.
struct Destination {
  std::filesystem::path path;
  bool is_forced = false;
  /// Whether the output was made from the file that it replaces, and so already has that file's work.
  bool is_next_version = false;
};

/// How a format tells whether a file may be replaced by one of its own.
struct FileKind {
  std::string name;  ///< With its article: "a map".
  std::function<bool(const std::filesystem::path& old)> describes;
  /// Throws `Refusal` if `old` holds work that `fresh` lacks. Empty for what can be made again.
  std::function<void(const std::filesystem::path& old, const std::filesystem::path& fresh)> protect_work{};
  /// Whether its readers notice if a power cut has left it short. If so, one that replaces nothing is not flushed.
  bool shows_if_short = false;
};

/// The kind of a format whose files start with `signature`.
FileKind kind_with_signature(std::string name, std::string signature);

/// Throws `Error` if `target` is read-only or no regular file, and `Refusal` if it is one of this run's inputs.
void check_replaceable(const std::filesystem::path& target, const Destination& to);

/// Waits until `fresh` is on the disk, and gives it the permissions of `old`, which it is about to replace. Without
/// that a power cut after the rename could leave neither.
void prepare_replacement(const std::filesystem::path& fresh, const std::filesystem::path& old);

/// A file that is written beside its target, and renamed over it by `commit`. It holds the target's lock.
class PendingFile {
 public:
  /// Throws `Error` if the target cannot be written, and `Refusal` if it is an input or of another kind.
  PendingFile(Destination to, FileKind kind);

  void write(std::string_view bytes);
  /// Over what has been written at `offset`, which is below 2 GiB.
  void write_at(std::size_t offset, std::string_view bytes);
  /// Closes the temporary file and gives its path, for a library that opens files itself. A later `write` appends.
  const std::filesystem::path& hand_over();
  /// Throws `Refusal` if the target holds work of its own. Only files that change together need to call it.
  void prepare();
  void commit();

  Location location() const { return {.file = to_text(to_.path)}; }
  /// The file that will be replaced, if there is one.
  const std::filesystem::path& target() const { return target_; }
  bool is_forced() const { return to_.is_forced; }

 private:
  bool is_guarded() const;
  [[noreturn]] void fail(const std::string& reason) const;

  Destination to_;
  FileKind kind_;
  WriteLock lock_;
  std::filesystem::path target_;
  TemporaryPath temporary_;
  FileHandle file_;
  bool is_prepared_ = false;
};

void write_file(const Destination& to, const FileKind& kind, std::string_view bytes);

/// For a path that is the caller's own, such as one in a `TemporaryFolder`. Errors name `shown`, if it is given.
void write_scratch_file(const std::filesystem::path& path, std::string_view bytes,
                        const std::filesystem::path& shown = {});

}  // namespace lode
