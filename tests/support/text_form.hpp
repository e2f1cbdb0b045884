#pragma once

#include "core/folder_update.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::test {

/// The members that `map` has after it is unpacked to text and packed again.
inline std::vector<std::pair<std::string, std::string>> through_text(const Source& map,
                                                                     const Diagnostics& diagnostics = {}) {
  const TemporaryFolder folder;
  FileChanges text = wc3::unpack(map, {});
  FileChanges before;
  wc3::spell_out_world(text, before, map, {},
                       {[](wc3::Rawcode) { return ""; }, [] { return wc3::TriggerData(); }, diagnostics});
  update_folder({folder.path()}, text);
  const wc3::UnpackedMap packed(folder.path(), {}, {});
  std::vector<std::pair<std::string, std::string>> members;
  for (const Member& member : packed.list())
    members.emplace_back(path_key(member.path), packed.read(member.path).value().bytes);
  return members;
}

}  // namespace lode::test
