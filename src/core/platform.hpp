// Everything that differs between Windows and POSIX.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace lode::platform {

/// Makes standard output pass bytes through unchanged, and a Windows console understand UTF-8 and colour.
void prepare_console();

/// For a short-lived program: asks for its heap in large pages, where the system offers that.
void prepare_heap();

/// The program's arguments as UTF-8, without its name.
std::vector<std::string> arguments(int argc, char** argv);

/// Empty unless `stream` is a terminal.
std::optional<std::size_t> terminal_width(std::FILE* stream);

/// Empty if the variable is unset or empty.
std::optional<std::string> environment(const char* name);

/// Between the folders of a variable such as PATH.
char path_list_separator();

/// `std::fopen` for a path with any characters.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// Waits until what was written to `file` is on the disk. False, with `errno` set, on failure.
bool sync(std::FILE* file);

}  // namespace lode::platform
