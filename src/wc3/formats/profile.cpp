#include "wc3/formats/profile.hpp"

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
  if (value.empty() || value.starts_with("//")) return;
  while (true) {
    std::size_t end = 0;
    if (value.starts_with('"')) {
      const std::size_t close = std::min(value.find('"', 1), value.size());
      elements.push_back(value.substr(1, close - 1));
      end = close + bare_end(value.substr(close));
    } else {
      end = bare_end(value);
      elements.push_back(value.substr(0, end));
    }
    if (end == value.size() || value[end] != ',') return;
    value.remove_prefix(end + 1);
  }
}

bool key_less(const ProfileFile::Entry& a, const ProfileFile::Entry& b) {
  return std::ranges::lexicographical_compare(a.key(), b.key(), [](char x, char y) { return lower(x) < lower(y); });
}

}  // namespace

std::string_view ProfileFile::Entry::suffix() const {
  if (line[key_size] != ':') return {};
  return trim(line.substr(key_size, line.find('=') - key_size));
}

ProfileFile::ProfileFile(File file) : file_(std::move(file)) {
  Lines lines(file_.bytes);
  for (std::string_view line; lines.next(line);) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (line.starts_with('[')) {
      const std::string_view name = line.substr(1, line.find(']') - 1);
      sections_.push_back({name, static_cast<std::uint32_t>(entries_.size()), 0});
    } else if (!sections_.empty() && !line.starts_with("//")) {
      add_entry(line);
    }
  }
}

void ProfileFile::add_entry(std::string_view line) {
  const std::size_t equals = line.find('=');
  if (equals == kNotFound) return;
  std::string_view key = line.substr(0, equals);
  key = trim(key.substr(0, key.find(':')));
  const std::size_t first = elements_.size();
  split_list(line.substr(equals + 1), elements_);
  entries_.push_back({this, line, hash_ignoring_case(key), static_cast<std::uint32_t>(key.size()),
                      static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(elements_.size() - first)});
  ++sections_.back().entry_count;
}

Profile::Profile(std::vector<std::unique_ptr<const ProfileFile>> files) : files_(std::move(files)) {
  for (const auto& file : files_) {
    for (const ProfileFile::Section& part : file->sections()) {
      auto& entries = sections_[part.name].entries_;
      if (entries.empty()) entries.reserve(part.entry_count);
      for (const ProfileFile::Entry& entry : file->entries(part)) entries.push_back(&entry);
    }
  }
  for (auto& [name, section] : sections_) {
    std::ranges::stable_sort(section.entries_, [](const auto* a, const auto* b) {
      return a->key_hash != b->key_hash ? a->key_hash < b->key_hash : key_less(*a, *b);
    });
    section.hashes_.reserve(section.entries_.size());
    for (const auto* entry : section.entries_) section.hashes_.push_back(entry->key_hash);
  }
}

Profile::Entries Profile::Section::find(const ProfileKey& key) const {
  auto first = static_cast<std::size_t>(std::ranges::lower_bound(hashes_, key.hash) - hashes_.begin());
  const auto same_hash = [&](std::size_t i) { return i < hashes_.size() && hashes_[i] == key.hash; };
  const auto same_key = [&](std::size_t i) { return equal_ignoring_case(entries_[i]->key(), key.name); };
  while (same_hash(first) && !same_key(first)) ++first;
  if (!same_hash(first)) return {};
  std::size_t last = first + 1;
  while (same_hash(last) && same_key(last)) ++last;
  return Entries(entries_).subspan(first, last - first);
}

const Profile::Section* Profile::section(std::string_view name) const {
  const auto found = sections_.find(name);
  return found == sections_.end() ? nullptr : &found->second;
}

Profile::Entries Profile::find(std::string_view section, std::string_view key) const {
  const Section* found = this->section(section);
  return found != nullptr ? found->find(ProfileKey(std::string(key))) : Entries{};
}

}  // namespace lode::wc3
