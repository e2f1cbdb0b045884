#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

namespace lode::test {

/// Checks `property` on generated arguments, with a fixed seed so that a failure repeats.
template <class Property>
void check_property(Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 20020703;
  parameters.maxSuccess = 200;
  rc::detail::TestListenerAdapter silent;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, silent);
  std::ostringstream story;
  rc::detail::printResultMessage(result, story);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << story.str();
}

}  // namespace lode::test
