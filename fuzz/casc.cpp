#include "fuzz/casc.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "archive/casc/numbers.hpp"
#include "archive/md5.hpp"
#include "core/reader.hpp"
#include "fuzz/wow.hpp"

namespace lode::fuzz {
namespace {

using Contents = std::map<std::string, std::string>;

std::string big_endian(std::uint64_t number, int width) {
  std::string bytes;
  while (width-- > 0) bytes += static_cast<char>(number >> 8 * width);
  return bytes;
}

std::string hex_digits(std::string_view bytes) {
  std::string digits;
  for (const char byte : bytes) digits += fmt::format("{:02x}", static_cast<std::uint8_t>(byte));
  return digits;
}

std::string zlib_frame(std::string_view plain) {
  uLongf size = compressBound(static_cast<uLong>(plain.size()));
  std::string frame(1 + size, 'Z');
  compress(reinterpret_cast<Bytef*>(frame.data() + 1), &size, reinterpret_cast<const Bytef*>(plain.data()),
           static_cast<uLong>(plain.size()));
  return frame.substr(0, 1 + size);
}

/// Small files are stored plain and whole, which is quick to make by the hundred thousand.
std::string stored_form(std::string_view bytes) {
  return bytes.size() < 100 ? write_blte(bytes, 0, true) : write_blte(bytes, std::size_t{1} << 16);
}

std::string storage_key(std::string_view bytes) {
  const std::string stored = stored_form(bytes);
  const std::size_t header_size = casc::load_big_endian(stored.substr(4, 4));
  return md5(header_size == 0 ? stored : stored.substr(0, header_size));
}

/// A node's text, split into pieces at its slashes.
std::string name_pieces(std::string_view text) {
  if (text == "/") return {'\0', '\xFF'};
  std::string pieces;
  for (std::size_t start = 0; !text.empty() && start <= text.size();) {
    const std::string_view piece = text.substr(start, text.find('/', start) - start);
    pieces.append(1, static_cast<char>(piece.size())).append(piece);
    start += piece.size() + 1;
  }
  return pieces + '\xFF';
}

using Name = std::pair<std::string_view, std::uint32_t>;

/// The sorted `names`, which agree in their first `done` bytes, split wherever they differ.
std::string name_tree(std::span<const Name> names, std::size_t done) {
  std::string nodes;
  while (!names.empty()) {
    const std::string_view first = names.front().first;
    const auto end = std::ranges::find_if(
        names, [&](const Name& name) { return name.first.substr(done, 1) != first.substr(done, 1); });
    const std::span group(names.begin(), end);
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(first, group.back().first).in1 - first.begin());
    const std::string children = group.size() == 1 ? "" : name_tree(group, common);
    nodes += name_pieces(first.substr(done, common - done)) +
             big_endian(group.size() == 1 ? group.front().second : 0x80000004 + children.size(), 4) + children;
    names = names.subspan(group.size());
  }
  return nodes;
}

/// Folds each nested manifest's files into that manifest, which joins `manifests`.
std::string nest(const Contents& files, std::vector<std::string>& manifests) {
  Contents own;
  std::map<std::string, Contents> nested;
  for (const auto& [path, bytes] : files) {
    const std::size_t colon = path.find(':');
    (colon == std::string::npos ? own[path] : nested[path.substr(0, colon)][path.substr(colon + 1)]) = bytes;
  }
  for (const auto& [name, inner] : nested) own[name] = nest(inner, manifests);
  return manifests.emplace_back(write_manifest(own));
}

}  // namespace

std::string write_blte(std::string_view bytes, std::size_t frame_size, bool mixes) {
  if (frame_size == 0) return "BLTE" + big_endian(0, 4) + (mixes ? "N" + std::string(bytes) : zlib_frame(bytes));
  std::string table;
  std::string frames;
  std::size_t count = 0;
  for (; count * frame_size < bytes.size(); ++count) {
    const std::string_view plain = bytes.substr(count * frame_size, frame_size);
    const std::string frame = mixes && count % 2 == 1 ? "N" + std::string(plain) : zlib_frame(plain);
    table += big_endian(frame.size(), 4) + big_endian(plain.size(), 4) + md5(frame);
    frames += frame;
  }
  return "BLTE" + big_endian(12 + table.size(), 4) + '\x0F' + big_endian(count, 3) + table + frames;
}

std::string index_entry(std::string_view key, std::uint32_t data_file, std::uint32_t offset, std::uint32_t size) {
  std::string entry = std::string(key.substr(0, 9)) + big_endian(std::uint64_t{data_file} << 30 | offset, 5);
  append_u32(entry, size);
  return entry;
}

std::string write_index(std::vector<std::string> entries, const std::vector<std::string>& updates) {
  std::ranges::sort(entries);
  std::string index;
  for (const std::size_t number : std::array<std::size_t, 10>{16, 0, 7, 0x1E090504, 0, 0, 0, 0, entries.size() * 18, 0})
    append_u32(index, static_cast<std::uint32_t>(number));
  for (const std::string& entry : entries) index += entry;
  index.resize((index.size() / 4096 + 1) * 4096);
  for (const std::string& update : updates) {
    if (index.size() % 512 == 504) index.resize(index.size() + 8);
    append_u32(index, 0x80000001);
    index += update + '\0';
  }
  return index;
}

