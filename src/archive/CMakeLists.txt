find_package(Storm REQUIRED)
find_package(TomCrypt REQUIRED)
find_package(ZLIB REQUIRED)

# The headers of StormLib and LibTomCrypt define macros that would reach the other files.
lode_add_library(archive ALONE md5.cpp mpq/codecs.cpp)
target_link_libraries(lode_archive PUBLIC lode::core PRIVATE Storm::Storm TomCrypt::TomCrypt ZLIB::ZLIB)
