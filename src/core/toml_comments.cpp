#include "core/toml_comments.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

/// A table's heading, or a key with its value. The last of a file is empty, and has the comments at its end.
struct Statement {
  std::string key;                      ///< With its table.
  std::vector<std::string_view> above;  ///< Comment lines and blank ones.
  std::string_view text;
  std::string bare;  ///< `text` without comments and spaces.
  std::vector<std::string_view> within;
  std::string_view beside;
};

std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const bool is_long = text.substr(at, 3) == std::string(3, quote);
  const std::string closing(is_long ? 3 : 1, quote);
  for (at += closing.size(); at < text.size() && text.substr(at, closing.size()) != closing; ++at) {
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return std::min(is_long ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

/// Reads from `at` to the end of the statement's last line.
void read_statement(std::string_view text, std::size_t& at, Statement& statement) {
  const std::size_t start = at;
  std::size_t end = at;
  for (int depth = 0; at < text.size() && (text[at] != '\n' || depth > 0);) {
    const char c = text[at];
    const std::size_t next = c == '#'                ? std::min(text.find('\n', at), text.size())
                             : c == '"' || c == '\'' ? end_of_string(text, at)
                                                     : at + 1;
    const std::string_view token = trim(text.substr(at, next - at));
    at = next;
    if (c == '#') {
      depth > 0 ? statement.within.push_back(token) : void(statement.beside = token);
    } else if (!token.empty()) {
      depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      statement.bare += token;
      end = at;
    }
  }
  statement.text = text.substr(start, end - start);
}

std::vector<Statement> statements_of(std::string_view text) {
  std::vector<Statement> statements(1);
  std::string table;
  for (std::size_t at = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0; at < text.size(); ++at) {
    Statement& statement = statements.back();
    read_statement(text, at, statement);
    if (statement.bare.empty()) {
      statement.above.push_back(std::exchange(statement.beside, {}));
      continue;
    }
    if (statement.bare.starts_with('[')) table = statement.bare;
    statement.key = table + statement.bare.substr(0, statement.bare.find('='));
    std::erase_if(statement.key, [](char c) { return c == '"' || c == '\''; });
    statements.emplace_back();
  }
  return statements;
}

std::map<std::string, const Statement*> by_key(const std::vector<Statement>& statements) {
  std::map<std::string, const Statement*> index;
  for (const Statement& statement : statements) index[statement.key] = &statement;
  return index;
}

class CommentKeeper {
 public:
  CommentKeeper(std::string_view edited, std::string_view before)
      : edited_(statements_of(edited)), before_(statements_of(before)) {
    for (const Statement& statement : before_)
      own_lines_.insert(own_lines_.end(), statement.above.begin(), statement.above.end());
  }

  std::string apply(std::string_view after) && {
    const std::vector<Statement> statements = statements_of(after);
    const auto kept = by_key(statements);
    // The comments of a statement that is gone stay where it stood: before the next one that is not.
    std::map<std::string, std::vector<const Statement*>> gone_before;
    std::vector<const Statement*> gone;
    for (const Statement& statement : edited_) {
      kept.contains(statement.key) ? void(gone_before[statement.key] = std::exchange(gone, {}))
                                   : gone.push_back(&statement);
    }
    for (const Statement& statement : statements) {
      for (const Statement* each : gone_before[statement.key]) write_orphans(*each);
      const auto edited = edited_by_key_.find(statement.key);
      edited != edited_by_key_.end() ? write(statement, *edited->second) : write(statement, Statement{});
    }
    return std::move(out_);
  }

 private:
  const Statement& before(const Statement& edited) const {
    static const Statement kNone;
    const auto found = before_by_key_.find(edited.key);
    return found != before_by_key_.end() ? *found->second : kNone;
  }

  bool is_added(std::string_view line) const { return !line.empty() && std::ranges::count(own_lines_, line) == 0; }
  bool has_added_beside(const Statement& edited) const {
    return !edited.beside.empty() && edited.beside != before(edited).beside;
  }

  void write_line(std::string_view line) { (out_ += line) += '\n'; }

  void write_orphans(const Statement& edited) {
    for (const std::string_view line : edited.above) {
      if (is_added(line)) write_line(line);
    }
    for (const std::string_view line : edited.within) write_line(line);
    if (has_added_beside(edited)) write_line(edited.beside);
  }

  void write(const Statement& fresh, const Statement& edited) {
    if (before(edited).above == fresh.above && edited.key == fresh.key) {
      for (const std::string_view line : edited.above) write_line(line);
    } else {
      for (const std::string_view line : fresh.above) write_line(line);
      for (const std::string_view line : edited.above) {
        if (is_added(line) && std::ranges::count(fresh.above, line) == 0) write_line(line);
      }
    }
    if (fresh.bare.empty()) return;
    const bool is_unchanged = !edited.bare.empty() && before(edited).bare == fresh.bare;
    if (!is_unchanged) {
      for (const std::string_view line : edited.within) write_line(line);
    }
    out_ += is_unchanged ? edited.text : fresh.text;
    const std::string_view beside = has_added_beside(edited) ? edited.beside : fresh.beside;
    write_line(beside.empty() ? "" : "  " + std::string(beside));
  }

  std::vector<Statement> edited_;
  std::vector<Statement> before_;
  std::map<std::string, const Statement*> edited_by_key_ = by_key(edited_);
  std::map<std::string, const Statement*> before_by_key_ = by_key(before_);
  std::vector<std::string_view> own_lines_;
  std::string out_;
};

}  // namespace

std::string without_comments(std::string_view text) {
  std::string bare;
  for (const Statement& statement : statements_of(text)) bare += statement.bare + '\n';
  return replace_all(bare, "\r\n", "\n");
}

std::string with_comments(std::string_view edited, std::string_view before, std::string_view after) {
  const std::string plain = replace_all(edited, "\r\n", "\n");
  const std::string text = CommentKeeper(plain, before).apply(after);
  return plain.size() == edited.size() ? text : replace_all(text, "\n", "\r\n");
}

}  // namespace lode
