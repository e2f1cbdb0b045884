#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace lode::output {

/// Gathers small writes into large ones. What is not flushed is lost, so a command that fails prints no half result.
class Writer {
 public:
  explicit Writer(std::function<void(std::string_view)> sink) : sink_(std::move(sink)) {}

  Writer& operator<<(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= kChunkBytes) flush();
    return *this;
  }
  Writer& operator<<(char c) {
    buffer_ += c;
    return *this;
  }

  void flush() {
    sink_(buffer_);
    buffer_.clear();
  }

 private:
  static constexpr std::size_t kChunkBytes = std::size_t{1} << 16;

  std::function<void(std::string_view)> sink_;
  std::string buffer_;
};

}  // namespace lode::output
