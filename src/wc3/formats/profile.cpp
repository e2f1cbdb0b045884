#include "wc3/formats/profile.hpp"

#include <utility>

#include "core/ranges.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

constexpr auto kNotFound = std::string_view::npos;

/// Where a comma or a `//` comment ends unquoted text.
std::size_t bare_end(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',' || (text[i] == '/' && i + 1 < text.size() && text[i + 1] == '/')) return i;
  }
  return text.size();
}

void split_list(std::string_view value, std::vector<std::string_view>& elements) {
  while (!value.empty() && !value.starts_with("//")) {
    if (value.starts_with('"')) {
      const std::size_t close = std::min(value.find('"', 1), value.size());
      elements.push_back(value.substr(1, close - 1));
      value.remove_prefix(std::min(close + 1, value.size()));
      // A quote starts the next element even without a comma, which a stock tooltip needs. Other text is dropped.
      if (!value.starts_with('"')) value.remove_prefix(bare_end(value));
    } else {
      elements.push_back(value.substr(0, bare_end(value)));
      value.remove_prefix(elements.back().size());
    }
    if (value.starts_with(',')) value.remove_prefix(1);
  }
}

/// Null if there is none.
const char* slip_in(std::string_view line, bool in_section) {
  const auto has = [&](std::string_view part) { return line.find(part) != kNotFound; };
  if (line.size() > 1 && line.find('\0') != kNotFound)
    return "it has NUL bytes, as UTF-16 has; save the whole file as UTF-8";
  if (line.starts_with('[')) return has("[ ") || has(" ]") ? "the spaces count as part of the section's name" : nullptr;
  if (std::ranges::none_of(line, is_letter)) return nullptr;
  if (!has("=")) return "it has no '='";
  if (!in_section) return "it stands before any section, such as [Misc]";
  return has("\u00A0") || has("=“") ? "it has a word processor's spaces or quotes" : nullptr;
}

bool starts_a_line(std::string_view text, std::size_t at) {
  while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t')) --at;
  return at == 0 || is_line_end(text[at - 1]) || text.substr(0, at).ends_with(kByteOrderMark);
}

}  // namespace

void warn_of_typing_slips(const File& file, const Diagnostics& diagnostics) {
  Lines lines(file.bytes);
  bool in_section = false;
  std::uint64_t number = 1;
  for (std::string_view line; lines.next(line); ++number) {
    line = trim(line.substr(0, line.find("//")));
    in_section |= line.starts_with('[');
    if (const char* slip = slip_in(line, in_section))
      return diagnostics.warn({file.source, file.path, number}, std::string("the game misreads this line: ") + slip);
  }
}

ProfileFile::ProfileFile(File file) : file_(std::move(file)) {
  const std::string_view text = file_.bytes;
  const auto fail = [&](std::size_t limit, const char* what) {
    throw Error(file_.location(), "the file has over " + std::to_string(limit) + ' ' + what + ", which is the limit");
  };
  const auto has_over = [&](std::size_t limit, char c) {
    return text.size() > limit && std::cmp_greater(std::ranges::count(text, c), limit);
  };
  if (has_over(kMaxProfileKeys, '=')) fail(kMaxProfileKeys, "keys");
  if (has_over(kMaxProfileCommas, ',')) fail(kMaxProfileCommas, "commas");
  for (std::size_t open = text.find('['); open != kNotFound; open = text.find('[', open + 1)) {
    if (!starts_a_line(text, open)) continue;
    if (parts_.size() == kMaxProfileSections) fail(kMaxProfileSections, "sections");
    if (!parts_.empty()) parts_.back().body.remove_suffix(std::min(text.size() - open, parts_.back().body.size()));
    const auto line_end = std::find_if(text.begin() + static_cast<std::ptrdiff_t>(open), text.end(), is_line_end);
    const std::string_view heading(text.begin() + static_cast<std::ptrdiff_t>(open) + 1, line_end);
    parts_.push_back({heading.substr(0, heading.find(']')), {line_end, text.end()}});
  }
}

struct Profile::Section::Parsed {
  explicit Parsed(const Section& section) {
    constexpr std::size_t kUsualLineBytes = 24;
    std::vector<Line> lines;
    lines.reserve(section.bodies_.front().second.size() / kUsualLineBytes + 4);
    elements.reserve(lines.capacity());
    for (const auto& [file, body] : section.bodies_) {
      Lines reader(body);
      for (std::string_view text; reader.next(text);) add_line(file, text, lines);
    }
    // Sorting the small keys, and not the lines, moves a sixth of the bytes. Each is a hash, and then an index.
    std::vector<std::uint64_t> order(lines.size());
    for (std::uint32_t i = 0; i < order.size(); ++i)
      order[i] = std::uint64_t{hash_ignoring_case(lines[i].key)} << 32 | i;
    std::ranges::sort(order);
    const auto key_of = [&](std::uint64_t each) { return lines[static_cast<std::uint32_t>(each)].key; };
    const auto collide = [&](std::uint64_t a, std::uint64_t b) {
      return a >> 32 == b >> 32 && !equal_ignoring_case(key_of(a), key_of(b));
    };
    if (std::ranges::adjacent_find(order, collide) != order.end()) {
      std::ranges::sort(order,
                        [&](auto a, auto b) { return collide(a, b) ? lower(key_of(a)) < lower(key_of(b)) : a < b; });
    }
    entries.reserve(lines.size());
    hashes.reserve(lines.size());
    for (const std::uint64_t each : order) {
      const auto index = static_cast<std::uint32_t>(each);
      const Line& line = lines[index];
      const std::size_t end = index + 1 < lines.size() ? lines[index + 1].first_element : elements.size();
      entries.push_back({line.file, line.text, std::span(elements).first(end).subspan(line.first_element),
                         static_cast<std::uint32_t>(line.key.size()), index});
      hashes.push_back(static_cast<std::uint32_t>(each >> 32));
    }
  }

