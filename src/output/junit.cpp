#include "output/junit.hpp"

#include <fmt/format.h>

#include "output/xml.hpp"

namespace lode::output {

void write_junit(Writer& out, std::string_view suite, std::span<const TestCase> cases) {
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="{}")", cases.size(),
                  std::ranges::count_if(cases, [](const TestCase& test) { return test.failure.has_value(); }),
                  std::ranges::count_if(cases, [](const TestCase& test) { return test.inconclusive.has_value(); }));
  out << fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" {0}>\n",
                     counts, xml_text(suite));
  for (const TestCase& test : cases) {
    out << fmt::format("    <testcase name=\"{}\" classname=\"{}\" file=\"{}\" line=\"{}\">\n", xml_text(test.name),
                       xml_text(suite), xml_text(test.file), test.line);
    if (test.failure)
      out << fmt::format("      <failure message=\"{}\">{}</failure>\n", xml_text(*test.failure),
                         xml_text(test.details));
    if (test.inconclusive)
      out << fmt::format("      <error type=\"inconclusive\" message=\"inconclusive: {}\"/>\n",
                         xml_text(*test.inconclusive));
    if (!test.output.empty()) out << fmt::format("      <system-out>{}</system-out>\n", xml_text(test.output));
    out << "    </testcase>\n";
  }
  out << "  </testsuite>\n</testsuites>\n";
}

}  // namespace lode::output
