// BLTE, the form in which a storage keeps each file: a row of frames, each plain or compressed.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lode::casc {

/// What becomes of a frame that only a key from the game's servers would open.
enum class Encrypted : std::uint8_t { refused, as_zeros };

/// Throws `Error`, with an offset and no file, unless `stored` is sound, has this `key` and holds exactly `size` bytes.
std::string decode_blte(std::string_view stored, std::string_view key, std::size_t size,
                        Encrypted encrypted = Encrypted::refused);

struct BlteFrame {
  std::size_t stored_offset, stored_size;
  std::size_t plain_offset, plain_size;
  std::string digest;
};

/// Decodes only the frames that are asked for, and keeps them. It is for one thread.
class BlteParts {
 public:
  using StoredReader = std::function<std::string(std::size_t offset, std::size_t size)>;

  /// `size` counts only where there is no table of frames.
  BlteParts(StoredReader read_stored, std::size_t stored_size, std::string_view key, std::size_t size);

  /// Throws `Error` unless the file has all of them.
  std::string read(std::size_t offset, std::size_t size);

 private:
  StoredReader read_stored_;
  std::vector<BlteFrame> frames_;
  std::map<std::size_t, std::string> decoded_;  // By `plain_offset`.
};

}  // namespace lode::casc
