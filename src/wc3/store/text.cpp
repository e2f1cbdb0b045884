// A map as the text that `unpack` writes. wc3/unpacked/ has that format, and text_writer.cpp changes such a folder.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/folder_update.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/map_folder.hpp"
#include "wc3/store/exchange.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/text_writer.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

class TextStore final : public MapStore {
 public:
  explicit TextStore(const std::shared_ptr<const UnpackedMap>& text)
      : MapStore(kTextForm, text, text->folder()), text_(text.get()) {}

  std::optional<std::string> header() const override { return text_->prefix(); }
  const UnpackedMap* text() const override { return text_; }
  void check_complete(const Diagnostics& diagnostics) const override { text_->check_complete(diagnostics); }
  bool remembers(const fs::path& path) const override { return has_exchanged(place(), path); }

  void protect(const OldVersion& old) const override {
    const std::string advice = fmt::format("take it in first: lode wc3 unpack {} -o {}", to_text(old.path), name());
    const auto last = last_exchange(place(), old.path);
    if (!last) {
      if (old.seal || !was_unpacked_from(old.members)) refuse_to_lose(old, save_count(*this), advice);
      return;
    }
    const Snapshot theirs = snapshot_of(old.members);
    const Snapshot ours = snapshot_of(*this);
    std::vector<std::string> unseen = differences(theirs, *last);
    std::erase_if(unseen, [&](const std::string& file) {
      return file == kManifestFile || theirs.digest(file) == ours.digest(file);
    });
    if (!unseen.empty()) refuse_to_lose({old.path, old.members, mpq::Seal::edited, unseen}, last->saves, advice);
  }

  void remember(const fs::path& path, const Source& written) const override {
    try {
      Snapshot packed = snapshot_of(written, text_->prefix());
      if (const auto last = last_exchange(place(), path)) {
        packed.earlier = last->earlier;
        for (const std::string& file : differences(*last, packed)) packed.earlier.emplace(file, last->digest(file));
      }
      // The editor may now use the serial numbers that packing gave out.
      FileChanges records = text_->world() != nullptr ? text_->world()->record_of_new_serials() : FileChanges();
      records.merge(record_exchange(place(), path, packed));
      update_folder({.path = place(), .is_next_version = true}, records);
    } catch (const Error&) {
      return;  // A read-only folder can be packed, and nothing will be unpacked over it.
    }
  }

 private:
  /// Whether `map` is most likely the editor's save that this folder was unpacked from, on another machine.
  bool was_unpacked_from(const Source& map) const {
    const auto is_same = [&](const char* member) {
      return map.read(member).value_or(File{}).bytes == read(member).value_or(File{}).bytes;
    };
    return save_count(map) > 0 &&
           std::ranges::all_of(std::array{"war3map.w3i", "war3map.w3e", "war3campaign.w3f"}, is_same);
  }

  const UnpackedMap* text_;
};

void save_text(const NewVersion& version, const Destination& to) {
  const UnpackedMap* text = version.origin->text();
  if (text == nullptr || !to.is_next_version) return write_text(version, to);
  text->check_types();
  check_rewritable(*text, version.changes);
  update_text(*text, version);
}

}  // namespace

const Form kTextForm{.lies_at = is_unpacked_map,
                     .open = [](const fs::path& path, const Guides& guides,
                                const Diagnostics& diagnostics) -> std::shared_ptr<const MapStore> {
                       return std::make_shared<TextStore>(
                           std::make_shared<UnpackedMap>(path, guides.fields(), diagnostics, guides.trigger_data));
                     },
                     .is_asked_for = [](const fs::path&, const MapStore& origin) { return origin.is(kTextForm); },
                     .save = save_text};

}  // namespace lode::wc3
