#include "site/stories.hpp"

namespace lode::site {

std::string_view public_name(std::string_view path) {
  path = path.substr(0, path.find_last_not_of("/\\") + 1);
  return path.substr(path.find_last_of("/\\") + 1);
}

void Stories::write_text(std::string_view text) {
  // A value is usually told three times in a row: as shown, as resolved, and by its first step.
  if (texts_.empty() || text != texts_[last_]) {
    auto found = places_.find(text);
    if (found == places_.end()) found = places_.emplace(texts_.emplace_back(text), places_.size()).first;
    last_ = found->second;
  }
  json_.value(last_);
}

void Stories::write_file(const Location& location) {
  const auto is_it = [&](const Location& each) { return each.file == location.file && each.source == location.source; };
  const auto place = std::ranges::find_if(files_, is_it) - files_.begin();
  if (place == std::ssize(files_)) files_.push_back({location.source, location.file});
  json_.value(place);
}

void Stories::write_step(const wc3::Step& step) {
  json_.array([&] {
    json_.value(static_cast<int>(step.role));
    write_text(step.value.text());
    write_file(step.location);
    // A line counts from 1, so a byte is told by its sign.
    json_.value(step.location.line ? static_cast<std::int64_t>(*step.location.line)
                                   : -static_cast<std::int64_t>(step.location.offset.value_or(0)));
    write_text(step.note);
  });
}

void Stories::write(const wc3::Explanation& story) {
  json_.array([&] {
    write_text(story.value.text());
    json_.array([&] {
      for (const wc3::Step& step : story.steps) write_step(step);
    });
    json_.array([&] {
      for (const std::string& note : story.notes) write_text(note);
    });
    if (story.formula.empty()) return;
    write_text(story.formula);
    json_.array([&] {
      for (const wc3::Explanation& input : story.inputs) {
        json_.array([&] {
          write_text(input.name);
          write(input);
        });
      }
    });
  });
}

void Stories::finish() {
  json_.key("texts").values(texts_);
  json_.key("files").array([&] {
    for (const Location& each : files_) json_.value(std::string(public_name(each.source)) + ':' + each.file);
  });
}

}  // namespace lode::site
