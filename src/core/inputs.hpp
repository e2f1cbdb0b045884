// The files that this run has read, which no output may replace.
#pragma once

#include <filesystem>

namespace lode {

/// For a program's `main`, where all that is read belongs to one job. Without it nothing is remembered.
void remember_inputs();

void note_input(const std::filesystem::path& path);
/// Whether this run has read the file, under this name or through a link.
bool is_input(const std::filesystem::path& path);

/// While one of these exists, files that are read do not count as inputs. It is for looking at an old output to see
/// whether it may be replaced.
class Inspection {
 public:
  Inspection();
  Inspection(const Inspection&) = delete;
  Inspection& operator=(const Inspection&) = delete;
  ~Inspection();
};

}  // namespace lode
