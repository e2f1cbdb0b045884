// What every test includes.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "core/writing.hpp"
#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

namespace wc3 {
inline void PrintTo(Rawcode code, std::ostream* out) { *out << to_string(code); }
}  // namespace wc3

namespace test {

/// Paths and their bytes.
using Files = std::vector<std::pair<std::string, std::string>>;

/// Collects warnings as text.
class Warnings {
 public:
  Warnings() = default;
  Warnings(const Warnings&) = delete;
  Warnings& operator=(const Warnings&) = delete;

  const Diagnostics& sink() const { return sink_; }
  const std::vector<std::string>& all() const { return all_; }

 private:
  std::vector<std::string> all_;
  Diagnostics sink_{[this](const Warning& warning) { all_.push_back(to_string(warning)); }};
};

/// The message of the `Error` that `action` throws, and its hint on a second line. "no error" if it throws none.
std::string error_of(const std::function<void()>& action);

void write_file(const std::filesystem::path& path, std::string_view bytes);
void write_files(const std::filesystem::path& folder, const Files& files);
Files files_in(const std::filesystem::path& folder);

}  // namespace test
}  // namespace lode
