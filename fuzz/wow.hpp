// Writes World of Warcraft's tables and deltas from their layouts, with none of lode's own writers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lode::fuzz {

using FlatCell = std::variant<std::int32_t, float, std::string>;
using FlatRows = std::vector<std::vector<FlatCell>>;

/// Each as 32 bits.
std::string words(std::initializer_list<std::size_t> values);

/// Each text is stored once, in the order of its first use.
std::string write_wdbc(std::size_t fields, const FlatRows& rows);
/// The same as WDB2 of build 15595. With a `highest_id` it has an index of ids from 1, all of it zeros.
std::string write_wdb2(std::size_t fields, const FlatRows& rows, std::size_t highest_id = 0);
/// With the layout 00000456: rows 4 and 7 and a copy 9 of 4, a text, 3 bytes, and a pair of 2. WDB6 has a further
/// column of one byte, which is 200 in row 7 and `is_padded` to four.
std::string write_wdb5();
std::string write_wdb6(bool is_padded);

/// A bsdiff that adds to the bytes that both have, and copies the rest.
std::string write_delta(std::string_view before, std::string_view after);

}  // namespace lode::fuzz
