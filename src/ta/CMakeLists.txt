find_package(ZLIB REQUIRED)

lode_add_library(ta)
target_link_libraries(lode_ta PUBLIC lode::core PRIVATE ZLIB::ZLIB)
