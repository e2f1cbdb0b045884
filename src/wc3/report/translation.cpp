#include "wc3/report/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "archive/mpq/locales.hpp"
#include "core/files.hpp"
#include "core/inputs.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/edit/translation_check.hpp"
#include "wc3/edit/translations.hpp"
#include "wc3/edit/translator.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

// The version of the contexts. A file that has lost the field has the first.
constexpr std::string_view kVersionField = "X-Lode-Version";
constexpr int kContextsVersion = 1;

using TextKey = std::pair<std::string, std::string>;

/// A map, a campaign's own files, or one of its maps.
struct TextHolder {
  std::string chapter;
  ObjectData data;

  TextKey key_of(const PlayerText& text) const {
    return {po_text(chapter.empty() ? text.context : chapter + ": " + text.context), po_text(text.text)};
  }
};

std::vector<TextHolder> open_holders(const ObjectData& data, const Workspace& workspace) {
  if (!edited_source(data.map())) throw Error("stock is the game's own data, and only a map has texts to translate");
  std::vector<TextHolder> holders{{{}, data}};
  if (data.map().files()) return holders;
  const auto& campaign = data.map().campaign();
  for (const std::string& name : campaign_maps(*campaign)) {
    const Map chapter(open_campaign_map(*campaign, name), campaign, workspace.diagnostics());
    holders.push_back({name, ObjectData::resolve(data.game(), chapter, data.options(), workspace.diagnostics())});
  }
  return holders;
}

/// "deDE" for "de", "de_DE" or "dede". Empty unless the game was made in that language.
std::string game_locale(std::string_view language) {
  const std::string wanted = replace_all(replace_all(language, "_", ""), "-", "");
  for (const std::string_view locale : mpq::languages()) {
    if (wanted.size() == 2 ? starts_ignoring_case(locale, wanted) && wanted != "zh" && wanted != "pt"
                           : equal_ignoring_case(locale, wanted))
      return std::string(locale);
  }
  return {};
}

bool is_other_language(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return false;
  const bool is_chinese = starts_ignoring_case(a, "zh") && !game_locale(a).empty() && !game_locale(b).empty();
  return is_chinese ? game_locale(a) != game_locale(b) : !equal_ignoring_case(a.substr(0, 2), b.substr(0, 2));
}

PoFile read_translation(const std::filesystem::path& path) {
  PoFile po = read_po(read_file(path, kMaxPoBytes));
  if (const int version = parse_integer<int>(po.field(kVersionField)).value_or(1); version > kContextsVersion)
    throw Error({.file = to_text(path)}, fmt::format("has version {}, which needs a newer lode", version));
  return po;
}

/// Adds the fields that gettext's tools look for, where the header lacks them.
void complete_header(PoFile& po, const std::string& project, const std::string& language) {
  const bool is_locale = language.size() == 4 && !game_locale(language).empty();
  const std::string code = is_locale ? game_locale(language).insert(2, "_") : language;
  // A fixed date gives the same bytes each time. An editor sets it when it saves.
  for (const auto& [name, value] :
       std::vector<std::pair<std::string_view, std::string>>{{"Project-Id-Version", project},
                                                             {"PO-Revision-Date", "2000-01-01 00:00+0000"},
                                                             {"Last-Translator", "none"},
                                                             {"Language-Team", "none"},
                                                             {"Language", code},
                                                             {"MIME-Version", "1.0"},
                                                             {"Content-Transfer-Encoding", "8bit"}}) {
    if (po.field(name).empty()) po.set_field(name, value);
  }
  po.set_field("Content-Type", "text/plain; charset=UTF-8");
  po.set_field(kVersionField, std::to_string(kContextsVersion));
}

/// As msgfmt demands.
bool has_same_outer_breaks(std::string_view a, std::string_view b) {
  return a.starts_with('\n') == b.starts_with('\n') && a.ends_with('\n') == b.ends_with('\n');
}

