// Writes an HPI archive. hpi.cpp reads one.
#include <fmt/format.h>

#include <limits>

#include "core/encoding.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::ta {
namespace {

struct Node {
  std::string name;
  const File* file = nullptr;  ///< Null for a directory.
  std::vector<Node> children{};
  NameMap<std::size_t> places{};
};

void insert(Node& root, const File& file) {
  const auto path = to_windows_1252(file.path);
  if (!path) throw Error(file.location(), "this name has a character that an archive cannot hold", "rename the file");
  if (path->size() > kMaxHpiPathBytes)
    throw Error(file.location(), fmt::format("this path is over the limit of {} bytes", kMaxHpiPathBytes));
  Node* node = &root;
  for (std::size_t start = 0; start < path->size();) {
    const std::size_t end = std::min(path->find('/', start), path->size());
    const auto [place, is_new] = node->places.try_emplace(path->substr(start, end - start), node->children.size());
    if (is_new) node->children.push_back({place->first});
    node = &node->children[place->second];
    if (node->file != nullptr || (end == path->size() && !is_new))
      throw Error(file.location(), "another file has this name, in the same or other letter case");
    start = end + 1;
  }
  node->file = &file;
}

class ArchiveBuilder {
 public:
  std::string build(const Node& root) && {
    out_ = kHpiMagic;
    append_u32(out_, kHpiVersion);
    out_.resize(kHpiHeaderBytes);
    point_here(16);
    add_directory(root);
    point_here(8);
    for (const auto& [pointer, file] : pending_) {
      point_here(pointer);
      add_data(file->bytes);
    }
    return std::move(out_ += kHpiTrailer);
  }

 private:
  void set(std::size_t at, std::size_t value) {
    if (value > std::numeric_limits<std::uint32_t>::max()) throw Error("an HPI archive cannot be larger than 4 GiB");
    store_u32(&out_[at], static_cast<std::uint32_t>(value));
  }
  void point_here(std::size_t pointer) { set(pointer, out_.size()); }
  std::size_t make_room(std::size_t size) { return out_.append(size, '\0').size() - size; }

  void add_directory(const Node& directory) {
    const std::size_t record = make_room(8);
    set(record, directory.children.size());
    point_here(record + 4);
    std::size_t entry = make_room(9 * directory.children.size());
    for (const Node& child : directory.children) {
      point_here(entry);
      out_.append(child.name).push_back('\0');
      point_here(entry + 4);
      out_[entry + 8] = child.file == nullptr ? 1 : 0;
      child.file == nullptr ? add_directory(child) : add_file_record(*child.file);
      entry += 9;
    }
  }

  void add_file_record(const File& file) {
    const std::size_t record = make_room(9);
    set(record + 4, file.bytes.size());
    out_[record + 8] = static_cast<char>(Packing::zlib);
    pending_.emplace_back(record, &file);
  }

  void add_data(std::string_view bytes) {
    const std::size_t chunks = (bytes.size() + kChunkBytes - 1) / kChunkBytes;
    const std::size_t table = make_room(4 * chunks);
    for (std::size_t i = 0; i < chunks; ++i) {
      const std::string chunk = pack_chunk(bytes.substr(i * kChunkBytes, kChunkBytes));
      set(table + 4 * i, chunk.size());
      out_ += chunk;
    }
  }

  std::string out_;
  std::vector<std::pair<std::size_t, const File*>> pending_;  // Data follows the whole directory.
};

}  // namespace

std::string write_hpi(std::span<const File> files) {
  Node root;
  for (const File& file : files) insert(root, file);
  return ArchiveBuilder().build(root);
}

}  // namespace lode::ta
