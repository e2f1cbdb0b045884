#include "wc3/edit/translations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "archive/mpq/locales.hpp"
#include "core/text.hpp"

namespace lode::wc3 {

Translations::Translations(const Source& source, std::string_view strings_name) : strings_name_(strings_name) {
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
    const auto string =
        language.is(locale) ? current_string(*language.strings, language.changes, number) : std::nullopt;
    if (string && string->text == old_text) language.put(number, text);
  }
}

void Translations::add(std::uint32_t number, std::string_view text) {
  for (Language& language : languages_) language.put(number, text);
  if (!languages_.empty()) numbers_.insert(number);
}

std::string Translations::complete(std::string_view locale, const TriggerStrings& main) {
  const std::string path = fmt::format("_Locales/{}.w3mod/{}", locale, strings_name_);
  auto language =
      std::ranges::find(languages_, path_key(path), [](const Language& each) { return path_key(each.path); });
  if (language == languages_.end())
    language = languages_.insert(language, {path, std::make_unique<const TriggerStrings>(main.file(), Diagnostics())});
  for (const TriggerStrings::Entry& entry : main.entries()) {
    if (!current_string(*language->strings, language->changes, entry.number)) language->put(entry.number, entry.text);
    numbers_.insert(entry.number);
  }
  return language->path;
}

void Translations::put(std::string_view locale, std::uint32_t number, std::string_view text) {
  for (Language& language : languages_) {
    if (language.is(locale)) language.put(number, text);
  }
}

std::optional<std::string> Translations::text_in(std::string_view locale, std::uint32_t number) const {
  for (const Language& language : languages_) {
    auto string = language.is(locale) ? current_string(*language.strings, language.changes, number) : std::nullopt;
    if (string) return std::move(string->text);
  }
  return std::nullopt;
}

bool Translations::Language::is(std::string_view locale) const {
  const std::string key = path_key(path);
  return key.find('/' + lower(locale) + ".w3mod/") != std::string::npos ||
         key.starts_with(lower(mpq::locale_folder(locale)));
}

void Translations::Language::put(std::uint32_t number, std::string_view text) {
  const auto old = current_string(*strings, changes, number);
  if (!old || old->text != text) changes[number] = NewString{std::string(text), old ? old->comment : ""};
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
