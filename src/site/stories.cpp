#include "site/stories.hpp"

#include <fmt/format.h>

namespace lode::site {

std::string_view public_name(std::string_view path) {
  path = path.substr(0, path.find_last_not_of("/\\") + 1);
  return path.substr(path.find_last_of("/\\") + 1);
}

std::size_t Stories::number_of(std::string_view text) {
  if (const auto known = numbers_.find(text); known != numbers_.end()) return known->second;
  numbers_.emplace(texts_.emplace_back(text), numbers_.size());
  return texts_.size() - 1;
}

std::size_t Stories::number_of(const File* file) {
  const auto place = static_cast<std::size_t>(std::ranges::find(files_, file) - files_.begin());
  if (place == files_.size()) files_.push_back(file);
  return place;
}

std::size_t Stories::number_of(const wc3::Value& value) {
  const auto* text = std::get_if<std::string>(&value.data);
  return text != nullptr ? number_of(*text) : number_of(value.text());
}

std::size_t Stories::number_of_note(const std::string& note) {
  return hidden_.empty() ? number_of(note) : number_of(hidden_.without_ids(note));
}

void Stories::write_text(std::string_view text) { json_.value(number_of(text)); }

// Stories are most of a site and hold only numbers and lists, so they skip `Json` for speed and size. Each item ends in
// a comma, and a closing bracket replaces the last one.
void Stories::add(const wc3::Explanation& story) {
  const auto number = [&](auto value) {
    const fmt::format_int digits(value);
    line_.append(digits.data(), digits.size()) += ',';
  };
  const auto list = [&](const auto& add_items) {
    line_ += '[';
    add_items();
    if (line_.back() == ',') line_.pop_back();
    line_ += "],";
  };
  const auto add_step = [&](const wc3::Step& step) {
    number(static_cast<int>(step.role));
    number(number_of(step.value));
    const wc3::Origin& origin = step.value.origin;
    number(number_of(origin.file));
    // A line is positive. A byte offset is written as 0 or less.
    number(origin.in_text ? std::int64_t{locator_.line_of(origin)} : -std::int64_t{origin.offset});
    number(number_of_note(step.note));
  };
  const auto add_input = [&](const wc3::Explanation& input) {
    number(number_of(input.name));
    add(input);
  };
  const auto lists = [&](const auto& items, const auto& add_parts) {
    list([&] {
      for (const auto& item : items) list([&] { add_parts(item); });
    });
  };
  list([&] {
    number(number_of(story.value));
    list([&] {
      for (const wc3::Step& step : story.steps) {
        // A copy's story would tell what its hidden base has in place of the copy's value.
        const bool is_of_hidden = !hidden_.empty() && hidden_.without_ids(step.note) != step.note;
        if (!is_of_hidden || step.role < wc3::Step::Role::overridden) list([&] { add_step(step); });
      }
    });
    list([&] {
      for (const std::string& note : story.notes) number(number_of_note(note));
    });
    if (story.formula.empty()) return;
    number(number_of(story.formula));
    lists(story.inputs, add_input);
  });
}

void Stories::write(const wc3::Explanation& story) {
  line_.clear();
  add(story);
  line_.pop_back();
  json_.literal(line_);
}

void Stories::finish() {
  json_.key("texts").array([&] {
    for (const std::string& text : texts_) hidden_.empty() ? json_.value(text) : json_.value(hidden_.scrubbed(text));
  });
  json_.key("files").array([&] {
    for (const File* each : files_) json_.value(std::string(public_name(each->source)) + ':' + each->path);
  });
}

}  // namespace lode::site
