#include "core/writer.hpp"

#include <string>

#include "core/parallel.hpp"

namespace lode {

std::string gathered(const std::function<void(Writer&)>& write) {
  std::string bytes;
  Writer out([&bytes](std::string_view part) { bytes += part; });
  write(out);
  out.flush();
  return bytes;
}

void write_in_parallel(Writer& out, std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, Writer&)>& write) {
  constexpr std::size_t kPartsInMemory = 32;
  std::vector<std::string> parts(kPartsInMemory);
  for (std::size_t first = 0; first < count; first += kPartsInMemory) {
    const std::size_t now = std::min(kPartsInMemory, count - first);
    parallel_for(now, threads, {}, [&](std::size_t i, const Diagnostics&) {
      parts[i].clear();
      Writer part([&text = parts[i]](std::string_view bytes) { text += bytes; });
      write(first + i, part);
      part.flush();
    });
    for (std::size_t i = 0; i < now; ++i) out << parts[i];
  }
}

}  // namespace lode
