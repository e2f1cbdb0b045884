// Everything that differs between Windows and POSIX.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace lode::platform {

/// Makes standard input and output pass bytes through unchanged, and a Windows console understand UTF-8 and colour.
/// A closed pipe and a limit on file size then fail a write, where they would end the program.
void prepare_console();

/// Whether a write failed with this `errno` because its reader has gone.
bool is_closed_pipe(int error);

/// From now on, Ctrl-C and a request to end first call `clean_up`, on a thread of its own. Call it once.
void on_interruption(void (*clean_up)());

/// Windows will not rename a file over one that is open.
#ifdef _WIN32
inline constexpr bool kCanReplaceOpenFiles = false;
#else
inline constexpr bool kCanReplaceOpenFiles = true;
#endif

/// The program's arguments as UTF-8, without its name.
std::vector<std::string> arguments(int argc, char** argv);

/// The file of the running program. Empty if the system does not say.
std::filesystem::path program_path();

/// Empty unless `stream` is a terminal.
std::optional<std::size_t> terminal_width(std::FILE* stream);

/// Empty if the variable is unset or empty.
std::optional<std::string> environment(const char* name);

struct RegistryValue {
  bool is_of_user;  ///< Under HKEY_CURRENT_USER, not HKEY_LOCAL_MACHINE.
  const char* key;
  const char* name;
};
/// Empty if there is no such text, or no registry.
std::optional<std::string> registry_text(const RegistryValue& value);

/// The character between the folders of a variable such as PATH.
char path_list_separator();

/// Converts to UTF-8. Empty if `bytes` are not text in the Windows code page of that number, or the system lacks it.
std::optional<std::string> from_code_page(std::string_view bytes, unsigned page);

/// `canonical` and `weakly_canonical` of the standard library, where mingw's neither follow a link nor settle the case
/// of a name.
std::filesystem::path canonical(const std::filesystem::path& path, std::error_code& error);
std::filesystem::path weakly_canonical(const std::filesystem::path& path, std::error_code& error);

/// Whether `path` is a symbolic link, or a junction of Windows.
bool is_link(const std::filesystem::path& path);

/// `std::fopen` for a path with any characters.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// A new file to write, which can be removed while it is open.
std::FILE* create_file(const std::filesystem::path& path);

/// Says that another program has `path` open, where that can be why it was not opened or replaced. Windows itself
/// would only deny access.
std::optional<std::string> sharing_problem(const std::filesystem::path& path);

/// Whether `path` comes up against Windows' old limit, which holds until long paths are turned on.
bool is_over_path_limit(const std::string& path);

/// Waits until what was written to `file` is on the disk. False, with `errno` set, on failure.
bool sync(std::FILE* file);

/// Locks `path`, which is made for the purpose, against every other process and thread. If another has it, this calls
/// `before_waiting` and waits. The lock ends when the file is closed. Null where nothing can be written.
std::FILE* lock(const std::filesystem::path& path, const std::function<void()>& before_waiting);

/// The whole of `file`, which may then be closed. Empty if it is empty or cannot be mapped.
std::string_view map_file(std::FILE* file);
void unmap_file(std::string_view mapped);
/// Stops the pages read so far from counting as the program's memory.
void forget_mapped_pages(std::string_view mapped);

/// Starts to load `address` into the processor's cache, where the compiler can ask for that.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace lode::platform
