#include "core/gettext.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

// Each letter of the first stands for the character below it.
constexpr std::string_view kPoEscapes = "ntrabfv\\\"";
constexpr std::string_view kPoEscaped = "\n\t\r\a\b\f\v\\\"";
// Compiled files put the second between a context and its text.
constexpr std::string_view kNeverInPo("\0\4", 2);

class PoReader {
 public:
  explicit PoReader(const File& file) : file_(file) {}

  PoFile read() && {
    Lines lines(file_.bytes);
    for (std::string_view line; lines.next(line);) {
      ++line_;
      read_line(trim(line));
    }
    if (stage_ != Stage::comments) finish_entry();
    return std::move(po_);
  }

 private:
  /// What the entry has had last.
  enum class Stage : std::uint8_t { comments, context, text, translation };

  [[noreturn]] void fail(const std::string& problem) const { throw Error({file_.source, file_.path, line_}, problem); }

  void read_line(std::string_view line) {
    const bool is_obsolete = line.starts_with("#~");
    if (is_obsolete) line = trim(line.substr(2));
    if (line.empty()) return;
    if (line.starts_with('#') || (is_obsolete && line.starts_with('|'))) {
      if (stage_ == Stage::translation) finish_entry();
      return read_comment(line.substr(line.starts_with('#') ? 1 : 0));
    }
    while (!line.empty() && !line.starts_with('#')) {
      if (!line.starts_with('"')) {
        const std::size_t end = std::min(line.find_first_of(" \t\""), line.size());
        start_string(line.substr(0, end));
        entry_.is_obsolete = is_obsolete;
        line = trim(line.substr(end));
        if (line.empty()) return;
      }
      if (string_ == nullptr) fail("expected msgctxt, msgid or msgstr before this text");
      *string_ += take_string(line);
    }
  }

  /// `comment` is what follows the #.
  void read_comment(std::string_view comment) {
    const std::string_view rest = trim(comment.substr(comment.empty() ? 0 : 1));
    if (comment.starts_with('.')) {
      entry_.notes.emplace_back(rest);
    } else if (comment.starts_with(':')) {
      entry_.references.emplace_back(rest);
    } else if (comment.starts_with('|')) {
      read_previous(rest);
    } else if (comment.starts_with(',')) {
      for (const std::string_view flag : split(rest, ",")) entry_.flags.emplace_back(flag);
      if (std::erase(entry_.flags, "fuzzy") > 0) entry_.is_fuzzy = true;
    } else {
      entry_.comments.emplace_back(comment.substr(comment.starts_with(' ') ? 1 : 0));
    }
  }

  void read_previous(std::string_view line) {
    const std::size_t quote = std::min(line.find('"'), line.size());
    if (quote > 0) in_previous_text_ = trim(line.substr(0, quote)) == "msgid";
    line.remove_prefix(quote);
    if (in_previous_text_ && !line.empty())
      entry_.previous_text = entry_.previous_text.value_or("") + take_string(line);
  }

  void start_string(std::string_view keyword) {
    if (stage_ == Stage::translation && (keyword == "msgctxt" || keyword == "msgid")) finish_entry();
    if (keyword == "msgctxt" && stage_ == Stage::comments) {
      string_ = &entry_.context.emplace();
      stage_ = Stage::context;
    } else if (keyword == "msgid" && stage_ <= Stage::context) {
      string_ = &entry_.text;
      stage_ = Stage::text;
    } else if (keyword == "msgid_plural" && stage_ == Stage::text) {
      string_ = &entry_.plural.emplace();
    } else if (keyword == (entry_.plural ? "msgstr[0]" : "msgstr") && stage_ == Stage::text) {
      string_ = &entry_.translation;
      stage_ = Stage::translation;
      entry_.line = line_;
    } else if (keyword.starts_with("msgstr[") && entry_.plural && stage_ == Stage::translation) {
      string_ = &entry_.plural_translations.emplace_back();
    } else {
      const char* wanted = stage_ == Stage::text ? "msgstr" : stage_ == Stage::context ? "msgid" : "msgctxt or msgid";
      fail(
          fmt::format("expected {}, found '{}'; a quote within a text is written \\\"", wanted, keyword.substr(0, 40)));
    }
  }

  /// Takes the quoted text that `line` starts with, and the spaces after it.
  std::string take_string(std::string_view& line) const {
    if (!line.starts_with('"')) fail("expected a text in straight quotes");
    std::string text;
    for (line.remove_prefix(1); !line.starts_with('"');) {
      if (line.empty()) fail("a quote that opens here is not closed on this line");
      const char c = std::exchange(line, line.substr(1)).front();
      text += c == '\\' ? take_escape(line) : c;
    }
    line = trim(line.substr(1));
    if (text.find_first_of(kNeverInPo) != std::string::npos) fail("a text cannot hold the characters 0 and 4");
    return text;
  }

  char take_escape(std::string_view& line) const {
    if (const std::size_t letter = kPoEscapes.find(line.empty() ? ' ' : line.front());
        letter != std::string_view::npos) {
      line.remove_prefix(1);
      return kPoEscaped[letter];
    }
    const bool is_hex = line.starts_with('x');
    std::string_view digits = is_hex ? line.substr(1, 2) : line.substr(0, 3);
    digits = digits.substr(0, digits.find_first_not_of(is_hex ? "0123456789abcdefABCDEF" : "01234567"));
    const auto byte = parse_integer<std::uint8_t>(digits, is_hex ? 16 : 8);
    if (!byte) fail(fmt::format("'\\{}' is no escape; a backslash is written \\\\", valid_utf8(line.substr(0, 1))));
    line.remove_prefix(digits.size() + (is_hex ? 1 : 0));
    return static_cast<char>(*byte);
  }

