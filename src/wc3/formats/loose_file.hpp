#pragma once

#include <filesystem>

#include "core/files.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {

/// One object file on disk, as a map that holds nothing else.
class LooseFile final : public Source {
 public:
  LooseFile(const std::filesystem::path& path, ObjectKind kind)
      : kind_(kind), file_{to_text(path), object_file_name(kind, false, false), read_file(path).bytes} {}

  ObjectKind kind() const { return kind_; }

  std::string name() const override { return file_.source; }
  bool contains(std::string_view path) const override { return path_key(path) == file_.path; }
  std::optional<File> read(std::string_view path) const override {
    return contains(path) ? std::optional(file_) : std::nullopt;
  }
  std::vector<Member> list() const override { return {{file_.path, file_.bytes.size()}}; }

 private:
  ObjectKind kind_;
  File file_;
};

}  // namespace lode::wc3
