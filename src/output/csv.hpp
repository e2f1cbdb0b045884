#pragma once

#include "core/table.hpp"
#include "core/writer.hpp"

namespace lode::output {

/// RFC 4180, in UTF-8 with the byte order mark that Excel needs. Text goes through `guard_text`.
void write_csv(Writer& out, const Table& table);

}  // namespace lode::output
