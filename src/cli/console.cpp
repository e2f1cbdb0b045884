#include "cli/console.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/samples.hpp"
#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "wc3/edit/sheet_work.hpp"

namespace lode::cli {
namespace {

using output::Format;

void write_result(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
    // Whoever read it has gone, as `head` does. The command goes on, so that its status is still right.
    if (platform::is_closed_pipe(errno)) return;
    throw Error("standard output cannot be written: " + std::generic_category().message(errno));
  }
}

output::Terminal terminal_for(Writer& writer, std::FILE* stream) {
  const auto width = platform::terminal_width(stream);
  const bool colour = width && !platform::environment("NO_COLOR") && platform::environment("TERM") != "dumb";
  return {writer, colour, width};
}

std::string with_flag(const std::string& advice, std::string_view option) {
  return option.empty() ? advice : advice + ", with --" + std::string(option);
}

FileKind kind_of_report(const std::string& path, Format format) {
  // A .txt holds a report's text or its JSON.
  FileKind kind = output::report_kind(extension_of(to_path(path)) == ".txt" ? Format::text : format);
  const std::string name = lower(to_text(to_path(path).filename()));
  if (name.starts_with("war3map") || name.starts_with("war3campaign") || name == "conversation.json")
    return output::kept_if_different(kind);
  return format == Format::csv ? wc3::sparing_sheets(kind) : kind;
}

}  // namespace

bool ReportFlags::wants_table() const {
  const std::string extension = extension_of(to_path(output));
  return !output.empty() && extension != ".json" && extension != ".txt";
}

Format ReportFlags::table_format(Format on_screen) const {
  constexpr std::array kAll{Format::jsonl, Format::json, Format::csv, Format::xlsx, Format::sqlite, Format::text};
  if (output.empty()) return json ? Format::json : on_screen;
  const Format format = output::format_of(to_path(output), kAll);
  return json && format == Format::text ? Format::json : format;
}

Console::Console()
    : out_(write_result),
      err_([](std::string_view bytes) { std::fwrite(bytes.data(), 1, bytes.size(), stderr); }),
      diagnostics_([this](const Warning& warning) {
        const std::string text = to_string(warning);
        if (quiet_ || !said_.insert(text).second) return;
        complain({"warning: ", Style::warning}, text);
      }) {}

void Console::flush() { out_.flush(); }

void Console::write(const ReportFlags& flags, Format format, const std::function<void(Writer&)>& write_to) {
  flags.output.empty() ? write_to(out_) : save(flags.output, format, write_to);
}

void Console::save(const std::string& path, Format format, const std::function<void(Writer&)>& write_to) const {
  output::save(destination(path), kind_of_report(path, format), write_to);
}

void Console::note(const std::string& text, std::string_view option) const {
  if (!quiet_ && said_.insert(text).second) complain({"note: ", Style::strong}, with_flag(text, option));
}

std::shared_ptr<const Source> Console::sample(std::string_view folder, std::string name) const {
  return sample_source(folder, std::move(name));
}

void Console::error(const std::string& problem, const std::string& hint) const {
  complain({"error: ", Style::error}, hint.empty() ? problem : problem + "\n  " + replace_all(hint, "\n", "\n  "));
}

void Console::report_failure(const Error& failure) const {
  std::string hint = failure.hint();
  if (const auto* needy = dynamic_cast<const OptionError*>(&failure)) hint = with_flag(hint, needy->option());
  if (dynamic_cast<const Refusal*>(&failure) != nullptr) hint += "\n--force does it all the same";
  error(failure.what(), std::string(trim(hint)));
}

void Console::complain(Span label, const std::string& text) const {
  terminal_for(err_, stderr).line({std::move(label), {text}});
  err_.flush();
}

void Console::report(const ReportFlags& flags, const std::function<void(output::Terminal&)>& as_text,
                     const std::function<void(Json&)>& as_json) {
  const auto print = [&](Writer& writer, bool is_json, output::Terminal terminal) {
    Json json(writer);
    is_json ? as_json(json) : as_text(terminal);
  };
  if (flags.output.empty()) return print(out_, flags.json, terminal_for(out_, stdout));
  const Format named = output::format_of(to_path(flags.output), std::array{Format::json, Format::text});
  save(flags.output, named,
       [&](Writer& file) { print(file, named == Format::json || flags.json, {file, false, std::nullopt}); });
}

void Console::report(const ReportFlags& flags, const Table& table) {
  if (!flags.output.empty()) {
    const Format format = flags.table_format(Format::text);
    output::save_tables(destination(flags.output), format, kind_of_report(flags.output, format), {&table, 1});
  } else if (flags.json) {
    write_json(out_, table, JsonLayout::indented);
  } else {
    terminal_for(out_, stdout).table(table);
  }
}

void Console::export_json(const ReportFlags& flags, Format format, const std::function<void(Writer&)>& write_to) {
  if (flags.output.empty() || extension_of(to_path(flags.output)) == ".txt") return write(flags, format, write_to);
  output::save(destination(flags.output), output::kept_if_different(kind_of_report(flags.output, format)), write_to);
}

void Console::export_tables(const ReportFlags& flags, Format format, std::span<const Table> tables) {
  if (tables.size() == 1 && format != Format::csv) return report(flags, tables.front());
  const FileKind kind = output::report_kind(format);
  output::save_tables(destination(flags.output), format, format == Format::csv ? output::kept_if_different(kind) : kind,
                      tables);
}

}  // namespace lode::cli
