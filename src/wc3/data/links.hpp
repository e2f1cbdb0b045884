// Fields whose values are the ids of other objects.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// The kinds that the ids in `field` can name. Empty if it holds no ids.
std::span<const ObjectKind> kinds_named_by(const Field& field);

/// A list of one kind.
std::span<const ObjectKind> only(ObjectKind kind);

/// Whether objects of these two kinds may have one id. The editor gives B000 to both a buff and a destructable.
bool may_share_id(ObjectKind a, ObjectKind b);

/// The elements of a list, without the `_` and `-` that stand for none.
std::vector<std::string_view> ids_in(std::string_view list);

/// The first of `kinds` that has `id`, or null.
const Object* find_among(const ObjectData& data, std::span<const ObjectKind> kinds, Rawcode id);

/// Whether `id` is a requirement that any of several units meets, such as TWN1, a town hall.
bool is_tech_group(const ObjectData& data, Rawcode id);

/// The objects that a column of `object` lists, in order. Ids that name nothing are left out.
std::vector<const Object*> listed_in(const ObjectData& data, const Object& object, std::string_view column,
                                     std::int32_t level = 1);

}  // namespace lode::wc3
