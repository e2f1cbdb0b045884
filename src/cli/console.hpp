// Where a command's results, warnings and errors go.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_set>

#include "core/json.hpp"
#include "core/table.hpp"
#include "core/workspace.hpp"
#include "lode/error.hpp"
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

class Console final : public Workspace {
 public:
  Console();

  /// Standard output, for bytes that must come out as they are.
  Writer& out() { return out_; }
  void flush();
  /// To the file of `flags`, or to standard output.
  void write(const ReportFlags& flags, output::Format format, const std::function<void(Writer&)>& write_to);

  /// A report, picture or the like, which can be made again.
  void save(const std::string& path, output::Format format, const std::function<void(Writer&)>& write_to) const;

  /// Prints to standard error, each distinct warning once.
  const Diagnostics& diagnostics() const override { return diagnostics_; }
  void note(const std::string& text, std::string_view option = {}) const override;
  void report_failure(const Error& error) const override;
  std::shared_ptr<const Source> sample(std::string_view folder, std::string name) const override;
  void error(const std::string& problem, const std::string& hint) const;
  bool quiet() const { return quiet_; }
  void set_quiet(bool quiet) { quiet_ = quiet; }

  /// A report that has a text form and a JSON form.
  void report(const ReportFlags& flags, const std::function<void(output::Terminal&)>& as_text,
              const std::function<void(Json&)>& as_json);
  /// A result of the library, which has its own JSON form. `print` lays it out as text.
  template <class Result, std::invocable<output::Terminal&, const Result&> Print>
  void report(const ReportFlags& flags, const Result& result, Print print) {
    report(flags, [&](output::Terminal& out) { print(out, result); }, [&](Json& json) { json.value(result); });
  }
  /// A report that is a table, which can be saved in any format.
  void report(const ReportFlags& flags, const Table& table);
  /// A game's own tables, which people go on to edit in a sheet. `format` is that of the file of `flags`.
  void export_tables(const ReportFlags& flags, output::Format format, std::span<const Table> tables);
  /// The same as JSON, to the file or to standard output.
  void export_json(const ReportFlags& flags, output::Format format, const std::function<void(Writer&)>& write_to);

 private:
  void complain(Span label, const std::string& text) const;

  Writer out_;
  mutable Writer err_;
  Diagnostics diagnostics_;
  mutable std::unordered_set<std::string> said_;
  bool quiet_ = false;
};

}  // namespace lode::cli
