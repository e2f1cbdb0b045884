//   file   "MDLX", then chunks: a tag, a size, and that many bytes
//   TEXS   for each texture: int replaceable, path, int flags
//   ATCH, PREM, CORN   for each: its whole size; a node, which starts with its own size; some numbers; a path; tracks
#include "wc3/formats/mdx.hpp"

#include <fmt/format.h>

#include <array>

#include "core/reader.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kModelSignature = "MDLX";
constexpr std::size_t kModelPathBytes = 260;

struct NodeChunk {
  std::string_view tag;
  std::size_t bytes_before_path;  ///< After the node.
  ArtSort sort;
};

constexpr auto kNodeChunks = std::to_array<NodeChunk>(
    {{"ATCH", 0, ArtSort::model}, {"PREM", 16, ArtSort::model}, {"CORN", 32, ArtSort::particles}});

std::vector<ModelLink> links_in_text(std::string_view model) {
  constexpr std::string_view kKey = "Image \"";
  std::vector<ModelLink> links;
  for (std::size_t at = model.find(kKey); at != std::string_view::npos; at = model.find(kKey, at)) {
    at += kKey.size();
    const std::string_view rest = model.substr(at, kModelPathBytes);
    if (const std::string_view path = rest.substr(0, rest.find('"')); !path.empty())
      links.push_back({std::string(path), ArtSort::texture, at});
  }
  return links;
}

}  // namespace

std::vector<ModelLink> model_links(std::string_view model) {
  if (!model.starts_with(kModelSignature)) return links_in_text(model);
  std::vector<ModelLink> links;
  const auto add = [&](std::string_view record, std::size_t at, ArtSort sort) {
    if (at > record.size() || record.size() - at < kModelPathBytes || record[at] == '\0') return;
    const std::string_view field = record.substr(at, kModelPathBytes);
    links.push_back(
        {std::string(field.substr(0, field.find('\0'))), sort, static_cast<std::size_t>(field.data() - model.data())});
  };
  for (std::string_view rest = model.substr(kModelSignature.size()); rest.size() >= 8;) {
    const std::string_view tag = rest.substr(0, 4);
    std::string_view chunk = rest.substr(8, load_u32(rest.substr(4)));
    rest.remove_prefix(8 + chunk.size());
    for (std::size_t at = 4; tag == "TEXS" && at < chunk.size(); at += kModelPathBytes + 8)
      add(chunk, at, ArtSort::texture);
    for (const NodeChunk& nodes : kNodeChunks) {
      while (tag == nodes.tag && chunk.size() >= 8 && load_u32(chunk) >= 8) {
        const std::string_view record = chunk.substr(0, load_u32(chunk));
        add(record, std::size_t{4} + load_u32(record.substr(4)) + nodes.bytes_before_path, nodes.sort);
        chunk.remove_prefix(record.size());
      }
    }
  }
  return links;
}

void relink_model(std::string& model, const ModelLink& link, std::string_view path) {
  if (path.size() >= kModelPathBytes) throw Error(fmt::format("the path {} is too long for a model", path));
  const bool is_text = !model.starts_with(kModelSignature);
  std::string field(path);
  if (!is_text) field.resize(kModelPathBytes);
  model.replace(link.offset, is_text ? link.path.size() : kModelPathBytes, field);
}

}  // namespace lode::wc3
