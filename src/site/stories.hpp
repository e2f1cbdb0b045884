#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

#include "lode/wc3/object_data.hpp"
#include "output/json.hpp"

namespace lode::site {

/// Writes why values are what they are. Stories repeat themselves, so each text is written as its place in one list.
class Stories {
 public:
  explicit Stories(output::Json& json) : json_(json) { places_.reserve(kUsualTexts); }

  void write_text(std::string_view text);
  /// `[value, steps, notes]`, and for a computed one also `formula, inputs`. web/types.d.ts has the details.
  void write(const wc3::Explanation& story);
  /// The members `texts` and `files`, which must come last.
  void finish();

 private:
  static constexpr std::size_t kUsualTexts = 16384;

  void write_step(const wc3::Step& step);
  void write_file(const Location& location);

  output::Json& json_;
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, std::size_t> places_;
  std::size_t last_ = 0;
  std::vector<Location> files_;
};

/// The last part of a path. A site is published, and must not tell where its maker keeps things.
std::string_view public_name(std::string_view path);

}  // namespace lode::site
