#include "core/toml_reader.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/numbers.hpp"
#include "core/suggest.hpp"

namespace lode {

void TomlItem::expected(std::string_view what, std::string hint) const {
  throw Error(location(), fmt::format("expected {} for '{}'", what, name), std::move(hint));
}

bool TomlItem::flag() const {
  if (!node.is_boolean()) expected("true or false");
  return node.as_boolean()->get();
}

double TomlItem::real() const {
  if (!node.is_number() || !std::isfinite(node.value_or(0.0))) expected("a number");
  return node.value_or(0.0);
}

float TomlItem::number() const { return to_float(real()); }

std::uint32_t TomlItem::whole() const {
  const auto value = node.is_integer() ? node.value<std::uint32_t>() : std::nullopt;
  if (!value) expected("a whole number from 0");
  return *value;
}

std::string TomlItem::text() const {
  if (!node.is_string()) expected("text in quotes");
  return node.as_string()->get();
}

std::vector<TomlItem> TomlItem::list() const {
  if (!node.is_array()) return {*this};
  std::vector<TomlItem> items;
  for (const toml::node& each : *node.as_array()) items.push_back({file, name, each});
  return items;
}

std::vector<TomlItem> TomlItem::members() const {
  if (!node.is_table()) expected("a table");
  std::multimap<std::pair<std::uint32_t, std::uint32_t>, TomlItem> by_place;
  for (const auto& [key, value] : *node.as_table())
    by_place.emplace(std::pair(key.source().begin.line, key.source().begin.column),
                     TomlItem{file, std::string(key.str()), value});
  std::vector<TomlItem> items;
  items.reserve(by_place.size());
  for (const auto& [place, item] : by_place) items.push_back(item);
  return items;
}

TomlKeys::TomlKeys(const TomlItem& table) : table_(table) {
  for (const TomlItem& item : table.members()) left_.emplace(item.name, item);
}

std::optional<TomlItem> TomlKeys::take(std::string_view key) {
  asked_.push_back(key);
  auto entry = left_.extract(std::string(key));
  return entry ? std::optional(entry.mapped()) : std::nullopt;
}

TomlItem TomlKeys::require(std::string_view key) {
  if (auto item = take(key)) return *item;
  throw Error(table_.location(), fmt::format("'{}' lacks the key '{}'", table_.name, key));
}

void TomlKeys::check_version(std::uint32_t known) {
  const auto version = take("version");
  if (!version)
    throw Error(table_.file.location(), "has no version", fmt::format("start it with the line: version = {}", known));
  if (version->whole() != known) version->expected(std::to_string(known), "a newer lode may have written this file");
}

void TomlKeys::finish() const {
  if (left_.empty()) return;
  const TomlItem& extra = left_.begin()->second;
  Suggestions near(extra.name);
  for (const std::string_view key : asked_) near.consider(key);
  throw Error(extra.location(), fmt::format("'{}' means nothing here", extra.name), near.hint());
}

}  // namespace lode
