#include "wc3/edit/translator.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/imports.hpp"
#include "wc3/edit/translations.hpp"

namespace lode::wc3 {
namespace {

class Translator {
 public:
  Translator(const ObjectData& data, const std::string& locale) : data_(data), locale_(locale) {}

  FileChanges run(const TranslateText& translate, const Diagnostics& diagnostics) && {
    const auto visit = [&](const PlayerText& text) {
      std::optional<std::string> stored;
      translate(text, [&](const std::string& translation) {
        return put(text, replace_all(translation, "\n", line_end_for(text)), stored);
      });
      return stored;
    };
    FileChanges changes = visit_player_texts(data_, strings_, visit, diagnostics);
    changes.merge(languages_.changes());
    if (!string_changes_.empty())
      changes[strings_.file().path] =
          write_trigger_strings(strings_, string_changes_, line_end_of(strings_.file().bytes));
    if (const auto added = changes.find(language_file_); added != changes.end())
      changes.merge(with_import_list(data_.map(), {*added}));
    warn_of_copies(changes, diagnostics);
    return changes;
  }

 private:
  std::string_view line_end_for(const PlayerText& text) const {
    return line_end_of(text.text.find('\n') != std::string::npos ? text.text : strings_.file().bytes);
  }

  /// Sets `stored` if the text's place is to hold something else.
  Obstacle put(const PlayerText& text, const std::string& translation, std::optional<std::string>& stored) {
    if (!text.number && translation == text.text) return Obstacle::none;
    if (!text.number && locale_.empty() && text.can_hold(translation)) {
      stored = translation;
      return Obstacle::none;
    }
    if (!text.number && !text.can_hold_reference) return locale_.empty() ? Obstacle::too_long : Obstacle::part_of_text;
    if (!fits_in_strings(translation) || (!locale_.empty() && !fits_in_strings(text.text)))
      return Obstacle::ends_string;
    if (!locale_.empty() && language_file_.empty()) language_file_ = languages_.complete(locale_, strings_);

    const auto earlier = text.number ? given_.find(*text.number) : given_.end();
    if (earlier != given_.end() && earlier->second == translation) return Obstacle::none;
    // Two places that share a string need one each once their translations differ.
    const bool needs_string = !text.number || earlier != given_.end();
    const std::uint32_t number = needs_string ? add_string(text) : *text.number;
    if (needs_string) stored = trigger_string_reference(number);
    if (locale_.empty()) {
      replace_string(number, translation);
      languages_.follow(own_locale(), number, earlier != given_.end() ? earlier->second : text.text, translation);
    } else {
      languages_.put(locale_, number, translation);
    }
    given_[number] = translation;
    return Obstacle::none;
  }

  /// A language's file hides the map's own, so each needs the new string too.
  std::uint32_t add_string(const PlayerText& text) {
    const std::uint32_t number = next_number_++;
    string_changes_[number] = NewString{text.text};
    languages_.add(number, text.text);
    if (text.number) languages_.copy(*text.number, number);
    return number;
  }

  void replace_string(std::uint32_t number, const std::string& text) {
    const NewString old = current_string(strings_, string_changes_, number).value_or(NewString{});
    if (old.text != text) string_changes_[number] = NewString{text, old.comment};
  }

  /// The editor keeps a copy of the strings under this language, and players of it see that copy.
  std::string own_locale() const { return data_.options().locale.empty() ? "enUS" : data_.options().locale; }

  /// A member in a folder for other graphics or for the language hides the one at the root.
  void warn_of_copies(const FileChanges& changes, const Diagnostics& diagnostics) const {
    const std::string language = "_Locales/" + (locale_.empty() ? own_locale() : locale_) + ".w3mod/";
    for (const auto& [path, bytes] : changes) {
      for (const std::string& folder : std::array<std::string, 3>{"_hd.w3mod/", "_de.w3mod/", language}) {
        if (files_->contains(folder + path) && (folder != language || path != strings_.file().path))
          diagnostics.warn({files_->name(), folder + path}, "is not translated, and hides the root's file");
      }
    }
  }

  const ObjectData& data_;
  const std::string& locale_;
  const std::shared_ptr<const Source> files_ = edited_source(data_.map());
  const TriggerStrings strings_{strings_file_of(data_.map()), Diagnostics()};
  StringChanges string_changes_;
  Translations languages_{*files_, strings_file_name(!data_.map().files())};
  std::uint32_t next_number_ =
      std::max(strings_.next_number(), languages_.numbers().empty() ? 0 : *languages_.numbers().rbegin() + 1);
  std::string language_file_;                   // Empty until the language gets a text.
  std::map<std::uint32_t, std::string> given_;  // The translation of each string.
};

}  // namespace

FileChanges translate_texts(const ObjectData& data, const std::string& locale, const TranslateText& translate,
                            const Diagnostics& diagnostics) {
  return Translator(data, locale).run(translate, diagnostics);
}

}  // namespace lode::wc3
