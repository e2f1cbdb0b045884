// What tooltips quote.
#include <fmt/format.h>

#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/tooltip.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

struct Quoting {
  const Object& object;
  const Field& field;
  std::int32_t level;
  const Value& tooltip;
  const Quote& quote;

  std::string place() const {
    return field.label + (field.has_levels && object.levels() > 1 ? fmt::format(" at level {}", level) : "");
  }
};

void for_each_quote(Inspection& map, const std::function<void(const Quoting&)>& check) {
  const Use* previous = nullptr;
  for (const Use& use : map.index.all()) {
    if (use.via != Via::tooltip) continue;
    const bool is_done = previous != nullptr && previous->user == use.user && previous->field == use.field;
    previous = &use;
    if (is_done || !map.is_read(*use.user, *use.field)) continue;
    for (const std::int32_t level : detail::distinct_levels(use.user->record())) {
      if (level > (use.field->has_levels ? use.user->levels() : 1)) break;
      const Value tooltip = use.user->value(*use.field, level);
      const std::string text = tooltip.text();
      for (const Quote& quote : quotes_in(text)) check({*use.user, *use.field, level, tooltip, quote});
    }
  }
}

/// The object that a quote of its base was meant for: the tooltip's own, or what it gives or summons.
const Object* meant_object(const Inspection& map, const Object& object, Rawcode quoted) {
  const auto is_copy = [&](const Object* each) {
    return each->id() != quoted && (each->record().row_id == quoted || each->base() == quoted);
  };
  if (is_copy(&object)) return &object;
  std::vector<const Object*> parts;
  for (const Use& use : map.index.by(object)) {
    if (brings(use) && object.kind() != ObjectKind::unit) parts.push_back(use.target);
  }
  if (std::ranges::count(parts, quoted, &Object::id) > 0) return nullptr;
  std::erase_if(parts, std::not_fn(is_copy));
  return parts.size() == 1 ? parts.front() : nullptr;
}

}  // namespace

void missing_quotes(Inspection& map) {
  if (!map.knows(std::span(kObjectKinds).first(3))) return;
  for_each_quote(map, [&](const Quoting& at) {
    if (!map.is_own(at.tooltip.origin) || quoted_text(map.data, at.quote)) return;
    const std::string before = map.changes.original(at.object, at.field, at.level).value_or(Value{}).text();
    const Object* named = find_among(map.data, kObjectKinds, at.quote.id);
    // An optimiser drops the game's unused objects, and keeps the game's tooltips that quote them.
    const bool is_games =
        quoted_text(map.changes.game_alone(), at.quote) || before.find(at.quote.whole) != std::string::npos;
    if (is_games || (named != nullptr && !named->is_complete())) return;
    const std::string id = wc3::to_string(at.quote.id);
    map.report_seen(
        {&at.object, &at.field, at.tooltip.origin, id,
         fmt::format("{} quotes {}, but {}", at.place(), at.quote.whole,
                     named != nullptr ? fmt::format("{} has no column {}", describe(*named), at.quote.column)
                                      : "no object has the id " + id),
         named != nullptr ? "name a column with its level, such as DataA1 or Dur2"
                          : "quote an object that exists, or type the number"});
  });
}

void base_numbers(Inspection& map) {
  for_each_quote(map, [&](const Quoting& at) {
    const Object* meant = meant_object(map, at.object, at.quote.id);
    if (meant == nullptr) return;
    const auto shown = quoted_text(map.data, at.quote);
    const auto own = quoted_text(*meant, at.quote);
    if (!shown || !own || shown == own) return;
    const std::string id = wc3::to_string(at.quote.id);
    const std::string own_id = wc3::to_string(meant->id());
    const std::string whose =
        meant == &at.object ? "this copy" : fmt::format("its {} {}", wc3::to_string(meant->kind()), own_id);
    // A quote drops the decimals, unless it ends in ",.".
    const Quote exact{at.quote.whole, at.quote.id, at.quote.column, at.quote.mode.empty() ? "." : at.quote.mode};
    const std::string value = quoted_text(*meant, exact).value_or(*own);
    Fault fault{
        &at.object,
        &at.field,
        at.tooltip.origin,
        id,
        fmt::format("{} quotes {}, which shows {}, but {} has {}", at.place(), at.quote.whole, *shown, whose, value),
        fmt::format("write {} for {} in the tooltip", own_id, id)};
    // A unit's maker may have meant another unit, such as one that it spawns.
    if (value == *own && (at.object.kind() != ObjectKind::unit || !map.is_own(at.tooltip.origin)))
      fault.mend = ReplaceText{at.object.kind(), at.object.id(), at.field.code, '<' + id + ',', '<' + own_id + ','};
    // It may be a dummy's, whose tooltip nobody reads.
    if (map.index.script() != nullptr && !map.is_shown(at.object)) fault.severity = Severity::note;
    map.report_seen(std::move(fault));
  });
}

}  // namespace lode::wc3::lint
