#include "archive/md5.hpp"

#include <tomcrypt.h>

namespace lode {

std::string md5(std::string_view bytes) {
  hash_state state;
  std::string digest(16, '\0');
  md5_init(&state);
  // The library aborts on a null pointer, which empty text may have.
  if (!bytes.empty())
    md5_process(&state, reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<unsigned long>(bytes.size()));
  md5_done(&state, reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

}  // namespace lode