std::string write_manifest(const Contents& files) {
  const std::size_t containers_size = files.size() * 13;
  const int width = containers_size <= 0xFF ? 1 : containers_size <= 0xFFFF ? 2 : 3;
  std::vector<Name> names;
  std::string spans;
  std::string containers;
  for (const auto& [path, bytes] : files) {
    names.emplace_back(path, static_cast<std::uint32_t>(spans.size()));
    spans += '\1' + big_endian(0, 4) + big_endian(bytes.size(), 4) + big_endian(containers.size(), width);
    containers += storage_key(bytes).substr(0, 9) + big_endian(0, 4);
  }
  std::string tree = name_tree(names, 0);
  tree = '\xFF' + big_endian(0x80000004 + tree.size(), 4) + tree;
  std::string manifest = "TVFS\x01\x24\x09\x09" + big_endian(0, 4);
  std::size_t offset = 36;
  for (const std::string* table : {&tree, &spans, &containers})
    manifest += big_endian(std::exchange(offset, offset + table->size()), 4) + big_endian(table->size(), 4);
  return manifest + tree + spans + containers;
}

std::string write_root(const std::map<std::uint32_t, std::string>& files, int version) {
  std::string root = version == 0 ? "" : "TSFM" + (version == 1 ? "" : words({24, 2})) + words({2 * files.size(), 0});
  if (version == 2) root += words({0});
  for (const std::size_t language : {0x20U, 0x2U}) {
    root += words({files.size()}) + (version == 2 ? words({language, 0x10000000, 0}) + '\0' : words({0, language}));
    std::uint32_t next = 0;
    for (const auto& [id, bytes] : files) append_u32(root, id - std::exchange(next, id + 1));
    for (const auto& [id, bytes] : files)
      root += md5(language == 0x2 ? bytes : "German") + std::string(version == 0 ? 8 : 0, '\0');
    if (version == 1) root += std::string(8 * files.size(), '\0');
  }
  return root;
}

std::string write_encoding(const std::vector<std::string>& files) {
  Contents pages;
  for (const std::string& bytes : files)
    (pages[md5(bytes)] = '\1' + big_endian(bytes.size(), 5) + md5(bytes) + storage_key(bytes)).resize(1024);
  std::string table = "EN\x01\x10\x10" + big_endian(1, 2) + big_endian(1, 2) + big_endian(pages.size(), 4) +
                      big_endian(0, 5) + big_endian(2, 4) + 'z' + '\0';
  for (const auto& [key, page] : pages) table += key + md5(page);
  for (const auto& [key, page] : pages) table += page;
  return table;
}

Contents write_storage(const StoragePlan& plan) {
  Contents listed = plan.files;
  listed.insert(plan.absent.begin(), plan.absent.end());
  std::vector<std::string> manifests;
  nest(listed, manifests);
  std::string config = "# Build Configuration\n\nbuild-name = " + plan.version + '\n';
  for (std::size_t i = 0; i < manifests.size(); ++i) {
    config += fmt::format("vfs-{0} = {1} {1}\nvfs-{0}-size = {2} 0\n",
                          i + 1 == manifests.size() ? "root" : std::to_string(i + 1),
                          hex_digits(storage_key(manifests[i])), manifests[i].size());
  }

  std::set<std::string_view> stored(manifests.begin(), manifests.end());
  for (const auto& [path, bytes] : plan.files) stored.insert(bytes);
  const std::string root = write_root(plan.numbered, plan.root_version);
  std::vector<std::string> by_content{root};
  for (const auto& [id, bytes] : plan.numbered) by_content.push_back(bytes);
  const std::string encoding = write_encoding(by_content);
  if (!plan.numbered.empty()) {
    config += fmt::format("root = {}\nencoding = {} {}\nencoding-size = {} 0\n", hex_digits(md5(root)),
                          hex_digits(md5(encoding)), hex_digits(storage_key(encoding)), encoding.size());
    stored.insert(by_content.begin(), by_content.end());
    stored.insert(encoding);
    for (const auto& [path, bytes] : plan.absent) stored.erase(bytes);
  }
  std::string data;
  std::array<std::vector<std::string>, 16> buckets;
  for (const std::string_view bytes : stored) {
    const std::string key = storage_key(bytes).substr(0, 9);
    const std::string record = std::string(30, '\0') + stored_form(bytes);
    unsigned folded = 0;
    for (const char byte : key) folded ^= static_cast<std::uint8_t>(byte);
    buckets.at((folded ^ folded >> 4) & 15)
        .push_back(index_entry(key, plan.data_file, static_cast<std::uint32_t>(data.size()),
                               static_cast<std::uint32_t>(record.size())));
    data += record;
  }

  const std::string name = hex_digits(md5(config));
  Contents install{
      {".build.info", fmt::format("Active!DEC:1|Build Key!HEX:16|Tags!STRING:0|Version!STRING:0|Product!STRING:0\n"
                                  "1|{}|Windows EU? enUS speech?:Windows EU? {} text?|{}|{}\n",
                                  name, plan.language, plan.version, plan.product)},
      {fmt::format("Data/config/{}/{}/{}", name.substr(0, 2), name.substr(2, 2), name), config},
      {fmt::format("Data/data/data.{:03}", plan.data_file), data}};
  for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket)
    install[fmt::format("Data/data/{:02x}0000000a.idx", bucket)] = write_index(buckets.at(bucket));
  return install;
}

}  // namespace lode::fuzz
