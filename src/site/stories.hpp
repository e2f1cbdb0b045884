#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/data/explain.hpp"

namespace lode::site {

/// Writes why values are what they are. Stories repeat themselves, so each text is written as its place in one list.
class Stories {
 public:
  /// For stories that `explainer` has told.
  Stories(Json& json, wc3::Explainer& explainer) : json_(json), locator_(explainer.locator()) {}

  void write_text(std::string_view text);
  /// `[value, steps, notes]`, and for a computed one also `formula, inputs`. web/types.d.ts has the details.
  void write(const wc3::Explanation& story);
  /// The members `texts` and `files`, which must come last.
  void finish();

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  ///< Of the text, from 1. 0 is a free slot.
  };

  std::size_t place_of(std::string_view text);
  std::size_t number_of(std::string_view text);
  std::size_t number_of(const File* file);
  std::size_t number_of(const wc3::Value& value);
  void add(const wc3::Explanation& story);

  Json& json_;
  wc3::Locator& locator_;
  std::vector<std::string> texts_;
  // An open hash table, at most half full. Looking texts up is the hottest path of a build.
  std::vector<Slot> slots_ = std::vector<Slot>(16384);
  std::size_t last_ = 0;
  std::string line_;
  std::vector<const File*> files_;
};

/// The last part of a path. A site is published, and must not tell where its maker keeps things.
std::string_view public_name(std::string_view path);

}  // namespace lode::site
