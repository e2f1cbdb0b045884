#include "wc3/things/thing_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lode::wc3 {
namespace {

ThingList read_list(Reader& in, const ThingKind& kind) {
  std::size_t smallest = 0;
  for (const Property& property : kind.properties)
    smallest += property.repeat == Repeat::fixed ? std::max<std::size_t>(property.element_size(), 1) : 4;
  const std::size_t count =
      kind.identity == Identity::only ? 1 : in.count(smallest, fmt::format("the count of {}s", kind.words()));
  ThingList list{kind, {}, in.position()};
  list.things.reserve(count);
  for (std::size_t left = count; left > 0; --left) list.things.emplace_back(kind.take(in));
  return list;
}

}  // namespace

Dialect newer_of(const Dialect& a, const Dialect& b) {
  return {std::max(a.version, b.version), std::max(a.subversion, b.subversion), a.has_extras || b.has_extras};
}

ThingFile ThingFile::converted_to(const Dialect& other) && {
  if (other == dialect) return std::move(*this);
  const bool is_whole = lists.size() == format->kinds(dialect).size();
  ThingFile result = empty_things(*format, other);
  result.trailing = trailing;
  if (!is_whole) result.lists.erase(result.lists.begin() + std::ssize(lists), result.lists.end());
  for (std::size_t index = 0; index < std::min(lists.size(), result.lists.size()); ++index) {
    ThingList& into = result.lists[index];
    into.things.clear();
    for (const Thing& thing : lists[index].things)
      into.things.push_back(ThingView(lists[index].kind, thing).converted_to(into.kind));
  }
  return result;
}

Dialect read_dialect(Reader& in, const ThingFormat& format) {
  const std::string_view bytes = in.rest();
  if (in.take(format.signature.size(), "the signature") != format.signature)
    in.fail(0, fmt::format("expected it to start with '{}'", format.signature));
  Dialect dialect{in.i32("the version")};
  if (format.has_subversion) dialect.subversion = in.i32("the subversion");
  dialect.has_extras = format.has_extras != nullptr && format.has_extras(bytes, dialect);
  return dialect;
}

ThingFile read_things(const File& file, const ThingFormat& format, UnknownVersion unknown) {
  Reader in(file);
  ThingFile things{&format, read_dialect(in, format)};
  if (unknown == UnknownVersion::refuse && std::ranges::count(format.versions, things.dialect.version) == 0)
    in.fail(format.signature.size(), fmt::format("lode does not know version {}", things.dialect.version));
  std::string_view rest = in.rest();
  try {
    for (const ThingKind& kind : format.kinds(things.dialect)) {
      things.lists.push_back(read_list(in, kind));
      rest = in.rest();
    }
  } catch (const Error&) {
    if (things.lists.size() < format.required_lists) throw;
  }
  things.trailing = rest;
  return things;
}

std::string write_things(const ThingFile& file) {
  std::string bytes = std::string(file.format->signature) + stored_integer(file.dialect.version);
  if (file.format->has_subversion) bytes += stored_integer(file.dialect.subversion);
  for (const ThingList& list : file.lists) {
    if (list.kind.identity != Identity::only) append_u32(bytes, static_cast<std::uint32_t>(list.things.size()));
    for (const Thing& thing : list.things) bytes += thing;
  }
  return bytes + file.trailing;
}

ThingFile empty_things(const ThingFormat& format, const Dialect& dialect) {
  ThingFile file{&format, dialect};
  for (const ThingKind& kind : format.kinds(dialect)) {
    file.lists.push_back({kind});
    if (kind.identity == Identity::only) file.lists.back().things.push_back(kind.make({}));
  }
  return file;
}

std::vector<ThingFile> read_alike(std::span<const File* const> versions, const ThingFormat& format) {
  std::vector<ThingFile> files;
  Dialect newest;
  for (const File* version : versions) {
    files.push_back(version != nullptr ? read_things(*version, format) : empty_things(format, {}));
    newest = newer_of(newest, files.back().dialect);
  }
  for (ThingFile& file : files) file = std::move(file).converted_to(newest);
  return files;
}

}  // namespace lode::wc3
