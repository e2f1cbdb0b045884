#include "core/folder_update.hpp"

#include <fmt/format.h>

#include <map>

#include "core/digest.hpp"
#include "core/inputs.hpp"
#include "core/leftovers.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

using Step = FolderUpdate::Step;

// A change is a folder that holds a plan, and the new files under their own names, so that a name which the system
// refuses fails early. After its heading the plan has a line for each step: + or -, the old file's digest or 0, and the
// name.
constexpr std::string_view kPlanFile = "plan";
constexpr std::string_view kPlanHeading = "lode update 1";

fs::path decided_change(const fs::path& folder) { return folder / temporary_name("update"); }

fs::path new_files(const fs::path& change) { return change / "new"; }

fs::path path_inside(const fs::path& folder, const std::string& name) {
  const auto relative = safe_relative_path(name);
  if (!relative) throw Error({to_text(folder), name}, "this name could lead out of the folder");
  fs::path target = folder;
  bool is_there = true;  // Nothing lies below what is missing, which spares the system many questions.
  for (const fs::path& part : *relative) {
    if (is_version_control(to_text(part)) || is_temporary(part))
      throw Error({to_text(folder), name}, fmt::format("nothing is written into {}", to_text(part)));
    if (is_there && !is_folder(target)) {
      if (is_file(target)) throw Error({.file = to_text(target)}, "is a file, where a folder is needed for " + name);
      is_there = false;
    }
    target /= part;
    if (is_there && platform::is_link(target))
      throw Error({.file = to_text(target)}, "is a link, so nothing is written through it");
  }
  return target;
}

std::string digest_if_there(const fs::path& path) {
  const Inspection inspection;
  return is_file(path) ? digest_of(read_file(path).bytes) : "";
}

std::string write_plan(const std::vector<Step>& steps) {
  std::string plan = std::string(kPlanHeading) + '\n';
  for (const Step& step : steps) {
    plan += fmt::format("{} {} {}\n", step.is_removal ? '-' : '+', step.old_digest.empty() ? "0" : step.old_digest,
                        percent_encode(step.name, [](char c) { return c != ' '; }));
  }
  return plan;
}

std::vector<Step> read_plan(const File& plan) {
  std::vector<Step> steps;
  for (const std::string_view line : split(plan.bytes, "\n")) {
    if (line == kPlanHeading) continue;
    const auto words = split(line, " ");
    if (words.size() != 3 || !plan.bytes.starts_with(kPlanHeading))
      throw Error(plan.location(), "is not the plan of an update", "remove the folder that it is in");
    steps.push_back({percent_decode(words[2]), words[0] == "-", std::string(words[1] == "0" ? "" : words[1])});
  }
  return steps;
}

void carry_out(const fs::path& folder, const std::vector<Step>& steps) {
  const fs::path change = decided_change(folder);
  std::error_code error;
  for (const Step& step : steps) {
    const fs::path target = path_inside(folder, step.name);
    if (step.is_removal) {
      fs::remove(target, error);
    } else if (const fs::path fresh = path_inside(new_files(change), step.name); is_file(fresh)) {
      make_folder(target.parent_path());
      fs::rename(fresh, target, error);
    }
    if (error) {
      throw Error({.file = to_text(target)},
                  "cannot be changed: " + platform::sharing_problem(target).value_or(error.message()),
                  "once it can, the next command on this folder finishes the update");
    }
  }
  fs::remove_all(change, error);
}

/// Moves in whole each staged folder that `folder` lacks, and drops the steps that this has done.
void move_new_folders(const fs::path& folder, std::vector<Step>& steps) {
  const fs::path staged = new_files(decided_change(folder));
  if (!is_folder(staged)) return;
  for (const std::string& name : folder_entries(staged)) {
    const fs::path from = staged / to_path(name), to = folder / to_path(name);
    std::error_code error;
    if (!is_folder(from) || fs::exists(fs::symlink_status(to, error))) continue;
    fs::rename(from, to, error);
    if (!error) std::erase_if(steps, [&](const Step& step) { return step.name.starts_with(name + '/'); });
  }
}

}  // namespace

FolderUpdate::FolderUpdate(Destination to) : to_(std::move(to)), made_folder_(!is_folder(to_.path)) {
  if (to_.path.empty()) to_.path = ".";
  remove_if_empty_on_interruption(to_.path, made_folder_);
  make_folder(to_.path);
  lock_.emplace(to_.path);
  finish_update(to_.path);
  staging_.emplace(to_.path);
}

