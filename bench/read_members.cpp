// The baseline of a diff and a merge: reads every member of each map, without looking at it.
#include <span>

#include "archive/mpq/archive.hpp"
#include "core/files.hpp"
#include "wc3/store/archive.hpp"

int main(int argc, char** argv) {
  for (const char* path : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
    const auto map = lode::wc3::open_archive(lode::to_path(path), {});
    for (const lode::Member& member : map->list()) map->read(member.path);
  }
}
