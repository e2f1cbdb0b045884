#pragma once

#include <tsl/robin_map.h>

#include <deque>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/report/players/hidden.hpp"

namespace lode::site {

/// Writes why values are what they are. Stories repeat themselves, so each text is written as its place in one list.
class Stories {
 public:
  /// For stories that `explainer` has told. Nothing of what is `hidden` is written.
  Stories(Json& json, wc3::Explainer& explainer, const wc3::Hidden& hidden)
      : json_(json), locator_(explainer.locator()), hidden_(hidden) {}

  void write_text(std::string_view text);
  /// `[value, steps, notes]`, and for a computed one also `formula, inputs`. web/types.d.ts has the details.
  void write(const wc3::Explanation& story);
  /// The members `texts` and `files`, which must come last.
  void finish();

 private:
  std::size_t number_of(std::string_view text);
  std::size_t number_of(const File* file);
  std::size_t number_of(const wc3::Value& value);
  std::size_t number_of_note(const std::string& note);
  void add(const wc3::Explanation& story);

  Json& json_;
  wc3::Locator& locator_;
  const wc3::Hidden& hidden_;
  std::deque<std::string> texts_;
  tsl::robin_map<std::string_view, std::size_t> numbers_;  // The keys point into `texts_`.
  std::string line_;
  std::vector<const File*> files_;
};

/// The last part of a path. A site is published, and must not tell where its maker keeps things.
std::string_view public_name(std::string_view path);

}  // namespace lode::site
