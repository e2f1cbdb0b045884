// A map's strings in its other languages. They follow the main strings' numbers, so text that loses its `TRIGSTR_`
// reference loses its translations.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/source.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {

class Translations {
 public:
  /// `strings_name` is that of the main strings, such as "war3map.wts".
  Translations(const Source& source, std::string_view strings_name);

  /// Of the strings that any language has.
  const std::set<std::uint32_t>& numbers() const { return numbers_; }

  /// Gives each language's text a second number.
  void copy(std::uint32_t from, std::uint32_t to);
  /// Changes a string in the language `locale`, such as "enUS", if its text there is `old_text`.
  void follow(std::string_view locale, std::uint32_t number, std::string_view old_text, std::string_view text);

  /// Gives every language a new string.
  void add(std::uint32_t number, std::string_view text);
  /// Adds the language `locale` under _Locales if it is not there, and gives it each of `main` that it lacks. Returns
  /// the path of its file.
  std::string complete(std::string_view locale, const TriggerStrings& main);
  void put(std::string_view locale, std::uint32_t number, std::string_view text);
  std::optional<std::string> text_in(std::string_view locale, std::uint32_t number) const;

  FileChanges changes() const;

 private:
  struct Language {
    std::string path;
    std::unique_ptr<const TriggerStrings> strings;
    StringChanges changes{};

    bool is(std::string_view locale) const;
    void put(std::uint32_t number, std::string_view text);
  };

  std::string strings_name_;
  std::vector<Language> languages_;
  std::set<std::uint32_t> numbers_;
};

/// A string as it is after `changes`, with its comment. Empty if there is none of that number.
std::optional<NewString> current_string(const TriggerStrings& strings, const StringChanges& changes,
                                        std::uint32_t number);

}  // namespace lode::wc3
