// A map or a campaign as an MPQ archive.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "archive/mpq/archive.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

/// It knows the names that maps use, and warns or throws where damage may have made members vanish.
std::shared_ptr<const mpq::Archive> open_archive(const std::filesystem::path& path, const Diagnostics& diagnostics);
/// One that is itself a member of something, such as a campaign's map.
std::shared_ptr<const mpq::Archive> open_archive(File member, const Diagnostics& diagnostics);

class ArchiveStore : public MapStore {
 public:
  ArchiveStore(const Form& form, const std::shared_ptr<const mpq::Archive>& archive, std::filesystem::path place)
      : MapStore(form, archive, std::move(place)), archive_(archive.get()) {}

  std::optional<std::string> header() const override { return std::string(archive_->prefix()); }
  const mpq::Archive* archive() const override { return archive_; }

 private:
  const mpq::Archive* archive_;
};

/// The bytes of `version` as an archive. They carry `seal`, unless they are just those of its origin.
std::string pack_archive(const NewVersion& version, mpq::Seal seal);

}  // namespace lode::wc3
