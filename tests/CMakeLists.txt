find_package(GTest REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Spng REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Storm REQUIRED)
find_package(TomCrypt REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

add_executable(lode_tests)
lode_add_sources(lode_tests EXCEPT /programs/ ALONE corpus/sha256.cpp support/storm.cpp)
# Each unit pays for GoogleTest's headers, so these folders make one unit each, with those inside them.
foreach(folder cli firefall ta wow)
  file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP lode_tests_${folder})
endforeach()
lode_configure(lode_tests)
add_dependencies(lode_tests lode)
target_include_directories(lode_tests PRIVATE .)
target_link_libraries(lode_tests PRIVATE lode::archive lode::wc3 lode::ta lode::wow lode::firefall lode::output lode::site
                                         lode_fuzz_targets GTest::gmock_main nlohmann_json::nlohmann_json ZLIB::ZLIB fmt::fmt
                                         JPEG::JPEG rapidcheck Spng::Spng SQLite::SQLite3 Storm::Storm TomCrypt::TomCrypt)
target_compile_definitions(lode_tests PRIVATE "LODE_ROOT=\"${PROJECT_SOURCE_DIR}\""
                                              "LODE_PROGRAM=\"$<TARGET_FILE:lode>\"")
if(MINGW)
  enable_language(RC)
  target_sources(lode_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/cli/windows/lode.rc")
endif()
# Optimising test bodies takes far longer than running them.
target_compile_options(lode_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# Checking each pointer in the test bodies nearly doubles their build. The library and the program keep those checks,
# but in the tests an inline function that both use may be linked without them.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,-]*undefined")
  target_compile_options(lode_tests PRIVATE -fno-sanitize=null,vptr,alignment)
  # Each test is a process, and half of its start would be relocations.
  target_link_options(lode_tests PRIVATE -no-pie)
endif()
gtest_discover_tests(lode_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# A program that was written against 0.1.0 still builds, and prints `expected`. Further arguments are its own.
function(lode_add_released_program name expected)
  add_executable(released_${name} stored/0.1.0/programs/${name}.cpp)
  target_link_libraries(released_${name} PRIVATE lode::wc3 lode::ta lode::wow lode::firefall)
  target_compile_options(released_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  add_test(NAME Released.${name} COMMAND released_${name} ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/samples")
  set_tests_properties(Released.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()
lode_add_released_program(list_heroes "H000 Captain Maren: 870 life" wc3/game wc3/map)
lode_add_released_program(place_features "tree: blocked by metal")
lode_add_released_program(embed_aptitude "mounts the vehicle.*at 1 s: failure.*at 10 s: success" firefall 100)
lode_add_released_program(every_header "^All is as it was" "${CMAKE_CURRENT_BINARY_DIR}/released")
