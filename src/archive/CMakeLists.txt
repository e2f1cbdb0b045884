find_package(Storm REQUIRED)
find_package(ZLIB REQUIRED)

# StormLib's header defines macros that would reach the other files.
lode_add_library(archive ALONE mpq/codecs.cpp)
target_link_libraries(lode_archive PUBLIC lode::core PRIVATE Storm::Storm ZLIB::ZLIB)
