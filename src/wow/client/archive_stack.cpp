#include "wow/client/archive_stack.hpp"

#include "archive/mpq/delta.hpp"
#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/ranges.hpp"
#include "core/source.hpp"
#include "core/text.hpp"

namespace lode::wow {

bool is_table_name(std::string_view name) {
  return ends_ignoring_case(name, ".dbc") || ends_ignoring_case(name, ".db2");
}

std::shared_ptr<const mpq::Archive> open_archive(const std::filesystem::path& path, std::vector<std::string> guesses) {
  // It may be about to be replaced.
  auto file = platform::kCanReplaceOpenFiles ? std::make_unique<const MappedFile>(path)
                                             : std::make_unique<const MappedFile>(read_file(path).bytes);
  for (std::string& name : guesses) name.insert(0, kTableFolder);
  return std::make_shared<const mpq::Archive>(std::move(file), to_text(path),
                                              [guesses = std::move(guesses)](const Source&) { return guesses; });
}

ArchiveStack::ArchiveStack(const std::filesystem::path& data, std::span<const std::string> archives,
                           const std::string& locale, std::vector<std::string> guesses)
    : name_(to_text(without_last_slash(data))), guesses_(std::move(guesses)) {
  for (const std::string& name : archives) {
    const std::filesystem::path path = data / to_path(name);
    if (is_folder(path)) {
      layers_.push_back({name, open_folder(path), nullptr, {}});
      continue;
    }
    const auto archive = std::make_shared<const mpq::Archive>(std::make_unique<const MappedFile>(path), to_text(path));
    layers_.push_back({name, archive, archive.get(), {}});
    // The first updates held all languages, each in a folder.
    if (!starts_ignoring_case(name, "wow-update-") || starts_ignoring_case(name, "wow-update-base")) continue;
    for (const std::string& folder : {locale, std::string("base")})
      layers_.push_back({name, archive, archive.get(), folder + '/'});
  }
}

std::vector<ArchiveStack::Holder> ArchiveStack::holders(std::string_view path) const {
  std::vector<Holder> found;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    const auto& [name, source, archive, prefix] = layers_[i];
    const std::string member = prefix + std::string(path);
    if (archive != nullptr && archive->deletes(member)) {
      found.push_back({i, name, Holding::deletion});
    } else if (source->contains(member)) {
      found.push_back({i, name, archive != nullptr && archive->is_delta(member) ? Holding::delta : Holding::whole});
    }
  }
  return found;
}

bool ArchiveStack::contains(std::string_view path) const {
  const std::vector<Holder> all = holders(path);
  return !all.empty() && all.front().holding != Holding::deletion;
}

std::optional<File> ArchiveStack::read_from(std::string_view path, std::size_t first) const {
  std::vector<File> deltas;
  std::optional<File> base;
  for (const Holder& holder : holders(path)) {
    if (holder.layer < first) continue;
    const ArchiveLayer& layer = layers_[holder.layer];
    const std::string member = layer.prefix + std::string(path);
    if (holder.holding == Holding::whole) base = layer.source->read(member);
    if (holder.holding != Holding::delta) break;
    deltas.push_back(layer.archive->read_delta(member));
  }
  if (deltas.empty()) return base;
  return File{deltas.front().source, deltas.front().path, mpq::apply_deltas(deltas, base)};
}

std::vector<Member> ArchiveStack::list() const {
  NameMap<bool> seen;
  std::vector<Member> members;
  const auto consider = [&](const std::string& path) {
    if (seen.try_emplace(path).second && contains(path)) members.push_back({path});
  };
  // The weakest first, so that a table is spelt as the game spells it.
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
    const std::string start = layer->prefix + std::string(kTableFolder);
    for (const std::string& name :
         layer->archive != nullptr ? layer->archive->listed_names() : collect(layer->source->list(), &Member::path)) {
      if (is_table_name(name) && starts_ignoring_case(replace_all(name, "\\", "/"), start))
        consider(std::string(kTableFolder) + name.substr(start.size()));
    }
  }
  for (const std::string& name : guesses_) consider(std::string(kTableFolder) + name);
  sort_members(members);
  return members;
}

}  // namespace lode::wow