void add_texts(const TextHolder& holder, const std::string& locale, std::set<TextKey>& listed, PoFile& po,
               const Diagnostics& diagnostics) {
  const Map& map = holder.data.map();
  const TriggerStrings strings(strings_file_of(map), {});
  const Translations languages(*edited_source(map), strings_file_name(!map.files()));
  std::size_t damaged = 0;
  const auto add = [&](const PlayerText& text) -> std::optional<std::string> {
    const TextKey key = holder.key_of(text);
    if (!listed.insert(key).second) return std::nullopt;
    if (!is_valid_utf8(text.text)) ++damaged;
    PoEntry& entry = po.entries.emplace_back(PoEntry{key.first, key.second});
    if (!text.note.empty()) entry.notes.push_back(text.note);
    entry.references.push_back(text.member);
    // A language has every string, so one that is as in the map may just not be translated yet.
    const auto known = text.number && !locale.empty() ? languages.text_in(locale, *text.number) : std::nullopt;
    if (known && !known->empty() && po_text(*known) != entry.text) {
      entry.translation = po_text(*known);
      entry.is_fuzzy = !has_same_outer_breaks(entry.text, entry.translation) ||
                       !translation_problem(entry.text, entry.translation, false).empty();
    }
    return std::nullopt;
  };
  visit_player_texts(holder.data, strings, add, diagnostics);
  if (damaged > 0) {
    diagnostics.warn({.source = edited_source(map)->name()},
                     fmt::format("in {}, bytes that are not UTF-8 are shown as U+FFFD", counted(damaged, "text")));
  }
}

/// A .po file's translations, as a map's texts ask for them.
class Glossary {
 public:
  Glossary(const PoFile& po, std::string path, const Workspace& workspace, TranslationReport& report)
      : path_(std::move(path)), workspace_(workspace), report_(report) {
    for (const PoEntry& entry : po.entries) {
      if (!entry.is_obsolete && !entry.translation.empty())
        entries_.emplace(TextKey(entry.context.value_or(""), po_text(entry.text)), &entry);
    }
  }

  void translate(const TextKey& key, const PlayerText& text, const PutTranslation& put) {
    const bool is_first = asked_.insert(key).second;
    const auto found = entries_.find(key);
    if (found == entries_.end() || found->second->is_fuzzy) {
      if (is_first) ++(found == entries_.end() ? report_.untranslated : report_.fuzzy);
      // The language may still have the translation of what the text said before.
      if (found != entries_.end() && text.number && !report_.locale.empty()) put(text.text);
      return;
    }
    const PoEntry& entry = *found->second;
    const std::string translation = po_text(entry.translation);
    if (is_first) check_codes(entry, translation, text.is_in_script);
    const Obstacle obstacle = put(translation);
    if (obstacle == Obstacle::part_of_text) {
      parts_.insert(entry.line);
    } else if (obstacle != Obstacle::none) {
      report_.can_be_forced = false;
      refuse(entry, obstacle == Obstacle::too_long
                        ? fmt::format("a script's text holds at most {} bytes", kLongestInlineText)
                        : "a line that starts with } would end the string in the map");
    } else if (translation != key.second && changed_.insert(&entry).second) {
      report_.changes.push_back({key.first, key.second, translation});
      has_changed_script_ |= text.is_in_script && !text.number;
    }
  }

  bool has_changed_script() const { return has_changed_script_; }

  /// Whether any translation is for a text of the map, or is in it already.
  bool fits_map() const {
    return std::ranges::any_of(entries_, [&](const auto& each) {
      const auto& [key, entry] = each;
      return !entry->is_fuzzy && (asked_.contains(key) || asked_.contains({key.first, po_text(entry->translation)}));
    });
  }

  /// Counts and names the translations that did not reach the map.
  void finish() const {
    std::set<std::uint64_t> unused;
    for (const auto& [key, entry] : entries_) {
      // The map may have been translated with this file before.
      if (!entry->is_fuzzy && !asked_.contains(key) && !asked_.contains({key.first, po_text(entry->translation)}))
        unused.insert(entry->line);
    }
    report_.unused = unused.size();
    warn(unused, "the map has changed or lost the text; `strings` brings the file up to date");
    warn(parts_, "the script joins the text to others, so it cannot differ by language");
  }

