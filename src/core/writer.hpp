#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace lode {

/// Gathers small writes into large ones. What is not flushed is lost, so a command that fails prints no half result.
class Writer {
 public:
  explicit Writer(std::function<void(std::string_view)> sink) : sink_(std::move(sink)) {}

  Writer& operator<<(std::string_view text) {
    if (text.size() > buffer_.size() - used_ && !make_room(text.size())) {
      sink_(text);
      return *this;
    }
    std::ranges::copy(text, buffer_.data() + used_);
    used_ += text.size();
    return *this;
  }
  Writer& operator<<(char c) {
    if (used_ == buffer_.size()) make_room(1);
    buffer_[used_++] = c;
    return *this;
  }

  void flush() {
    if (used_ > 0) sink_({buffer_.data(), used_});
    used_ = 0;
  }

 private:
  static constexpr std::size_t kChunkBytes = std::size_t{1} << 16;

  /// False if `size` bytes are too many to be worth gathering.
  bool make_room(std::size_t size) {
    flush();
    buffer_.resize(kChunkBytes);
    return size <= kChunkBytes;
  }

  std::function<void(std::string_view)> sink_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

/// All that `write` writes.
std::string gathered(const std::function<void(Writer&)>& write);

/// Calls `write` for parts 0 to `count` - 1 on up to `threads` threads, and passes them to `out` in order.
void write_in_parallel(Writer& out, std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, Writer&)>& write);

}  // namespace lode
