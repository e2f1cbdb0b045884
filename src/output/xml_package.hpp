// A zip of XML parts that point at each other, as a workbook is (ECMA-376, part 2).
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode::output {

/// All the XML that is unpacked from one package.
inline constexpr std::size_t kMostPackageBytes = std::size_t{512} << 20;
inline constexpr std::size_t kDeepestXml = 64;

/// An element of a part. Names have no namespace, since each program has its own prefixes.
struct XmlElement {
  std::string_view name;
  std::string_view parent;
  std::span<const std::string> path;  ///< From the root down to it.
  const char** attributes = nullptr;  ///< Only where it starts.
  std::string_view text{};            ///< Only where it ends, and of an element with no children.

  /// Empty if it is absent.
  std::string_view attribute(std::string_view wanted) const;
};

struct XmlVisitor {
  std::function<void(const XmlElement&)> start{};
  std::function<void(const XmlElement&)> end{};
};

struct Relationship {
  std::string id;
  std::string type;  ///< Its last word: "worksheet".
  std::string part;
};

class XmlPackage {
 public:
  /// Borrows `file`. Throws `Error` unless it is a zip.
  explicit XmlPackage(const File& file);
  ~XmlPackage();

  /// Throws `Error` if the part is missing, damaged or not XML.
  void read(const std::string& part, const XmlVisitor& visitor);
  /// What `part` points at. The package's own are those of the empty name.
  std::vector<Relationship> relationships_of(const std::string& part);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lode::output
