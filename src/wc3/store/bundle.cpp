// The editor's bundle of objects (.w3o), as a map that holds only its object files.
#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/w3o.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

std::shared_ptr<const MapStore> open_bundle(const fs::path& path) {
  std::vector<std::pair<std::string, std::string>> members;
  for (auto& [kind, bytes] : read_bundle(read_file(path)))
    members.emplace_back(object_file_name(kind, false, false), std::move(bytes));
  return std::make_shared<MapStore>(kBundleForm, memory_source(to_text(path), std::move(members)), path);
}

void save_bundle(const NewVersion& version, const Destination& to) {
  const auto members = version.members();
  Bundle bundle;
  std::vector<std::string> others;
  for (const Member& member : members->list()) {
    const auto kind = kind_of_object_file(member.path);
    if (kind && path_key(member.path) == object_file_name(*kind, false, false)) {
      bundle[*kind] = members->read(member.path).value_or(File{}).bytes;
    } else {
      others.push_back(member.path);
    }
  }
  if (!others.empty()) {
    throw Error({.file = to_text(to.path)},
                fmt::format("this file can hold only objects, but the result has {}", some_of(others)),
                "write a .w3x or a folder, or copy the objects into a bundle");
  }
  const FileKind kind{"a bundle of objects",
                      [](const fs::path& old) { return can_be_read([&] { return open_bundle(old) != nullptr; }); },
                      [&](const fs::path& old, const fs::path&) {
                        protect_version({old, *open_bundle(old), {}, {}}, *version.origin, *members);
                      }};
  write_file(to, kind, write_bundle(bundle));
}

}  // namespace

const Form kBundleForm{
    .lies_at = [](const fs::path& path) { return extension_of(path) == ".w3o" && is_file(path); },
    .open = [](const fs::path& path, const Guides&, const Diagnostics&) { return open_bundle(path); },
    .is_asked_for =
        [](const fs::path& target, const MapStore& origin) {
          const bool names_other_form = names_archive(target) || kind_of_object_file(to_text(target));
          return !names_folder(target) &&
                 (extension_of(target) == ".w3o" || (origin.is(kBundleForm) && !names_other_form));
        },
    .save = save_bundle};

std::shared_ptr<const MapStore> new_bundle() {
  return std::make_shared<MapStore>(kBundleForm, memory_source("the bundle", {}), fs::path());
}

}  // namespace lode::wc3
