// Writing many files of a folder as one change, by the rules of `core/writing.hpp`.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/source.hpp"
#include "core/writing.hpp"

namespace lode {

/// Every new file is first written into a temporary folder, so a full disk changes nothing. One rename then commits the
/// change. If the program is killed after that, `finish_update` moves the remaining files. It holds the folder's lock.
class FolderUpdate {
 public:
  explicit FolderUpdate(Destination to);
  FolderUpdate(const FolderUpdate&) = delete;
  FolderUpdate& operator=(const FolderUpdate&) = delete;
  ~FolderUpdate();

  /// `name` is within the folder, and may lead through no link. A file that already has its bytes is left alone.
  void write(const std::string& name, std::string_view bytes);
  void remove(const std::string& name);
  /// For a file that was too large to hold, `read_late` gives the bytes to write in place of those in `changes`.
  void apply(const FileChanges& changes,
             const std::function<std::optional<std::string>(const std::string&)>& read_late = {});

  /// For files that say nothing of where they came from: throws `Refusal` if any would be replaced or removed.
  /// `origin` is what the new ones are from: "the archive".
  void protect_differing_files(const std::string& origin) const;

  void commit();

  struct Step {
    std::string name;
    bool is_removal = false;
    std::string old_digest{};  ///< Empty if there is no such file yet.
  };

 private:
  std::filesystem::path staged(const std::string& name) const;
  void decide();

  Destination to_;
  bool made_folder_;
  std::optional<WriteLock> lock_;
  std::optional<TemporaryPath> staging_;
  std::vector<Step> steps_;
};

void update_folder(const Destination& to, const FileChanges& changes);

/// Completes the change of a `FolderUpdate` that was killed after committing it, if `folder` has one.
void finish_update(const std::filesystem::path& folder);

}  // namespace lode
