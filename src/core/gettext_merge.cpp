#include <algorithm>
#include <map>
#include <utility>

#include "core/gettext.hpp"

namespace lode {
namespace {

using PoKey = std::pair<std::optional<std::string>, std::string>;

PoKey key_of(const PoEntry& entry) { return {entry.context, entry.text}; }

/// One entry for each text, since gettext refuses a second even if it is obsolete. That one lives on as a comment.
std::map<PoKey, PoEntry> work_by_text(const PoFile& old) {
  std::map<PoKey, PoEntry> work;
  for (const bool is_obsolete : {false, true}) {
    for (const PoEntry& entry : old.entries) {
      if (entry.is_obsolete != is_obsolete) continue;
      const auto [found, is_new] = work.try_emplace(key_of(entry), entry);
      if (is_new) continue;
      std::vector<std::string>& comments = found->second.comments;
      comments.insert(comments.end(), entry.comments.begin(), entry.comments.end());
      if (entry.has_translation() && entry.translation != found->second.translation)
        comments.push_back("Once translated as: " + entry.translation);
    }
  }
  return work;
}

void take_work(PoEntry& entry, PoEntry old) {
  old.notes = std::move(entry.notes);
  old.references = std::move(entry.references);
  old.is_obsolete = false;
  if (!old.has_translation()) {
    old.translation = std::move(entry.translation);
    old.is_fuzzy = entry.is_fuzzy;
  }
  entry = std::move(old);
}

/// Finds the translation that is likeliest to suit a new text.
class Offers {
 public:
  Offers(const PoFile& fresh, const PoFile& old) {
    for (const PoEntry& entry : fresh.entries) ++contexts_[entry.context];
    std::map<std::optional<std::string>, std::size_t> old_contexts;
    for (const PoEntry& entry : old.entries) old_contexts[entry.context] += entry.is_obsolete ? 0 : 1;
    for (const PoEntry& entry : old.entries) {
      if (entry.translation.empty() || entry.plural) continue;
      by_text_.emplace(entry.text, &entry);
      if (!entry.is_obsolete && old_contexts[entry.context] == 1) by_context_.emplace(entry.context, &entry);
    }
  }

  void offer_to(PoEntry& entry) const {
    const auto same_text = by_text_.find(entry.text);
    // A context that many texts share says nothing of which has become which.
    const auto same_place = contexts_.at(entry.context) == 1 ? by_context_.find(entry.context) : by_context_.end();
    const PoEntry* old = same_text != by_text_.end()       ? same_text->second
                         : same_place != by_context_.end() ? same_place->second
                                                           : nullptr;
    if (old == nullptr) return;
    entry.translation = old->translation;
    entry.is_fuzzy = true;
    if (old->text != entry.text)
      entry.previous_text = old->is_fuzzy ? old->previous_text.value_or(old->text) : old->text;
  }

 private:
  std::map<std::optional<std::string>, std::size_t> contexts_;
  std::map<std::optional<std::string>, const PoEntry*> by_context_;
  std::map<std::string, const PoEntry*> by_text_;
};

}  // namespace

PoFile merge_po(PoFile fresh, const PoFile& old) {
  std::map<PoKey, PoEntry> work = work_by_text(old);
  const Offers offers(fresh, old);
  const bool is_under_way = std::ranges::any_of(old.entries, &PoEntry::has_translation);
  for (PoEntry& entry : fresh.entries) {
    // A translation from elsewhere may have been made for an earlier text.
    if (is_under_way && entry.has_translation()) entry.is_fuzzy = true;
    if (auto same = work.extract(key_of(entry))) {
      take_work(entry, std::move(same.mapped()));
    } else {
      offers.offer_to(entry);
    }
  }
  for (const PoEntry& entry : old.entries) {
    auto left = work.extract(key_of(entry));
    if (!left || (!left.mapped().has_translation() && left.mapped().comments.empty())) continue;
    PoEntry& kept = fresh.entries.emplace_back(std::move(left.mapped()));
    kept.is_obsolete = true;
    kept.notes.clear();
    kept.references.clear();
  }
  if (!old.header.translation.empty() || !old.header.comments.empty()) fresh.header = old.header;
  return fresh;
}

}  // namespace lode
