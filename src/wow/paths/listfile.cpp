#include "wow/paths/listfile.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <mutex>
#include <numeric>
#include <ranges>
#include <thread>

#include "core/parallel.hpp"
#include "wow/paths/line.hpp"
#include "wow/paths/text_stream.hpp"

namespace lode::wow {
namespace {

constexpr std::size_t kBadLineBytesKept = 200;
constexpr std::size_t kSlabBytes = std::size_t{4} << 20;

/// A stable sort by the `id` of each item, in linear time.
template <class T>
void sort_by_id(std::vector<T>& items) {
  constexpr unsigned kDigitBits = 11;
  constexpr std::uint32_t kDigitMask = (1U << kDigitBits) - 1;
  std::array<std::array<std::size_t, kDigitMask + 1>, 3> starts{};
  for (const T& item : items) {
    for (unsigned pass = 0; pass < starts.size(); ++pass) ++starts[pass][item.id >> pass * kDigitBits & kDigitMask];
  }
  std::vector<T> sorted(items.size());
  for (unsigned pass = 0; pass < starts.size(); ++pass) {
    std::exclusive_scan(starts[pass].begin(), starts[pass].end(), starts[pass].begin(), std::size_t{0});
    for (const T& item : items) sorted[starts[pass][item.id >> pass * kDigitBits & kDigitMask]++] = item;
    items.swap(sorted);
  }
}

struct BadLine {
  std::uint32_t line;
  LineKind kind;
  std::string text;      ///< The start of the line.
  std::uint32_t id = 0;  ///< Of a withdrawal.
};

/// What came of one block. Its lines count from 0.
struct Block {
  std::size_t bytes = 0;
  std::uint32_t lines = 0;
  std::uint32_t kept = 0;
  std::vector<std::vector<PathEntry>> themes;
  std::vector<IdOnLine> ids;
  std::vector<BadLine> bad_lines;
};

/// The control characters and semicolons in `text`. Written so that the compiler makes vector code of it.
std::size_t count_delimiters(std::span<const char> text) {
  constexpr std::size_t kStride = 240;  // So that a byte can hold the count.
  const auto is_delimiter = [](char c) { return (static_cast<std::uint8_t>(c) < ' ') | (c == ';'); };
  std::size_t total = 0;
  for (; text.size() >= kStride; text = text.subspan(kStride)) {
    std::uint8_t count = 0;
    for (std::size_t i = 0; i < kStride; ++i) count = static_cast<std::uint8_t>(count + is_delimiter(text[i]));
    total += count;
  }
  return total + static_cast<std::size_t>(std::ranges::count_if(text, is_delimiter));
}

/// A run of CRs before an LF is one line's ending, as a file that was converted twice has.
void end_lines_at_lone_returns(std::span<char> text) {
  bool is_before_feed = false;
  for (char& c : text | std::views::reverse) {
    if (c != '\r') is_before_feed = c == '\n';
    if (c == '\r' && !is_before_feed) c = '\n';
  }
}

/// One thread's buffers.
class BlockParser {
 public:
  explicit BlockParser(const ListfileOptions& options) : options_(options) {}

  std::span<char> buffer() { return buffer_; }

  void parse(std::span<char> text) {
    block.bytes = text.size();
    block.themes.resize(options_.themes);
    // The fast parser does not look inside a path. That is safe if the lines account for every delimiter.
    if (parse_lines<parse_published_line>(text) != count_delimiters(text)) {
      end_lines_at_lone_returns(text);
      parse_lines<parse_any_line>(text);
    }
    for (auto& entries : block.themes) keep_paths(entries, text.size());
  }

  Block block;
  std::vector<std::vector<char>> slabs;

 private:
  /// Gives the number of delimiters that it met: the line endings, and a `;` for each entry.
  template <ListfileLine (*ParseLine)(std::string_view)>
  std::size_t parse_lines(std::span<const char> text) {
    auto& [bytes, lines, kept, themes, ids, bad_lines] = block;
    kept = 0;
    for (auto& entries : themes) entries.clear();
    ids.clear();
    bad_lines.clear();
    std::uint32_t number = 0;
    std::size_t returns = 0;
    for (const char *at = text.data(), *end = at + text.size(); at != end; ++number) {
      const char* feed = static_cast<const char*>(std::memchr(at, '\n', static_cast<std::size_t>(end - at)));
      const std::string_view line(at, feed != at && feed[-1] == '\r' ? feed - 1 : feed);
      returns += static_cast<std::size_t>(feed - at) - line.size();
      at = feed + 1;
      const auto [kind, id, path] = ParseLine(line);
      if (kind != LineKind::entry) {
        if (kind != LineKind::blank)
          bad_lines.push_back({number, kind, std::string(line.substr(0, kBadLineBytesKept)), id});
        continue;
      }
      IdOnLine& noted = ids.emplace_back();
      noted.id = id;
      noted.line = number;
      const ThemeSet wanted = options_.matcher->match(path);
      if (wanted != 0) ++kept;
      // A remark after the extension hides it from every theme, so the line is reported and not dropped in silence.
      if (wanted == 0 && has_remark(path)) {
        ids.pop_back();
        bad_lines.push_back({number, LineKind::malformed, std::string(line.substr(0, kBadLineBytesKept))});
      }
      for (ThemeSet left = wanted; left != 0; left &= left - 1) {
        // Filled in place, which is faster than building an entry and copying it.
        PathEntry& entry = themes[static_cast<std::size_t>(std::countr_zero(left))].emplace_back();
        entry.text = path.data();
        entry.id = id;
        entry.size = static_cast<std::uint16_t>(path.size());
        entry.is_counted = left == wanted;
      }
    }
    lines = number;
    return number + returns + ids.size();
  }

