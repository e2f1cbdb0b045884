// Where a result goes, and in which format.
//
// exports/ joins the games to output/: it picks a format by a file's name, and knows which files may be replaced.
#pragma once

#include "core/json.hpp"
#include "core/workspace.hpp"
#include "output/save.hpp"
#include "output/terminal.hpp"

namespace lode {

struct OutputChoice {
  bool json = false;
  std::string output;  ///< A file, or empty for the outlet's own stream.

  /// Whether the file is neither JSON nor text, for a report that is also a table.
  bool wants_table() const;
  /// Whether the file is in the format `picture`. Throws `Error` unless it is in that or one of `others`.
  bool wants_picture(output::Format picture,
                     std::vector<output::Format> others = {output::Format::text, output::Format::json}) const;
  /// What the file's extension names. With no file it is `on_screen`. `json` turns that, or text, into JSON.
  output::Format table_format(output::Format on_screen) const;
};

/// The kind of a report that is saved at `path`. It can be made again, but never replaces a map's file or a sheet that
/// holds work.
FileKind kind_of_report(const std::string& path, output::Format format);

/// A workspace with a stream for the results that are given no file.
class Outlet : public Workspace {
 public:
  /// The stream, for bytes that must come out as they are.
  virtual Writer& out() = 0;
  /// The stream, for text that people read.
  virtual output::Terminal screen() { return {out(), false, std::nullopt}; }
  virtual ProgressSink& progress() = 0;

  /// To the chosen file, or to the stream.
  void write(const OutputChoice& choice, output::Format format, const std::function<void(Writer&)>& write_to);
  void save(const std::string& path, output::Format format, const std::function<void(Writer&)>& write_to) const;

  /// A report that is a table, which can be saved in any format.
  void report(const OutputChoice& choice, const Table& table);
  /// A result with a JSON form of its own. `print` lays it out as text.
  template <class Result, std::invocable<output::Terminal&, const Result&> Print>
  void report(const OutputChoice& choice, const Result& result, Print print) {
    report_as(choice, [&](output::Terminal& out) { print(out, result); }, [&](Json& json) { json.value(result); });
  }

 private:
  void report_as(const OutputChoice& choice, const std::function<void(output::Terminal&)>& as_text,
                 const std::function<void(Json&)>& as_json);
};

}  // namespace lode
