// Which file and label each thing gets.
#include <fmt/format.h>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/text.hpp"
#include "wc3/things/matching.hpp"
#include "wc3/unpacked/object_text.hpp"
#include "wc3/unpacked/thing_text.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kMostThingsInAFile = 10'000;
constexpr std::size_t kLongestName = 60;
constexpr std::size_t kDigestLetters = 6;

std::string short_digest(std::string_view bytes) { return digest_of(bytes).substr(0, kDigestLetters); }

/// Returns the indices of those that have none yet.
std::vector<std::size_t> keep_homes(ThingText& text, const ThingText* old, std::set<std::string>& labels) {
  const ThingList& list = text.file.lists.front();
  std::vector<std::size_t> partners(list.things.size(), kNoThing);
  std::vector<Thing> before;
  if (old != nullptr) {
    before = std::move(ThingFile(old->file).converted_to(text.file.dialect).lists.front().things);
    partners = match_things(list.kind, before, list.things);
  }
  std::vector<std::size_t> homeless;
  for (std::size_t index = 0; index < partners.size(); ++index) {
    const std::size_t was = partners[index];
    // A file is named after its region, so a renamed one moves.
    const bool is_kept =
        was != kNoThing && (list.kind.key.empty() ||
                            ThingView(list.kind, before[was]).key() == ThingView(list.kind, list.things[index]).key());
    if (!is_kept) {
      homeless.push_back(index);
      continue;
    }
    const Home& home = text.homes[index] = old->homes[was];
    labels.insert({lower(home.label), lower(to_text(to_path(home.file).stem()))});
  }
  return homeless;
}

}  // namespace

std::string Home::key(const std::string& stem) const {
  const std::string name = file.substr(std::min(stem.size() + 1, file.size()));
  return percent_encode(name.substr(0, name.rfind('.')) + '/' + label, [](char c) { return c > ' ' && c != '#'; });
}

std::string free_name(std::string_view name, std::set<std::string>& taken) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  std::string word = replace_all(name, " ", "_");
  const bool is_lossy = std::erase_if(word, std::not_fn(is_plain)) > 0 || word.size() > kLongestName;
  word.resize(std::min(word.size(), kLongestName));
  if (is_lossy || word.empty() || !safe_relative_path(word) || is_leftover(word + ".toml"))
    word += '-' + short_digest(name);
  if (taken.insert(lower(word)).second) return word;
  // The count of names makes a number that is free at once, however many are alike.
  return free_name(fmt::format("{}-{}", word.substr(0, kLongestName / 2), taken.size() + 1), taken);
}

void settle_things(ThingText& text, const ThingText* old, const std::string& stem, bool is_first,
                   const UsedNames& used) {
  if (!text.is_spread()) return;
  const ThingList& list = text.file.lists.front();
  text.homes.assign(list.things.size(), {});
  std::set<std::string> labels;
  const std::vector<std::size_t> homeless = keep_homes(text, old, labels);

  std::string newcomers;
  for (const std::size_t index : homeless) newcomers += list.things[index];
  const std::string batch = short_digest(newcomers);
  std::map<std::string, std::size_t> filed;
  std::size_t count = 0;
  for (const std::size_t index : homeless) {
    const ThingView thing(list.kind, list.things[index]);
    const bool is_named = list.kind.identity == Identity::named;
    ++count;
    const std::string label = free_name(is_named   ? std::string(thing.text("name"))
                                        : is_first ? std::to_string(count)
                                                   : fmt::format("{}-{}", batch, count),
                                        labels);
    const auto type = thing.code("id");
    std::string file = is_named ? label : !is_first ? "added-" + batch : type ? file_stem(*type) : "all";
    if (const std::size_t part = filed[file]++ / kMostThingsInAFile; part > 0) file += fmt::format("-{}", part + 1);
    text.homes[index] = {fmt::format("{}/{}.toml", stem, file), label, SIZE_MAX / 2 + index};
  }
  for (std::size_t index = 0; index < list.things.size(); ++index)
    text.homes[index].shows_serial = used.needs_serial_of(ThingView(list.kind, list.things[index]));
}

}  // namespace lode::wc3
