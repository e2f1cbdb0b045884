find_package(Storm REQUIRED)
find_package(ZLIB REQUIRED)

# StormLib's header defines macros that would reach the other files.
lode_add_library(wc3 ALONE formats/mpq.cpp formats/mpq_writer.cpp)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE Storm::Storm ZLIB::ZLIB tomlplusplus::tomlplusplus)
