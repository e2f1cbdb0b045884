find_package(ZLIB REQUIRED)

# The tests replay regressions/ through these, with any compiler.
add_library(lode_fuzz_targets STATIC targets.cpp wc3.cpp things.cpp moving.cpp installs.cpp other_games.cpp casc.cpp sd2.cpp
                                     wow.cpp wow_targets.cpp xlsx.cpp)
lode_configure(lode_fuzz_targets)
target_include_directories(lode_fuzz_targets PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(lode_fuzz_targets PRIVATE "LODE_SAMPLES=\"${PROJECT_SOURCE_DIR}/samples\"")
target_link_libraries(lode_fuzz_targets PRIVATE lode::archive lode::output lode::site lode::ta lode::wow lode::firefall ZLIB::ZLIB fmt::fmt)
set_target_properties(lode_fuzz_targets PROPERTIES UNITY_BUILD ${LODE_UNITY_BUILD})

if(LODE_BUILD_FUZZER)
  add_executable(lode_fuzzer fuzzer.cpp)
  lode_configure(lode_fuzzer)
  target_link_libraries(lode_fuzzer PRIVATE lode_fuzz_targets lode::core)
  target_link_options(lode_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