 private:
  void check_codes(const PoEntry& entry, const std::string& translation, bool is_in_script) {
    const std::string fault = translation_problem(entry.text, translation, is_in_script);
    if (fault.empty()) return;
    const std::string problem = "the translation " + fault;
    workspace_.is_forced() ? workspace_.diagnostics().warn({{}, path_, entry.line}, problem) : refuse(entry, problem);
  }

  void refuse(const PoEntry& entry, const std::string& problem) {
    if (refused_.insert(&entry).second)
      report_.problems.push_back({{{}, path_, entry.line}, fmt::format("{}: {}", entry.context.value_or(""), problem)});
  }

  void warn(const std::set<std::uint64_t>& lines, std::string_view why) const {
    if (lines.empty()) return;
    std::vector<std::string> numbers;
    numbers.reserve(lines.size());
    for (const std::uint64_t line : lines) numbers.push_back(std::to_string(line));
    workspace_.diagnostics().warn(
        {.file = path_},
        fmt::format("{} left out, at line {}: {}", counted(lines.size(), "translation"), some_of(numbers), why));
  }

  std::string path_;
  const Workspace& workspace_;
  TranslationReport& report_;
  std::map<TextKey, const PoEntry*> entries_;
  std::set<TextKey> asked_;
  std::set<const PoEntry*> changed_;
  std::set<const PoEntry*> refused_;
  std::set<std::uint64_t> parts_;
  bool has_changed_script_ = false;
};

/// An archive repeats the map's name before its members, for the game's list. Empty if that need not or cannot change.
std::string renamed_header(const TextHolder& holder, const TranslationReport& report) {
  constexpr std::size_t kNameAt = 8;
  constexpr std::size_t kAfterName = 9;  // A NUL, the flags and the count of players.
  const std::string header = store_of(holder.data.map().files())->header().value_or("");
  const std::size_t end = header.find('\0', kNameAt);
  if (!report.locale.empty() || !header.starts_with("HM3W") || end == std::string::npos) return {};
  const TextKey key = holder.key_of({"map name", {}, {}, header.substr(kNameAt, end - kNameAt), {}});
  for (const TextChange& change : report.changes) {
    if (change.context != key.first || change.text != key.second) continue;
    std::string renamed = header.substr(0, kNameAt) + change.translation + header.substr(end, kAfterName);
    if (renamed.size() <= header.size()) return renamed.append(header.size() - renamed.size(), '\0');
  }
  return {};
}

std::string locale_to_add(const TranslateRequest& request, const Map& map) {
  if (request.add_locale.empty()) return {};
  std::string locale = game_locale(request.add_locale);
  if (locale.empty()) {
    const std::vector<std::string_view> known = mpq::languages();
    throw Error(fmt::format("the game has no language '{}'", request.add_locale),
                "it has " + join(std::vector<std::string>(known.begin(), known.end()), ", "));
  }
  if (const auto store = store_of(edited_source(map)); store->is(kLniForm) || store->is_only_objects()) {
    throw Error({.source = store->name()},
                "keeps its texts in place and has no strings of its own to add a language to",
                "build the map, and add the language to that");
  }
  return locale;
}

}  // namespace

PoFile list_texts(const TextsRequest& request, const Workspace& workspace) {
  const std::vector<TextHolder> holders = open_holders(
      resolve(request.map, set_up_for_editing(request.map, request.game, workspace), workspace), workspace);
  PoFile po;
  std::set<TextKey> listed;
  for (const TextHolder& holder : holders)
    add_texts(holder, game_locale(request.language), listed, po, workspace.diagnostics());
  const bool has_name =
      !po.entries.empty() && (po.entries[0].context == "map name" || po.entries[0].context == "campaign name");
  complete_header(po, has_name ? plain_text(po.entries[0].text) : "map", request.language);
  return po;
}

