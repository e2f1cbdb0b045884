#include "wow/edit/flat_writer.hpp"

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/reader.hpp"
#include "wow/tables/wdb.hpp"

namespace lode::wow {

class FlatWriter {
 public:
  explicit FlatWriter(const Draft& table) : table_(table), layout_(table.layout()) {
    if (!table.has_new_order_) {
      keep_strings();
    } else if (index_usual_strings()) {
      rebuild_strings();
    } else {
      extend_strings();
    }
  }

  void write(Writer& out) const {
    const std::size_t string_bytes = kept_.size() + fresh_.size();
    check_file_size(table_.location(), std::uint64_t{table_.size()} * layout_.record_size() + string_bytes,
                    kMaxFileBytes);
    std::string header(to_string(table_.heading().version));
    for (const std::size_t number :
         {table_.size(), std::size_t{table_.heading().field_count}, layout_.record_size(), string_bytes})
      append_u32(header, static_cast<std::uint32_t>(number));
    out << header << rest_of_header();
    write_records(out);
    out << kept_ << fresh_;
    // What follows the strings is a copy table, which no client is known to read.
    if (table_.file_) out << file().substr(place_in_file(table_.strings_) + table_.strings_.size());
  }

 private:
  /// Among WDB2's `Heading::words`.
  static constexpr std::size_t kLowestId = 3, kHighestId = 4, kCopyBytes = 6;

  /// A string offset that must be other than the draft's record has it.
  struct Patch {
    std::uint32_t row, cell, offset;
  };

  /// A cell of the file that has a text.
  struct Use {
    std::uint32_t cell, offset;
  };

  std::string_view file() const { return table_.file_->db2().bytes; }
  std::size_t place_in_file(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - file().data());
  }

  /// Notes where the offset that `place` gives for a row's own is another. It is not asked about an empty string at 0.
  template <class Place>
  void patch_row(std::size_t row, Place place) {
    const char* record = table_.record(row).data();
    for (const std::size_t cell : layout_.text_offsets()) {
      const std::uint32_t offset = load_u32({record + cell, 4});
      if (offset == 0) continue;
      if (const std::uint32_t wanted = place(offset); wanted != offset)
        patches_.push_back({static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(cell), wanted});
    }
  }

  /// Whether each text is stored once, in the order of first use.
  bool index_usual_strings() {
    if (!table_.file_) return true;
    const std::string_view strings = table_.strings_;
    if (strings.size() < table_.heading().empty_strings || !strings.starts_with('\0') || !strings.ends_with('\0'))
      return false;
    std::array<bool, 2> holds{};
    parallel_for(holds.size(), 0, {},
                 [&](std::size_t job, const Diagnostics&) { holds.at(job) = job == 0 ? index_uses() : index_texts(); });
    return holds[0] && holds[1];
  }

  /// Notes which cell has which text. False unless they are stored in the order of their first use.
  bool index_uses() {
    const std::string_view strings = table_.strings_;
    std::size_t next = table_.heading().empty_strings;
    uses_.reserve(4 * table_.stored_count_);
    for (std::size_t at = 0; at < table_.records_.size(); at += layout_.record_size()) {
      first_uses_.push_back(uses_.size());
      for (const std::size_t cell : layout_.text_offsets()) {
        const std::uint32_t offset = load_u32({table_.records_.data() + at + cell, 4});
        if (offset == 0) continue;
        if (offset > next || offset == strings.size() || strings[offset - 1] != '\0' || strings[offset] == '\0')
          return false;
        uses_.push_back({static_cast<std::uint32_t>(cell), offset});
        if (offset == next) next += std::strlen(&strings[offset]) + 1;
      }
    }
    first_uses_.push_back(uses_.size());
    return next == strings.size();
  }

  /// False if one is stored twice.
  bool index_texts() {
    const std::string_view strings = table_.strings_;
    stored_offsets_.reserve(table_.stored_count_);
    for (std::size_t offset = table_.heading().empty_strings; offset < strings.size();) {
      const std::string_view text(&strings[offset]);
      if (!stored_offsets_.try_emplace(text, static_cast<std::uint32_t>(offset)).second) return false;
      offset += text.size() + 1;
    }
    return true;
  }

