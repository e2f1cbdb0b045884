find_package(Storm REQUIRED)

lode_add_library(wc3)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE Storm::Storm)
