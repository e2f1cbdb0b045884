#include "core/platform.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

#ifdef _WIN32
#include <windows.h>
// After windows.h, which they need.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#else
#include <fcntl.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace lode::platform {
namespace {

constexpr std::size_t kUsualWidth = 80;

}  // namespace

#ifdef _WIN32

namespace {

std::wstring widen_ascii(const char* text) { return {text, text + std::strlen(text)}; }

std::string narrow(const wchar_t* text) {
  const std::u8string utf8 = std::filesystem::path(text).u8string();
  return {utf8.begin(), utf8.end()};
}

/// Empty if nothing is there, or its drive cannot tell.
std::optional<std::filesystem::path> final_path(const std::filesystem::path& path) {
  const HANDLE handle = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
  std::wstring name(GetFinalPathNameByHandleW(handle, nullptr, 0, 0) + 1, L'\0');
  const DWORD size = GetFinalPathNameByHandleW(handle, name.data(), static_cast<DWORD>(name.size()), 0);
  CloseHandle(handle);
  if (size == 0 || size >= name.size()) return std::nullopt;
  name.resize(size);
  constexpr std::wstring_view kShare = LR"(\\?\UNC\)";
  constexpr std::wstring_view kDrive = LR"(\\?\)";
  if (name.starts_with(kShare)) return LR"(\\)" + name.substr(kShare.size());
  return name.substr(name.starts_with(kDrive) ? kDrive.size() : 0);
}

}  // namespace

void prepare_console() {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode))
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

// Windows reports a pipe that is being closed as an invalid argument.
bool is_closed_pipe(int error) { return error == EPIPE || error == EINVAL || GetLastError() == ERROR_NO_DATA; }

void on_interruption(void (*clean_up)()) {
  static void (*const action)() = clean_up;
  struct Handler {
    static BOOL WINAPI run(DWORD /*event*/) {
      action();
      return FALSE;  // On to the system's handler, which ends the program.
    }
  };
  SetConsoleCtrlHandler(Handler::run, TRUE);
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> result;
  for (int i = 1; i < count; ++i) result.push_back(narrow(wide[i]));
  LocalFree(wide);
  return result;
}

std::optional<std::size_t> terminal_width(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (!GetConsoleScreenBufferInfo(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &info))
    return std::nullopt;
  const int width = info.srWindow.Right - info.srWindow.Left + 1;
  return width > 0 ? static_cast<std::size_t>(width) : kUsualWidth;
}

std::filesystem::path program_path() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

std::optional<std::string> environment(const char* name) {
  const wchar_t* value = _wgetenv(widen_ascii(name).c_str());
  if (value == nullptr || *value == L'\0') return std::nullopt;
  return narrow(value);
}

std::optional<std::string> registry_text(const RegistryValue& value) {
  constexpr std::size_t kLongestPath = 32768;
  std::wstring text(kLongestPath, L'\0');
  auto size = static_cast<DWORD>(text.size() * sizeof(wchar_t));
  if (RegGetValueW(value.is_of_user ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE, widen_ascii(value.key).c_str(),
                   widen_ascii(value.name).c_str(), RRF_RT_REG_SZ, nullptr, text.data(), &size) != ERROR_SUCCESS)
    return std::nullopt;
  return narrow(text.c_str());
}

char path_list_separator() { return ';'; }

std::optional<std::string> from_code_page(std::string_view bytes, unsigned page) {
  if (bytes.empty()) return "";
  std::wstring wide(bytes.size(), L'\0');
  const int room = static_cast<int>(bytes.size());
  const int size = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), room, wide.data(), room);
  if (size == 0) return std::nullopt;
  const int needed = WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, nullptr, 0, nullptr, nullptr);
  std::string text(static_cast<std::size_t>(needed), '\0');
  WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), needed, nullptr, nullptr);
  return text;
}

