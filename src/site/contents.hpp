// What a site shows, and in which order. The scripts name an object by its place in that order.
#pragma once

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/json.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/rules/catalogue.hpp"
#include "wc3/uses/index.hpp"

namespace lode::site {

/// How many objects' details share one file.
inline constexpr std::size_t kObjectsPerPage = 32;

/// Borrows what it is made from. Immutable, so threads can share it.
struct Contents {
  Contents(const wc3::Changes& of_map, const wc3::UseIndex& uses, const wc3::Catalogue& types);

  const wc3::ObjectData& data;
  const wc3::Changes& changes;
  const wc3::UseIndex& index;
  const wc3::Catalogue& catalogue;
  wc3::ObjectSet in_play;
  std::vector<const wc3::Object*> objects;
  std::unordered_map<const wc3::Object*, std::size_t> places;
};

struct TableColumn {
  wc3::ObjectKind kind;
  std::string_view heading;
  std::string_view column;
};

/// Of the kind's table, after the name and the id.
std::span<const TableColumn> table_columns(wc3::ObjectKind kind);
/// Null where the value is not known.
const wc3::Field* table_field(const wc3::Object& object, const TableColumn& column);

/// A script that hands JSON to the site: `lode.receive("name", ...)`. A page opened from a file cannot fetch JSON.
std::string data_script(std::string_view name, const std::function<void(Json&)>& members);

/// The game's text as a list of parts: a text, or a text and its colour.
void write_rich(Json& json, std::string_view markup);

}  // namespace lode::site
