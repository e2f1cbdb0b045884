// An object file in which finding, adding and removing an object each take the same time however many there are.
#pragma once

#include <unordered_map>
#include <vector>

#include "lode/wc3/object_file.hpp"

namespace lode::wc3 {

class IndexedObjects {
 public:
  explicit IndexedObjects(ObjectFile file);

  std::int32_t version() const { return file_.version; }
  /// Without those that were removed.
  ObjectFile content() const;

  /// Of several with this id, the last. Null if there is none.
  const ObjectEdit* find(Rawcode id) const;
  /// All that have this id, which must not be changed. They stay where they are until the next `add`.
  std::vector<ObjectEdit*> all(Rawcode id);
  /// At the end of its table.
  ObjectEdit& add(ObjectEdit object);
  void remove(Rawcode id) { spots_.erase(id); }

  /// Those of one id come in the file's order, and the ids in any.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const auto& [id, spots] : spots_) {
      for (const Spot spot : spots) visit(table(spot.is_custom)[spot.index]);
    }
  }

 private:
  struct Spot {
    bool is_custom;
    std::size_t index;
  };

  const std::vector<ObjectEdit>& table(bool is_custom) const { return is_custom ? file_.custom : file_.original; }
  std::vector<ObjectEdit>& table(bool is_custom) { return is_custom ? file_.custom : file_.original; }

  ObjectFile file_;
  std::unordered_map<Rawcode, std::vector<Spot>> spots_;
};

}  // namespace lode::wc3
