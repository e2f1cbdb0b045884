// Whether one version of a map may be written over another, in whatever form the two are kept.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "wc3/store/store.hpp"

namespace lode::wc3 {

/// Throws `Refusal` if `old` is another map, or holds work that neither `result` nor its `origin` has.
void protect_version(OldVersion old, const MapStore& origin, const Source& result);

/// `known_saves` is the editor's count of saves as the origin knows it.
[[noreturn]] void refuse_to_lose(const OldVersion& old, std::int32_t known_saves, const std::string& advice);

/// A map's title may change with its version, and so may its terrain, but seldom both at once.
bool is_another_map(const Source& a, const Source& b);

/// What `check` returns, or false if it throws `Error`.
bool can_be_read(const std::function<bool()>& check);

}  // namespace lode::wc3