std::filesystem::path canonical(const std::filesystem::path& path, std::error_code& error) {
  error.clear();
  const auto real = final_path(path);
  return real ? *real : std::filesystem::canonical(path, error);
}

std::filesystem::path weakly_canonical(const std::filesystem::path& path, std::error_code& error) {
  error.clear();
  if (const auto real = final_path(path)) return *real;
  if (!path.has_relative_path()) return path;
  return (platform::weakly_canonical(path.parent_path(), error) / path.filename()).lexically_normal();
}

// Where it leads decides: a cloud's placeholder is a reparse point too, and under Wine a link to a file is none.
bool is_link(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::absolute(path, ignored);
  const auto real = final_path(whole);
  const auto folder = real ? final_path(whole.parent_path()) : std::nullopt;
  if (folder)
    return CompareStringOrdinal(real->c_str(), -1, (*folder / whole.filename()).c_str(), -1, TRUE) != CSTR_EQUAL;
  const DWORD attributes = GetFileAttributesW(whole.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
  return _wfopen(path.c_str(), widen_ascii(mode).c_str());
}

std::FILE* create_file(const std::filesystem::path& path) {
  const HANDLE handle = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                    CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return open_file(path, "wb");  // To fail with the right `errno`.
  return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY), "wb");
}

std::optional<std::string> sharing_problem(const std::filesystem::path& path) {
  const HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  const bool is_held = handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
  if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
  if (!is_held) return std::nullopt;
  return "another program has it open; close it there, and try again";
}

bool is_over_path_limit(const std::string& path) {
  constexpr std::size_t kRoomForATemporaryName = 32;
  DWORD is_lifted = 0;
  DWORD size = sizeof is_lifted;
  RegGetValueW(HKEY_LOCAL_MACHINE, LR"(System\CurrentControlSet\Control\FileSystem)", L"LongPathsEnabled",
               RRF_RT_REG_DWORD, nullptr, &is_lifted, &size);
  std::wstring wide(path.size(), L'\0');
  const int room = static_cast<int>(path.size());
  MultiByteToWideChar(CP_UTF8, 0, path.data(), room, wide.data(), room);
  return is_lifted == 0 && GetFullPathNameW(wide.c_str(), 0, nullptr, nullptr) + kRoomForATemporaryName > MAX_PATH;
}

bool sync(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

std::FILE* lock(const std::filesystem::path& path, const std::function<void()>& before_waiting) {
  constexpr DWORD kPauseMilliseconds = 10;
  // A file that is being deleted denies access for a moment, and a folder that cannot be written for good.
  constexpr int kMostDenials = 50;
  bool has_waited = false;
  for (int denials = 0; denials < kMostDenials; Sleep(kPauseMilliseconds)) {
    const HANDLE handle = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                                      FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
      return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY), "wb");
    const DWORD reason = GetLastError();
    if (reason != ERROR_SHARING_VIOLATION && reason != ERROR_ACCESS_DENIED) break;
    denials = reason == ERROR_ACCESS_DENIED ? denials + 1 : 0;
    if (reason == ERROR_SHARING_VIOLATION && !std::exchange(has_waited, true)) before_waiting();
  }
  return nullptr;
}

std::string_view map_file(std::FILE* file) {
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
  LARGE_INTEGER size{};
  const HANDLE mapping =
      GetFileSizeEx(handle, &size) ? CreateFileMappingW(handle, nullptr, PAGE_READONLY, 0, 0, nullptr) : nullptr;
  if (mapping == nullptr) return {};
  const void* view = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
  CloseHandle(mapping);
  if (view == nullptr) return {};
  return {static_cast<const char*>(view), static_cast<std::size_t>(size.QuadPart)};
}

void unmap_file(std::string_view mapped) { UnmapViewOfFile(mapped.data()); }

// Unlocking pages that are not locked takes them out of the working set.
void forget_mapped_pages(std::string_view mapped) { VirtualUnlock(const_cast<char*>(mapped.data()), mapped.size()); }

