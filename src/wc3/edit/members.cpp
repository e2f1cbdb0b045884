#include "wc3/edit/members.hpp"

#include "archive/mpq/archive.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "wc3/formats/profile.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

MemberDigest digest_of(const Source& source, const Member& member, std::set<std::uint32_t>& strings_used) {
  try {
    const std::string bytes = source.read(member.path).value_or(File{}).bytes;
    if (!kind_of_object_file(member.path) && !ends_ignoring_case(member.path, ".wts"))
      note_references(bytes, strings_used);
    return {member.path, std::hash<std::string>()(bytes)};
  } catch (const Error&) {
    // Protectors plant members that cannot be read, and the game never opens them.
    return {member.path, std::hash<std::uint64_t>()(member.size), true};
  }
}

}  // namespace

MemberDigests::MemberDigests(const Source& source, std::initializer_list<const Source*> others) {
  for (const Member& member : source.list()) {
    if (mpq::is_bookkeeping(member.path)) continue;
    const MemberDigest digest = digest_of(source, member, strings_used);
    if (member.named) {
      named.emplace(path_key(member.path), digest);
    } else {
      unnamed.emplace(digest.hash, digest);
    }
  }
  for (const Source* other : others) {
    if (unnamed.empty()) break;
    for (const Member& member : other->list()) {
      const bool is_news = member.named && !mpq::is_bookkeeping(member.path) && !named.contains(path_key(member.path));
      if (!is_news || !source.contains(member.path)) continue;
      const MemberDigest digest = digest_of(source, member, strings_used);
      named.emplace(path_key(member.path), digest);
      // An encrypted member may be unreadable without its name, and is then known by its size.
      const std::size_t by_size = std::hash<std::uint64_t>()(
          digest.is_damaged ? member.size : source.read(member.path).value_or(File{}).bytes.size());
      if (const auto same = unnamed.find(unnamed.contains(digest.hash) ? digest.hash : by_size); same != unnamed.end())
        unnamed.erase(same);
    }
  }
}

std::set<std::uint32_t> strings_of_objects(const EditedFiles& files) {
  std::set<std::uint32_t> numbers;
  const auto note = [&](const std::vector<ObjectEdit>& table) {
    for (const ObjectEdit& object : table) {
      for (const FieldEdit& edit : object.fields) {
        if (const auto number = string_number_of(edit)) numbers.insert(*number);
      }
    }
  };
  for (const auto& [place, file] : files.files()) {
    note(file.original);
    note(file.custom);
  }
  return numbers;
}

std::set<std::uint32_t> strings_of_others(const EditedFiles& files, const MemberDigests& members) {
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
