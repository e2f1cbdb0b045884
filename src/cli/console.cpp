#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/general_commands.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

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

}  // namespace

Console::Console()
    : out_([this](std::string_view bytes) {
        progress_.stop();  // The result may be on its way to this terminal, or to a pager.
        write_result(bytes);
      }),
      err_([](std::string_view bytes) { std::fwrite(bytes.data(), 1, bytes.size(), stderr); }),
      diagnostics_([this](const Warning& warning) {
        const std::string text = to_string(warning);
        if (quiet_ || !said_.insert(text).second) return;
        complain({"warning: ", Style::warning}, text);
      }) {}

void Console::set_quiet(bool quiet) {
  quiet_ = quiet;
  if (quiet) progress_.stop();
}

output::Terminal Console::screen() { return terminal_for(out_, stdout); }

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
  if (const Location& place = failure.location();
      platform::is_over_path_limit(place.source.empty() ? place.file : place.source + '/' + place.file))
    hint += "\nWindows limits a path to 260 characters: use a shorter one, or turn on LongPathsEnabled";
  error(failure.what(), std::string(trim(hint)));
}

void Console::complain(Span label, const std::string& text) const {
  const auto held = progress_.make_way();
  terminal_for(err_, stderr).line({std::move(label), {text}});
  err_.flush();
}

}  // namespace lode::cli
