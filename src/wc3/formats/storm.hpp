// The one place that includes StormLib.
#pragma once

#include <StormLib.h>

#include <memory>
#include <mutex>
#include <string>

#include "core/text.hpp"

namespace lode::wc3 {

struct CloseArchive {
  void operator()(HANDLE archive) const { SFileCloseArchive(archive); }
};
struct CloseMember {
  void operator()(HANDLE member) const { SFileCloseFile(member); }
};
using ArchiveHandle = std::unique_ptr<void, CloseArchive>;
using MemberHandle = std::unique_ptr<void, CloseMember>;

/// Held while an archive is opened or created: the first time fills StormLib's global tables without a lock.
inline std::mutex& storm_mutex() {
  static std::mutex mutex;
  return mutex;
}

inline std::string stored_name(std::string_view path) { return replace_all(path, "/", "\\"); }

}  // namespace lode::wc3
