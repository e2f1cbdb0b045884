// One member, as a map that holds nothing else.
#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

class LooseStore final : public MapStore {
 public:
  LooseStore(const fs::path& path, const std::string& member)
      : MapStore(kLooseFileForm, memory_source(to_text(path), {{member, read_file(path).bytes}}), path),
        member_(member) {}

  const std::string& member() const { return member_; }

 private:
  std::string member_;
};

/// Nothing in such a file tells what it is, or whose work it has, so it replaces only the file that it came from.
void save_other_member(const NewVersion& version, const std::string& member, const Destination& to) {
  const std::string bytes = version.members()->read(member).value_or(File{}).bytes;
  const auto protect = [&](const fs::path& old, const fs::path&) {
    if (!has_bytes(old, bytes))
      throw Refusal({.file = to_text(old)}, "differs from the result, and would be lost", "write elsewhere");
  };
  write_file(to, {member, [](const fs::path&) { return true; }, protect}, bytes);
}

void save_loose_file(const NewVersion& version, const Destination& to) {
  const MapStore& origin = *version.origin;
  const std::string own = origin.is(kLooseFileForm) ? dynamic_cast<const LooseStore&>(origin).member() : "";
  if (!own.empty() && !kind_of_object_file(own)) return save_other_member(version, own, to);
  auto named_kind = kind_of_object_file(to_text(to.path));
  const ObjectKind kind = (named_kind ? named_kind : kind_of_object_file(own)).value_or(ObjectKind::unit);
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
  return open_loose_member(path, object_file_name(kind, false, false));
}

std::shared_ptr<const MapStore> open_loose_member(const fs::path& path, const std::string& member) {
  return std::make_shared<LooseStore>(path, member);
}

}  // namespace lode::wc3
