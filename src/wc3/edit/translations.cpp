#include "wc3/edit/translations.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

/// Before 1.31 an archive holds each language under the one name. Only the first has it; the others count as unnamed.
std::optional<File> read_unnamed_strings(const Source& source, const Member& member) {
  try {
    auto file = source.read(member.path);
    std::string_view text = file ? file->bytes : std::string_view();
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    return trim(text).starts_with("STRING ") ? std::move(file) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Translations::Translations(const Source& source, std::string_view strings_name) {
  for (const Member& member : source.list()) {
    const std::string key = path_key(member.path);
    const bool is_in_locales =
        key.find("_locales/") != std::string::npos && key.ends_with('/' + std::string(strings_name));
    if (member.named && !is_in_locales) continue;
    auto file = member.named ? source.read(member.path) : read_unnamed_strings(source, member);
    if (!file) continue;
    languages_.push_back({member, std::make_unique<const TriggerStrings>(std::move(*file), Diagnostics())});
    for (const TriggerStrings::Entry& entry : languages_.back().strings->entries()) numbers_.insert(entry.number);
  }
}

bool Translations::can_copy(std::uint32_t number) const {
  return std::ranges::all_of(languages_, [number](const Language& language) {
    return language.member.named || language.strings->find(number) == nullptr;
  });
}

void Translations::copy(std::uint32_t from, std::uint32_t to) {
  if (!can_copy(from)) {
    throw Error({.source = languages_.front().strings->file().source},
                fmt::format("{} is used in several places, and this archive's other languages cannot be given a new "
                            "string",
                            trigger_string_reference(from)),
                "to have the new text in every language, reset the field first");
  }
  for (Language& language : languages_) {
    if (auto string = current_string(*language.strings, language.changes, from)) language.changes[to] = string;
  }
  numbers_.insert(to);
}

void Translations::follow(std::string_view locale, std::uint32_t number, std::string_view old_text,
                          std::string_view text) {
  for (Language& language : languages_) {
    if (path_key(language.member.path).find(fmt::format("/{}.w3mod/", lower(locale))) == std::string::npos) continue;
    const auto string = current_string(*language.strings, language.changes, number);
    if (string && string->text == old_text) language.changes[number] = NewString{std::string(text), string->comment};
  }
}

FileChanges Translations::changes() const {
  FileChanges changes;
  for (const Language& language : languages_) {
    if (language.changes.empty()) continue;
    changes[language.member.path] =
        write_trigger_strings(*language.strings, language.changes, line_end_of(language.strings->file().bytes));
  }
  return changes;
}

std::optional<NewString> current_string(const TriggerStrings& strings, const StringChanges& changes,
                                        std::uint32_t number) {
  if (const auto changed = changes.find(number); changed != changes.end()) return changed->second;
  const TriggerStrings::Entry* entry = strings.find(number);
  if (entry == nullptr) return std::nullopt;
  Lines lines(entry->whole);
  std::string_view line;
  lines.next(line);
  const std::size_t start = lines.position();
  std::size_t end = start;
  while (lines.next(line) && !trim(line).starts_with('{')) end = lines.position();
  return NewString{std::string(entry->text), std::string(entry->whole.substr(start, end - start))};
}

}  // namespace lode::wc3
