#include "wc3/diff/members.hpp"

#include "archive/mpq/archive.hpp"
#include "core/encoding.hpp"
#include "core/parallel.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/formats/profile.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

bool is_taken_apart(std::string_view path) {
  const std::string key = path_key(path);
  return (key.starts_with("war3") && key.find('/') == std::string::npos) || key.starts_with("scripts/war3map.");
}

std::size_t hash_of_bytes(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

MemberDigest digest_of(const Source& source, const Member& member) {
  try {
    File file = source.read(member.path).value_or(File{});
    MemberDigest digest{member.path, hash_of_bytes(file.bytes), file.bytes.size()};
    if (!kind_of_object_file(member.path) && !ends_ignoring_case(member.path, ".wts"))
      note_references(file.bytes, digest.strings);
    if (is_taken_apart(member.path)) digest.file = std::make_shared<File>(std::move(file));
    return digest;
  } catch (const Error&) {
    // Protectors plant members that cannot be read, and the game never opens them.
    return {member.path, std::hash<std::uint64_t>()(member.size), member.size, true};
  }
}

}  // namespace

MapMembers::MapMembers(std::shared_ptr<const Source> source, std::initializer_list<const Source*> others)
    : source_(std::move(source)) {
  std::vector<Member> members = source_->list();
  std::erase_if(members, [](const Member& member) { return mpq::is_bookkeeping(member.path); });
  std::vector<MemberDigest> digests(members.size());
  parallel_for(members.size(), 0, {},
               [&](std::size_t index, const Diagnostics&) { digests[index] = digest_of(*source_, members[index]); });
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Member& member = members[index];
    const MemberDigest& digest = digests[index];
    strings_used.insert(digest.strings.begin(), digest.strings.end());
    if (member.named) {
      named.emplace(path_key(member.path), digest);
    } else {
      unnamed.emplace(digest.hash, digest);
    }
  }
  for (const Source* other : others) {
    if (unnamed.empty()) break;
    for (const Member& member : other->list()) {
      const bool is_news = member.named && !mpq::is_bookkeeping(member.path) && !contains(member.path);
      if (!is_news || !source_->contains(member.path)) continue;
      const MemberDigest digest = digest_of(*source_, member);
      strings_used.insert(digest.strings.begin(), digest.strings.end());
      named.emplace(path_key(member.path), digest);
      // An encrypted member may be unreadable without its name, and is then known by its size.
      const std::size_t by_size = std::hash<std::uint64_t>()(digest.size);
      if (const auto same = unnamed.find(unnamed.contains(digest.hash) ? digest.hash : by_size); same != unnamed.end())
        unnamed.erase(same);
    }
  }
}

std::optional<std::size_t> MapMembers::hash_of(std::string_view path) const {
  const auto found = named.find(path_key(path));
  return found != named.end() ? std::optional(found->second.hash) : std::nullopt;
}

std::vector<std::string> MapMembers::keys() const {
  return collect(named, [](const auto& member) { return member.first; });
}

std::shared_ptr<const File> MapMembers::find(std::string_view path) const {
  const auto found = named.find(path_key(path));
  if (found == named.end()) return nullptr;
  const MemberDigest& member = found->second;
  return member.file ? member.file : std::make_shared<File>(source_->read(member.path).value_or(File{}));
}

std::string_view MapMembers::bytes_of(std::string_view path) const {
  const auto found = named.find(path_key(path));
  return found != named.end() && found->second.file ? found->second.file->bytes : std::string_view();
}

void MapMembers::put(std::string_view path, std::optional<std::string> bytes) {
  const auto found = named.find(path_key(path));
  const std::string spelt = found != named.end() ? found->second.path : std::string(path);
  const bool is_there = found != named.end();
  const std::size_t hash = bytes ? hash_of_bytes(*bytes) : 0;
  if (bytes ? is_there && found->second.hash == hash : !is_there) return;
  changed_.insert(spelt);
  if (!bytes) return void(named.erase(found));
  MemberDigest& member = named[path_key(path)];
  member = {spelt, hash, bytes->size(), false, std::move(member.strings)};
  member.file = std::make_shared<File>(File{source_->name(), spelt, std::move(*bytes)});
}

FileChanges MapMembers::take_changes() {
  FileChanges changes;
  for (const std::string& path : std::exchange(changed_, {})) {
    const auto file = find(path);
    changes[path] = file ? std::optional(file->bytes) : std::nullopt;
  }
  return changes;
}

std::set<std::uint32_t> strings_of_objects(const EditedFiles& files) {
  std::set<std::uint32_t> numbers;
  for (const auto& [place, file] : files.files()) {
    file.for_each([&](const ObjectEdit& object) {
      for (const FieldEdit& edit : object.fields) {
        if (const auto number = string_number_of(edit)) numbers.insert(*number);
      }
    });
  }
  return numbers;
}

std::set<std::uint32_t> strings_of_others(const EditedFiles& files, const MapMembers& members) {
  const std::set<std::uint32_t> of_objects = strings_of_objects(files);
  std::set<std::uint32_t> numbers;
  for (const TriggerStrings::Entry& entry : files.strings().entries()) {
    if (!of_objects.contains(entry.number) || members.strings_used.contains(entry.number)) numbers.insert(entry.number);
  }
  return numbers;
}

StoredConstants read_stored_constants(File file) {
  convert_utf16(file);
  const Profile profile = Profile::of(std::move(file));
  StoredConstants constants;
  std::set<std::string> sections;
  for (const ProfileFile::Part& part : profile.files().front()->parts()) {
    if (!sections.insert(lower(part.name)).second) continue;
    for (const ProfileEntry& entry : profile.section(part.name)->entries()) {
      const std::string key = std::string(entry.key()) + std::string(entry.suffix());
      const auto [constant, is_new] =
          constants.try_emplace({lower(part.name), lower(key)}, StoredConstant{std::string(part.name), key, {}});
      constant->second.value += (is_new ? "" : ",") + std::string(entry.whole_value());
    }
  }
  return constants;
}

std::string header_of(const Map& map) { return store_of(edited_source(map))->header().value_or(""); }

}  // namespace lode::wc3
