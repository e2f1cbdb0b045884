#include "ta/data/features.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>

#include "core/encoding.hpp"
#include "core/parallel.hpp"
#include "ta/formats/tdf.hpp"

namespace lode::ta {
namespace {

struct DefinitionFile {
  const Source* source;
  std::string path;
  std::vector<Location> hidden{};
  std::vector<FeatureType> types{};
  std::optional<Error> error{};
};

/// The feature files that the game sees. A higher copy of a path hides the whole of a lower one.
std::vector<DefinitionFile> visible_files(const Install& install) {
  std::vector<DefinitionFile> files;
  NameMap<std::size_t> by_path;
  for (const Part* part : install.parts()) {
    for (const std::string& path : part->files) {
      if (!is_under(path, "features/", ".tdf")) continue;
      const auto [found, is_new] = by_path.try_emplace(path, files.size());
      if (is_new) {
        files.push_back({part->source.get(), path});
      } else {
        files[found->second].hidden.push_back({part->source->name(), path});
      }
    }
  }
  return files;
}

FeatureType read_type(const TdfSection& section, const File& file) {
  const auto number = [&](std::string_view key) { return section.integer(key).value_or(0); };
  const auto flag = [&](std::string_view key) { return (number(key) & 1) != 0; };
  const auto side = [&](std::string_view key) {
    return static_cast<std::int32_t>(
        std::clamp<std::int64_t>(number(key), 0, std::numeric_limits<std::int32_t>::max()));
  };
  FeatureType type{.name = from_windows_1252(section.name),
                   .description = from_windows_1252(section.value("description").value_or("")),
                   .definition = {side("footprintx"), side("footprintz"), flag("indestructible"),
                                  section.value("object").has_value()},
                   .blocking = flag("blocking"),
                   .geothermal = flag("geothermal"),
                   .metal = static_cast<std::uint16_t>(number("metal")),
                   .energy = static_cast<std::uint16_t>(number("energy")),
                   .location = {file.source, file.path, section.line},
                   .warnings = run_on_keys(section, file)};
  if (type.definition.footprint_x == 0 || type.definition.footprint_z == 0)
    type.warnings.push_back({type.location, fmt::format("[{}] has no footprint, so it claims no cell", type.name)});
  return type;
}

void read_types(DefinitionFile& entry, const Diagnostics& diagnostics) {
  auto file = entry.source->read_at_most(entry.path, kMaxTdfBytes);
  if (!file) return;
  const Tdf tdf = read_tdf(*file, diagnostics);
  if (tdf.root.sections.size() > kMaxDefinitionsInFile)
    throw Error(file->location(), fmt::format("has over the limit of {} definitions", kMaxDefinitionsInFile));
  for (const TdfSection& section : tdf.root.sections) entry.types.push_back(read_type(section, *file));
}

}  // namespace

std::string_view to_string(Role role) {
  constexpr auto kNames = std::to_array<std::string_view>({"deposit", "vent", "unknown", "obstacle", "scenery"});
  return kNames.at(static_cast<std::size_t>(role));
}

Role FeatureType::role() const {
  if (definition.indestructible && metal != 0) return Role::deposit;
  if (geothermal) return Role::vent;
  return blocking ? Role::obstacle : Role::scenery;
}

Features::Features(const Install& install, unsigned threads, const Diagnostics& diagnostics) {
  std::vector<DefinitionFile> files = visible_files(install);
  parallel_for(files.size(), threads, diagnostics, [&](std::size_t index, const Diagnostics& sink) {
    try {
      read_types(files[index], sink);
    } catch (const Error& error) {
      files[index].error = error;
    }
  });
  for (DefinitionFile& file : files) {
    if (file.error) errors_.push_back(*file.error);
    for (FeatureType& type : file.types) {
      const auto [found, is_new] = by_name_.try_emplace(type.name, types_.size());
      if (is_new) {
        definitions_.push_back(type.definition);
        types_.emplace_back(std::move(type)).shadowed = file.hidden;
      } else {
        types_[found->second].shadowed.push_back(std::move(type.location));
      }
    }
  }
  is_whole_ = install.damaged().empty() && errors_.empty();
}

std::optional<std::size_t> Features::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace lode::ta
