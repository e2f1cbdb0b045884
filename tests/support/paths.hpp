#pragma once

#include <filesystem>

namespace lode::test {

std::filesystem::path project_root();
std::filesystem::path program_path();
/// `LODE_CORPUS`, or ../shared/corpus. It may not exist.
std::filesystem::path corpus_root();

}  // namespace lode::test
