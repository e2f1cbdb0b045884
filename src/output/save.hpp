// Writing a result to the file that `-o` names, in the format that its extension names.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>

#include "core/table.hpp"
#include "output/writer.hpp"

namespace lode::output {

enum class Format : std::uint8_t { jsonl, json, csv, xlsx, sqlite, text, png, dot, svg };

/// Throws `Error`, naming the extensions of `allowed`, unless `path` has one of them.
Format format_of(const std::filesystem::path& path, std::span<const Format> allowed);

/// The file appears whole, once `write` has returned.
void save(const std::filesystem::path& path, const std::function<void(Writer&)>& write);

/// Only `xlsx` and `sqlite` hold more than one table.
void save_tables(const std::filesystem::path& path, Format format, std::span<const Table> tables);

}  // namespace lode::output
