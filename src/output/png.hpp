#pragma once

#include "core/image.hpp"
#include "core/writer.hpp"

namespace lode::output {

void write_png(Writer& out, const Image& image);

}  // namespace lode::output