  struct Line {
    const File* file;
    std::string_view text;
    std::string_view key;
    std::size_t first_element;
  };

  void add_line(const File* file, std::string_view text, std::vector<Line>& lines) {
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    const std::size_t equals = text.find('=');
    if (equals == kNotFound || text.starts_with("//")) return;
    const std::string_view key = text.substr(0, equals);
    lines.push_back({file, text, trim(key.substr(0, key.find(':'))), elements.size()});
    split_list(text.substr(equals + 1), elements);
  }

  std::vector<std::string_view> elements;
  std::vector<ProfileEntry> entries;
  std::vector<std::uint32_t> hashes;  ///< Of each entry's key, side by side so that a search stays in the cache.
};

Profile::Section::~Section() { delete parsed_.load(); }

const Profile::Section::Parsed& Profile::Section::parsed() const {
  const Parsed* known = parsed_.load(std::memory_order_acquire);
  if (known != nullptr) return *known;
  // Two threads may both get here. They make the same thing, and the first to finish keeps it.
  auto made = std::make_unique<const Parsed>(*this);
  return parsed_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
}

Profile::Entries Profile::Section::entries() const { return parsed().entries; }

Profile::Entries Profile::Section::find(const ProfileKey& key) const {
  const Parsed& all = parsed();
  std::size_t first = count_below(std::span(all.hashes), key.hash);
  const auto same_hash = [&](std::size_t i) { return i < all.hashes.size() && all.hashes[i] == key.hash; };
  const auto same_key = [&](std::size_t i) { return equal_ignoring_case(all.entries[i].key(), key.name); };
  while (same_hash(first) && !same_key(first)) ++first;
  if (!same_hash(first)) return {};
  std::size_t last = first + 1;
  while (same_hash(last) && same_key(last)) ++last;
  return Entries(all.entries).subspan(first, last - first);
}

Profile::Profile(std::vector<std::unique_ptr<const ProfileFile>> files) : files_(std::move(files)) {
  std::size_t parts = 0;
  for (const auto& file : files_) parts += file->parts().size();
  sections_.reserve(parts);
  for (const auto& file : files_) {
    for (const ProfileFile::Part& part : file->parts())
      sections_[part.name].bodies_.emplace_back(&file->file(), part.body);
  }
}

Profile Profile::of(File file) {
  std::vector<std::unique_ptr<const ProfileFile>> files;
  files.push_back(std::make_unique<const ProfileFile>(std::move(file)));
  return Profile(std::move(files));
}

const Profile::Section* Profile::section(std::string_view name) const {
  const auto found = sections_.find(name);
  return found == sections_.end() ? nullptr : &found->second;
}

Profile::Entries Profile::find(std::string_view section, std::string_view key) const {
  const Section* found = this->section(section);
  return found != nullptr ? found->find(ProfileKey(std::string(key))) : Entries{};
}

std::string with_profile_key(std::string text, std::string_view section, std::string_view key,
                             std::optional<std::string_view> value) {
  const std::string line_end(line_end_of(text));
  std::string line = value ? std::string(key) + '=' + std::string(*value) : "";
  const Profile profile = Profile::of({{}, {}, text});
  const ProfileFile& file = *profile.files().front();
  const auto offset = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - file.file().bytes.data());
  };

  // From the last line back, so that the offsets of earlier ones hold. The first is the one that counts.
  const Profile::Entries entries = profile.find(section, key);
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
    const std::size_t at = offset(entry->line);
    if (value && &*entry == &entries.front()) return text.replace(at, entry->line.size(), line);
    text.erase(at, entry->line.size());
    if (text.compare(at, line_end.size(), line_end) == 0) text.erase(at, line_end.size());
  }
  if (!value) return text;
  for (const ProfileFile::Part& part : file.parts()) {
    if (!equal_ignoring_case(part.name, section)) continue;
    return text.insert(offset(part.body) + (part.body.find_last_not_of(" \t\r\n") + 1), line_end + line);
  }
  if (!text.empty() && !is_line_end(text.back())) text += line_end;
  return text + '[' + std::string(section) + ']' + line_end + line + line_end;
}

}  // namespace lode::wc3
