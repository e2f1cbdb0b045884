find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Storm REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Spng REQUIRED)
find_package(JPEG REQUIRED)
find_package(OpenSSL REQUIRED)
include(GoogleTest)

add_executable(lode_tests)
lode_add_sources(lode_tests)
lode_configure(lode_tests)
add_dependencies(lode_tests lode)
target_include_directories(lode_tests PRIVATE .)
target_link_libraries(lode_tests PRIVATE lode::wc3 lode::ta lode::wow lode::firefall lode::output lode::site JPEG::JPEG GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json
                                         ZLIB::ZLIB Storm::Storm SQLite::SQLite3 Spng::Spng OpenSSL::Crypto fmt::fmt)
target_compile_definitions(lode_tests PRIVATE "LODE_ROOT=\"${PROJECT_SOURCE_DIR}\""
                                              "LODE_PROGRAM=\"$<TARGET_FILE:lode>\"")
# Optimising test bodies takes far longer than running them.
target_compile_options(lode_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
gtest_discover_tests(lode_tests DISCOVERY_MODE PRE_TEST)

# Installs into the build folder, then builds and runs examples/ against that copy.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME Install.ExampleBuildsAgainstThePackage
           COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
                   "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DCONFIG=$<CONFIG>"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/install.cmake")
endif()
