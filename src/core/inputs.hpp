// The files that this run has read, which no output may replace.
#pragma once

#include <filesystem>

namespace lode {

/// For a program's `main`, where all that is read belongs to one job. Without it nothing is remembered.
void remember_inputs();

void note_input(const std::filesystem::path& path);
/// Under any name that leads to it.
bool is_input(const std::filesystem::path& path);

/// While one of these lives, what is read is no input: it is read to see whether it may be replaced.
class Inspection {
 public:
  Inspection();
  Inspection(const Inspection&) = delete;
  Inspection& operator=(const Inspection&) = delete;
  ~Inspection();
};

}  // namespace lode
