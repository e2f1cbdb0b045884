// A made-up Firefall database, built from the format's layout.
#pragma once

#include <cstdint>
#include <string>

namespace lode::test {

std::string masked(std::string bytes, std::uint32_t key);
std::string le32(std::uint32_t value);
/// One table of two rows: an id, a string and a Half that may be null. Its rows start at byte 53, and the pool at 77.
std::string small_image();
std::string sd2_of(const std::string& image);

}  // namespace lode::test