  /// The new offset of one of the file's usual strings.
  std::uint32_t place_of_stored(std::uint32_t offset) {
    // Each has at least two bytes, so no two share an entry.
    std::uint32_t& place = moved_[offset / 2];
    if (place == 0) {
      place = static_cast<std::uint32_t>(fresh_.size());
      (fresh_ += &table_.strings_[offset]) += '\0';
    }
    return place;
  }

  std::uint32_t place_of(std::string_view text) {
    const auto [found, is_new] = places_.try_emplace(text, static_cast<std::uint32_t>(kept_.size() + fresh_.size()));
    if (is_new) (fresh_ += text) += '\0';
    return found->second;
  }

  void keep_strings() {
    kept_ = table_.strings_;
    for (std::size_t row = 0; row < table_.size(); ++row) {
      if (!table_.is_own(row)) continue;
      patch_row(row, [&](std::uint32_t offset) {
        const Draft::AddedText* added = table_.added_text(row, offset);
        return added != nullptr ? added->bad_offset.value_or(0) : offset;
      });
    }
  }

  void rebuild_strings() {
    fresh_.assign(table_.heading().empty_strings, '\0');
    fresh_.reserve(table_.strings_.size() + table_.strings_.size() / 8);
    places_[""] = 0;
    moved_.resize(table_.strings_.size() / 2 + 1);
    patches_.reserve(uses_.size());
    for (std::size_t row = 0; row < table_.size(); ++row) {
      if (table_.is_own(row)) {
        patch_row(row, [&](std::uint32_t offset) {
          const auto stored = stored_offsets_.find(table_.text(row, offset));
          return stored != stored_offsets_.end() ? place_of_stored(stored->second) : place_of(table_.text(row, offset));
        });
        continue;
      }
      const std::size_t record = table_.rows_[row];
      for (std::size_t use = first_uses_[record]; use < first_uses_[record + 1]; ++use) {
        const auto [cell, offset] = uses_[use];
        if (const std::uint32_t place = place_of_stored(offset); place != offset)
          patches_.push_back({static_cast<std::uint32_t>(row), cell, place});
      }
    }
  }

  void extend_strings() {
    // A block in which no string ends holds none, and offset 0 must stay empty.
    kept_ = table_.strings_.find('\0') != std::string_view::npos ? table_.strings_ : "";
    std::size_t start = 0;
    for (std::size_t end = kept_.find('\0'); end != std::string_view::npos; end = kept_.find('\0', start = end + 1)) {
      places_.try_emplace(kept_.substr(start, end - start), static_cast<std::uint32_t>(start));
      places_.try_emplace("", static_cast<std::uint32_t>(end));
    }
    if (!kept_.ends_with('\0')) {
      places_.try_emplace("", static_cast<std::uint32_t>(kept_.size()));
      fresh_ += '\0';
    }
    for (const Draft::AddedText& added : table_.added_) place_of(added.text);
    for (std::size_t row = 0; row < table_.size(); ++row) {
      patch_row(row, [&](std::uint32_t offset) {
        const Draft::AddedText* added = table_.added_text(row, offset);
        if (added != nullptr && !added->bad_offset) return place_of(added->text);
        const std::uint32_t stored = added != nullptr ? *added->bad_offset : offset;
        // Once the block has grown, an offset that lay outside it might point at new text.
        return fresh_.empty() || table_.stored_text(stored) ? stored : place_of("");
      });
    }
  }

  /// WDB2's further numbers, and its index of ids if it has one.
  std::string rest_of_header() const {
    if (!table_.has_new_order_)
      return std::string(file().substr(kCommonHeaderBytes, place_in_file(table_.records_) - kCommonHeaderBytes));
    std::vector<std::uint32_t> words = table_.heading().words;
    std::string bytes;
    const std::string index =
        words.size() > kHighestId && words[kHighestId] != 0 ? make_index(words[kLowestId], words[kHighestId]) : "";
    if (words.size() > kCopyBytes && !table_.file_) words[kCopyBytes] = 0;
    for (const std::uint32_t word : words) append_u32(bytes, word);
    return bytes + index;
  }