#else

void prepare_console() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool is_closed_pipe(int error) { return error == EPIPE; }

// A signal's handler may do next to nothing, so it only wakes a thread through a pipe.
void on_interruption(void (*clean_up)()) {
  static std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return;
  try {
    std::thread([clean_up] {
      char number = 0;
      while (read(ends[0], &number, 1) != 1) {
        if (errno != EINTR) return;
      }
      clean_up();
      std::signal(number, SIG_DFL);
      std::raise(number);
    }).detach();
  } catch (const std::system_error&) {
    return;
  }
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(number, [](int caught) {
      const auto byte = static_cast<char>(caught);
      if (write(ends[1], &byte, 1) != 1) std::_Exit(128 + caught);
    });
    if (before == SIG_IGN) std::signal(number, SIG_IGN);  // As under nohup.
  }
}

std::vector<std::string> arguments(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }

std::optional<std::size_t> terminal_width(std::FILE* stream) {
  if (isatty(fileno(stream)) == 0) return std::nullopt;
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualWidth;
}

std::filesystem::path program_path() {
  std::error_code unknown;
#ifdef __APPLE__
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  return _NSGetExecutablePath(path.data(), &size) == 0 ? std::filesystem::canonical(path.data(), unknown) : "";
#else
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::optional<std::string> registry_text(const RegistryValue& /*value*/) { return std::nullopt; }

char path_list_separator() { return ':'; }

std::optional<std::string> from_code_page(std::string_view bytes, unsigned page) {
  const iconv_t converter = iconv_open("UTF-8", ("CP" + std::to_string(page)).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');  // No character of these code pages takes more in UTF-8.
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv(converter, nullptr, nullptr, &out, &out_left);  // Gives up a last letter that waited for an accent.
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

std::filesystem::path canonical(const std::filesystem::path& path, std::error_code& error) {
  return std::filesystem::canonical(path, error);
}

std::filesystem::path weakly_canonical(const std::filesystem::path& path, std::error_code& error) {
  return std::filesystem::weakly_canonical(path, error);
}

bool is_link(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_symlink(path, ignored);
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

std::FILE* create_file(const std::filesystem::path& path) { return open_file(path, "wb"); }

std::optional<std::string> sharing_problem(const std::filesystem::path& /*path*/) { return std::nullopt; }

bool is_over_path_limit(const std::string& /*path*/) { return false; }

// EINVAL means that the file system has no such operation.
bool sync(std::FILE* file) { return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL); }

std::FILE* lock(const std::filesystem::path& path, const std::function<void()>& before_waiting) {
  constexpr mode_t kAnyoneMayWrite = 0666;
  for (bool has_waited = false;;) {
    int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, kAnyoneMayWrite);
    if (file < 0) file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW);  // Another user made it.
    if (file < 0) return nullptr;
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      if (!std::exchange(has_waited, true)) before_waiting();
      while (flock(file, LOCK_EX) != 0 && errno == EINTR) {
      }
    }
    // The last holder removes the file, and a lock on a removed file keeps nobody out.
    struct stat held{};
    struct stat named{};
    if (fstat(file, &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino)
      return fdopen(file, "rb");
    close(file);
  }
}

std::string_view map_file(std::FILE* file) {
  struct stat status{};
  if (fstat(fileno(file), &status) != 0) return {};
  const auto size = static_cast<std::size_t>(status.st_size);
  const void* view = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(file), 0);
  if (view == MAP_FAILED) return {};
  return {static_cast<const char*>(view), size};
}

void unmap_file(std::string_view mapped) { munmap(const_cast<char*>(mapped.data()), mapped.size()); }

void forget_mapped_pages(std::string_view mapped) {
  madvise(const_cast<char*>(mapped.data()), mapped.size(), MADV_DONTNEED);
}

#endif

}  // namespace lode::platform
