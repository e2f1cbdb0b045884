// Everything that differs between Windows and POSIX.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lode::platform {

/// Makes standard input and output pass bytes through unchanged, and a Windows console understand UTF-8 and colour.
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

/// The whole of `file`, which may then be closed. Empty if it is empty or cannot be mapped.
std::string_view map_file(std::FILE* file);
void unmap_file(std::string_view mapped);
/// Stops the pages read so far from counting as the program's memory.
void forget_mapped_pages(std::string_view mapped);

/// Memory straight from the system, in large pages where it offers them. Throws `std::bad_alloc`.
void* allocate_pages(std::size_t size);
void free_pages(void* pages, std::size_t size);

}  // namespace lode::platform