void save_texts(const TextsRequest& request, const Destination& to, const Workspace& workspace) {
  const auto lock = workspace.lock(to.path);
  std::optional<PoFile> old;
  std::string unreadable;
  try {
    const Inspection inspection;
    if (is_file(to.path)) old = read_translation(to.path);
  } catch (const Error& error) {
    unreadable = error.what();
  }
  TextsRequest asked = request;
  const std::string old_language = old ? old->field("Language") : "";
  if (is_other_language(request.language, old_language))
    throw Error({.file = to_text(to.path)}, fmt::format("is a translation into {}", old_language), "write elsewhere");
  if (asked.language.empty()) asked.language = old_language;

  const PoFile fresh = list_texts(asked, workspace);
  PoFile po = old ? merge_po(fresh, *old) : fresh;
  complete_header(po, fresh.field("Project-Id-Version"), asked.language);
  // What only has comments, such as a script or Markdown, reads as a file with no entries.
  const auto is_po = [&](const std::filesystem::path&) {
    return !old || !old->entries.empty() || !old->header.translation.empty();
  };
  const auto protect = [&](const std::filesystem::path&, const std::filesystem::path&) {
    if (!old)
      throw Refusal(Location{}, unreadable + ", so its translations would be lost", "mend it, or write elsewhere");
  };
  write_file(to, {"a .po file", is_po, protect}, write_po(po));

  const auto texts = std::span(po.entries).first(fresh.entries.size());
  const auto fuzzy =
      std::ranges::count_if(texts, [](const PoEntry& each) { return each.is_fuzzy && each.has_translation(); });
  workspace.note(fmt::format("wrote {} to {}: {} translated, {} fuzzy, and {} kept as obsolete",
                             counted(texts.size(), "text"), to_text(to.path),
                             std::ranges::count_if(texts, &PoEntry::has_translation) - fuzzy, fuzzy,
                             po.entries.size() - texts.size()));
}

Table texts_table(const PoFile& po) {
  std::vector<std::vector<Cell>> rows;
  rows.reserve(po.entries.size());
  for (const PoEntry& entry : po.entries)
    rows.push_back({entry.context.value_or(""), entry.text, entry.translation, join(entry.notes, "; ")});
  return make_table("texts", {{"context"}, {"text"}, {"translation"}, {"note"}}, std::move(rows));
}

TranslationReport translate_map(const TranslateRequest& request, const Workspace& workspace) {
  const MapSession session(request, workspace);
  const ObjectData& data = session.data;
  const Diagnostics& diagnostics = workspace.diagnostics();
  const PoFile po = read_translation(to_path(request.translation));
  if (po.entries.empty()) throw Error({.file = request.translation}, "has no texts", "`strings` writes them");
  const std::vector<TextHolder> holders = open_holders(data, workspace);
  TranslationReport report{.locale = locale_to_add(request, data.map())};
  if (is_other_language(report.locale, po.field("Language")))
    diagnostics.warn({.file = request.translation}, fmt::format("says that its language is {}", po.field("Language")));

  Glossary glossary(po, request.translation, workspace, report);
  FileChanges changes;
  for (const TextHolder& holder : holders) {
    const auto translate = [&](const PlayerText& text, const PutTranslation& put) {
      glossary.translate(holder.key_of(text), text, put);
    };
    FileChanges own = translate_texts(holder.data, report.locale, translate, diagnostics);
    if (holder.chapter.empty()) {
      changes = std::move(own);
    } else {
      change_campaign_map(holder.chapter, {store_of(holder.data.map().files()), own, renamed_header(holder, report)},
                          changes);
    }
  }
  glossary.finish();
  std::ranges::sort(report.problems, {}, [](const Warning& each) { return each.location.line; });
  if (!report.problems.empty()) return report;

  if (!glossary.fits_map() && changes.empty() && !request.dry_run)
    throw Error({.file = request.translation}, "has no finished translation of any text of this map");
  session.save([&](const Destination& to) {
    save_map(data, changes, to, diagnostics, renamed_header(holders.front(), report));
  });
  if (glossary.has_changed_script())
    workspace.note("some texts are in the script itself, and building or saving the map writes that anew");
  return report;
}

void write_members(Json& json, const TranslationReport& report) {
  json.members({{"locale", unless_empty(report.locale)},
                {"translated", report.changes.size()},
                {"untranslated", report.untranslated},
                {"fuzzy", report.fuzzy},
                {"unused", report.unused}});
  json.key("changes").objects(report.changes, [&](const TextChange& change) {
    json.members({{"context", change.context}, {"text", change.text}, {"translation", change.translation}});
  });
}

}  // namespace lode::wc3
