#include "wc3/edit/translations.hpp"

#include "archive/mpq/locales.hpp"
#include "core/text.hpp"

namespace lode::wc3 {

Translations::Translations(const Source& source, std::string_view strings_name) {
  for (const Member& member : source.list()) {
    const std::string key = path_key(member.path);
    // From 1.31 a language is a folder under _Locales. Before that the archive holds it.
    const bool is_in_language = key.find("_locales/") != std::string::npos || mpq::split_locale(key).locale != 0;
    if (!is_in_language || !key.ends_with('/' + std::string(strings_name))) continue;
    auto file = source.read(member.path);
    if (!file) continue;
    languages_.push_back({member.path, std::make_unique<const TriggerStrings>(std::move(*file), Diagnostics())});
    for (const TriggerStrings::Entry& entry : languages_.back().strings->entries()) numbers_.insert(entry.number);
  }
}

void Translations::copy(std::uint32_t from, std::uint32_t to) {
  for (Language& language : languages_) {
    if (auto string = current_string(*language.strings, language.changes, from)) language.changes[to] = string;
  }
  numbers_.insert(to);
}

void Translations::follow(std::string_view locale, std::uint32_t number, std::string_view old_text,
                          std::string_view text) {
  for (Language& language : languages_) {
    const std::string key = path_key(language.path);
    if (key.find('/' + lower(locale) + ".w3mod/") == std::string::npos &&
        !key.starts_with(lower(mpq::locale_folder(locale))))
      continue;
    const auto string = current_string(*language.strings, language.changes, number);
    if (string && string->text == old_text) language.changes[number] = NewString{std::string(text), string->comment};
  }
}

FileChanges Translations::changes() const {
  FileChanges changes;
  for (const Language& language : languages_) {
    if (language.changes.empty()) continue;
    changes[language.path] =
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
