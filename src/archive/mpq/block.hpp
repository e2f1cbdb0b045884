// The bytes of one member, as they are stored.
//
//   compressed block  an offset for each sector and one for the end, then the sectors
//   sector            as it is if that is no longer, else a byte for the methods and the compressed bytes
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "archive/mpq/tables.hpp"
#include "lode/source.hpp"

namespace lode::mpq {

/// The member that `block` holds. `stored_name` gives its key; if it is empty the key is found from the bytes.
/// Throws `Error`, at `where`, if the member is damaged.
std::string unpack_block(std::string_view file, const Header& header, const Block& block, std::string_view stored_name,
                         const Location& where);

/// How many bytes from its offset hold all of `block`. Empty where that cannot be told, as when a protector has put its
/// sectors elsewhere. The size in the table is not enough, since the game ignores it.
std::optional<std::uint32_t> stored_size(std::string_view file, const Header& header, const Block& block);

/// `member` as the bytes of a block that has the flag `compressed`.
std::string pack_block(std::string_view member, std::uint32_t sector_size);

}  // namespace lode::mpq