  /// Copies them out of the block, end to end as a table has them, so that most can be written from where they lie.
  void keep_paths(std::span<PathEntry> entries, std::size_t block_bytes) {
    if (entries.empty()) return;
    if (slabs.empty() || slabs.back().size() - used_ < block_bytes) {
      slabs.emplace_back(block_bytes < kBlockBytes / 2 ? block_bytes : kSlabBytes);
      used_ = 0;
    }
    char* const first = slabs.back().data() + used_;
    char* out = first;
    for (PathEntry& entry : entries) {
      entry.text = static_cast<char*>(std::memcpy(out, entry.text, entry.size));
      out += entry.size;
      *out++ = '\0';
    }
    const std::span<char> paths(first, out);
    used_ += paths.size();
    if (options_.separator == Separator::backslash) {
      for (char& c : paths) c = c == '/' ? '\\' : c;
    }
    for (PathEntry& entry : entries) entry.hash = XXH3_64bits(entry.text, entry.size);
  }

  const ListfileOptions& options_;
  std::vector<char> buffer_ = std::vector<char>(kBlockBytes + 1);
  std::size_t used_ = 0;
};

/// Spins before it sleeps, since these locks are held for less time than it takes to wake a thread.
std::unique_lock<std::mutex> lock_eagerly(std::mutex& mutex) {
  constexpr int kAttempts = 1000;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
    std::this_thread::yield();
  }
  return std::unique_lock(mutex);
}

class ListfileReader {
 public:
  ListfileReader(const std::string& name, const ByteStream& bytes, const ListfileOptions& options)
      : options_(options), stream_(name, bytes), result_{{name}} {
    result_.themes.resize(options.themes);
  }

  Listfile read() && {
    const unsigned threads = usable_threads(options_.threads);
    parallel_for(threads, threads, {}, [&](std::size_t, const Diagnostics&) { work(); });
    if (result_.ids.empty() && result_.withdrawn.empty()) fail_unusable();
    sort_by_id(result_.withdrawn);
    parallel_for(is_ascending_ ? 0 : result_.themes.size() + 1, threads, {}, [&](std::size_t list, const Diagnostics&) {
      if (list == result_.themes.size()) return find_repeats();
      sort_by_id(result_.themes[list]);
    });
    return std::move(result_);
  }

 private:
  void work() {
    BlockParser parser(options_);
    try {
      while (parse_next_block(parser)) {
      }
    } catch (...) {
      const std::scoped_lock lock(stream_mutex_);
      at_end_ = true;
      throw;
    }
    const std::scoped_lock lock(result_mutex_);
    std::ranges::move(parser.slabs, std::back_inserter(result_.text));
  }

  bool parse_next_block(BlockParser& parser) {
    std::unique_lock reading = lock_eagerly(stream_mutex_);
    if (std::exchange(at_end_, true)) return false;  // It stays set if the read throws.
    const std::span<char> text = stream_.next(parser.buffer());
    at_end_ = text.empty();
    if (at_end_) return false;
    const std::size_t number = blocks_read_++;
    reading.unlock();

    parser.parse(text);
    // A block that is early is left for whoever brings the one before it. Waiting would run the threads in step.
    const std::unique_lock lock = lock_eagerly(result_mutex_);
    std::swap(early_[number], parser.block);
    for (auto next = early_.begin(); next != early_.end() && next->first == blocks_taken_; next = early_.erase(next)) {
      if (blocks_taken_++ == 0) reserve_like(next->second);
      take(next->second);
      spare_.push_back(std::move(next->second));
    }
    if (!spare_.empty()) {
      parser.block = std::move(spare_.back());
      spare_.pop_back();
    }
    return true;
  }

