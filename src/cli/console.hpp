// Where a command's results, warnings and errors go.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_set>

#include "core/table.hpp"
#include "lode/error.hpp"
#include "output/json.hpp"
#include "output/save.hpp"
#include "output/terminal.hpp"

namespace lode::cli {

enum class Exit : std::uint8_t { success = 0, findings = 1, bad_input = 2 };

/// The flags of every command that reports.
struct ReportFlags {
  bool json = false;
  std::string output;  ///< A file, or empty for standard output.

  /// Whether the file is neither JSON nor text, for a report that is also a table.
  bool wants_table() const;
  /// What the file's extension names. With no file it is `on_screen`. `--json` turns that, or text, into JSON.
  output::Format table_format(output::Format on_screen) const;
};

class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  /// Standard output, for bytes that must come out as they are.
  output::Writer& out() { return out_; }
  void flush();
  /// To the file of `flags`, or to standard output.
  void write(const ReportFlags& flags, output::Format format, const std::function<void(output::Writer&)>& write_to);

  bool is_forced() const { return is_forced_; }
  Overwrite overwrite() const { return is_forced_ ? Overwrite::anything : Overwrite::safely; }
  void set_forced(bool is_forced) { is_forced_ = is_forced; }
  Destination destination(const std::string& path) const;
  /// Holds the lock of `target` until the command ends. To change a file, call it before the first read.
  void lock(const std::filesystem::path& target);
  /// A report, picture or the like, which can be made again.
  void save(const std::string& path, output::Format format, const std::function<void(output::Writer&)>& write_to) const;

  /// Prints to standard error, each distinct warning once.
  const Diagnostics& diagnostics() const { return diagnostics_; }
  void note(const std::string& text);
  void error(const std::string& problem, const std::string& hint);
  void error(const Error& error);
  bool quiet() const { return quiet_; }
  void set_quiet(bool quiet) { quiet_ = quiet; }

  /// A report that has a text form and a JSON form.
  void report(const ReportFlags& flags, const std::function<void(output::Terminal&)>& as_text,
              const std::function<void(output::Json&)>& as_json);
  /// A report that is a table, which can be saved in any format.
  void report(const ReportFlags& flags, const Table& table);
  /// A game's own tables, which people go on to edit in a sheet. `format` is that of the file of `flags`.
  void export_tables(const ReportFlags& flags, output::Format format, std::span<const Table> tables);
  /// The same as JSON, to the file or to standard output.
  void export_json(const ReportFlags& flags, output::Format format,
                   const std::function<void(output::Writer&)>& write_to);

 private:
  void complain(Span label, const std::string& text);

  output::Writer out_;
  output::Writer err_;
  Diagnostics diagnostics_;
  std::unordered_set<std::string> said_;
  std::optional<WriteLock> lock_;
  bool quiet_ = false;
  bool is_forced_ = false;
};

}  // namespace lode::cli
