// Where a command's results, warnings and errors go.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>

#include "cli/progress.hpp"
#include "exports/outlet.hpp"

namespace lode::cli {

enum class Exit : std::uint8_t { success = 0, findings = 1, bad_input = 2 };

class Console final : public Outlet {
 public:
  Console();

  Writer& out() override { return out_; }
  output::Terminal screen() override;
  Progress& progress() override { return progress_; }

  /// Prints to standard error, each distinct warning once.
  const Diagnostics& diagnostics() const override { return diagnostics_; }
  void note(const std::string& text, std::string_view option = {}) const override;
  void report_failure(const Error& error) const override;
  std::shared_ptr<const Source> sample(std::string_view folder, std::string name) const override;
  void error(const std::string& problem, const std::string& hint) const;
  /// For a command that does its work again, so that its warnings are printed again.
  void forget_what_was_said() { said_.clear(); }
  void set_quiet(bool quiet);

 private:
  void complain(Span label, const std::string& text) const;

  mutable Progress progress_;
  Writer out_;
  mutable Writer err_;
  Diagnostics diagnostics_;
  mutable std::unordered_set<std::string> said_;
  bool quiet_ = false;
};

}  // namespace lode::cli
