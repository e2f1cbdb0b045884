#include "fuzz/xlsx.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <cstdint>

#include "core/reader.hpp"

namespace lode::fuzz {
namespace {

constexpr std::string_view kOfficeRelationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

std::string zip_number(std::size_t value) {
  std::string bytes;
  append_u32(bytes, static_cast<std::uint32_t>(value));
  return bytes;
}

std::string workbook_part(std::string_view root, std::string_view content) {
  return fmt::format(
      R"(<{0} xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="{1}">{2}</{0}>)", root,
      kOfficeRelationships, content);
}

std::string relationship(std::string_view type, std::string_view target) {
  return fmt::format(R"(<Relationship Id="{0}" Type="{1}/{2}" Target="{0}.xml"/>)", target, kOfficeRelationships, type);
}

std::string relationships_part(std::string_view content) {
  return fmt::format(
      R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>)",
      content);
}

}  // namespace

std::string zip_of(const NamedParts& members) {
  std::string body;
  std::string directory;
  for (const auto& [name, bytes] : members) {
    const auto crc = crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
    // The version and flags, the method and time, the date, the checksum, both sizes, and those of the name and extra.
    const std::string facts = zip_number(20) + zip_number(0) + std::string("\x21\0", 2) + zip_number(crc) +
                              zip_number(bytes.size()) + zip_number(bytes.size()) + zip_number(name.size());
    directory += std::string("PK\1\2\x14\0", 6) + facts + std::string(10, '\0') + zip_number(body.size()) + name;
    body += "PK\3\4" + facts + name + bytes;
  }
  return body + directory + "PK\5\6" + zip_number(0) + zip_number(members.size() * 0x10001) +
         zip_number(directory.size()) + zip_number(body.size()) + std::string(2, '\0');
}

NamedParts MadeWorkbook::parts() const {
  NamedParts all{{"_rels/.rels", relationships_part(relationship("officeDocument", "xl/workbook"))},
                 {"xl/strings.xml", workbook_part("sst", strings)},
                 {"xl/styles.xml", workbook_part("styleSheet", styles)}};
  std::string links = relationship("sharedStrings", "strings") + relationship("styles", "/xl/styles");
  std::string tabs;
  for (const auto& [name, content] : sheets) {
    const std::string id = fmt::format("sheet{}", all.size());
    all.emplace_back("xl/" + id + ".xml", workbook_part("worksheet", content));
    links += relationship("worksheet", id);
    tabs += fmt::format(R"(<sheet name="{}" r:id="{}"/>)", name, id);
  }
  all.emplace_back("xl/_rels/workbook.xml.rels", relationships_part(links));
  all.emplace_back("xl/workbook.xml", workbook_part("workbook", "<sheets>" + tabs + "</sheets>" + settings));
  return all;
}

}  // namespace lode::fuzz
