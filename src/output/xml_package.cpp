#include "output/xml_package.hpp"

#include <expat.h>
#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <exception>
#include <filesystem>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::output {
namespace {

constexpr char kNamespaceEnd = '\n';

std::string_view local_name(std::string_view name) { return name.substr(name.rfind(kNamespaceEnd) + 1); }

/// Bytes that minizip reads as it would a file.
struct MemoryFile {
  std::string_view bytes;
  std::uint64_t at = 0;
};

zlib_filefunc64_def functions_reading(MemoryFile& memory) {
  zlib_filefunc64_def functions{};
  functions.opaque = &memory;
  functions.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
  functions.zread_file = [](voidpf, voidpf stream, void* buffer, uLong size) -> uLong {
    MemoryFile& file = *static_cast<MemoryFile*>(stream);
    const std::size_t read = file.bytes.copy(static_cast<char*>(buffer), size, static_cast<std::size_t>(file.at));
    file.at += read;
    return static_cast<uLong>(read);
  };
  functions.ztell64_file = [](voidpf, voidpf stream) -> ZPOS64_T { return static_cast<MemoryFile*>(stream)->at; };
  functions.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) -> long {
    MemoryFile& file = *static_cast<MemoryFile*>(stream);
    const std::uint64_t from = origin == ZLIB_FILEFUNC_SEEK_END   ? file.bytes.size()
                               : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.at
                                                                  : 0;
    if (offset > file.bytes.size() - from) return -1;
    file.at = from + offset;
    return 0;
  };
  functions.zclose_file = [](voidpf, voidpf) { return 0; };
  functions.zerror_file = [](voidpf, voidpf) { return 0; };
  return functions;
}

/// Feeds one part to expat, and its elements to a visitor.
class PartParser {
 public:
  PartParser(Location part, const XmlVisitor& visitor) : part_(std::move(part)), visitor_(visitor) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) {
          guarded(self, [&](PartParser& parser) { parser.start(name, attributes); });
        },
        [](void* self, const char*) { guarded(self, [](PartParser& parser) { parser.end(); }); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      guarded(self, [&](PartParser& parser) { parser.text_.append(text, static_cast<std::size_t>(size)); });
    });
    // The format forbids one, and its entities could grow without bound.
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
      guarded(self, [](PartParser& parser) { throw Error(parser.place(), "a workbook's XML cannot have a DOCTYPE"); });
    });
  }

  /// An empty piece is the last.
  void feed(const char* piece, int size) {
    if (XML_Parse(parser_.get(), piece, size, size == 0 ? 1 : 0) == XML_STATUS_OK) return;
    if (failure_) std::rethrow_exception(failure_);
    throw Error(place(), fmt::format("the XML is damaged: {}", XML_ErrorString(XML_GetErrorCode(parser_.get()))));
  }

 private:
  /// An exception must not pass through expat, which is C.
  template <class Step>
  static void guarded(void* self, Step step) {
    PartParser& parser = *static_cast<PartParser*>(self);
    try {
      if (!parser.failure_) step(parser);
    } catch (...) {
      parser.failure_ = std::current_exception();
      XML_StopParser(parser.parser_.get(), XML_FALSE);
    }
  }

  Location place() const { return {part_.source, part_.file, XML_GetCurrentLineNumber(parser_.get())}; }

  void start(const char* name, const char** attributes) {
    if (open_.size() > kDeepestXml)
      throw Error(place(), fmt::format("elements are nested over the limit of {} deep", kDeepestXml));
    open_.emplace_back(local_name(name));
    text_.clear();
    if (visitor_.start) visitor_.start({open_.back(), open_[open_.size() - 2], open_, attributes});
  }

  void end() {
    if (visitor_.end) visitor_.end({open_.back(), open_[open_.size() - 2], open_, nullptr, text_});
    open_.pop_back();
    text_.clear();
  }

  Location part_;
  const XmlVisitor& visitor_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreateNS(nullptr, kNamespaceEnd),
                                                                       XML_ParserFree};
  std::vector<std::string> open_{std::string()};  // The first stands for the root's parent.
  std::string text_;
  std::exception_ptr failure_;
};

}  // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
  for (const char** each = attributes; each != nullptr && *each != nullptr; each += 2) {
    if (local_name(each[0]) == wanted) return each[1];
  }
  return {};
}

struct XmlPackage::State {
  const File& file;
  MemoryFile memory{file.bytes};
  std::unique_ptr<void, decltype(&unzClose)> zip{nullptr, unzClose};
  NameMap<unz64_file_pos> parts{};
  std::size_t unpacked = 0;
};

XmlPackage::XmlPackage(const File& file) : state_(new State{file}) {
  zlib_filefunc64_def functions = functions_reading(state_->memory);
  state_->zip.reset(unzOpen2_64("", &functions));
  unzFile zip = state_->zip.get();
  if (zip == nullptr) throw Error(file.location(), "is cut short or damaged: the end of its zip cannot be read");
  for (int status = unzGoToFirstFile(zip); status == UNZ_OK; status = unzGoToNextFile(zip)) {
    std::array<char, 512> name{};
    unz64_file_pos position{};
    if (unzGetCurrentFileInfo64(zip, nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) == UNZ_OK &&
        unzGetFilePos64(zip, &position) == UNZ_OK)
      state_->parts.emplace(replace_all(name.data(), "\\", "/"), position);
  }
}

XmlPackage::~XmlPackage() = default;

void XmlPackage::read(const std::string& part, const XmlVisitor& visitor) {
  const Location place{state_->file.path, part};
  const auto found = state_->parts.find(part);
  if (found == state_->parts.end()) throw Error(place, "this part of the workbook is missing");
  const auto require = [&](bool holds) {
    if (!holds) throw Error(place, "this part of the workbook is damaged, and cannot be unpacked");
  };
  unzFile zip = state_->zip.get();
  require(unzGoToFilePos64(zip, &found->second) == UNZ_OK && unzOpenCurrentFile(zip) == UNZ_OK);
  PartParser parser(place, visitor);
  std::array<char, 16384> piece{};
  for (int size = 1; size > 0;) {
    size = unzReadCurrentFile(zip, piece.data(), static_cast<unsigned>(piece.size()));
    require(size >= 0);
    state_->unpacked += static_cast<std::size_t>(size);
    if (state_->unpacked > kMostPackageBytes)
      throw Error(place, fmt::format("the workbook unpacks to over the limit of {} MiB", kMostPackageBytes >> 20));
    parser.feed(piece.data(), size);
  }
  require(unzCloseCurrentFile(zip) == UNZ_OK);
}

std::vector<Relationship> XmlPackage::relationships_of(const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const std::string list = fmt::format("{}_rels/{}.rels", folder, part.substr(folder.size()));
  std::vector<Relationship> found;
  const auto add = [&](const XmlElement& element) {
    if (element.name != "Relationship") return;
    const std::string_view type = element.attribute("Type");
    const std::string target = valid_utf8(percent_decode(element.attribute("Target")));
    const auto path = to_path(target.starts_with('/') ? target.substr(1) : folder + target).lexically_normal();
    found.push_back(
        {std::string(element.attribute("Id")), std::string(type.substr(type.rfind('/') + 1)), to_text(path)});
  };
  if (state_->parts.contains(list)) read(list, {add});
  return found;
}

}  // namespace lode::output
