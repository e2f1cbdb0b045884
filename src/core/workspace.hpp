// What a job takes from whoever runs it, whatever the job is.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "core/writing.hpp"
#include "lode/source.hpp"

namespace lode {

/// The word that names a game's sample wherever a path would go.
inline constexpr std::string_view kDemo = "demo";

/// An error that one of the job's options would mend. The hint says what to do in words, and a command line adds its
/// flag.
class OptionError : public Error {
 public:
  OptionError(Location location, const std::string& problem, std::string hint, std::string option)
      : Error(std::move(location), problem, std::move(hint)), option_(std::move(option)) {}

  /// Such as "game" or "keep-undefined".
  const std::string& option() const { return option_; }

 private:
  std::string option_;
};

/// As it stands it is silent, overwrites safely and has no samples. The program's `Console` is one that speaks.
class Workspace {
 public:
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  virtual ~Workspace() = default;

  virtual const Diagnostics& diagnostics() const;
  /// Something worth knowing that is not wrong. `option` is as in `OptionError`.
  virtual void note(const std::string& /*text*/, std::string_view /*option*/ = {}) const {}
  /// For a job with many inputs, which goes on after a bad one. This one throws.
  virtual void report_failure(const Error& error) const { throw error; }
  /// The files under `folder` of the made-up games, as a source called `name`.
  virtual std::shared_ptr<const Source> sample(std::string_view folder, std::string name) const;

  bool is_forced() const { return is_forced_; }
  void set_forced(bool is_forced) { is_forced_ = is_forced; }
  Overwrite overwrite() const { return is_forced_ ? Overwrite::anything : Overwrite::safely; }
  Destination destination(const std::string& path) const { return {to_path(path), is_forced_}; }
  /// To change a file, hold this from before it is first read.
  [[nodiscard]] std::unique_ptr<WriteLock> lock(const std::filesystem::path& target) const;

 private:
  bool is_forced_ = false;
};

/// For a part of a job that runs on a thread of its own: its warnings go to `diagnostics`, and it makes no notes.
class PartOfJob final : public Workspace {
 public:
  PartOfJob(const Workspace& whole, const Diagnostics& diagnostics) : whole_(whole), diagnostics_(diagnostics) {}

  const Diagnostics& diagnostics() const override { return diagnostics_; }
  std::shared_ptr<const Source> sample(std::string_view folder, std::string name) const override {
    return whole_.sample(folder, std::move(name));
  }

 private:
  const Workspace& whole_;
  const Diagnostics& diagnostics_;
};

/// Hears how far a long job has come. This one ignores it, and the command line's draws a bar.
class ProgressSink {
 public:
  virtual ~ProgressSink() = default;

  /// `things` names what is counted, such as "maps". A `total` of 0 is not known.
  virtual void start(std::string_view /*things*/, std::size_t /*total*/) {}
  /// One more is done. Any thread may call it.
  virtual void step() {}
};

}  // namespace lode
