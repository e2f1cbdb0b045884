// The forms that a map is kept in: an archive, a campaign's chapter, a loose object file, a bundle of them, unpacked
// text, a project of w3x2lni, a folder of members.
//
// Each form is one file here and one row in forms.cpp, and opens and saves itself. This folder may use archive/,
// wc3/formats/ and wc3/unpacked/. It knows the game's tables only through the callbacks that it is given.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "archive/mpq/seal.hpp"
#include "core/source.hpp"
#include "core/writing.hpp"
#include "wc3/formats/lni_tables.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::mpq {
class Archive;
}

namespace lode::wc3 {

struct Form;

/// A map that is about to be replaced, and that has something which neither the result nor its origin has.
struct OldVersion {
  std::filesystem::path path;
  const Source& members;
  std::optional<mpq::Seal> seal;
  std::vector<std::string> differing;
};

/// The text that stands for an object file. The offsets in `content` are into that text.
struct ObjectLines {
  File file;
  ObjectFile content;
};

/// A map's members, and where they are kept.
class MapStore : public Source {
 public:
  /// `place` is the file or folder that saving in place changes.
  MapStore(const Form& form, std::shared_ptr<const Source> members, std::filesystem::path place);

  std::string name() const final { return members_->name(); }
  bool contains(std::string_view path) const final { return members_->contains(path); }
  std::optional<File> read(std::string_view path) const final { return members_->read(path); }
  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const final {
    return members_->read_at_most(path, most_bytes);
  }
  std::vector<Member> list() const override { return members_->list(); }

  bool is(const Form& form) const { return form_ == &form; }
  /// Whether it is made to hold objects alone: they then have no skin file and no strings beside them.
  bool is_only_objects() const;
  const std::filesystem::path& place() const { return place_; }
  /// Whether the file has been written since it was opened, other than before a call of `note_saved`.
  bool is_stale() const;
  void note_saved() const;
  /// For a save in place. Adds the original bytes of each member that an earlier save changed and this one does not.
  FileChanges undoing_earlier_saves(FileChanges changes) const;

  /// What stands before the archive, which is usually `HM3W` and the map's name. Empty if this form cannot hold one.
  virtual std::optional<std::string> header() const { return std::nullopt; }
  /// Null unless its members are packed in one.
  virtual const mpq::Archive* archive() const { return nullptr; }
  /// Null unless it is a chapter of one.
  virtual std::shared_ptr<const MapStore> campaign() const { return nullptr; }
  /// Null unless it is kept as text.
  virtual const UnpackedMap* text() const { return nullptr; }
  /// Null unless the member of this path is made from one file of text, to which origins should point.
  virtual const ObjectLines* object_lines(std::string_view /*path*/) const { return nullptr; }

  /// Throws `Error` if a map that is made of it would be broken, and warns of what that would leave out.
  virtual void check_complete(const Diagnostics& /*diagnostics*/) const {}
  /// Throws `Refusal`, unless it knows that `old` is only an earlier state of its own.
  virtual void protect(const OldVersion& old) const;
  /// Whether it remembers being written to `path`, or made from it.
  virtual bool remembers(const std::filesystem::path& /*path*/) const { return false; }
  /// Called once it has been written to `path` unchanged. `written` is what now lies there.
  virtual void remember(const std::filesystem::path& /*path*/, const Source& /*written*/) const {}

 private:
  const Form* form_;
  std::shared_ptr<const Source> members_;
  std::filesystem::path place_;
  mutable std::filesystem::file_time_type written_at_;
  mutable FileChanges as_opened_;
};

/// A map that is to be saved.
struct NewVersion {
  std::shared_ptr<const MapStore> origin;
  FileChanges changes{};
  std::string header{};        ///< To take the place of the origin's, if it has the same size.
  std::string first_header{};  ///< For an origin that cannot hold one.
  /// The labels and names for the text of a version of this map.
  std::function<UnpackSettings(std::shared_ptr<const Source>)> describe{};
  Diagnostics diagnostics{};
  std::optional<IdChange> renamed{};

  std::shared_ptr<const Source> members() const { return with_changes(origin, changes); }
};

/// What the forms that are text ask of the game. Each is called only by a form that needs it.
struct Guides {
  std::function<FieldGuide()> fields = [] { return FieldGuide(); };
  std::function<TriggerData()> trigger_data{};
  std::function<LniGuide()> lni_keys{};  ///< Empty where there is no game to ask.
};

struct Form {
  /// Whether a map in this form lies at `path`.
  bool (*lies_at)(const std::filesystem::path& path);
  std::shared_ptr<const MapStore> (*open)(const std::filesystem::path& path, const Guides& guides,
                                          const Diagnostics& diagnostics);
  /// Whether a map from `origin` takes this form when it is saved to `target`.
  bool (*is_asked_for)(const std::filesystem::path& target, const MapStore& origin);
  void (*save)(const NewVersion& version, const Destination& to);
};

extern const Form kArchiveForm;
extern const Form kBundleForm;
extern const Form kChapterForm;
extern const Form kLniForm;
extern const Form kLooseFileForm;
extern const Form kMemberFolderForm;
extern const Form kTextForm;

/// Throws `Error` if nothing lies at `path`.
std::shared_ptr<const MapStore> open_store(const std::filesystem::path& path, const Guides& guides,
                                           const Diagnostics& diagnostics);

/// For an object file whose name does not tell its kind, such as one that git hands to a driver.
std::shared_ptr<const MapStore> open_loose_file(const std::filesystem::path& path, ObjectKind kind);
/// A bundle of objects that has none yet.
std::shared_ptr<const MapStore> new_bundle();
/// As `open_loose_file`, for any member.
std::shared_ptr<const MapStore> open_loose_member(const std::filesystem::path& path, const std::string& member);
/// One of the maps of a campaign that is already open. It may be an archive or a folder.
std::shared_ptr<const MapStore> open_campaign_map(const Source& campaign, const std::string& name);
/// Adds to the changes of a `campaign` those that give it the new version of such a map.
void change_campaign_map(const std::string& name, const NewVersion& version, FileChanges& campaign);
/// `source` itself if `open_store` gave it. Any other, or none, counts as a folder of members.
std::shared_ptr<const MapStore> store_of(std::shared_ptr<const Source> source);

/// In `form`, or else in the one that the name of `asked` calls for, or else in that of the origin. It keeps the rules
/// of core/writing.hpp.
void save_version(const NewVersion& version, const Destination& asked, const Form* form = nullptr);

/// Whether `target` is a folder, or ends in a slash.
bool names_folder(const std::filesystem::path& target);
/// Whether `target` ends in .w3x, .w3m or .w3n, and is no folder.
bool names_archive(const std::filesystem::path& target);

}  // namespace lode::wc3
