#include "core/platform.hpp"

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef _WIN32
#include <windows.h>
// After windows.h, which they need.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#else
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lode::platform {
namespace {

constexpr std::size_t kUsualWidth = 80;

}  // namespace

// Loading a game touches thousands of fresh 4 KiB pages, and taking them one by one is a quarter of the run.
void prepare_heap() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr int kHeapBytes = 30 << 20;
  mallopt(M_MMAP_THRESHOLD, kHeapBytes + 4096);
  mallopt(M_TRIM_THRESHOLD, 2 * kHeapBytes);
  // The block is never touched. Freed, it stays in the heap and keeps the advice.
  if (char* block = static_cast<char*>(std::malloc(kHeapBytes))) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    madvise(block + page - reinterpret_cast<std::uintptr_t>(block) % page, kHeapBytes - page, MADV_HUGEPAGE);
    std::free(block);
  }
#endif
}

#ifdef _WIN32

namespace {

std::wstring widen_ascii(const char* text) { return {text, text + std::strlen(text)}; }

std::string narrow(const wchar_t* text) {
  const std::u8string utf8 = std::filesystem::path(text).u8string();
  return {utf8.begin(), utf8.end()};
}

}  // namespace

void prepare_console() {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode)) {
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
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

std::optional<std::string> environment(const char* name) {
  const wchar_t* value = _wgetenv(widen_ascii(name).c_str());
  if (value == nullptr || *value == L'\0') return std::nullopt;
  return narrow(value);
}

char path_list_separator() { return ';'; }

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
  return _wfopen(path.c_str(), widen_ascii(mode).c_str());
}

bool sync(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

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

void* allocate_pages(std::size_t size) {
  void* pages = VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (pages == nullptr) throw std::bad_alloc();
  return pages;
}

void free_pages(void* pages, std::size_t /*size*/) { VirtualFree(pages, 0, MEM_RELEASE); }

#else

namespace {

// Linux aligns a mapping to its huge pages only if its size is a multiple of them.
std::size_t in_huge_pages(std::size_t size) {
  constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
  return (size + kHugePageBytes - 1) / kHugePageBytes * kHugePageBytes;
}

}  // namespace

void prepare_console() {}

std::vector<std::string> arguments(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }

std::optional<std::size_t> terminal_width(std::FILE* stream) {
  if (isatty(fileno(stream)) == 0) return std::nullopt;
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualWidth;
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

char path_list_separator() { return ':'; }

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

// EINVAL means that the file system has no such operation.
bool sync(std::FILE* file) { return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL); }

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

void* allocate_pages(std::size_t size) {
  void* pages = mmap(nullptr, in_huge_pages(size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(pages, in_huge_pages(size), MADV_HUGEPAGE);
#endif
  return pages;
}

void free_pages(void* pages, std::size_t size) { munmap(pages, in_huge_pages(size)); }

#endif

}  // namespace lode::platform