  /// Memory that is reserved and not used costs nothing, so each list gets room for twice the likely number of lines.
  void reserve_like(const Block& block) {
    const auto lines = static_cast<std::size_t>(
        std::min(2 * options_.size_hint / block.bytes * block.ids.size(), options_.size_hint / 16));
    // Reserving does cost under a cap on address space, so a huge file gets only what its first block suggests.
    constexpr std::size_t kMostLinesGuessed = 5'000'000;
    if (lines > kMostLinesGuessed) {
      const std::size_t blocks =
          std::min<std::size_t>(options_.size_hint / block.bytes, kMaxListfileLines / block.lines) + 2;
      result_.ids.reserve(blocks * block.ids.size());
      for (std::size_t i = 0; i < options_.themes; ++i) result_.themes[i].reserve(blocks * block.themes[i].size());
      return;
    }
    result_.ids.reserve(lines);
    for (std::size_t i = 0; i < options_.themes; ++i)
      result_.themes[i].reserve(lines / std::max<std::size_t>(options_.themes / 2, 1));
  }

  void take(const Block& block) {
    ListfileReport& report = result_.report;
    const auto first_line = static_cast<std::uint32_t>(report.lines + 1);
    if ((report.lines += block.lines) > kMaxListfileLines)
      throw Error({.file = report.name}, fmt::format("is over the limit of {} lines", kMaxListfileLines));
    for (const BadLine& bad : block.bad_lines) {
      if (bad.kind == LineKind::withdrawal && options_.is_later) {
        result_.withdrawn.push_back({bad.id, first_line + bad.line});
        continue;
      }
      const bool is_before_entries = result_.ids.empty() && (block.ids.empty() || bad.line < block.ids.front().line);
      if (is_before_entries && is_header_line(bad.text) &&
          (bad.text.ends_with("sep=;") || !std::exchange(has_header_, true)))
        continue;
      if (is_before_entries && report.malformed.count < 2) unusable_line_ = bad.text;  // The first may be a header.
      const bool is_malformed = bad.kind != LineKind::out_of_range;
      LineFaults& faults = is_malformed ? report.malformed : report.out_of_range;
      if (faults.count++ >= kMostFaultsKept) continue;
      const std::string problem =
          is_malformed ? "expected ID;PATH, found " : fmt::format("the id is not 0 to {} in ", kMaxFileId);
      faults.first.push_back({first_line + bad.line, problem + quoted_line(bad.text)});
    }
    result_.kept += block.kept;
    std::vector<IdOnLine>& ids = result_.ids;
    const auto old_ids = static_cast<std::ptrdiff_t>(ids.size());
    ids.resize(ids.size() + block.ids.size());
    std::ranges::transform(block.ids, ids.begin() + old_ids,
                           [&](IdOnLine each) { return IdOnLine{each.id, first_line + each.line}; });
    is_ascending_ =
        is_ascending_ && std::ranges::adjacent_find(ids.begin() + std::max<std::ptrdiff_t>(old_ids - 1, 0), ids.end(),
                                                    std::greater_equal(), &IdOnLine::id) == ids.end();
    for (std::size_t i = 0; i < options_.themes; ++i)
      result_.themes[i].insert(result_.themes[i].end(), block.themes[i].begin(), block.themes[i].end());
  }

  void find_repeats() {
    std::vector<IdOnLine>& ids = result_.ids;
    sort_by_id(ids);
    std::map<std::uint32_t, IdOnLine> earliest;  // By line: the id, and the line before that has it.
    LineFaults& faults = result_.report.repeated;
    for (std::size_t i = 1; i < ids.size(); ++i) {
      if (ids[i].id != ids[i - 1].id) continue;
      if (++faults.count <= kMostFaultsKept || ids[i].line < earliest.rbegin()->first)
        earliest[ids[i].line] = ids[i - 1];
      if (earliest.size() > kMostFaultsKept) earliest.erase(std::prev(earliest.end()));
    }
    for (const auto& [line, before] : earliest)
      faults.first.push_back({line, fmt::format("the id {} is also on line {}", before.id, before.line)});
  }

  [[noreturn]] void fail_unusable() const {
    const ListfileReport& report = result_.report;
    const LineFaults& faults =
        report.malformed.count > report.out_of_range.count ? report.malformed : report.out_of_range;
    if (faults.count == 0) throw Error({.file = report.name}, "has no usable line: it is empty, or has only a header");
    const std::string cause = &faults == &report.malformed ? likely_cause(unusable_line_) : "every id is out of range";
    throw Error({.file = report.name}, "has no usable line: " + cause,
                fmt::format("line {}: {}", faults.first[0].line, faults.first[0].problem));
  }

  const ListfileOptions& options_;

  std::mutex stream_mutex_;
  TextStream stream_;
  std::size_t blocks_read_ = 0;
  bool at_end_ = false;

  std::mutex result_mutex_;
  std::map<std::size_t, Block> early_;
  std::vector<Block> spare_;
  std::size_t blocks_taken_ = 0;
  Listfile result_;
  bool is_ascending_ = true;
  bool has_header_ = false;
  std::string unusable_line_;
};

}  // namespace

Listfile read_listfile(const std::string& name, const ByteStream& bytes, const ListfileOptions& options) {
  return ListfileReader(name, bytes, options).read();
}

}  // namespace lode::wow