  void finish_entry() {
    if (stage_ != Stage::translation) fail("the file ends before this entry's msgstr");
    if (!entry_.is_obsolete) {
      const auto [first, is_new] = first_lines_.try_emplace({entry_.context, entry_.text}, entry_.line);
      if (!is_new) {
        line_ = entry_.line;
        fail(fmt::format("this text and context are translated at line {} too", first->second));
      }
    }
    const bool is_header = !entry_.context && entry_.text.empty() && !entry_.is_obsolete;
    (is_header ? po_.header : po_.entries.emplace_back()) = std::exchange(entry_, {});
    stage_ = Stage::comments;
    string_ = nullptr;
  }

  const File& file_;
  PoFile po_;
  std::map<std::pair<std::optional<std::string>, std::string>, std::uint64_t> first_lines_;
  std::uint64_t line_ = 0;
  PoEntry entry_;
  Stage stage_ = Stage::comments;
  std::string* string_ = nullptr;  // The one of `entry_` that a further line continues.
  bool in_previous_text_ = false;
};

void write_po_string(std::string& out, std::string_view prefix, std::string_view keyword, std::string_view text) {
  const std::string next_line = fmt::format("\"\n{}\"", prefix);
  out += fmt::format("{}{} \"", prefix, keyword);
  if (!text.empty() && text.find('\n') < text.size() - 1) out += next_line;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t letter = kPoEscaped.find(text[at]);
    out += letter != std::string_view::npos ? std::string{'\\', kPoEscapes[letter]} : std::string(1, text[at]);
    if (text[at] == '\n' && at + 1 < text.size()) out += next_line;
  }
  out += "\"\n";
}

void write_po_entry(std::string& out, const PoEntry& entry) {
  const auto write_comments = [&](std::string_view mark, const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
      out += fmt::format("{}{}{}", mark, comment.empty() ? "" : " ", replace_all(po_text(comment), "\n", " "));
      // gettext would join the next line to one that ends in a backslash.
      out += comment.ends_with('\\') ? " \n" : "\n";
    }
  };
  write_comments("#", entry.comments);
  write_comments("#.", entry.notes);
  write_comments("#:", entry.references);
  std::vector<std::string> flags = entry.flags;
  if (entry.is_fuzzy) flags.insert(flags.begin(), "fuzzy");
  if (!flags.empty()) write_comments("#,", {join(flags, ", ")});
  if (entry.previous_text) write_po_string(out, entry.is_obsolete ? "#~| " : "#| ", "msgid", *entry.previous_text);

  const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
  if (entry.context) write_po_string(out, prefix, "msgctxt", *entry.context);
  write_po_string(out, prefix, "msgid", entry.text);
  if (entry.plural) write_po_string(out, prefix, "msgid_plural", *entry.plural);
  write_po_string(out, prefix, entry.plural ? "msgstr[0]" : "msgstr", entry.translation);
  for (std::size_t form = 0; form < entry.plural_translations.size(); ++form)
    write_po_string(out, prefix, fmt::format("msgstr[{}]", form + 1), entry.plural_translations[form]);
}

/// The line of the header that has this field. Empty if none has.
std::string_view header_line(std::string_view header, std::string_view name) {
  for (const std::string_view line : split(header, "\n")) {
    if (starts_ignoring_case(line, name) && line.substr(name.size()).starts_with(':')) return line;
  }
  return {};
}

}  // namespace

std::string PoFile::field(std::string_view name) const {
  const std::string_view line = header_line(header.translation, name);
  return std::string(line.empty() ? line : trim(line.substr(name.size() + 1)));
}

void PoFile::set_field(std::string_view name, std::string_view value) {
  std::string& fields = header.translation;
  const std::string line = fmt::format("{}: {}", name, replace_all(po_text(value), "\n", " "));
  if (const std::string_view old = header_line(fields, name); !old.empty()) {
    fields.replace(static_cast<std::size_t>(old.data() - fields.data()), old.size(), trim(line));
  } else {
    fields += fmt::format("{}{}\n", fields.empty() || fields.ends_with('\n') ? "" : "\n", trim(line));
  }
}

PoFile read_po(File file) {
  check_file_size(file.location(), file.bytes.size(), kMaxPoBytes);
  if (file.bytes.starts_with("\xDE\x12\x04\x95"))
    throw Error(file.location(), "is a compiled .mo file", "name the .po file that it was made from");
  decode_text(file);
  return PoReader(file).read();
}

std::string write_po(const PoFile& po) {
  std::string out;
  write_po_entry(out, po.header);
  for (const PoEntry& entry : po.entries) write_po_entry(out += '\n', entry);
  return out;
}

std::string po_text(std::string_view text) {
  std::string safe = replace_all(replace_all(valid_utf8(text), "\r\n", "\n"), "\r", "\n");
  for (std::size_t i = 0; i < kNeverInPo.size(); ++i)
    safe = replace_all(safe, kNeverInPo.substr(i, 1), kReplacementCharacter);
  return safe;
}

}  // namespace lode
