#pragma once

#include "core/folder_update.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::test {

/// The members that `map` has after it is unpacked to text and packed again.
inline std::vector<std::pair<std::string, std::string>> through_text(const Source& map) {
  const TemporaryFolder folder;
  update_folder({folder.path()}, wc3::unpack(map, {}));
  const wc3::UnpackedMap packed(folder.path(), {}, {});
  std::vector<std::pair<std::string, std::string>> members;
  for (const Member& member : packed.list())
    members.emplace_back(path_key(member.path), packed.read(member.path).value().bytes);
  return members;
}

}  // namespace lode::test
