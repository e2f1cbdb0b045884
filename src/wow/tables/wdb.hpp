// The formats before WDC1, which have one section and no packed bits: WDBC, WDB2, WDB5 and WDB6.
#pragma once

#include "core/reader.hpp"
#include "wow/tables/db2.hpp"

namespace lode::wow {

/// All formats start with a signature and four numbers.
inline constexpr std::size_t kCommonHeaderBytes = 20;
/// Later builds' WDB2 tables also have a range of ids, a locale and the size of a copy table.
inline constexpr std::uint32_t kLastBuildWithShortWdb2 = 12880;

/// Reads on from the end of those.
void read_wdb(Db2& db2, Reader& in);

}  // namespace lode::wow
