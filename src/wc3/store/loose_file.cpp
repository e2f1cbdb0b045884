// One object file, as a map that holds nothing else.
#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

void save_loose_file(const NewVersion& version, const Destination& to) {
  const MapStore& origin = *version.origin;
  auto named_kind = kind_of_object_file(to_text(to.path));
  const ObjectKind kind =
      (named_kind ? named_kind : kind_of_object_file(origin.list().front().path)).value_or(ObjectKind::unit);
  const auto members = version.members();
  const std::string wanted = object_file_name(kind, false, false);
  std::vector<std::string> others;
  for (const Member& member : members->list()) {
    if (path_key(member.path) != wanted) others.push_back(member.path);
  }
  if (!others.empty() || !members->contains(wanted)) {
    throw Error({.file = to_text(to.path)},
                fmt::format("this file can hold only {}, but the result has {}", wanted,
                            others.empty() ? "none" : some_of(others)),
                "write a .w3x, or a folder");
  }
  const FileKind object_file{fmt::format("a file of {} objects", to_string(kind)),
                             [&](const fs::path& old) {
                               return can_be_read([&] { return read_object_file(read_file(old), kind).version > 0; });
                             },
                             [&](const fs::path& old, const fs::path&) {
                               protect_version({old, *open_loose_file(old, kind), {}, {}}, origin, *members);
                             }};
  write_file(to, object_file, members->read(wanted).value_or(File{}).bytes);
  if (version.changes.empty()) origin.remember(to.path, *members);
}

}  // namespace

const Form kLooseFileForm{
    .lies_at = [](const fs::path& path) { return kind_of_object_file(to_text(path)) && is_file(path); },
    .open =
        [](const fs::path& path, const Guides&, const Diagnostics&) {
          return open_loose_file(path, kind_of_object_file(to_text(path)).value_or(ObjectKind::unit));
        },
    .is_asked_for =
        [](const fs::path& target, const MapStore& origin) {
          return !names_folder(target) &&
                 (kind_of_object_file(to_text(target)) || (origin.is(kLooseFileForm) && !names_archive(target)));
        },
    .save = save_loose_file};

std::shared_ptr<const MapStore> open_loose_file(const fs::path& path, ObjectKind kind) {
  const auto members = memory_source(to_text(path), {{object_file_name(kind, false, false), read_file(path).bytes}});
  return std::make_shared<MapStore>(kLooseFileForm, members, path);
}

}  // namespace lode::wc3
