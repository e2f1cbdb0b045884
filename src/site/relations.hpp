// The links on an object's page: what it trains, needs and has, and the same from the other end.
#pragma once

#include "core/json.hpp"
#include "site/contents.hpp"

namespace lode::site {

/// The members `links` and `inMap`.
void write_relations(Json& json, const Contents& contents, const wc3::Object& object);

}  // namespace lode::site