  /// Writers differ in whether they number the first row 0 or 1.
  std::uint32_t first_row_number() const {
    if (!table_.file_ || table_.stored_count_ == 0) return 1;
    const Db2& db2 = table_.file_->db2();
    const std::uint32_t id = table_.file_->records().row(0).id;
    const std::size_t index_at = kCommonHeaderBytes + 4 * table_.heading().words.size();
    return id >= db2.min_id && id <= db2.max_id &&
                   load_u32(file().substr(index_at + 4 * std::size_t{id - db2.min_id})) == 0
               ? 0
               : 1;
  }

  /// For each id from the lowest to the highest its row, and then for each the bytes of its strings.
  std::string make_index(std::uint32_t& lowest, std::uint32_t& highest) const {
    const auto id_of = [&](std::size_t row) { return static_cast<std::uint32_t>(table_.key(row)); };
    lowest = highest = table_.size() == 0 ? 0 : id_of(0);
    for (std::size_t row = 0; row < table_.size(); ++row) {
      lowest = std::min(lowest, id_of(row));
      highest = std::max(highest, id_of(row));
    }
    const std::uint64_t count = highest == 0 ? 0 : std::uint64_t{highest} - lowest + 1;
    check_file_size(table_.location(), 6 * count, kMaxFileBytes);
    std::string index(6 * count, '\0');
    const std::uint32_t first = first_row_number();
    for (std::size_t row = 0; row < table_.size() && count > 0; ++row) {
      std::size_t length = 0;
      for (const std::size_t cell : layout_.text_offsets())
        length += table_.text(row, load_u32(table_.record(row).substr(cell))).size();
      const std::size_t place = id_of(row) - lowest;
      store_u32(&index[4 * place], first + static_cast<std::uint32_t>(row));
      index[4 * count + 2 * place] = static_cast<char>(length);
      index[4 * count + 2 * place + 1] = static_cast<char>(length >> 8);
    }
    return index;
  }

  /// Records that lie end to end and need no patch go out in one piece.
  void write_records(Writer& out) const {
    std::string_view run;
    std::string patched;
    auto patch = patches_.begin();
    for (std::size_t row = 0; row < table_.size(); ++row) {
      const std::string_view record = table_.record(row);
      if (patch != patches_.end() && patch->row == row) {
        for (patched = record; patch != patches_.end() && patch->row == row; ++patch)
          store_u32(&patched[patch->cell], patch->offset);
        out << std::exchange(run, {}) << patched;
      } else if (record.data() == run.data() + run.size()) {
        run = {run.data(), run.size() + record.size()};
      } else {
        out << std::exchange(run, record);
      }
    }
    out << run;
  }

  const Draft& table_;
  const Layout& layout_;
  std::string_view kept_;  // The string block is this, and then `fresh_`.
  std::string fresh_;
  tsl::robin_map<std::string_view, std::uint32_t> places_, stored_offsets_;  // In the new block, and in the file's.
  std::vector<Use> uses_;
  std::vector<std::size_t> first_uses_;  // For each of the file's records, and for their end.
  std::vector<std::uint32_t> moved_;     // By half of a string's old offset.
  std::vector<Patch> patches_;           // By row.
};

void check_writable(const Draft& table) {
  if (table.heading().version > Version::wdb2)
    throw Error(table.location(),
                fmt::format("is a {} table, which lode reads and does not write", to_string(table.heading().version)),
                "it writes WDBC and WDB2, the formats of the clients up to 6.2");
}

void write_table(Writer& out, const Draft& table) {
  check_writable(table);
  FlatWriter(table).write(out);
}

std::string table_bytes(const Draft& table) {
  return gathered([&](Writer& out) { write_table(out, table); });
}

}  // namespace lode::wow
