// The tables of a client up to 5.4.8: its archives as layers, with their deltas applied.
#pragma once

#include "archive/mpq/archive.hpp"
#include "wow/client/load_order.hpp"

namespace lode::wow {

/// Whether a file of this name is a table.
bool is_table_name(std::string_view name);

/// `guesses` are names of tables that it may hold, should it have no list of its own.
std::shared_ptr<const mpq::Archive> open_archive(const std::filesystem::path& path,
                                                 std::vector<std::string> guesses = {});

/// It lists only tables, and without their sizes.
class ArchiveStack final : public Source {
 public:
  /// `archives` are paths within `data`, the strongest first.
  ArchiveStack(const std::filesystem::path& data, std::span<const std::string> archives, const std::string& locale,
               std::vector<std::string> guesses = {});

  std::string name() const override { return name_; }
  bool contains(std::string_view path) const override;
  /// Throws `Error` for a delta that cannot be applied.
  std::optional<File> read(std::string_view path) const override { return read_from(path, 0); }
  std::vector<Member> list() const override;

  enum class Holding : std::uint8_t { whole, delta, deletion };
  struct Holder {
    std::size_t layer;
    std::string archive;  ///< Its path within Data.
    Holding holding;
  };
  /// The strongest first.
  std::vector<Holder> holders(std::string_view path) const;
  /// The file as it would be without the layers above this one.
  std::optional<File> read_from(std::string_view path, std::size_t layer) const;

 private:
  struct ArchiveLayer {
    std::string name;
    std::shared_ptr<const Source> source;
    const mpq::Archive* archive;  ///< Null for a folder.
    std::string prefix;
  };

  std::string name_;
  std::vector<ArchiveLayer> layers_;
  std::vector<std::string> guesses_;
};

}  // namespace lode::wow
