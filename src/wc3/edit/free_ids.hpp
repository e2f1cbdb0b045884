// Ids for new objects.
#pragma once

#include <optional>
#include <set>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// An id is not free while anything refers to it, since that would come to mean the new object.
class FreeIds {
 public:
  FreeIds(ObjectData data, Diagnostics diagnostics) : data_(std::move(data)), diagnostics_(std::move(diagnostics)) {}

  /// Whether a new object of this kind may have the id.
  bool is_free(ObjectKind kind, Rawcode id);
  void reserve(Rawcode id) { reserved_.insert(id); }
  /// The next id that the editor might give a copy of `base`. It is reserved.
  Rawcode take_like(const Object& base);

 private:
  bool is_referred_to(Rawcode id);

  ObjectData data_;
  Diagnostics diagnostics_;
  std::set<Rawcode> reserved_;
  std::optional<std::set<Rawcode>> referred_to_;  // Found when first needed.
};

}  // namespace lode::wc3
