#include "core/writing.hpp"

#include "core/inputs.hpp"
#include "core/platform.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

constexpr fs::perms kAnyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;

bool put(std::FILE* file, std::string_view bytes) {
  return file != nullptr && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
}

FileHandle create(const fs::path& path) {
  const auto held = hold_interruptions();
  return FileHandle(platform::create_file(path));
}

}  // namespace

FileKind kind_with_signature(std::string name, std::string signature) {
  return {std::move(name), [signature = std::move(signature)](const fs::path& old) {
            return read_head(old, signature.size()) == signature;
          }};
}

void check_replaceable(const fs::path& target, const Destination& to) {
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  if (!fs::exists(old)) return;
  if (!fs::is_regular_file(old)) throw WriteFailure(target, "it is not a regular file");
  // A rename would replace it all the same.
  if ((old.permissions() & kAnyWrite) == fs::perms::none) throw WriteFailure(target, "it is read-only");
  if (!to.is_forced && !to.is_next_version && is_input(target))
    throw Refusal({.file = to_text(target)}, "is an input, and would be replaced by the output", "write elsewhere");
}

void prepare_replacement(const fs::path& fresh, const fs::path& old) {
  const FileHandle file(platform::open_file(fresh, "ab"));
  if (!file || !platform::sync(file.get())) throw WriteFailure(old, system_reason());
  std::error_code ignored;
  if (const fs::file_status status = fs::status(old, ignored); fs::exists(status))
    fs::permissions(fresh, status.permissions(), ignored);
}

PendingFile::PendingFile(Destination to, FileKind kind)
    : to_(std::move(to)),
      kind_(std::move(kind)),
      lock_(to_.path),
      target_(replaced_file(to_.path)),
      temporary_(target_.parent_path()) {
  check_replaceable(to_.path, to_);
  if (const Inspection inspection; is_guarded() && !kind_.describes(to_.path))
    throw Refusal(location(), "is already there, and is not " + kind_.name, "write elsewhere");
  file_ = create(temporary_.path());
  if (!file_) fail(system_reason());
}

void PendingFile::write(std::string_view bytes) {
  if (!file_) file_.reset(platform::open_file(temporary_.path(), "ab"));
  if (!put(file_.get(), bytes)) fail(system_reason());
}

void PendingFile::write_at(std::size_t offset, std::string_view bytes) {
  file_.reset(platform::open_file(hand_over(), "r+b"));
  if (!file_ || std::fseek(file_.get(), static_cast<long>(offset), SEEK_SET) != 0) fail(system_reason());
  write(bytes);
  hand_over();
}

const fs::path& PendingFile::hand_over() {
  if (file_ && std::fclose(file_.release()) != 0) fail(system_reason());
  return temporary_.path();
}

void PendingFile::prepare() {
  if (std::exchange(is_prepared_, true)) return;
  const fs::path& fresh = hand_over();
  check_replaceable(to_.path, to_);  // Some inputs are read only while the output is written.
  if (const Inspection inspection; is_guarded() && kind_.protect_work) kind_.protect_work(to_.path, fresh);
  const auto held = hold_interruptions();
  if (!kind_.shows_if_short || is_file(target_)) prepare_replacement(fresh, to_.path);
}

void PendingFile::commit() {
  prepare();
  const auto held = hold_interruptions();
  std::error_code error;
  fs::rename(temporary_.path(), target_, error);
  if (error) fail(platform::sharing_problem(target_).value_or(error.message()));
}

// An empty file holds nothing to lose, and scripts make one to reserve a name.
bool PendingFile::is_guarded() const {
  std::error_code missing;
  return !to_.is_forced && !to_.is_next_version && fs::file_size(target_, missing) > 0 && !missing;
}

void PendingFile::fail(const std::string& reason) const { throw WriteFailure(to_.path, reason); }

void write_file(const Destination& to, const FileKind& kind, std::string_view bytes) {
  PendingFile file(to, kind);
  file.write(bytes);
  file.commit();
}

void write_scratch_file(const fs::path& path, std::string_view bytes, const fs::path& shown) {
  FileHandle file = create(path);
  if (!put(file.get(), bytes) || std::fclose(file.release()) != 0)
    throw WriteFailure(shown.empty() ? path : shown, system_reason());
}

}  // namespace lode
