find_package(Storm REQUIRED)
find_package(ZLIB REQUIRED)

lode_add_library(wc3)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE Storm::Storm ZLIB::ZLIB tomlplusplus::tomlplusplus)