FolderUpdate::~FolderUpdate() {
  staging_.reset();
  lock_.reset();
  std::error_code not_empty;
  if (made_folder_) fs::remove(to_.path, not_empty);
  remove_if_empty_on_interruption(to_.path, false);
}

void FolderUpdate::write(const std::string& name, std::string_view bytes) {
  const fs::path target = path_inside(to_.path, name);
  if (const Inspection inspection; has_bytes(target, bytes)) return;
  check_replaceable(target, to_);
  const fs::path fresh = staged(name);
  {
    const auto held = hold_interruptions();
    make_folder(fresh.parent_path());
  }
  write_scratch_file(fresh, bytes, target);
  steps_.push_back({name, false, digest_if_there(target)});
}

void FolderUpdate::remove(const std::string& name) {
  const fs::path target = path_inside(to_.path, name);
  if (!is_file(target)) return;
  check_replaceable(target, to_);
  steps_.push_back({name, true, digest_if_there(target)});
}

void FolderUpdate::apply(const FileChanges& changes,
                         const std::function<std::optional<std::string>(const std::string&)>& read_late) {
  // Where names ignore case, a file that is removed under one spelling may be the one written under another.
  std::map<std::string, std::string> written;
  for (const auto& [name, bytes] : changes) {
    if (bytes) written[path_key(name)] = name;
  }
  const auto is_respelt = [&](const std::string& name) {
    const auto twin = written.find(path_key(name));
    return twin != written.end() && is_same_place(to_.path / to_path(name), to_.path / to_path(twin->second));
  };
  for (const auto& [name, bytes] : changes) {
    if (bytes) {
      const auto late = read_late ? read_late(name) : std::nullopt;
      write(name, late ? *late : *bytes);
    } else if (!is_respelt(name)) {
      remove(name);
    }
  }
}

void FolderUpdate::protect_differing_files(const std::string& origin) const {
  std::vector<std::string> names;
  for (const Step& step : steps_) {
    if (!step.old_digest.empty()) names.push_back(step.name);
  }
  if (names.empty() || to_.is_forced || to_.is_next_version) return;
  throw Refusal({.file = to_text(to_.path)},
                fmt::format("{} there {} from {}, and would be lost: {}", counted(names.size(), "file"),
                            names.size() == 1 ? "differs" : "differ", origin, some_of(names)),
                "move what you want to keep, or write to another folder");
}

void FolderUpdate::commit() {
  made_folder_ = false;
  if (steps_.empty()) return;
  const auto held = hold_interruptions();
  decide();
  move_new_folders(to_.path, steps_);
  carry_out(to_.path, std::exchange(steps_, {}));
}

fs::path FolderUpdate::staged(const std::string& name) const {
  return new_files(staging_->path()) / safe_relative_path(name).value();
}

void FolderUpdate::decide() {
  make_folder(staging_->path());
  // Waiting for the disk takes longer than writing, so it is kept for files that take the place of others.
  for (const Step& step : steps_) {
    if (!step.is_removal && !step.old_digest.empty())
      prepare_replacement(staged(step.name), path_inside(to_.path, step.name));
  }
  const fs::path plan = staging_->path() / kPlanFile;
  write_scratch_file(plan, write_plan(steps_), to_.path);
  prepare_replacement(plan, plan);
  std::error_code error;
  fs::rename(staging_->path(), decided_change(to_.path), error);
  if (error) throw WriteFailure(to_.path, error.message());
}

void update_folder(const Destination& to, const FileChanges& changes) {
  FolderUpdate update(to);
  update.apply(changes);
  update.commit();
}

void finish_update(const fs::path& folder) {
  const fs::path change = decided_change(folder);
  if (!is_folder(change)) return;
  const WriteLock lock(folder);
  const Inspection inspection;
  if (platform::is_link(change) || platform::is_link(new_files(change)))
    throw Error({.file = to_text(change)}, "is not an update that lode left", "remove it");
  const std::vector<Step> steps =
      is_file(change / kPlanFile) ? read_plan(read_file(change / kPlanFile)) : std::vector<Step>();
  for (const Step& step : steps) {
    const fs::path target = path_inside(folder, step.name);
    const bool is_left = is_file(step.is_removal ? target : path_inside(new_files(change), step.name));
    if (is_left && digest_if_there(target) != step.old_digest) {
      throw Error(
          {.file = to_text(target)}, "has changed since an update of its folder was cut short",
          fmt::format("the rest of that update is in {}; remove it to keep the folder as it is", to_text(change)));
    }
  }
  const auto held = hold_interruptions();
  carry_out(folder, steps);
}

}  // namespace lode
