# Writes OUTPUT, a source file that holds every file under SAMPLES. Run with cmake -P.
file(GLOB_RECURSE paths RELATIVE "${SAMPLES}" "${SAMPLES}/*")
list(SORT paths)

set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS paths)
  file(READ "${SAMPLES}/${path}" hex HEX)
  # Characters and not a string literal, whose length MSVC limits.
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "constexpr char kFile${index}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${path}\", {kFile${index}, sizeof kFile${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"cli/sample_files.hpp\"

namespace lode::cli {
namespace {
${arrays}
constexpr SampleFile kFiles[] = {
${entries}};
}  // namespace

std::span<const SampleFile> sample_files() { return kFiles; }

}  // namespace lode::cli
")
