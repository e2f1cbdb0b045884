// Every place where a map names a model, a texture, an icon or a sound, and which of its imports nothing names.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "wc3/uses/art.hpp"
#include "wc3/uses/index.hpp"

namespace lode::wc3 {

struct ArtUse {
  Art art;
  Origin origin;
  const Object* user = nullptr;  ///< For what a model names, the first object that has the model.
  const Field* field = nullptr;
  std::string model{};  ///< The imported model that names it, if one does.
  std::string sound{};  ///< The sound editor's name for it.
  bool is_imported = false;
};

class ArtIndex {
 public:
  ArtIndex(const ObjectData& data, const UseIndex& index);

  /// What the map itself names: in fields, sounds, code and the models that those lead to.
  const std::deque<ArtUse>& uses() const { return uses_; }
  /// The map's files that are art.
  const std::vector<Member>& imports() const { return imports_; }

  /// Whether something may use the import. A script may put its path together, so its name alone is enough.
  bool may_be_used(const Member& import) const;
  /// Whether something uses it under its path, a text has its name, or it may replace a file of the game's.
  bool is_used_where_it_is(const Member& import) const;

 private:
  void add(ArtUse use);
  void add_fields(const Object& object);
  void add_sounds();
  void add_code(const File& file, Syntax syntax);
  void note_words(std::string_view text);
  void note_texts();
  void follow_models();
  bool is_in_named_folder(const Member& import) const;
  std::optional<File> read(const std::string& path) const;

  ObjectData data_;
  Layers own_;
  std::vector<Member> imports_;
  std::deque<ArtUse> uses_;
  std::deque<File> files_;
  std::map<std::pair<std::string, ArtSort>, bool> is_imported_;  // Many objects name one file.
  std::set<std::string> answered_;                               // By `path_key`: the files that answer a use.
  std::unordered_set<std::string> words_;                        // What any text may mean for a file's name.
  std::unordered_set<std::string> linked_;                       // The same for what fields and models name.
  std::set<std::string> folders_;                                // Those that code names, to put a name after them.
};

}  // namespace lode::wc3
